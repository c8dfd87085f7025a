//! Stepping is checked against straight runs of the game, and the marks against the two sources.

use super::tour::Tour;
use super::*;
use super::{Action, Lesson, Moment, Playback, SCENES, Stride, Watch, Way};
use crate::tools::listing::{EDITION, Listing};
use crate::tools::play::{Player, Tables};
use crate::tools::{game_file::GameFile, play::properties::games};
use crate::turtle::events::{Command, Event, What};
use crate::{backstage::Lang, turtle::Canvas};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::time::{Duration, Instant};

fn scene(name: &str) -> Tour {
    SCENES
        .iter()
        .find(|scene| scene.name == name)
        .unwrap()
        .lesson(0)
        .tour
}

fn tour(text: &str) -> Tour {
    Tour::new(GameFile::parse("test", text).unwrap())
}

fn procedure(tour: &Tour) -> &'static str {
    tour.episode().procedure(tour.step())
}

/// The text of the marked lines, with each marked token in «».
fn marked(lines: &[excerpt::CodeLine]) -> String {
    let text = |line: &excerpt::CodeLine| -> String {
        let tokens = line.tokens.iter().enumerate();
        tokens
            .map(|(index, (text, _))| {
                if line.marked.contains(&index) {
                    format!("«{text}»")
                } else {
                    text.to_string()
                }
            })
            .collect()
    };
    lines
        .iter()
        .filter(|line| line.current)
        .map(|line| text(line).trim().to_owned())
        .collect::<Vec<_>>()
        .join("\n")
}

fn marks(tour: &Tour, listing: &str) -> [String; 2] {
    let procedures = Listing {
        path: None,
        text: listing.into(),
    }
    .procedures();
    [
        marked(&excerpt::logo(&procedures, tour.episode(), tour.step())),
        marked(&excerpt::rust(tour.episode(), tour.step())),
    ]
}

const STRIDES: [Stride; 8] = [
    Stride::Main,
    Stride::Turtle,
    Stride::Stroke,
    Stride::Into,
    Stride::Over,
    Stride::Out,
    Stride::Key,
    Stride::Call("choque"),
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 10, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_way_to_a_moment_gives_the_state_of_a_straight_run(
        game in games(),
        moves in prop::collection::vec((0.0..1.0, prop::sample::select(&STRIDES[..]), any::<bool>()), 8),
    ) {
        // The straight run: each input's marks, and the tables and variables after it.
        let mut run = Vec::new();
        Player::play_through(&game, |player| run.push((player.events().to_vec(), player.clone())));
        let mut tour = Tour::new(game);
        for (fraction, stride, forwards) in moves {
            tour.seek(fraction);
            tour.go(stride, if forwards { Way::Forwards } else { Way::Backwards });
            let (episode, _) = tour.position();

            // In mid-episode, the picture is that of the straight run after as many marks.
            let is_mark = |event: &&Event| matches!(event.what, What::Line(_) | What::Label(_) | What::Clear);
            let marks = tour.episode().events[..tour.step().events].iter().filter(is_mark).count();
            let mut canvas = Canvas::default();
            run[..episode].iter().for_each(|(events, _)| _ = canvas.apply(events));
            canvas.apply(&run[episode].0.iter().filter(is_mark).take(marks).cloned().collect::<Vec<_>>());
            let state = tour.moment().state;
            prop_assert_eq!((state.canvas.strokes(), state.canvas.labels()), (canvas.strokes(), canvas.labels()));

            // Adding up the episode's steps gives the tables and variables that the game ends with.
            let last = tour.episode().steps.len() - 1;
            let (state, juego) = (Moment::at(tour.episode(), last).state, run[episode].1.juego());
            prop_assert_eq!((&state.tables, &state.variables), (&Tables::of(juego), &juego.variables()));

            // And playing on starts from there too.
            let resumed = Player::play_through(&tour.game_so_far(), |_| {});
            prop_assert_eq!((resumed.juego().tabla.numbers(), resumed.juego().variables()), (state.tables.tabla, state.variables));
        }
    }
}

#[test]
fn going_back_retraces_going_forwards() {
    for stride in [
        Stride::Main,
        Stride::Key,
        Stride::Stroke,
        Stride::Turtle,
        Stride::Into,
        Stride::Call("caehasta"),
    ] {
        let mut tour = tour("pieces O\nboard SSS..SSSSS\nkeys 1 x q !");
        let mut visited = Vec::new();
        while tour.go(stride, Way::Forwards) {
            visited.push(tour.position());
        }
        assert!(visited.len() > 1, "{stride:?}");
        for position in visited.into_iter().rev().skip(1) {
            assert!(tour.go(stride, Way::Backwards));
            assert_eq!(tour.position(), position, "{stride:?}");
        }
    }
}

#[test]
fn a_drop_and_its_cascade_take_a_few_main_steps() {
    let mut tour = scene("cascada");
    tour.seek(0.0);
    tour.go(Stride::Call("comienzo"), Way::Forwards);
    tour.go(Stride::Key, Way::Forwards);
    let stops = std::iter::from_fn(|| {
        tour.go(Stride::Main, Way::Forwards)
            .then(|| procedure(&tour))
    });
    assert_eq!(
        stops.collect::<Vec<_>>().join(" "),
        "bajapieza choque parapieza lineasiono haylinea caer lineasiono haylinea haylinea caer lineasiono eligepieza juego"
    );
}

#[test]
fn into_over_and_out_follow_the_calls() {
    let mut tour = scene("choque");
    let mut go = |stride, way| {
        tour.go(stride, way);
        (procedure(&tour), tour.step().action.clone())
    };
    assert_eq!(
        go(Stride::Over, Way::Forwards),
        ("tecla_o", Action::Back("choque"))
    );
    assert_eq!(go(Stride::Over, Way::Backwards), ("tecla_o", Action::Enter));
    assert_eq!(go(Stride::Into, Way::Forwards), ("choque", Action::Enter));
    assert_eq!(
        go(Stride::Out, Way::Forwards),
        ("tecla_o", Action::Back("choque"))
    );
    assert_eq!(
        go(Stride::Out, Way::Forwards),
        ("juego", Action::Back("tecla_o"))
    );
}

#[test]
fn the_tables_change_in_the_middle_of_a_cascade() {
    // Column 2 holds, from the floor up: L, a hole, the row that has gone, T, T.
    let mut tour = scene("cascada");
    let column = |tour: &Tour| {
        tour.moment().state.tables.tablacolor[1..6]
            .iter()
            .map(|row| row[1])
            .collect::<Vec<_>>()
    };
    assert_eq!(column(&tour), [5, 0, 0, 8, 8]);
    tour.go(Stride::Over, Way::Forwards);
    assert_eq!(column(&tour), [5, 8, 0, 0, 8]);
    tour.go(Stride::Over, Way::Forwards);
    assert_eq!(column(&tour), [5, 8, 8, 0, 0]);
    let watches = tour.moment().watches(&["caer"]);
    let shown: Vec<_> = watches
        .iter()
        .map(|watch| (watch.name, watch.value.as_str(), watch.changed))
        .collect();
    assert_eq!(
        shown,
        [
            ("puntos", "10", false),
            ("ii jj", "2,6", false),
            ("dentrocolor", "8", false),
            ("k", "3", true)
        ]
    );
}

#[test]
fn choque_names_the_square_that_is_blocked() {
    // The T lies at 5,5 6,5 7,5 6,6, and the top of the I is at 4,5.
    let mut tour = scene("choque");
    tour.go(Stride::Main, Way::Forwards);
    let moment = tour.moment();
    assert_eq!(
        moment
            .probes
            .iter()
            .map(|cell| (cell.x, cell.y))
            .collect::<Vec<_>>(),
        [(4, 5), (5, 5), (6, 5), (5, 6)]
    );
    assert_eq!(
        narration::step(tour.episode(), tour.step(), &moment, Lang::En),
        "Square 1 is blocked at `tabla` [4 5] = 6 (settled)."
    );
}

#[test]
fn a_variable_changes_at_its_assignment() {
    let mut tour = scene("giros");
    tour.go(Stride::Over, Way::Forwards);
    assert_eq!(
        marks(&tour, EDITION),
        ["if not «choque» :destino [", "if !self.choque(destino) {"]
    );
    tour.go(Stride::Over, Way::Forwards);
    assert_eq!(
        tour.moment().state.squares(),
        [(5, 21), (5, 22), (5, 23), (6, 22)]
    );
    assert_eq!(tour.moment().state.variables.get("giro"), 0);
    tour.go(Stride::Over, Way::Forwards);
    assert_eq!(tour.moment().state.variables.get("giro"), 1);
    assert_eq!(
        marks(&tour, EDITION),
        ["make «\"giro» :nuevo.giro", "self.pieza.giro = giro;"]
    );
}

#[test]
fn the_logo_mark_follows_loops_and_commands_that_are_spelt_out() {
    let spelt_out =
        "TO Cuadrado\npd FD 10 fd 10 ; fd\nforward 10 fd 10 fd 14 fd 10 fd 14 fd 10\nEND";
    let mut tour = scene("cuadrado");
    for _ in 0..3 {
        tour.go(Stride::Stroke, Way::Forwards);
    }
    assert_eq!(
        marks(&tour, EDITION),
        ["repeat 4 [«fd» 10 rt 90]", "tortuga.fd(10);"]
    );
    assert_eq!(
        marks(&tour, spelt_out)[0],
        "«forward» 10 fd 10 fd 14 fd 10 fd 14 fd 10"
    );
    assert_eq!(marks(&tour, "to campo\nend")[0], "");
}

#[test]
fn every_step_of_every_scene_is_marked_in_the_rust_on_a_line_that_does_it() {
    for scene in &SCENES {
        let mut tour = scene.lesson(0).tour;
        for step in &tour.episode().steps {
            let place = step.place.expect("a place");
            let line = place
                .function
                .code
                .lines()
                .nth(place.line - place.function.line)
                .unwrap();
            let word = match &step.action {
                Action::Enter => "fn ".into(),
                Action::Back(name) => format!(".{name}("),
                Action::Done => "}".into(),
                Action::Turtle(command, _) => command.to_string().split(' ').take(1).collect(),
                Action::Read(cell) => format!("{}.mditem", cell.table),
                Action::Write(cell) => format!("{}.mdsetitem", cell.table),
                Action::NewTable(_) => "mdarray".into(),
                Action::Set(..) => "= ".into(),
                Action::Wait(_) => "wait".into(),
            };
            assert!(
                line.contains(&word),
                "{}: {:?} at `{line}`",
                scene.name,
                step.action
            );
        }
        assert!(tour.go(Stride::Main, Way::Forwards));
    }
}

#[test]
fn each_scene_opens_at_its_moment_with_a_question_in_both_languages() {
    let opened = SCENES.each_ref().map(|scene| {
        let lesson = scene.lesson(0);
        let question = lesson.question.unwrap();
        assert_ne!(question.get(Lang::Es), question.get(Lang::En));
        procedure(&lesson.tour)
    });
    assert_eq!(
        opened,
        [
            "cuadrado",
            "campo",
            "p4a",
            "tecla_o",
            "parapieza",
            "caer",
            "tecla_p",
            "parapieza"
        ]
    );
}

#[test]
fn a_wrong_note_names_its_line() {
    for (note, cause) in [
        ("open: caer", "this game has 0"),
        ("open: nada", "not a procedure"),
        ("show: all", "not a panel"),
        ("step: big", "not a step"),
    ] {
        let game = GameFile::parse("mine.game", &format!("pieces O\nkeys 1\n# {note}")).unwrap();
        let error = Lesson::of_file("mine.game", game).err().unwrap();
        let error = error.get(Lang::En);
        assert!(
            error.starts_with("mine.game:3: ") && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn the_slowest_speed_is_one_stroke_a_second_and_play_stops_at_the_end() {
    let (mut tour, mut playback, start) = (scene("cuadrado"), Playback::default(), Instant::now());
    playback.change_speed(-99, start);
    playback.toggle(start);
    let moves = (0..4500)
        .filter(|&millis| playback.advance(&mut tour, start + Duration::from_millis(millis)))
        .count();
    assert_eq!(
        (moves, &tour.step().action),
        (5, &Action::Turtle(Command::Fd(14.0), true))
    );
    playback.change_speed(99, start);
    while let Some(due) = playback.deadline() {
        playback.advance(&mut tour, due);
    }
    assert_eq!(
        (tour.key_number(), &tour.step().action),
        ((2, 2), &Action::Done)
    );
}

#[test]
fn lineasiono_shows_its_count_after_the_row_has_gone() {
    let mut tour = scene("linea");
    let shown = |tour: &Tour| {
        let watches = tour
            .moment()
            .watches(&["lineasiono"])
            .into_iter()
            .map(Watch::in_rust);
        watches
            .map(|watch| format!("{}={}", watch.name, watch.value))
            .collect::<Vec<_>>()
            .join("; ")
    };
    tour.go(Stride::Main, Way::Forwards);
    tour.go(Stride::Over, Way::Forwards);
    assert_eq!(
        shown(&tour),
        "puntos=10; x y=11,2; cuenta=10; hubolinea=true"
    );
    tour.go(Stride::Call("lineasiono"), Way::Forwards);
    assert_eq!(shown(&tour), "puntos=10; hubolinea=false");
}

#[test]
fn at_game_over_the_logo_waits_inside_fin() {
    let mut tour = scene("fin");
    tour.go(Stride::Key, Way::Forwards);
    assert_eq!(procedure(&tour), "fin");
    assert_eq!(marks(&tour, EDITION)[0], "make \"tecla «rc»");
}

#[test]
fn a_game_that_never_starts_says_so() {
    let lesson = Lesson::of_file(
        "idle",
        GameFile::parse("idle", "pieces T\nkeys abc").unwrap(),
    )
    .unwrap();
    assert!(
        lesson
            .question
            .unwrap()
            .get(Lang::En)
            .contains("never starts")
    );
}

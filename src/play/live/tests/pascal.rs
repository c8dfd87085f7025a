//! The Pascal game's screens, clock, chance and recording. Its rules are in `tests/pascal.rs`.

use super::*;
use crate::backstage::Lang;
use crate::pascal::Console;
use crate::play::game_file::{GameFile, Rules, Written};
use crate::play::live::{Key, PascalGame, Recording, Session};
use crate::play::{PascalPlayer, Screen};
use crate::words::message::Result;
use Key::{Down, Enter, Escape, Left, Right, Up};
use rand::RngCore;
use std::cell::RefCell;
use std::rc::Rc;

const SPACE: Key = Key::Char(' ');

/// The colour of each square on show in the field, from the top down.
fn field(console: &Console) -> [[u8; 10]; 22] {
    squares(console, 24, 1)
}

fn squares<const W: usize, const H: usize>(
    console: &Console,
    column: usize,
    row: usize,
) -> [[u8; W]; H] {
    let color = |place| {
        let square = console.squares.iter().find(|(at, _)| *at == place);
        square.map_or(0, |(_, color)| color.number())
    };
    std::array::from_fn(|y| std::array::from_fn(|x| color((column + 2 * x, row + y))))
}

/// The number that follows this text, on the same row.
fn value(console: &Console, name: &str) -> Option<u32> {
    let mut texts = console.texts.iter();
    let ((column, row), ..) = texts.clone().find(|(_, text, _)| text.contains(name))?;
    let (_, beside, _) = texts.find(|((x, y), ..)| y == row && x > column)?;
    beside.parse().ok()
}

/// A recording that is kept in memory.
#[derive(Default)]
struct Tape(Written, Rc<RefCell<String>>);

impl Recording for Tape {
    fn sync(&mut self, game: &GameFile, drawn: usize) -> Result<()> {
        *self.1.borrow_mut() += &self.0.advance(game, drawn);
        Ok(())
    }

    fn rewrite(&mut self, _: &GameFile, _: usize) -> Result<()> {
        unreachable!("the Pascal game has no way back")
    }
}

impl Rig {
    fn at_title(seed: u64, level: u8, fill: u8) -> Self {
        Self::of(PascalGame::new(seed, level, fill, Lang::En), 1.0)
    }

    fn in_play(seed: u64, level: u8, fill: u8) -> Self {
        let mut rig = Self::at_title(seed, level, fill);
        rig.press(0, &[SPACE, Enter]);
        rig
    }

    fn console(&self) -> &Console {
        let Screen::Console(console) = self.session.game().screen() else {
            panic!("this is the LOGO game")
        };
        console
    }

    fn shows(&self, wanted: &str) -> bool {
        self.console()
            .texts
            .iter()
            .any(|(_, text, _)| text.contains(wanted))
    }

    fn choice(&self) -> [Option<u32>; 2] {
        ["Level", "Filled"].map(|name| value(self.console(), name))
    }

    fn history(&self) -> &GameFile {
        self.session.game().history().unwrap().0
    }
}

#[test]
fn the_choice_stops_at_its_ends_and_enter_accepts_it() {
    let mut rig = Rig::at_title(1, 1, 0);
    assert!(rig.shows("Press a key"));
    rig.press(0, &[Enter, Left, Down]);
    assert_eq!(rig.choice(), [Some(1), Some(0)]);
    rig.press(0, &[[Right; 20], [Up; 20]].concat());
    assert_eq!(rig.choice(), [Some(9), Some(15)]);
    assert!(rig.session.deadline().is_none() && rig.session.game().history().is_none());
    rig.press(0, &[Left, Down, Enter]);
    assert_eq!(rig.history().rules, Rules::Pascal { level: 8 });
    assert!((12..=14).contains(&rig.history().board.rows().len()));
}

#[test]
fn escape_ends_the_game_and_only_yes_or_no_answers_the_question() {
    let mut rig = Rig::in_play(1, 4, 2);
    rig.press(0, &[Escape, SPACE, Enter, Left, Escape]);
    assert!(rig.shows("GAME OVER") && rig.shows("Quit?"));
    assert_eq!(rig.session.deadline(), None);
    rig.press(0, &[Key::Char('n'), SPACE]);
    assert_eq!(rig.choice(), [Some(4), Some(2)]);
    rig.press(0, &[Escape]);
    assert!(rig.shows("Quit?") && !rig.session.game().is_finished());
    rig.press(0, &[Key::Char('Y')]);
    assert!(rig.session.game().is_finished());
}

#[test]
fn a_row_takes_8_ms_for_each_tick_and_moving_does_not_put_it_off() {
    for (level, row) in [(1, 800), (5, 448), (9, 96)] {
        let mut rig = Rig::in_play(1, level, 0);
        rig.press(row - 1, &[Left, Key::Char('z')]);
        rig.press(row, &[]);
        assert_eq!(
            (&*rig.keys(), rig.session.deadline()),
            ("o.", Some(rig.at(2 * row)))
        );
        rig.press(row + 5, &[Down]);
        assert_eq!(rig.session.deadline(), Some(rig.at(2 * row + 5)));
    }
}

#[test]
fn a_drop_takes_10_ms_a_row_and_keys_wait_for_its_end() {
    // Seed 42 starts with a T, which drops 20 rows.
    let mut rig = Rig::in_play(42, 1, 0);
    rig.press(0, &[SPACE, Left]);
    for (millis, points, keys) in [(9, 1, "!"), (10, 2, "!"), (199, 20, "!"), (200, 25, "!o")] {
        rig.run(millis.max(99) - 99..=millis, 1);
        assert_eq!(
            (value(rig.console(), "Points"), &*rig.keys()),
            (Some(points), keys)
        );
    }
    assert_eq!(rig.session.deadline(), Some(rig.at(1000)));
}

#[test]
fn keys_that_are_waiting_when_the_game_ends_are_thrown_away() {
    let mut rig = Rig::in_play(1, 1, 0);
    rig.press(0, &[SPACE; 30]);
    rig.press(0, &[Key::Char('y')]);
    rig.run(0..=3000, 10);
    assert!(rig.shows("Quit?") && !rig.session.game().is_finished());
}

// The next two tests' values come from PCG32's definition, with streams 54, 55 and 56.
#[test]
fn seed_42_always_gives_the_same_figures_colours_and_fill() {
    let mut rig = Rig::in_play(42, 1, 3);
    let fill = [2, 1, 0].map(|height| rig.history().board.row_text(height));
    assert_eq!(fill, ["...I....I.", "L..L..IO..", "......SSS."]);
    // A yellow T, a red T, a blue Z and a green O.
    let figures = [
        [[6, 6, 6], [0, 6, 0]],
        [[4, 4, 4], [0, 4, 0]],
        [[1, 1, 0], [0, 1, 1]],
        [[2, 2, 0], [2, 2, 0]],
    ];
    for (now_and_next, start) in figures.windows(2).zip([0, 300, 600]) {
        assert_eq!(squares(rig.console(), 30, 1), now_and_next[0]);
        assert_eq!(squares(rig.console(), 51, 10), now_and_next[1]);
        rig.press(start, &[SPACE]);
        rig.run(start..=start + 300, 10);
    }
}

#[test]
fn the_fill_never_completes_a_row() {
    // This seed's dice ask for a square in each of the first ten cells.
    let rig = Rig::in_play(2_369_981, 1, 1);
    let filled = rig.history().board.rows()[0].map(|color| color != 0);
    assert_eq!(filled[..9], [true; 9]);
    assert!(!filled[9]);
}

#[test]
fn the_fill_takes_one_cell_in_four() {
    let count = |seed| Rig::in_play(seed, 1, 15).history().board.squares().len();
    // 1500 of 6000 are expected, with a standard deviation of 34.
    assert!((1400..1600).contains(&(0..40).map(count).sum::<usize>()));
}

#[test]
fn the_screen_follows_the_field_and_the_console_does_not_grow() {
    let play = |text: String| {
        let game = GameFile::parse("test", &format!("rules pascal\n{text}")).unwrap();
        let mut last = Console::default();
        PascalPlayer::play_through(&game, Lang::En, |console, _| last = console);
        last
    };
    let console = play("pieces I O\nboard S......... ZZZZ.ZZZZZ\nkeys q!".into());
    let mut expected = [[0; 10]; 22];
    for (x, y, color) in [
        (3, 0, 1),
        (4, 0, 1),
        (3, 1, 1),
        (4, 1, 1),
        (4, 19, 4),
        (4, 20, 4),
        (4, 21, 4),
        (0, 21, 2),
    ] {
        expected[y][x] = color;
    }
    assert_eq!(field(&console), expected);

    let [short, long] = [1, 30].map(|pairs| {
        play(format!(
            "pieces O\nkeys {}",
            "ooo!o!p!ppp!ppppp!".repeat(pairs)
        ))
    });
    assert_eq!(long.squares.len(), short.squares.len());
    assert_eq!(long.texts.len(), short.texts.len());
    assert_eq!(
        ["Level", "Rows"].map(|name| value(&long, name)),
        [Some(2), Some(60)]
    );
}

#[test]
fn a_figure_with_no_room_is_shown() {
    let text = format!("rules pascal\npieces I\nboard {}", "...S...... ".repeat(22));
    let game = GameFile::parse("test", &text).unwrap();
    let rig = Rig::of(PascalGame::replay(game, Lang::En), 1.0);
    assert_eq!(field(rig.console())[0], [0, 0, 0, 4, 4, 4, 4, 0, 0, 0]);
    assert!(rig.shows("GAME OVER") && !rig.shows("Quit?") && !rig.session.game().is_finished());
}

#[test]
fn a_recording_replays_the_first_game_whatever_is_played_after_it() {
    let mut random = rand_pcg::Pcg32::new(1, 1);
    let keys = [
        Left,
        Left,
        Left,
        Right,
        Right,
        Right,
        Up,
        Down,
        SPACE,
        Enter,
        Key::Char('z'),
    ];
    for seed in [0, 3, 8, 13, 17, 26] {
        let game = PascalGame::new(seed, 1 + seed as u8 % 9, seed as u8 % 16, Lang::En);
        let text = Rc::<RefCell<String>>::default();
        let recorder = Box::new(Tape(Written::default(), text.clone()));
        let session = Session::new(Box::new(game), 1.0, Some(recorder));
        let mut rig = Rig {
            session,
            start: Instant::now(),
        };
        rig.press(0, &[SPACE, Enter]);
        let mut now = 0;
        while !rig.shows("Quit?") {
            // Some games are so hurried that the keys alone use up a row's ticks.
            now += u64::from(random.next_u32() % [4, 90][seed as usize % 2]);
            rig.press(now, &[keys[random.next_u32() as usize % keys.len()]]);
        }
        let seen = |console: &Console| {
            (
                value(console, "Points"),
                field(console).map(|row| row.map(|color| color != 0)),
            )
        };
        let first_game = seen(rig.console());
        rig.press(now, &[Key::Char('n'), SPACE, Up, Enter, Left, SPACE]);
        rig.run(now..=now + 2000, 50);
        rig.session.finish().unwrap();

        let mut replay = Rig::of(
            PascalGame::replay(
                GameFile::parse("recorded", &text.borrow()).unwrap(),
                Lang::En,
            ),
            1.0,
        );
        while let Some(due) = replay.session.deadline() {
            replay.session.advance(due);
        }
        assert_eq!(seen(replay.console()), first_game, "seed {seed}");
        assert!(replay.shows("GAME OVER"), "seed {seed}");
    }
}

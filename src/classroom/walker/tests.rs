//! The classroom's marks in the LOGO, against the words that real UCBLogo runs.

use super::Program;
use crate::classroom::stepper::{LogoWords, SCENES, Stride, Way};
use crate::play::Port;
use crate::source::logo_lexer;
use crate::ucblogo::installed::Ucblogo;
use crate::ucblogo::listing::Listing;
use crate::ucblogo::process::{Display, Folder};
use crate::ucblogo::tracer::TIME_LIMIT;
use crate::words::files;

/// The primitives whose every use is watched, with their inputs.
const WATCHED: [(&str, &str); 3] = [
    ("penup pendown clearscreen hideturtle", ""),
    (
        "fd back rt lt setpencolor setpc setpensize label wait",
        ":a",
    ),
    ("setxy mditem", ":a :b"),
];

/// The listing with each watched word replaced by a procedure of its own, which says where it is.
fn instrumented(listing: &Listing) -> Listing {
    let (mut text, mut added) = (String::new(), String::new());
    for (words, line) in listing.text.lines().zip(1..) {
        let mut byte = 0;
        for word in logo_lexer::pieces(words) {
            let mut watched = WATCHED.iter().chain(&[("mdsetitem", ":a :b :c")]);
            match watched.find(|(names, _)| names.split(' ').any(|name| name == word)) {
                Some((_, inputs)) => {
                    text += &format!("at.{line}.{byte}");
                    added += &format!(
                        "to at.{line}.{byte} {inputs}\n(t.print \"word {line} {byte})\n.maybeoutput {word} {inputs}\nend\n"
                    );
                }
                None => text += word,
            }
            byte += word.len();
        }
        text.push('\n');
    }
    Listing {
        path: None,
        text: text + &added,
    }
}

fn assert_walks_as_ucblogo_runs(listing: &Listing) {
    let program = Program::of(&listing.procedures());
    let tours = SCENES
        .each_ref()
        .map(|scene| scene.demo(&Port::built_in(), 0).tour);
    let games: Vec<_> = tours.iter().map(|tour| tour.game().0.clone()).collect();
    let played = Ucblogo::find()
        .unwrap()
        .play(&instrumented(listing), &games, TIME_LIMIT * 4)
        .unwrap();
    for ((mut tour, played), scene) in tours.into_iter().zip(played).zip(&SCENES) {
        assert_eq!(played.failure, None);
        let mut walked = Vec::new();
        tour.seek(0.0);
        loop {
            tour.seek_end_of(tour.position().0);
            let deeds = LogoWords::new(&program, tour.episode())
                .walk
                .deeds
                .into_iter();
            let deeds = deeds.filter(|deed| !deed.words.starts_with("make "));
            walked.extend(
                deeds.map(|deed| format!("word {} {}", deed.site[0].line, deed.site[0].byte)),
            );
            if !tour.go(Stride::Into, Way::Forwards) {
                break;
            }
        }
        let ran: Vec<_> = played
            .trace
            .lines()
            .filter(|line| line.starts_with("word "))
            .collect();
        let first_miss = ran
            .iter()
            .zip(&walked)
            .position(|(ran, walked)| ran != walked);
        assert!(
            ran.len() > 2000 && ran == walked,
            "{}: {first_miss:?} of {}",
            scene.name,
            ran.len()
        );
    }
}

#[test]
#[ignore = "needs UCBLogo"]
fn our_edition_is_walked_word_for_word() {
    assert_walks_as_ucblogo_runs(&Listing::edition());
}

#[test]
#[ignore = "needs UCBLogo and ../shared"]
fn shared_original_is_walked_word_for_word() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/original/tetris.lg");
    assert_walks_as_ucblogo_runs(&crate::ucblogo::listing::read_listing(path.as_ref()).unwrap());
}

/// As on macOS. A fortieth of a second passes in each rest, which is 25 turns of `juego`.
#[test]
#[ignore = "needs UCBLogo"]
fn the_pace_is_found_when_the_clock_has_fractions() {
    let folder = Folder::new().unwrap();
    let (class, answer) = (
        include_str!("../../../logo/class.lg"),
        folder.word("answer"),
    );
    let program = format!(
        "{class}
        make \"redefp \"true erase [time wait] make \"rests 0
        define \"wait [[n] [make \"rests :rests + 1]]
        define \"time [[] [output 1000.001 + :rests / 40]]
        make \"class.tick 20 make \"class.ticks 0 make \"class.second 0
        make \"class.owed 0 make \"class.speed 1
        repeat 600 [class.rest]
        openwrite {answer} setwrite {answer} print round :class.tick setwrite [] close {answer} bye\n"
    );
    let mut process = Ucblogo::find()
        .unwrap()
        .start(folder, &program, Display::Any)
        .unwrap();
    let has_ended = (0..4000).any(|_| process.glance().unwrap().is_some());
    assert!(has_ended);
    assert_eq!(files::read(&process.file("answer")).unwrap(), "25\n");
}

//! A referee, with a second copy of the port answering in UCBLogo's place.

use super::*;
use crate::beside::{referee::Referee, status::status};
use crate::play::trace;
use crate::words::output::{ERROR, MISS};

/// The walls' 64 squares and the first piece's 4, of 10 strokes each. A move redraws 8 squares.
const START: usize = 680;
const MOVE: usize = 80;

fn game(text: &str) -> GameFile {
    GameFile::parse("a.game", text).unwrap()
}

struct Match {
    referee: Referee,
    logo: Player,
}

impl Match {
    /// `asked` is the game on the command line.
    fn new(asked: &str) -> Self {
        let (port, asked) = (Port::built_in(), game(asked));
        let start = GameFile::new(asked.pieces.clone());
        Self {
            logo: Player::new(&port, &start),
            referee: Referee::new(&port, start, Tally::new("a.game", &asked)),
        }
    }

    /// Goes to this game, of which the listing then answers so many inputs.
    fn play(&mut self, text: &str, answers: usize) -> &mut Self {
        self.referee.restart(game(text));
        self.logo = Player::new(&Port::built_in(), &game(text));
        let mut lines = b"# loaded\n".to_vec();
        trace::events(&mut lines, self.logo.events()).unwrap();
        for _ in 0..=answers {
            for line in str::from_utf8(&lines).unwrap().lines().chain(["# waiting"]) {
                self.referee.hear(line, &Listing::edition());
            }
            let Some(input) = self.referee.play() else {
                break;
            };
            self.logo.apply(input);
            lines.clear();
            trace::input(&mut lines, input, &self.logo).unwrap();
        }
        self
    }

    fn status(&self) -> String {
        status(&self.referee, true).get(Lang::En).into()
    }

    fn verdict(&mut self, trouble: Option<Message>) -> (String, u8) {
        let (port, listing) = (Port::built_in(), Listing::edition());
        match (self.referee.hand_over()).verdict(&port, &listing, trouble, Lang::En) {
            Ok((text, is_same)) => (text, if is_same { 0 } else { MISS }),
            Err(error) => (error.get(Lang::En).into(), ERROR),
        }
    }

    #[track_caller]
    fn ends(&mut self, code: u8, words: &[&str]) {
        let (text, got) = self.verdict(None);
        assert!(words.iter().all(|words| text.contains(words)), "{text}");
        assert_eq!((got, text.contains("agree")), (code, code == 0), "{text}");
    }
}

const ALL: usize = usize::MAX;

#[test]
fn start_screens_alone_are_no_agreement() {
    let mut both = Match::new("pieces T");
    both.play("pieces T\nkeys x", ALL);
    assert_eq!(both.status(), "No stroke has been compared yet");
    both.ends(ERROR, &["no stroke"]);
}

#[test]
fn an_unanswered_key_and_those_after_it_are_told_apart() {
    let mut both = Match::new("pieces T");
    both.play("pieces T\nkeys 1 o p p .", 2);
    assert!(both.status().contains("has not answered"));
    let strokes = format!("the {} strokes", START + MOVE);
    both.ends(ERROR, &["answered: 1\n", "compared: 2\n", &strokes]);
}

#[test]
fn a_game_that_was_left_behind_is_still_owed() {
    let mut replay = Match::new("pieces T\nkeys 1 o o p");
    replay.play("pieces T\nkeys 1 o", ALL);
    replay.ends(ERROR, &["compared: 2\n"]);
    let mut live = Match::new("pieces T");
    live.play("pieces Z\nkeys 1 o o", 1);
    live.play("pieces T\nkeys 1", ALL);
    live.ends(ERROR, &["answered: 1\n", "compared: 1\n"]);
}

#[test]
fn what_is_played_again_counts_once_and_need_not_be_finished() {
    let mut both = Match::new("pieces T");
    both.play("pieces T\nkeys 1 o o", 1);
    both.play("pieces T\nkeys 1 o o", ALL);
    both.play("pieces T\nkeys 1 o p", ALL);
    both.play("pieces T\nkeys 1 o", 0);
    both.ends(
        0,
        &["in 1 game:", &format!(" {} strokes", START + 3 * MOVE)],
    );
}

#[test]
fn each_game_that_both_began_is_counted() {
    // The well has 24 rows, so 13 of the O are more than it holds in one place.
    let twice = format!("pieces O\nkeys 1 {} x 1 o", "!".repeat(13));
    let mut both = Match::new("pieces O");
    both.play(&twice, ALL).play("pieces Z\nkeys 2", ALL);
    both.ends(0, &["in 3 games:"]);
}

#[test]
fn a_crash_is_no_agreement_even_when_all_was_answered() {
    let mut both = Match::new("pieces T");
    both.play("pieces T\nkeys 1", ALL);
    let (text, code) = both.verdict(Some(message!("muerto", "killed")));
    assert!(code == ERROR && text.contains("killed") && !text.contains("agree"));
}

#[test]
fn going_back_does_not_undo_a_difference() {
    let mut both = Match::new("pieces T");
    both.play("pieces T\nkeys 1 o", 1);
    for line in ["key o", "call tecla_p", "# waiting"] {
        both.referee.hear(line, &Listing::edition());
    }
    both.play("pieces T\nkeys 1", ALL);
    assert!(both.status().contains("did not agree"));
    both.ends(MISS, &["First difference", "a.game"]);
}

#[test]
fn the_known_departure_hides_no_other_stop() {
    let (known, failed) = (
        Comparison::KnownDeparture,
        Comparison::Failed(message!("mal", "wrong")),
    );
    for stops in [[&known, &failed], [&failed, &known]] {
        let (mut both, game) = (Match::new("pieces T"), game("pieces T"));
        for stop in stops {
            (both.referee.tally).stopped(&game, Moment::start(&game), stop);
        }
        both.ends(ERROR, &["wrong"]);
    }
}

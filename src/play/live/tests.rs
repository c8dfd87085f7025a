//! The clock is simulated here, so these tests take no real time.

mod pascal;

use super::{Game, Key, LogoGame, Session, *};
use crate::play::Port;
use crate::play::game_file::{GameFile, Move};
use std::time::Instant;

struct Rig {
    session: Session,
    start: Instant,
}

impl Rig {
    fn of(game: impl Game + 'static, speed: f64) -> Self {
        let (mut session, start) = (Session::new(Box::new(game), speed, None), Instant::now());
        session.start(start);
        Self { session, start }
    }

    fn new(text: &str, speed: f64) -> Self {
        Self::of(
            LogoGame::new(&Port::built_in(), GameFile::parse("test", text).unwrap()),
            speed,
        )
    }

    fn at(&self, millis: u64) -> Instant {
        self.start + Duration::from_millis(millis)
    }

    fn press(&mut self, millis: u64, keys: &[Key]) {
        self.session.advance(self.at(millis));
        for &key in keys {
            self.session.press(key, self.at(millis));
        }
    }

    /// Wakes up every `frame` milliseconds.
    fn run(&mut self, millis: std::ops::RangeInclusive<u64>, frame: usize) {
        millis.step_by(frame).for_each(|now| self.press(now, &[]));
    }

    fn keys(&self) -> String {
        let keys = self.session.game().history().unwrap().0.keys.iter();
        keys.map(Move::to_string).collect()
    }
}

#[test]
fn gravity_follows_the_clock_whatever_the_frame_rate() {
    for frame in [1, 7, 70] {
        for (key, speed, rows) in [
            ('1', 1.0, 4),
            ('2', 1.0, 10),
            ('1', 2.5, 10),
            ('2', 10.0, 105),
        ] {
            let mut rig = Rig::new("pieces O", speed);
            rig.press(0, &[Key::Char(key)]);
            rig.run(0..=2100, frame);
            assert_eq!(
                rig.keys().matches('.').count(),
                rows,
                "{key} {speed} {frame}"
            );
        }
    }
}

#[test]
fn a_stall_of_a_minute_costs_one_row() {
    let mut rig = Rig::new("pieces O\nkeys 1", 1.0);
    rig.run(60_000..=60_499, 1);
    assert_eq!(rig.keys(), "1.");
    rig.press(60_500, &[]);
    assert_eq!(rig.keys(), "1..");
}

#[test]
fn every_key_is_recorded_as_it_was_typed() {
    let mut rig = Rig::new("pieces T", 1.0);
    let typed = [' ', '1', 'O', '.', '!', '#', 'ñ', 'w', ' '].map(Key::Char);
    rig.press(0, &typed);
    rig.press(0, &[Key::Left, Key::Right, Key::Up, Key::Down]);
    assert_eq!(rig.keys(), "«32»1O«46»«33»«35»«241»w!opq.");
}

#[test]
fn moving_does_not_put_off_the_fall() {
    let mut rig = Rig::new("pieces T\nkeys 1", 1.0);
    rig.press(499, &[Key::Left]);
    rig.press(500, &[]);
    assert_eq!(rig.keys(), "1o.");
}

#[test]
fn a_pause_keeps_the_time_that_was_left() {
    let mut rig = Rig::new("pieces T\nkeys 1", 1.0);
    rig.press(300, &[Key::Enter]);
    assert_eq!(rig.session.deadline(), None);
    rig.press(9000, &[Key::Left]);
    assert_eq!(
        (&*rig.keys(), rig.session.deadline()),
        ("1", Some(rig.at(9200)))
    );
}

#[test]
fn keys_are_dropped_for_two_seconds_after_game_over() {
    // Six upright I pieces fill rows 2 to 25, and the seventh has no room.
    let mut rig = Rig::new("pieces I\nkeys 1 !!!!!", 4.0);
    rig.press(0, &[Key::Char(' ')]);
    rig.press(1999, &[Key::Char('1')]);
    assert_eq!(rig.keys(), "1!!!!!!");
    rig.press(2000, &[Key::Char(' '), Key::Char('2')]);
    assert_eq!(rig.keys(), "1!!!!!!«32»2");
    assert_eq!(rig.session.deadline(), Some(rig.at(2050)));
}

#[test]
fn nothing_is_redrawn_or_awaited_while_nothing_changes() {
    let mut rig = Rig::new("pieces O", 1.0);
    assert_eq!(rig.session.deadline(), None);
    rig.press(0, &[Key::Char('1')]);
    assert!(rig.session.take_changed());
    rig.press(499, &[Key::Char('z')]);
    assert!(!rig.session.take_changed());
}

#[test]
fn a_replay_ignores_the_player_and_stops_at_its_end() {
    let game = GameFile::parse("test", "pieces O\nkeys . 1 p ! o").unwrap();
    let mut rig = Rig::of(LogoGame::replay(&Port::built_in(), game), 1.0);
    rig.press(0, &[Key::Char('2')]);
    rig.session.focus_lost(rig.at(0));
    rig.run(0..=5000, 5);
    // The O falls 23 rows, and settles on the next fall.
    assert_eq!(rig.keys(), format!("1p{}o", ".".repeat(24)));
    assert_eq!(rig.session.deadline(), None);
}

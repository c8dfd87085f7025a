//! The real window, driven by real keys. The recording tells what the game received.

mod graphics;
mod keyboard;
mod playing;

use crate::common::desktop::{Desktop, RED};
use crate::common::{eventually, run_in, running::Running};
use std::{fs, process::Command};

const WALL: [u8; 3] = [0xb7; 3];
const WHITE: [u8; 3] = [255; 3];

/// A recorded game with seed 42, whose pieces begin T T Z O.
pub struct Game {
    pub program: Running,
    pub window: String,
    pub desktop: Desktop,
}

impl Game {
    pub fn start(speed: &str, prepare: impl FnOnce(&Desktop, &mut Command)) -> Self {
        let desktop = Desktop::new(1024, 768);
        let mut command =
            desktop.program(&["--seed", "42", "--speed", speed, "--record", "played.game"]);
        prepare(&desktop, &mut command);
        let program = Running::start(&mut command);
        let window = desktop.window("logo-tetris");
        desktop.shows(&window, RED);
        Self {
            program,
            window,
            desktop,
        }
    }

    /// A game in which a row takes 50 seconds, so that only keys move the piece.
    pub fn still() -> Self {
        Self::start("0.01", |_, _| {})
    }

    pub fn keys(&self) -> String {
        self.desktop.recorded_keys("played.game")
    }

    pub fn receives(&self, keys: &str) {
        eventually(keys, || (self.keys().len() >= keys.len()).then_some(()));
        assert_eq!(self.keys(), keys);
    }

    pub fn shows(&self, color: [u8; 3]) -> usize {
        self.desktop.shows(&self.window, color)
    }

    /// The edges of letters have a few pixels of the walls' grey too.
    pub fn shows_well(&self) {
        eventually("the well", || (self.shows(WALL) > 2000).then_some(()));
    }

    fn has_pause(&self) -> bool {
        let pixels = self.desktop.pixels(&self.window);
        pixels.iter().filter(|&&pixel| pixel == WHITE).count() > 3000
    }

    /// Waits until the pause notice, a white box, is on show.
    pub fn shows_pause(&self) {
        eventually("the pause", || self.has_pause().then_some(()));
    }

    /// Waits until the window has drawn what every key so far has done, by pausing and resuming.
    pub fn catch_up(&self) {
        self.desktop.keys("Return");
        self.shows_pause();
        self.desktop.keys("z");
        eventually("the pause to end", || (!self.has_pause()).then_some(()));
    }

    pub fn ends_with(&self, expect: &str) {
        let text = fs::read_to_string(self.desktop.file("played.game")).unwrap();
        fs::write(
            self.desktop.file("checked.game"),
            format!("{text}\nexpect {expect}"),
        )
        .unwrap();
        let check = run_in(self.desktop.folder(), &["check", "checked.game"]);
        assert_eq!(check.code, Some(0), "{}{}", check.out, check.err);
    }
}

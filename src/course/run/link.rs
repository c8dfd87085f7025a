//! Takes the place of [`link`](crate::backstage::pipe::link) when an answer is marked, so that its turtle
//! starts no program. Each event is printed after [`MARK`], and the keys are written down beforehand.
#![allow(dead_code, reason = "an answer's turtle calls it")]

use crate::backstage::pipe::wire;
use crate::turtle::events::Log;
use std::collections::VecDeque;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::{env, process};

pub const MARK: &str = "\u{1}=";
/// The variable that holds the keys. A dot is one `keyp` that finds none.
pub const KEYS: &str = "LOGO_TETRIS_KEYS";

/// There is none for a program that is given no keys, such as a `#[test]`.
pub(crate) fn log() -> Option<Log> {
    env::var_os(KEYS)?;
    Some(Log::with(true, 0, |events| {
        let mut lines = String::new();
        for event in events.drain(..) {
            lines += MARK;
            wire::write(&event, &mut lines);
        }
        print!("{lines}");
    }))
}

pub(crate) fn seed() -> Option<u64> {
    Some(7)
}

/// Answers `keyp`, `rc` or `ready`. The program ends when it wants more keys than there are.
pub(crate) fn ask(question: &str) -> u64 {
    static LEFT: LazyLock<Mutex<VecDeque<char>>> =
        LazyLock::new(|| Mutex::new(env::var(KEYS).unwrap_or_default().chars().collect()));
    let mut keys = LEFT.lock().unwrap_or_else(PoisonError::into_inner);
    let answer = match (question, keys.front()) {
        ("keyp", Some('.')) => keys.pop_front().map(|_| 0),
        ("keyp", key) => key.map(|_| 1),
        ("rc", _) => {
            (std::iter::from_fn(|| keys.pop_front()).find(|&key| key != '.')).map(u64::from)
        }
        _ => Some(0),
    };
    answer.unwrap_or_else(|| process::exit(0))
}

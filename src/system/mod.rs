//! Files and child processes. What is read from them, and written to them, is the work of `tools`.

pub mod console;
#[cfg(feature = "window")]
pub mod desktop;
pub mod drawing;
pub mod exercises;
pub mod files;
pub mod marker;
pub mod marking;
pub mod project;
pub mod recorder;
mod trials;
pub mod ucblogo;

/// A seed that differs from run to run, short enough to write on a blackboard.
pub fn random_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(0) % 1_000_000
}

use crate::tools::message::{Message, message};

/// How a child process ended.
pub fn ending(status: std::process::ExitStatus) -> Message {
    let how = match status.code() {
        Some(code) => format!("código de salida {code}"),
        None => status.to_string().replace("signal", "señal"),
    };
    message!("{how}", "{status}")
}

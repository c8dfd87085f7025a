//! The trace: a game as text, with one line for each call, stroke, label and state.

mod read;
mod write;

pub use read::{Reader, is_input, outcome};
pub use write::{events, input, standing, write};

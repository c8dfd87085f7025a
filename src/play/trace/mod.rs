//! The trace: a game as text, with one line for each call, stroke, label and state.

mod read;
mod write;

pub use read::{Reader, is_input, outcome};
#[cfg(feature = "window")]
pub use write::{events, standing};
pub use write::{input, write};

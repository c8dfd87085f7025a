//! What people meet: the command line, and the window and the terminal that it opens.

pub mod cli;
mod terminal;
mod voice;
#[cfg(feature = "window")]
pub mod window;

//! Game files, their traces, and recording.

mod game_files;
#[cfg(all(target_os = "linux", feature = "window"))]
mod recording;
pub mod traces;

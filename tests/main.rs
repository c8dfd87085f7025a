//! The program, tested from outside, with a module for each capability.
//!
//! `cargo test` needs only Rust. A test that needs more is ignored and says what it needs, and one
//! that reads the published original in `../shared` is named `shared_*`.

mod common;

#[cfg(all(target_os = "linux", feature = "window"))]
mod beside;
mod book;
#[cfg(all(target_os = "linux", feature = "window"))]
mod classroom;
mod cli;
mod course;
mod layout;
mod pascal;
mod picture;
mod play;
mod project;
mod stored;
#[cfg(unix)]
mod terminal;
#[cfg(feature = "window")]
mod turtle;
mod ucblogo;
#[cfg(all(target_os = "linux", feature = "window"))]
mod window;
mod words;

//! What people meet: the command line, the window and the terminal that it opens, and the browser.

#[cfg(not(target_family = "wasm"))]
pub mod cli;
#[cfg(not(target_family = "wasm"))]
mod terminal;
#[cfg(not(target_family = "wasm"))]
mod voice;
#[cfg(all(target_family = "wasm", feature = "handout"))]
mod web;
#[cfg(feature = "window")]
pub mod window;

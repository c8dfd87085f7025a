//! A Spanish UCBLogo Tetris, ported to Rust stroke for stroke.
//!
//! To learn Rust from it, start at [`juego`]: it has one annotated function for each
//! procedure of the LOGO program. To draw something of your own, start at [`turtle`].
//!
//! The game is by Raultecnologia. The second game follows Jerzy Wałaszek's description of a Pascal
//! Tetris.

// `cargo doc` includes the private items (see `.cargo/config.toml`): they are the textbook.
#![allow(rustdoc::private_intra_doc_links)]

// What students read, and what it stands on. These four use only each other.
mod backstage;
mod juego;
mod pascal;
pub mod turtle;
// Declared here, since a student's project gets `turtle/mod.rs` as it is, without its tests.
#[cfg(test)]
#[path = "turtle/tests.rs"]
mod turtle_tests;

// One folder for each capability. Each uses only those that stand above it.
mod words;

mod source;

mod play;

mod picture;

#[cfg(not(target_family = "wasm"))]
mod confinement;

mod ucblogo;

#[cfg(feature = "window")]
mod window;

#[cfg(not(target_family = "wasm"))]
mod terminal;

mod classroom;

#[cfg(feature = "window")]
mod beside;

mod book;

#[cfg(not(target_family = "wasm"))]
mod project;

#[cfg(not(target_family = "wasm"))]
mod course;

#[cfg(not(target_family = "wasm"))]
mod cli;

#[cfg(not(target_family = "wasm"))]
pub use cli::run;
#[cfg(feature = "window")]
pub use window::show;

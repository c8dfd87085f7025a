//! A Spanish UCBLogo Tetris, ported to Rust stroke for stroke.
//!
//! To learn Rust from it, start at [`juego`]: it has one annotated function for each
//! procedure of the LOGO program. To draw something of your own, start at [`turtle`].
//!
//! The game is by Raultecnologia. The second game follows Jerzy Wałaszek's description of a Pascal
//! Tetris.

// `cargo doc` includes the private items (see `.cargo/config.toml`): they are the textbook.
#![allow(rustdoc::private_intra_doc_links)]
// A smaller build leaves some shared code unused. The full build finds what is really dead.
#![cfg_attr(
    not(all(feature = "window", feature = "handout")),
    allow(dead_code, unused_imports)
)]

// The book: what students read, and what it stands on. These four use only each other.
mod backstage;
mod juego;
mod pascal;
pub mod turtle;

// The machinery. Each of these uses only what stands above it.
mod tools;

#[cfg(not(target_family = "wasm"))]
mod system;

mod frontends;

#[cfg(not(target_family = "wasm"))]
pub use frontends::cli::run;
#[cfg(feature = "window")]
pub use frontends::window::show;

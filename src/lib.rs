//! A Spanish UCBLogo Tetris, ported to Rust stroke for stroke.
//!
//! To learn Rust from it, start at [`juego`]: it has one annotated function for each
//! procedure of the LOGO program. To draw something of your own, start at [`turtle`].
//!
//! The game is by Raultecnologia. The second game follows Jerzy Wałaszek's description of a Pascal
//! Tetris.

// `cargo doc` includes the private items (see `.cargo/config.toml`): they are the textbook.
#![allow(rustdoc::private_intra_doc_links)]

mod backstage;
#[cfg(feature = "window")]
mod classroom;
mod cli;
mod course;
mod events;
#[cfg(feature = "handout")]
mod handout;
mod juego;
mod lang;
mod listing;
mod live;
mod output;
mod pascal;
#[cfg(feature = "handout")]
mod picture;
mod script;
#[cfg(feature = "source")]
mod source;
mod terminal;
mod text;
mod theme;
pub mod turtle;
#[cfg(feature = "window")]
mod window;

pub use cli::run;
#[cfg(feature = "window")]
pub use window::show;

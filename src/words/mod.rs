//! Our words, in two languages, and other people's text.
//!
//! Start at [`message`]: every error and report is a `Message`, which holds Spanish and English.
//! [`files`] and [`decode`] read what people hand us, [`quote`] makes it safe to show, and [`output`]
//! prints.

#[cfg(not(target_family = "wasm"))]
pub mod console;
pub mod decode;
#[cfg(not(target_family = "wasm"))]
pub mod files;
#[cfg(not(target_family = "wasm"))]
pub mod language;
pub mod letters;
pub mod message;
#[cfg(not(target_family = "wasm"))]
pub mod output;
#[cfg(not(target_family = "wasm"))]
pub mod progress;
pub mod quote;
pub mod wrap;

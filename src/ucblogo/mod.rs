//! The LOGO original, and the real UCBLogo that runs it.
//!
//! Start at [`listing`], the text of a program. [`mend`] makes one out of the published article.
//! [`tracer`] plays game files through a listing in UCBLogo, and [`compare`] finds the first
//! difference from the port. [`class_file`] makes a listing ready to be played in class.

#[cfg(not(target_family = "wasm"))]
pub mod class_file;
#[cfg(not(target_family = "wasm"))]
pub mod compare;
#[cfg(not(target_family = "wasm"))]
pub mod failure;
#[cfg(not(target_family = "wasm"))]
pub mod installed;
pub mod listing;
#[cfg(not(target_family = "wasm"))]
pub mod logo_data;
pub mod mend;
#[cfg(not(target_family = "wasm"))]
pub mod process;
#[cfg(not(target_family = "wasm"))]
mod show;
#[cfg(not(target_family = "wasm"))]
pub mod tracer;

//! Everything that can be worked out from the book. Nothing here touches a file, a process, a
//! thread or the clock: text and time come in as arguments.
//!
//! Each of these uses only those above it.

pub mod message;

pub mod text;

pub mod theme;

pub mod wrap;

pub mod spanish;

pub mod game_file;

pub mod play;

pub mod live;

pub mod listing;

pub mod compare;

pub mod course;

pub mod template;

pub mod marking;

#[cfg(feature = "source")]
pub mod book;

#[cfg(feature = "source")]
pub mod stepper;

#[cfg(feature = "handout")]
pub mod picture;

#[cfg(feature = "handout")]
pub mod handout;

#[cfg(feature = "handout")]
pub mod lessons;

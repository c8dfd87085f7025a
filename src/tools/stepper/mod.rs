//! One game, stepped forwards and backwards, with each step's place in the LOGO and in the Rust.
//!
//! A [`Timeline`](timeline::Timeline) plays any input again as an [`Episode`] of steps. A
//! [`Tour`] moves through those, and a [`Moment`] is the state at one of them. Nothing
//! here knows a rule of the game: it only reads events.

mod cutter;
mod episode;
pub mod excerpt;
mod lesson;
mod moment;
pub mod narration;
mod playback;
mod timeline;
mod tour;
mod twin;

pub use episode::{Action, Episode, State, Step};
pub use lesson::{Lesson, SCENES, Scene};
pub use moment::{Focus, Moment, Watch};
pub use playback::Playback;
pub use tour::{Stride, Tour, Way};
pub use twin::Twin;

#[cfg(test)]
mod tests;

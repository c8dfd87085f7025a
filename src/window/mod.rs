//! The nannou window, which every view is drawn in.
//!
//! Start at [`shell`]: it runs the event loop for any `Content`, such as a game, the classroom or a
//! drawing. [`game`] draws a game that is being played, [`sheet`] keeps what the turtle has painted,
//! and [`gpu`] lays egui's panels over it.

mod adapters;
mod alarm;
pub mod camera;
pub mod game;
pub mod gpu;
pub mod keyboard;
pub mod launcher;
mod mouse;
mod probe;
pub mod sheet;
pub mod shell;
pub mod style;
mod turtle_viewer;
mod unavailable;

pub use probe::probe;
pub use turtle_viewer::show;
pub use unavailable::Unavailable;

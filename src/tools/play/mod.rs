//! Playing a game file through either game, and what that leaves: a trace, tables and a picture.

pub mod console;
pub mod grid;
mod pascal;
mod player;
mod screen;
mod tables;
pub mod trace;

pub use pascal::PascalPlayer;
pub use player::{Cursor, Input, Player};
pub use screen::{Screen, changed_part, translate};
pub use tables::Tables;

#[cfg(test)]
pub mod properties;

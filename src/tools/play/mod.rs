//! Playing a game file through either game, and what that leaves: a trace, tables and a picture.

pub mod console;
pub mod grid;
mod pascal;
mod player;
pub mod port;
mod screen;
mod tables;
pub mod trace;

pub use pascal::PascalPlayer;
#[cfg(test)]
pub use player::deal;
pub use player::{Cursor, Player};
pub use port::{Fault, Port};
pub use screen::{Screen, changed_part, translate, until_wait};
pub use tables::Tables;

#[cfg(test)]
pub mod properties;

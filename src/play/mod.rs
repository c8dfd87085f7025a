//! Playing either game: from a game file, or live against the clock.
//!
//! Start at [`Player`], which feeds keys to a [`Port`] (our game, or a student's) and collects what it
//! reports. [`game_file`] is the stored form of a game, [`dealing`] turns a seed into pieces,
//! [`trace`] writes a game as text, and [`live`] plays and records one in real time.

pub mod alignment;
pub mod dealing;
pub mod engine;
pub mod game_file;
pub mod grid;
pub mod live;
mod pascal_player;
pub mod pascal_screen;
mod player;
pub mod port;
#[cfg(test)]
pub mod properties;
mod screen;
mod tables;
pub mod theme;
pub mod trace;

pub use engine::Fault;
pub use pascal_player::PascalPlayer;
#[cfg(test)]
pub use player::deal;
pub use player::{Cursor, Player};
pub use port::Port;
pub use screen::{Screen, changed_part, translate, until_wait};
pub use tables::Tables;

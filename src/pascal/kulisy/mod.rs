//! Backstage: what Pascal gives the game for free, and what ties it to game files and views.

mod konsola;
mod los;
mod player;

pub use konsola::{BOUNDS, COLUMNS, Frame, Konsola, LINE, PAPER, ROWS, UNDERSCORE, ink};
pub use los::Los;
#[cfg(any(test, feature = "handout"))]
pub use player::picture;
pub use player::{Player, outcome};

//! Runs other people's programs: inside walls, within limits, and with an eye on their time.
//!
//! Start at [`Walls`], which makes the command, and [`Running`], which follows it. [`Patience`] tells
//! a program that never ends from a PC that has stalled. `docs/marking.md` says what holds where.

pub mod group;
#[cfg(target_os = "linux")]
mod linux;
mod patience;
mod running;
mod walls;

pub use patience::Patience;
pub use running::{Next, Running, has_crashed};
pub use walls::{Role, Walls, are_possible};

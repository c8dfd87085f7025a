//! The one file of the library that differs in a student's project.

/// Where `logo-tetris` was when it made this project. With it, `Turtle::new` opens a window. In
/// `logo-tetris` itself there is none.
pub const HOME: Option<&str> = None;

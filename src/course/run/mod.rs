//! Puts one answer through the cases of an exercise: a listing in [`logo`], or a project in [`rust`],
//! where it is either the game or the student's [`own_file`].

pub mod game;
pub mod logo;
mod own_file;
pub mod rust;

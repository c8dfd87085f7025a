//! Puts one answer through the cases of an exercise: a listing in [`logo`], or Rust in [`rust`], where
//! it is either the [`game`] or the student's [`own_file`], and is built at a [`desk`].
//!
//! Marks say whether an answer is right or wrong. An error means that it is not known.

pub mod desk;
mod game;
mod link;
pub mod logo;
mod own_file;
pub mod rust;
mod screening;

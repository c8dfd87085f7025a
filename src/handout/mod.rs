//! The handout.

//! The files of `src/pascal/` that students read, in reading order.

pub const FILES: super::Files = super::embed!["pascal/mod.rs"];

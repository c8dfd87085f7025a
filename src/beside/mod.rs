//! The port and the LOGO original on one screen, playing the same keys in lockstep.
//!
//! Start at [`window`], the port's half of the screen. The [`referee`] plays each input on both sides
//! and compares them. The [`partner`] is UCBLogo in its own window, which obeys [`instructions`].

mod instructions;
pub mod partner;
mod placing;
mod referee;
pub mod window;

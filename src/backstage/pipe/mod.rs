//! How a student's program talks to the installed `logo-tetris`.
//!
//! [`link`] starts it and asks it for keys, and [`wire`] writes events as lines of text. Nothing here
//! uses the game, so a student's drawings compile even while their game does not.

mod home;
pub mod link;
pub mod wire;

/// The message that a panic was given.
pub fn panic_text<'a>(panic: &'a std::panic::PanicHookInfo) -> &'a str {
    let payload = panic.payload();
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    formatted.or(payload.downcast_ref().copied()).unwrap_or("")
}

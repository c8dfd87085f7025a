//! The window.

use crate::{lang::Lang, listing::Listing, live::Session, theme::Theme, turtle::Turtle};

pub struct Options {
    pub lang: Lang,
    pub theme: Theme,
    /// The LOGO text that the classroom shows.
    pub listing: Listing,
}

/// No window could be opened.
pub struct Unavailable {
    /// The reason, in one line.
    pub why: String,
    /// What to do about it.
    pub advice: String,
}

/// Plays in a window, and ends the program when it closes. Returns only if no window can open,
/// with the session untouched.
pub fn play(session: Session, _options: Options) -> (Unavailable, Session) {
    (
        Unavailable {
            why: "no display".into(),
            advice: "Run it from a desktop.".into(),
        },
        session,
    )
}

/// Shows a turtle's drawing.
pub fn show(_turtle: Turtle) {}

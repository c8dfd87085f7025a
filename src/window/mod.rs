//! The window: a game, the classroom, or a turtle's drawing.

mod alarm;
mod figure;
mod game;
mod gpu;
mod keyboard;
pub mod paint;
mod shell;
pub mod style;

pub use figure::show;
pub use keyboard::Press;

use crate::classroom::Classroom;
use crate::{lang::Lang, listing::Listing, live::Session, theme::Theme};
use game::GameView;
use nannou_egui::egui;
use std::{any::Any, time::Instant};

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

/// What fills the window. The shell draws it only when it says that something changed.
trait View: Any {
    /// The window is on show.
    fn start(&mut self, _now: Instant) {}
    fn press(&mut self, _press: Press, _now: Instant) {}
    fn focus_lost(&mut self, _now: Instant) {}
    /// Lets time pass, and returns whether there is something new to draw.
    fn advance(&mut self, _now: Instant) -> bool {
        false
    }
    /// When `advance` must next be called.
    fn deadline(&self) -> Option<Instant> {
        None
    }
    /// Whether it shows panels now, which need the mouse and a wide window.
    fn has_panels(&self) -> bool {
        false
    }
    fn draw(&mut self, context: &egui::Context);
    /// The window has closed.
    fn finish(&mut self) -> anyhow::Result<()> {
        Ok(())
    }
}

/// Plays in a window, and ends the program when it closes. Returns only if no window can open,
/// with the session untouched.
pub fn play(session: Session, options: Options) -> (Unavailable, Session) {
    let (unavailable, view) = shell::run([640.0, 720.0], GameView::new(session, None, options));
    (unavailable, view.into_session())
}

/// Like [`play`], but opens on the classroom.
pub fn teach(classroom: Classroom, session: Session, options: Options) -> Unavailable {
    shell::run(
        [1280.0, 900.0],
        GameView::new(session, Some(classroom), options),
    )
    .0
}

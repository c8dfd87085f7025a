//! The window: a game, the classroom, or a turtle's drawing.

mod alarm;
mod figure;
mod game;
mod gpu;
mod keyboard;
pub mod paint;
mod shell;
pub mod style;
mod unavailable;

pub use figure::show;
pub use keyboard::Press;
pub use unavailable::Unavailable;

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
    /// Whether the window should close.
    fn is_finished(&self) -> bool {
        false
    }
    /// The window has closed.
    fn finish(&mut self) -> anyhow::Result<()> {
        Ok(())
    }
}

/// Plays in a window, and ends the program when it closes. Returns only if no window can open,
/// with the session untouched.
pub fn play(session: Session, options: Options) -> (Unavailable, Session) {
    let width = if session.game().is_console() {
        960.0
    } else {
        700.0
    };
    let (unavailable, view) = shell::run([width, 720.0], GameView::new(session, None, options));
    (unavailable, view.into_session())
}

/// Like [`play`], but opens on the classroom.
pub fn teach(classroom: Classroom, session: Session, options: Options) -> Unavailable {
    shell::run(
        [1400.0, 900.0],
        GameView::new(session, Some(classroom), options),
    )
    .0
}

/// Opens a window, draws one frame, and ends the program. Returns only if no window can open.
pub fn probe() -> Unavailable {
    struct Probe(bool);
    impl View for Probe {
        fn draw(&mut self, context: &egui::Context) {
            self.0 = true;
            context.request_repaint();
        }
        fn is_finished(&self) -> bool {
            self.0
        }
        fn finish(&mut self) -> anyhow::Result<()> {
            println!("{}", gpu::adapter_names().join("; "));
            Ok(())
        }
    }
    shell::run([200.0, 120.0], Probe(false)).0
}

//! A game played against the clock: keys, gravity, pause and recording.
//!
//! The window and the terminal both drive a [`Session`]. They hand it keys and the time, sleep
//! until its [`deadline`](Session::deadline), and draw what it holds.

mod clock;
mod logo;
mod pascal;
mod session;

pub use logo::LogoGame;
#[cfg(any(feature = "window", feature = "handout"))]
pub use logo::logo_bounds;
pub use pascal::PascalGame;
pub use session::Session;

use crate::lang::Lang;
use crate::script::GameFile;
use crate::theme::Theme;
use crate::turtle::{Bounds, Canvas, Color};
use std::time::Duration;

/// A key as a player presses it. Space is `Char(' ')`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Char(char),
    Left,
    Right,
    Up,
    Down,
    Enter,
    Escape,
}

/// When a game wants its next tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Next {
    /// When it was due already.
    Unchanged,
    /// After this long at speed 1.
    After(Duration),
    /// After this long at any speed.
    Hold(Duration),
    /// Not until a key asks for one.
    Never,
}

/// A game that a [`Session`] can run. It is told of keys and ticks, and never looks at the time.
pub trait Game {
    /// When the first tick is due.
    fn start(&mut self) -> Next;
    fn press(&mut self, key: Key) -> Next;
    fn tick(&mut self) -> Next;
    /// Whether this key, pressed now, pauses.
    fn is_pause(&self, key: Key) -> bool;
    /// Whether time is passing for the player, so that a pause would stop something.
    fn is_running(&self) -> bool;
    /// Whether it plays a file's keys, and not a player's.
    fn is_replay(&self) -> bool;
    /// Whether the player has chosen to leave.
    fn is_finished(&self) -> bool {
        false
    }
    /// Whether the picture has changed since this was last asked.
    fn take_changed(&mut self) -> bool;
    fn canvas(&self) -> &Canvas;
    /// The part of the canvas that must be in view.
    #[cfg_attr(not(feature = "window"), allow(dead_code))]
    fn bounds(&self) -> Bounds;
    /// Whether the canvas is a drawing of the Pascal game's console.
    fn is_console(&self) -> bool {
        false
    }
    /// How a pen colour looks.
    fn ink(&self, theme: Theme, color: Color) -> [u8; 3] {
        theme.rgb(color)
    }
    /// The keys to name in the quiet line, one phrase each.
    fn hints(&self, lang: Lang) -> Vec<&'static str>;
    /// What has been played as a game file, and how many of its pieces have been drawn.
    fn history(&self) -> Option<(&GameFile, usize)>;
    /// The whole LOGO game file, if this is a replay of one.
    #[cfg(feature = "window")]
    fn replayed(&self) -> Option<GameFile> {
        None
    }
}

fn pause_hint(lang: Lang) -> &'static str {
    lang.pick("Intro pausa", "Enter pause")
}

fn replay_hints(lang: Lang, is_over: bool) -> Vec<&'static str> {
    if is_over {
        vec![lang.pick("Fin de la repetición", "End of the replay")]
    } else {
        vec![lang.pick("Repetición", "Replay"), pause_hint(lang)]
    }
}

#[cfg(test)]
mod tests;

//! LOGO text: reading it, mending it, and writing the programs that UCBLogo is to run.

pub mod beside;
mod data;
pub mod driver;
pub mod failure;
pub mod lexer;
pub mod mend;
mod program;
pub mod tracer;
#[cfg(feature = "source")]
pub mod walker;

pub use program::Procedure;

use std::path::PathBuf;

/// Our own edition of the game, used wherever no listing is named.
pub const EDITION: &str = include_str!("../../../logo/tetris.lg");

/// Where `import` puts the teacher's copy of the original, and where commands look for it.
pub const ORIGINAL: &str = "tetris-original.lg";

/// The text of a LOGO program.
#[derive(Clone, Debug)]
pub struct Listing {
    /// The file it came from, or `None` for the built-in edition.
    pub path: Option<PathBuf>,
    pub text: String,
}

impl Listing {
    pub fn edition() -> Self {
        Self {
            path: None,
            text: EDITION.into(),
        }
    }

    /// What to call it in a message.
    pub fn name(&self) -> String {
        self.path.as_ref().map_or_else(
            || "logo/tetris.lg".into(),
            |path| path.display().to_string(),
        )
    }

    /// Every `to … end` in the text.
    pub fn procedures(&self) -> Vec<Procedure> {
        program::procedures(self)
    }
}

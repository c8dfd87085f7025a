//! LOGO text: choosing a listing, splitting it into procedures, mending it and running it.

pub mod class;
pub mod compare;
mod data;
pub mod mend;
mod procedures;
mod program;
mod state;
mod syntax;
pub mod ucblogo;

pub use procedures::Procedure;

use crate::text;
use anyhow::Result;
use std::path::{Path, PathBuf};

/// Our own edition of the game, used wherever no listing is named.
pub const EDITION: &str = include_str!("../../logo/tetris.lg");

/// Where `import` puts the teacher's copy of the original, and where commands look for it.
pub const ORIGINAL: &str = "tetris-original.lg";

/// The game's 38 procedures, in an order that teaches.
pub const PROCEDURES: [&str; 38] = [
    "cuadrado",
    "campo",
    "pintapieza",
    "borrapieza",
    "inicio",
    "comienzo",
    "fin",
    "eligepieza",
    "juego",
    "tecla_o",
    "tecla_p",
    "choque",
    "bajapieza",
    "parapieza",
    "copia",
    "girar",
    "p1a",
    "p1b",
    "p2a",
    "p2b",
    "p2c",
    "p2d",
    "p3a",
    "p3b",
    "p3c",
    "p3d",
    "p4a",
    "p4b",
    "p4c",
    "p4d",
    "p5a",
    "p5b",
    "p6a",
    "p6b",
    "lineasiono",
    "haylinea",
    "caer",
    "caehasta",
];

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

    pub fn read(path: &Path) -> Result<Self> {
        Ok(Self {
            path: Some(path.into()),
            text: text::read(path)?,
        })
    }

    /// The named file, or else the imported original in the current folder, or else our edition.
    pub fn choose(named: Option<&Path>) -> Result<Self> {
        let imported = Some(Path::new(ORIGINAL)).filter(|path| path.is_file());
        named
            .or(imported)
            .map_or_else(|| Ok(Self::edition()), Self::read)
    }

    /// What to call it in a message.
    pub fn name(&self) -> String {
        self.path.as_ref().map_or_else(
            || "logo/tetris.lg".into(),
            |path| path.display().to_string(),
        )
    }

    /// Says on standard error which listing is in use.
    pub fn announce(&self) {
        let which = if self.path.is_none() {
            " (our edition, built in)"
        } else {
            ""
        };
        eprintln!("Listing: {}{which}", self.name());
    }

    /// Every `to … end` in the text.
    pub fn procedures(&self) -> Vec<Procedure> {
        procedures::split(&self.text)
    }
}

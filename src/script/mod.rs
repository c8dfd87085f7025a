//! Game files: reading, playing, tracing, checking and recording them.
//!
//! One plain-text format serves as test, recording, classroom scene and exercise. It is described
//! in `docs/game-files.md`.

mod board;
mod check;
mod parse;
mod player;
mod record;
mod trace;

pub use board::Board;
pub use check::{Expect, Outcome};
pub use player::{Cursor, Input, Player};
pub use record::Recorder;
pub use trace::write_trace;

use crate::{juego::Forma, text, turtle::Color};
use anyhow::{Result, bail};
use std::path::Path;

/// Each piece's letter and the colour that the letter stands for, in the order of `pieza`.
const LETTERS: [(char, Color); 7] = [
    ('O', Color::Blue),
    ('I', Color::Red),
    ('L', Color::Magenta),
    ('J', Color::White),
    ('T', Color::Brown),
    ('S', Color::Green),
    ('Z', Color::Cyan),
];

/// The letter that a game file writes for a piece.
pub fn letter(piece: Forma) -> char {
    LETTERS[piece as usize].0
}

/// The colour that a piece's letter stands for.
pub fn color(piece: Forma) -> Color {
    LETTERS[piece as usize].1
}

/// Which of the two games a file is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rules {
    Logo,
    Pascal { level: u8 },
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameFile {
    pub rules: Rules,
    /// Never empty.
    pub pieces: Vec<Forma>,
    pub board: Board,
    /// Printable ASCII, without spaces.
    pub keys: Vec<u8>,
    pub expect: Expect,
    /// The lines that hold only a comment, without their `#`, each with its line number.
    pub comments: Vec<(usize, String)>,
    /// Words among the keys that look like a section's name: the line, the word and that name.
    pub strays: Vec<(usize, String, &'static str)>,
}

impl GameFile {
    /// A LOGO game with these pieces and nothing else.
    pub fn new(pieces: Vec<Forma>) -> Self {
        Self {
            rules: Rules::Logo,
            pieces,
            board: Board::default(),
            keys: Vec::new(),
            expect: Expect::default(),
            comments: Vec::new(),
            strays: Vec::new(),
        }
    }

    pub fn read(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let game = Self::parse(&name, &text::read(path)?)?;
        // Any word is a valid run of keys, so this can only be a warning.
        for (line, word, section) in game.strays.iter().take(10) {
            eprintln!(
                "warning: {name}:{line}: `{word}` is played as keys; if you meant `{section}`, start a line with that"
            );
        }
        Ok(game)
    }

    /// Reads a file for a command that works only on the LOGO game.
    pub fn read_logo(path: &Path, command: &str) -> Result<Self> {
        let game = Self::read(path)?;
        if game.rules != Rules::Logo {
            bail!(
                "{}: this file says `rules pascal`, and `{command}` is only for the LOGO game; `replay` and `check` take both",
                path.display()
            );
        }
        Ok(game)
    }

    /// Parses decoded text. Errors begin with `name` and the line.
    pub fn parse(name: &str, text: &str) -> Result<Self> {
        parse::parse(name, text)
    }

    /// The text of the comments of the form `# name: text`, joined, and the line of the first.
    /// Scenes and exercises keep their extras there, so they remain ordinary game files.
    pub fn note(&self, name: &str) -> Option<(usize, String)> {
        let mut notes = self.comments.iter().filter_map(|(line, comment)| {
            let (label, text) = comment.split_once(':')?;
            label
                .trim()
                .eq_ignore_ascii_case(name)
                .then_some((*line, text.trim()))
        });
        let (line, first) = notes.next()?;
        Some((
            line,
            notes.fold(first.to_owned(), |all, (_, more)| all + " " + more),
        ))
    }
}

#[cfg(test)]
pub mod properties;

//! Writes a game file bit by bit, so that it is whole after every key.

use super::{GameFile, Move, Rules, letter};

const TITLE: &str = "# Recorded by logo-tetris. To watch it: logo-tetris replay FILE";
/// Pieces or keys on one line.
const LINE: usize = 60;

/// How much of the game the file holds.
#[derive(Clone, Copy, Default)]
pub struct Written {
    pub bytes: u64,
    pieces: usize,
    keys: usize,
    /// Keys on the last line, which is always left open.
    keys_on_line: usize,
}

impl Written {
    /// A whole game, with at least `drawn` of its pieces.
    #[cfg(feature = "window")]
    pub fn sections(game: &GameFile, drawn: usize) -> String {
        header(game) + &Self::default().pieces_and_keys(game, drawn)
    }

    /// The text that brings a file up to date with `game`.
    pub fn advance(&mut self, game: &GameFile, drawn: usize) -> String {
        let mut text = match self.bytes {
            0 => String::from(TITLE) + &header(game),
            _ => String::new(),
        };
        text += &self.pieces_and_keys(game, drawn);
        self.bytes += text.len() as u64;
        text
    }

    /// Those that have not been written yet.
    fn pieces_and_keys(&mut self, game: &GameFile, drawn: usize) -> String {
        let mut text = String::new();
        // Pieces go in ahead of the keys that will draw them.
        while self.pieces <= drawn {
            text += "\npieces ";
            let next = (self.pieces..).map(|index| letter(game.pieces[index % game.pieces.len()]));
            text.extend(next.take(LINE));
            self.pieces += LINE;
            self.keys_on_line = 0;
        }
        for &key in &game.keys[self.keys..] {
            if self.keys_on_line == 0 {
                text += "\nkeys ";
            }
            text += &key.to_string();
            self.keys_on_line = if key == Move::Drop {
                0
            } else {
                (self.keys_on_line + 1) % LINE
            };
        }
        self.keys = game.keys.len();
        text
    }
}

fn header(game: &GameFile) -> String {
    let mut text = String::new();
    if let Rules::Pascal { level } = game.rules {
        text += &format!("\nrules pascal\nlevel {level}");
    }
    if !game.board.rows().is_empty() {
        text += "\nboard";
        for height in (0..game.board.rows().len()).rev() {
            text += &format!("\n  {}", game.board.row_text(height));
        }
    }
    text
}

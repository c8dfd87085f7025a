//! What an answer did with one game, gathered from its trace. Its size is bounded, whatever it did.

use super::dots::Dots;
use super::verdict::Verdict;
use crate::play::alignment::Start;
use crate::play::game_file::{GameFile, Outcome};
use crate::play::trace;

/// How many of a game's pieces, and of the keys that settle one, are remembered.
const MOST: usize = 20;

pub struct Played {
    pub screen: Dots,
    /// Its first pieces, as they appeared.
    pub starts: Vec<Start>,
    /// The keys that settled a piece.
    pub drops: Vec<char>,
    /// How many keys and falls it has taken.
    pub moves: usize,
    /// `None` if the game never began.
    pub outcome: Option<Outcome>,
    /// Why it did not reach the end of the keys.
    pub stop: Option<Verdict>,
    /// Whether that was no error, but an end of the program.
    pub has_quit: bool,
    /// What the student's own `println!` wrote.
    pub printed: String,
    key: Option<char>,
    is_new_piece: bool,
}

impl Played {
    pub fn new(game: &GameFile) -> Self {
        Self {
            screen: Dots::new(&game.board),
            starts: Vec::new(),
            drops: Vec::new(),
            moves: 0,
            outcome: None,
            stop: None,
            has_quit: false,
            printed: String::new(),
            key: None,
            is_new_piece: false,
        }
    }

    /// Takes the next whole lines of the trace.
    pub fn follow(&mut self, lines: &str) {
        for line in lines.lines() {
            self.screen.take(line);
            if trace::is_input(line) {
                self.moves += 1;
                self.key = line.strip_prefix("key ").and_then(key);
            } else if line == "call parapieza" && self.drops.len() < MOST {
                self.drops.extend(self.key);
            } else if line == "call eligepieza" {
                self.is_new_piece = self.starts.len() < MOST;
            } else if line.starts_with("state ") && std::mem::take(&mut self.is_new_piece) {
                let piece = line.split(' ').nth(1).and_then(|it| it.parse().ok());
                let cells = trace::outcome([line]).and_then(|it| it.piece);
                self.starts.extend(piece.zip(cells));
            }
        }
    }
}

/// A trace writes a key as itself, or as its code: `<32>`.
fn key(text: &str) -> Option<char> {
    let coded = || char::from_u32(text.trim_matches(['<', '>']).parse().ok()?);
    text.parse().ok().or_else(coded)
}

//! Where `random` takes the pieces from: a list, which the installed program has dealt with `rand`,
//! or read from a game file.

use crate::juego::{Casilla, Forma};
use crate::turtle::Color;
use std::rc::Rc;

/// What is settled before a game begins: the order of the pieces, and any squares already there.
#[derive(Clone)]
pub struct Chance {
    /// Each by the number that LOGO has for it.
    pieces: Rc<[u8]>,
    drawn: usize,
    board: Vec<(Casilla, Color)>,
}

impl Chance {
    /// `pieces` must not be empty.
    pub fn new(pieces: &[u8], board: Vec<(Casilla, Color)>) -> Self {
        Self {
            pieces: pieces.into(),
            drawn: 0,
            board,
        }
    }

    /// The next piece. The list starts over when it runs out.
    pub fn next_piece(&mut self) -> Forma {
        self.drawn += 1;
        let number = self.pieces[(self.drawn - 1) % self.pieces.len()];
        let named = Forma::TODAS
            .into_iter()
            .find(|&forma| forma as u8 == number);
        // A student may have taken that one out.
        named.unwrap_or(Forma::TODAS[usize::from(number) % Forma::TODAS.len()])
    }

    /// How many pieces have been handed out.
    pub fn drawn(&self) -> usize {
        self.drawn
    }

    pub(super) fn take_board(&mut self) -> Vec<(Casilla, Color)> {
        std::mem::take(&mut self.board)
    }
}

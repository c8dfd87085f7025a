//! Where the pieces come from: a list, which a seed can stand for.

use crate::juego::{Casilla, Forma};
use crate::turtle::{Color, Dice};
use std::rc::Rc;

/// What is settled before a game begins: the order of the pieces, and any squares already there.
#[derive(Clone)]
pub struct Chance {
    pieces: Rc<[Forma]>,
    drawn: usize,
    board: Vec<(Casilla, Color)>,
}

impl Chance {
    /// `pieces` must not be empty.
    pub fn new(pieces: &[Forma], board: Vec<(Casilla, Color)>) -> Self {
        Self {
            pieces: pieces.into(),
            drawn: 0,
            board,
        }
    }

    /// The next piece. The list starts over when it runs out.
    pub fn next_piece(&mut self) -> Forma {
        self.drawn += 1;
        self.pieces[(self.drawn - 1) % self.pieces.len()]
    }

    /// How many pieces have been handed out.
    pub fn drawn(&self) -> usize {
        self.drawn
    }

    pub(super) fn take_board(&mut self) -> Vec<(Casilla, Color)> {
        std::mem::take(&mut self.board)
    }
}

/// The 10,000 pieces that `--seed` stands for. They must never change: classes share seeds.
pub fn seeded_pieces(seed: u64) -> Vec<Forma> {
    let mut dice = Dice::new(seed, 54);
    (0..10_000).map(|_| Forma::TODAS[dice.roll(7)]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_42_follows_the_published_pcg32_sequence() {
        // What the PCG reference program prints for seed 42 and stream 54.
        let published: [usize; 6] = [
            0xa15c02b7, 0x7b47f409, 0xba1d3330, 0x83d2f293, 0xbfa4784b, 0xcbed606e,
        ];
        let pieces = seeded_pieces(42);
        assert_eq!(pieces.len(), 10_000);
        assert_eq!(pieces[..6], published.map(|n| Forma::TODAS[n % 7]));
    }
}

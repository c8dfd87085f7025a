//! Pascal's `Random`: figures, colours and dice, from a seed or from a game file.

use crate::backstage::Chance;
use crate::juego::{Casilla, Forma};
use crate::turtle::Color;
use rand::RngCore;
use rand_pcg::Pcg32;

/// The pieces in the order of `ZESTAW`.
const FIGURES: [Forma; 7] = [
    Forma::I,
    Forma::L,
    Forma::J,
    Forma::T,
    Forma::S,
    Forma::Z,
    Forma::O,
];

/// The colours that are chosen at random.
const COLORS: [Color; 6] = [
    Color::Blue,
    Color::Green,
    Color::Cyan,
    Color::Red,
    Color::Magenta,
    Color::Yellow,
];

/// Figures, colours and dice each have a stream of their own, so one seed gives a whole class the
/// same figures whatever fill each student chooses.
pub struct Los {
    pieces: Chance,
    /// `None` in a game file, where a figure has the colour of its letter.
    colors: Option<Pcg32>,
    color_of_letter: fn(Forma) -> Color,
    dice: Pcg32,
    board: Vec<(Casilla, Color)>,
}

impl Los {
    /// These pieces and settled squares, with colours and dice from the seed if there is one.
    pub fn new(
        pieces: &[u8],
        board: Vec<(Casilla, Color)>,
        seed: Option<u64>,
        color_of_letter: fn(Forma) -> Color,
    ) -> Self {
        Self {
            pieces: Chance::new(pieces, Vec::new()),
            colors: seed.map(|seed| Pcg32::new(seed, 55)),
            color_of_letter,
            dice: Pcg32::new(seed.unwrap_or_default(), 56),
            board,
        }
    }

    /// A figure from 1 to 7, and its colour.
    pub fn figura(&mut self) -> (usize, Color) {
        let piece = self.pieces.next_piece();
        let before = FIGURES.iter().take_while(|&&other| other != piece);
        let color = match &mut self.colors {
            Some(colors) => COLORS[colors.next_u32() as usize % COLORS.len()],
            None => (self.color_of_letter)(piece),
        };
        (before.count() + 1, color)
    }

    /// A number from 0 to `sides - 1`.
    pub fn random(&mut self, sides: usize) -> usize {
        self.dice.next_u32() as usize % sides
    }

    /// A colour for a square of the fill.
    pub fn kolor(&mut self) -> Color {
        COLORS[self.random(COLORS.len())]
    }

    /// The squares of a game file's board, each with its column and row in `pole_gry`.
    pub fn gotowe_kwadraty(&self) -> Vec<(usize, usize, Color)> {
        // In the LOGO game's tables the columns are the same, and the lowest row is 2.
        let squares = self.board.iter().copied();
        squares
            .map(|(at, color)| (at.x as usize, 23 - at.y as usize, color))
            .collect()
    }

    /// How many figures have been handed out.
    pub(super) fn drawn(&self) -> usize {
        self.pieces.drawn()
    }
}

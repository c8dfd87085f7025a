//! Pascal's `Random`: figures, colours and dice, from a seed or from a game file.

use crate::backstage::{Chance, generator, roll};
use crate::juego::Forma;
use crate::script::{self, Board, GameFile};
use crate::turtle::Color;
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

/// The colours that are drawn by lot.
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
    dice: Pcg32,
    board: Board,
}

impl Los {
    /// The pieces and board of `game`, with colours and dice from the seed if there is one.
    pub(super) fn new(game: &GameFile, seed: Option<u64>) -> Self {
        Self {
            pieces: Chance::new(&game.pieces, Vec::new()),
            colors: seed.map(|seed| generator(seed, 55)),
            dice: generator(seed.unwrap_or_default(), 56),
            board: game.board.clone(),
        }
    }

    /// A figure from 1 to 7, and its colour.
    pub fn figura(&mut self) -> (usize, Color) {
        let piece = self.pieces.next_piece();
        let before = FIGURES.iter().take_while(|&&other| other != piece);
        let color = match &mut self.colors {
            Some(colors) => COLORS[roll(colors, COLORS.len())],
            None => script::color(piece),
        };
        (before.count() + 1, color)
    }

    /// A number from 0 to `sides - 1`.
    pub fn random(&mut self, sides: usize) -> usize {
        roll(&mut self.dice, sides)
    }

    /// A colour for a square of the fill.
    pub fn kolor(&mut self) -> Color {
        COLORS[self.random(COLORS.len())]
    }

    /// The squares of a game file's board, each with its column and row in `pole_gry`.
    pub fn gotowe_kwadraty(&self) -> Vec<(usize, usize, Color)> {
        // In the LOGO game's tables the columns are the same, and the lowest row is 2.
        let squares = self.board.squares().into_iter();
        squares
            .map(|(at, color)| (at.x as usize, 23 - at.y as usize, color))
            .collect()
    }

    /// How many figures have been handed out.
    pub(super) fn drawn(&self) -> usize {
        self.pieces.drawn()
    }
}

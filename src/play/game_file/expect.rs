//! Compares how a game ended with what its file expects.

use super::wells::{LetterWell, Rows};
use super::{Board, wells};
use crate::backstage::Lang;

/// A file's `expect` sections.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Expect {
    pub points: Option<u32>,
    pub board: Option<Board>,
    pub piece: Option<[(i32, i32); 4]>,
}

/// How a game stands when its keys run out.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub points: u32,
    pub board: Board,
    /// Squares 1 to 4 of the falling piece, in the LOGO game.
    pub piece: Option<[(i32, i32); 4]>,
}

impl Expect {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Describes, in indented lines, each expectation that does not hold. Empty if all do.
    pub fn misses(&self, outcome: Option<&Outcome>, lang: Lang) -> String {
        let Some(outcome) = outcome else {
            return lang
                .pick(
                    "  la partida no llegó a empezar: `keys` necesita un 1 o un 2\n",
                    "  the game never started: `keys` needs a 1 or a 2\n",
                )
                .into();
        };
        let titles @ [expected, actual] =
            lang.pick(["esperado", "obtenido"], ["expected", "actual"]);
        let mut text = String::new();
        if let Some(points) = self.points.filter(|&points| points != outcome.points) {
            let name = lang.pick("puntos", "points");
            text += &format!(
                "  {name}: {expected} {points}, {actual} {}\n",
                outcome.points
            );
        }
        if self.piece.is_some() && self.piece != outcome.piece {
            let [wanted, got] = [self.piece, outcome.piece].map(|piece| {
                let squares: Vec<_> = piece
                    .iter()
                    .flatten()
                    .map(|(x, y)| format!("{x},{y}"))
                    .collect();
                squares.join(" ")
            });
            text += &format!(
                "  {}: {expected} {wanted}, {actual} {got}\n",
                lang.pick("pieza", "piece")
            );
        }
        if let Some(board) = self
            .board
            .as_ref()
            .filter(|&board| *board != outcome.board || !text.is_empty())
        {
            let both = [board, &outcome.board].map(|board| LetterWell::new(board, &[]));
            text += &wells::beside(both, titles, Rows::All);
        }
        text
    }
}

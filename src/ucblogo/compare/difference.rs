//! The first place where two traces part, in words and as two wells.

use crate::backstage::Lang;
use crate::juego::Casilla;
use crate::play::game_file::wells::{LetterWell, Rows};
use crate::play::game_file::{Board, Move, Outcome, wells};

#[derive(Clone)]
pub struct Difference {
    /// The index of the key that was being played, and that key.
    pub key: Option<(usize, Move)>,
    pub procedure: String,
    /// Whether `choque` may have given another answer, outside a turn.
    pub after_choque: bool,
    /// The port's, then LOGO's. A side that has ended has none.
    pub lines: [Option<String>; 2],
    pub wells: [Option<Outcome>; 2],
    pub blocked: Option<Casilla>,
}

impl Difference {
    pub fn report(&self, game: &str, lang: Lang) -> String {
        let or = match self.after_choque {
            true => lang.pick(
                ", o choque, de cuya respuesta depende",
                ", or choque, whose answer it acts on",
            ),
            false => "",
        };
        let nothing = lang.pick("(nada más)", "(nothing more)");
        let [ours, theirs] = self
            .lines
            .each_ref()
            .map(|line| line.as_deref().unwrap_or(nothing));
        let facts = [
            (lang.pick("Partida:", "Game:"), game),
            (lang.pick("Tecla:", "Key:"), &self.key_in_words(lang)),
            (
                lang.pick("Procedimiento:", "Procedure:"),
                &format!("{}{or}", self.procedure),
            ),
            ("Rust:", ours),
            ("LOGO:", theirs),
        ];
        let width = lang.pick(16, 12);
        let facts = facts.map(|(name, fact)| format!("  {name:width$}{fact}\n"));
        let after = lang.pick(
            "Tras esa tecla, con los cuadrados de la pieza que cae numerados del 1 al 4:",
            "After that key, with the squares of the falling piece numbered 1 to 4:",
        );
        format!("{}\n{after}\n{}", facts.concat(), self.wells())
    }

    /// The cells that only one game has a square in, or else those of the strokes that differ.
    #[cfg(feature = "window")]
    pub fn cells(&self) -> Vec<(i32, i32)> {
        use crate::play::grid;
        use crate::turtle::Point;
        use std::collections::BTreeSet;

        let [ours, theirs] = self.wells.each_ref().map(|well| {
            let settled = well
                .iter()
                .flat_map(|well| well.board.squares())
                .map(|(cell, color)| ((cell.x, cell.y), color.number()));
            let piece = well
                .iter()
                .filter_map(|well| well.piece)
                .flatten()
                .map(|cell| (cell, 0));
            settled.chain(piece).collect::<BTreeSet<_>>()
        });
        let mut cells: BTreeSet<_> = ours
            .symmetric_difference(&theirs)
            .map(|(cell, _)| *cell)
            .collect();
        if cells.is_empty() {
            let start = |line: &String| {
                let mut numbers = line.strip_prefix("line ")?.split(' ').map(str::parse);
                Some(grid::cell_at(Point {
                    x: numbers.next()?.ok()?,
                    y: numbers.next()?.ok()?,
                }))
            };
            cells.extend(self.lines.iter().flatten().filter_map(start));
        }
        cells.into_iter().collect()
    }

    fn key_in_words(&self, lang: Lang) -> String {
        let Some((index, key)) = self.key else {
            return lang.pick("todavía ninguna", "none yet").into();
        };
        let number = index + 1;
        let block = self.blocked.map(|Casilla { x, y }| {
            lang.pick(
                format!(", con la casilla {x},{y} tapada"),
                format!(", with the cell {x},{y} blocked"),
            )
        });
        lang.pick(
            format!("`{key}`, la número {number} de la partida"),
            format!("`{key}`, number {number} of the game"),
        ) + &block.unwrap_or_default()
    }

    fn wells(&self) -> String {
        let empty = Board::default();
        let both = self.wells.each_ref().map(|well| {
            let piece = well
                .iter()
                .filter_map(|well| well.piece)
                .flatten()
                .zip('1'..);
            LetterWell {
                board: well.as_ref().map_or(&empty, |well| &well.board),
                signs: piece
                    .chain(self.blocked.map(|cell| ((cell.x, cell.y), '#')))
                    .collect(),
            }
        });
        wells::beside(both, ["Rust", "LOGO"], Rows::Numbered)
    }
}

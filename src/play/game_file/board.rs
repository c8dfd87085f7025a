//! The settled squares of a well, as game files write them.

use super::LETTERS;
use crate::juego::Casilla;
use crate::turtle::Color;
use crate::words::message::{Result, message};
use crate::words::quote::excerpt;

/// One row: a LOGO colour number for each of the 10 cells, and 0 where it is empty.
pub type Row = [u8; 10];

/// Rows from the floor upwards. The top row is never empty, so equal boards compare equal.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Board(Vec<Row>);

impl Board {
    pub fn from_floor(rows: impl IntoIterator<Item = Row>) -> Self {
        let mut rows: Vec<Row> = rows.into_iter().collect();
        while rows.last() == Some(&[0; 10]) {
            rows.pop();
        }
        Self(rows)
    }

    /// Rows from the floor upwards.
    pub fn rows(&self) -> &[Row] {
        &self.0
    }

    /// Each square at its place in the LOGO game's tables.
    pub fn squares(&self) -> Vec<(Casilla, Color)> {
        let cells = self.0.iter().zip(2..).flat_map(|(row, y)| {
            row.iter()
                .zip(2..)
                .map(move |(&number, x)| (Casilla { x, y }, number))
        });
        cells
            .filter(|&(_, number)| number != 0)
            .filter_map(|(casilla, number)| Some((casilla, Color::from_number(number)?)))
            .collect()
    }

    /// A row as a game file writes it. Row 0 lies on the floor, and any above the top is empty.
    pub fn row_text(&self, height: usize) -> String {
        let symbol = |number: u8| match LETTERS.iter().find(|(_, color)| color.number() == number) {
            Some(&(letter, _)) => letter,
            None if number == 0 => '.',
            // Colours above 9 can only come from a changed game; they show as a to f.
            None => char::from_digit(number.into(), 16).unwrap_or('?'),
        };
        self.0
            .get(height)
            .unwrap_or(&[0; 10])
            .iter()
            .copied()
            .map(symbol)
            .collect()
    }
}

pub fn parse_row(word: &str) -> Result<Row> {
    let row = excerpt(word);
    let number = |symbol: char| match symbol.to_ascii_uppercase() {
        '.' => Ok(0),
        digit @ '1'..='9' => Ok(digit as u8 - b'0'),
        letter => match LETTERS.iter().find(|(known, _)| *known == letter) {
            Some((_, color)) => Ok(color.number()),
            None => {
                let symbol = symbol.escape_debug();
                Err(message!(
                    "`{symbol}`, en la fila `{row}`, no es un cuadrado; usa `.`, una letra de O I L J T S Z o una cifra del 1 al 9",
                    "`{symbol}` in the row `{row}` is not a square; use `.`, a letter from O I L J T S Z, or a digit from 1 to 9"
                ))
            }
        },
    };
    let cells = word.chars().map(number).collect::<Result<Vec<u8>>>()?;
    let count = cells.len();
    Row::try_from(cells).map_err(|_| {
        message!(
            "una fila necesita 10 casillas, y `{row}` tiene {count}",
            "a row needs 10 cells, and `{row}` has {count}"
        )
    })
}

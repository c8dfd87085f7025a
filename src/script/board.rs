//! The settled squares of a well, as game files write them.

use super::LETTERS;
use crate::{juego::Casilla, text::excerpt, turtle::Color};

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

    /// The well's part of the LOGO game's tables, given as numbers with row 1 first.
    pub fn from_tables(tabla: &[[u8; 15]], tablacolor: &[[u8; 15]]) -> Self {
        let rows = tabla.iter().zip(tablacolor).skip(1);
        Self::from_floor(rows.map(|(cells, colors)| {
            std::array::from_fn(|x| if cells[x + 1] == 6 { colors[x + 1] } else { 0 })
        }))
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

    /// Two boards under their titles, with a mark on each row that differs.
    pub fn beside(&self, other: &Self, [left, right]: [&str; 2]) -> String {
        let width = left.chars().count().max(12) + 3;
        let mut text = format!("  {left:width$}{right}\n");
        for height in (0..self.0.len().max(other.0.len()).max(1)).rev() {
            let [ours, theirs] = [self, other].map(|board| format!("|{}|", board.row_text(height)));
            let mark = if ours == theirs { "" } else { "  <" };
            text += &format!("  {ours:width$}{theirs}{mark}\n");
        }
        let floor = "+----------+";
        text + &format!("  {floor:width$}{floor}\n")
    }
}

pub fn parse_row(word: &str) -> Result<Row, String> {
    let number = |symbol: char| match symbol.to_ascii_uppercase() {
        '.' => Ok(0),
        digit @ '1'..='9' => Ok(digit as u8 - b'0'),
        letter => match LETTERS.iter().find(|(known, _)| *known == letter) {
            Some((_, color)) => Ok(color.number()),
            None => Err(format!(
                "`{}` in the row `{}` is not a square; use `.`, a letter from O I L J T S Z, or a digit from 1 to 9",
                symbol.escape_debug(),
                excerpt(word)
            )),
        },
    };
    let cells = word.chars().map(number).collect::<Result<Vec<u8>, _>>()?;
    Row::try_from(cells).map_err(|cells| {
        format!(
            "a row needs 10 cells, and `{}` has {}",
            excerpt(word),
            cells.len()
        )
    })
}

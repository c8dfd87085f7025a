//! Two wells side by side in text, with a mark on each row that differs.

use super::Board;

/// The settled squares of a well, and any cells to show with a sign of their own.
pub struct LetterWell<'a> {
    pub board: &'a Board,
    /// Each in table coordinates. Of two in one cell, the first shows.
    pub signs: Vec<((i32, i32), char)>,
}

impl<'a> LetterWell<'a> {
    /// With `#` on the cells of a falling piece.
    pub fn new(board: &'a Board, piece: &[(i32, i32)]) -> Self {
        let signs = piece.iter().map(|&cell| (cell, '#')).collect();
        Self { board, signs }
    }

    /// Columns 1 to 13 of a row: the well, its walls, and anything that hangs over them.
    fn row(&self, y: i32) -> String {
        let row = match y {
            ..=1 => "+----------+ ".into(),
            2..=26 => format!("|{}| ", self.board.row_text(y as usize - 2)),
            _ => format!(" {}  ", self.board.row_text(y as usize - 2)),
        };
        let sign = |x| self.signs.iter().find(|(cell, _)| *cell == (x, y));
        let cells = row.chars().zip(1..);
        let row: String = cells
            .map(|(cell, x)| sign(x).map_or(cell, |sign| sign.1))
            .collect();
        row.trim_end().into()
    }
}

/// How the rows are set out.
#[derive(Clone, Copy, PartialEq)]
pub enum Rows {
    /// Every row up to the highest square, as a game file would have them.
    All,
    /// Those that hold something, with their numbers. A colon stands for the empty ones between.
    Numbered,
}

pub fn beside(wells: [LetterWell; 2], titles: [&str; 2], rows: Rows) -> String {
    let line = |number: &str, [left, right]: [&str; 2], differ: bool| {
        let mark = if differ { "  <" } else { "" };
        let line = match rows {
            Rows::All => format!("  {left:15}{right}{mark}"),
            Rows::Numbered => format!("  {number:>2} {left:18}{right}{mark}"),
        };
        line.trim_end().to_owned() + "\n"
    };
    let row = |y: i32| {
        let [left, right] = wells.each_ref().map(|well| well.row(y));
        line(&y.to_string(), [&left, &right], left != right)
    };
    let is_empty = |y| {
        wells
            .iter()
            .all(|well| well.row(y).chars().all(|cell| "|. ".contains(cell)))
    };
    let (mut text, mut above) = (line("", titles, false), None);
    for y in (1..=30)
        .rev()
        .filter(|&y| !is_empty(y) || (y == 2 && rows == Rows::All))
    {
        let skipped = y + 1..above.replace(y).unwrap_or(y);
        if rows == Rows::Numbered && skipped.len() > 1 {
            text += &line("", [":          :"; 2], false);
        } else {
            text.extend(skipped.rev().map(row));
        }
        text += &row(y);
    }
    text
}

//! Two wells, or two squares, side by side in text.

use super::screen::Square;
use crate::script::Board;

/// The settled squares of a well, and the cells of its falling piece.
pub struct Well<'a> {
    pub board: &'a Board,
    pub piece: &'a [(i32, i32)],
}

impl Well<'_> {
    /// Columns 1 to 12 of a row, with the walls as they are in the untouched game.
    fn row(&self, y: i32) -> String {
        let row = match y {
            ..=1 => "+----------+".into(),
            2..=26 => format!("|{}|", self.board.row_text(y as usize - 2)),
            _ => format!(" {} ", self.board.row_text(y as usize - 2)),
        };
        let cells = row.chars().zip(1..);
        cells
            .map(|(cell, x)| {
                if self.piece.contains(&(x, y)) {
                    '#'
                } else {
                    cell
                }
            })
            .collect()
    }
}

/// The rows that hold something, with their numbers. A colon stands for the empty ones between.
pub fn wells(wells: [Well; 2], titles: [&str; 2]) -> String {
    let is_empty = |y| {
        wells
            .iter()
            .all(|well| well.row(y).chars().all(|cell| "|. ".contains(cell)))
    };
    let mut text = pair("", titles, false);
    let mut above = None;
    for y in (1..=30).rev().filter(|&y| !is_empty(y)) {
        match above.replace(y).map(|above| above - y) {
            Some(2) => text += &row(&wells, y + 1),
            Some(3..) => text += &pair("", [":          :"; 2], false),
            _ => {}
        }
        text += &row(&wells, y);
    }
    text
}

fn row(wells: &[Well; 2], y: i32) -> String {
    let [left, right] = wells.each_ref().map(|well| well.row(y));
    pair(&y.to_string(), [&left, &right], left != right)
}

/// Each dot is two characters wide, so that a square looks square.
pub fn squares([left, right]: [&Square; 2], [first, second]: [&str; 2]) -> String {
    let wide = |row: &str| row.replace('#', "# ").replace('.', "  ");
    let rows = left.iter().zip(right).map(|(left, right)| {
        let mark = if left == right { "" } else { " <" };
        format!("     {}    {}{mark}", wide(left), wide(right))
            .trim_end()
            .to_owned()
            + "\n"
    });
    format!("     {first:26}{second}\n") + &rows.collect::<String>()
}

fn pair(number: &str, [left, right]: [&str; 2], differ: bool) -> String {
    let mark = if differ { "  <" } else { "" };
    format!("  {number:>2} {left:18}{right}{mark}")
        .trim_end()
        .to_owned()
        + "\n"
}

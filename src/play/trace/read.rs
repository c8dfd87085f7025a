//! Reads how a game stands from the `row` and `state` lines of its trace.

use crate::backstage::Numbers;
use crate::play::Tables;
use crate::play::game_file::Outcome;

/// Whether a line of a trace says that a key or a fall was taken.
pub fn is_input(line: &str) -> bool {
    line == "fall" || line.starts_with("key ")
}

/// How a game stands after these lines. `None` if they have no `state`.
pub fn outcome<'a>(lines: impl IntoIterator<Item = &'a str>) -> Option<Outcome> {
    let mut reader = Reader::default();
    lines.into_iter().for_each(|line| reader.take(line));
    reader.outcome()
}

#[derive(Default)]
pub struct Reader {
    tables: Tables,
    /// The last row read, until a `state` ends its table.
    row: Option<i32>,
    /// The numbers of the last `state`.
    state: Vec<i32>,
}

impl Reader {
    pub fn take(&mut self, line: &str) {
        let mut words = line.split(' ');
        match (words.next(), self.row) {
            (Some("row"), _) => self.take_row(words),
            (Some("state"), _) => {
                self.state = words.map(|word| word.parse().unwrap_or(0)).collect();
                self.row = None;
            }
            (Some("#"), Some(row)) if words.next() == Some("colors") => {
                fill(
                    &mut self.tables.tablacolor,
                    row,
                    words.map(|word| word.parse().unwrap_or(0)),
                );
            }
            _ => {}
        }
    }

    fn take_row<'a>(&mut self, mut words: impl Iterator<Item = &'a str>) {
        let Some(y) = words.next().and_then(|y| y.parse().ok()) else {
            return;
        };
        if self.row.replace(y).is_none() {
            self.tables = Tables::default();
        }
        for (table, digits) in [&mut self.tables.tabla, &mut self.tables.tablacolor]
            .into_iter()
            .zip(words)
        {
            fill(
                table,
                y,
                digits.bytes().map(|digit| digit.saturating_sub(b'0')),
            );
        }
    }

    /// `None` until there has been a `state`.
    pub fn outcome(&self) -> Option<Outcome> {
        let &[_, _, x1, y1, x2, y2, x3, y3, x4, y4, points] = &self.state[..] else {
            return None;
        };
        Some(Outcome {
            points: points.try_into().unwrap_or(0),
            board: self.tables.board(),
            piece: Some([(x1, y1), (x2, y2), (x3, y3), (x4, y4)]),
        })
    }
}

fn fill(table: &mut Numbers, y: i32, numbers: impl Iterator<Item = u8>) {
    numbers
        .zip(1..)
        .for_each(|(number, x)| _ = table.set(x, y, number));
}

//! Reads how a game stands from the `row` and `state` lines of its trace.

use crate::script::{Board, Outcome};

/// Whether a line of a trace says that a key or a fall was taken.
pub fn is_input(line: &str) -> bool {
    line == "fall" || line.starts_with("key ")
}

#[derive(Default)]
pub struct Reader {
    tabla: [[u8; 15]; 30],
    tablacolor: [[u8; 15]; 30],
    /// The index of the last row read, until a `state` ends its table.
    row: Option<usize>,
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
                self.tablacolor[row] = cells(words.map(|word| word.parse().unwrap_or(0)));
            }
            _ => {}
        }
    }

    fn take_row<'a>(&mut self, mut words: impl Iterator<Item = &'a str>) {
        let Some(y @ 1..=30) = words.next().and_then(|y| y.parse::<usize>().ok()) else {
            return;
        };
        if self.row.replace(y - 1).is_none() {
            (self.tabla, self.tablacolor) = Default::default();
        }
        for (table, digits) in [&mut self.tabla, &mut self.tablacolor]
            .into_iter()
            .zip(words)
        {
            table[y - 1] = cells(digits.bytes().map(|digit| digit.saturating_sub(b'0')));
        }
    }

    /// `None` until there has been a `state`.
    pub fn outcome(&self) -> Option<Outcome> {
        let &[_, _, x1, y1, x2, y2, x3, y3, x4, y4, points] = &self.state[..] else {
            return None;
        };
        Some(Outcome {
            points: points.try_into().unwrap_or(0),
            board: Board::from_tables(&self.tabla, &self.tablacolor),
            piece: Some([(x1, y1), (x2, y2), (x3, y3), (x4, y4)]),
        })
    }
}

fn cells(mut numbers: impl Iterator<Item = u8>) -> [u8; 15] {
    std::array::from_fn(|_| numbers.next().unwrap_or(0))
}

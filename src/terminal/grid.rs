//! A screenful of letters, made in memory so that only what changed need be written.

use crate::turtle::{Color, Inks};

#[derive(Clone, Copy, PartialEq)]
pub enum Shade {
    Plain,
    Reversed,
    Colored { ink: [u8; 3], paper: [u8; 3] },
}

#[derive(Clone, Copy, PartialEq)]
pub struct Letter {
    pub letter: char,
    pub style: Shade,
}

pub struct Grid {
    pub columns: usize,
    pub rows: usize,
    cells: Vec<Letter>,
    /// How each pen looks, or `None` without colour.
    inks: Option<Inks>,
}

impl Grid {
    /// An empty screen. With no inks it has no colours.
    pub fn new((columns, rows): (usize, usize), inks: Option<Inks>) -> Self {
        let mut grid = Self {
            columns,
            rows,
            cells: Vec::new(),
            inks,
        };
        let style = grid.style(Color::Grey, Color::Black);
        grid.cells = vec![Letter { letter: ' ', style }; columns * rows];
        grid
    }

    pub fn has_color(&self) -> bool {
        self.inks.is_some()
    }

    fn style(&self, ink: Color, paper: Color) -> Shade {
        self.inks
            .as_ref()
            .map_or(Shade::Plain, |inks| Shade::Colored {
                ink: inks.rgb(ink),
                paper: inks.rgb(paper),
            })
    }

    fn cell(&mut self, column: usize, row: usize) -> Option<&mut Letter> {
        let inside = column < self.columns && row < self.rows;
        inside.then(|| &mut self.cells[row * self.columns + column])
    }

    fn set(&mut self, column: usize, row: usize, letter: char, style: Shade) {
        if let Some(cell) = self.cell(column, row) {
            *cell = Letter { letter, style };
        }
    }

    /// Puts one letter, in one pen's colour on another's. Off the screen it does nothing.
    pub fn put(&mut self, column: usize, row: usize, letter: char, ink: Color, paper: Color) {
        self.set(column, row, letter, self.style(ink, paper));
    }

    pub fn write(&mut self, column: usize, row: usize, text: &str, ink: Color) {
        for (letter, column) in text.chars().zip(column..) {
            self.put(column, row, letter, ink, Color::Black);
        }
    }

    /// Writes in the middle of a row, dark on light or light on dark, so that it stands out.
    pub fn banner(&mut self, row: usize, text: &str) {
        let style = match self.style(Color::Black, Color::Grey) {
            Shade::Plain => Shade::Reversed,
            colored => colored,
        };
        let text = format!(" {text} ");
        let left = self.columns.saturating_sub(text.chars().count()) / 2;
        for (letter, column) in text.chars().zip(left..) {
            self.set(column, row, letter, style);
        }
    }

    /// The cells that differ from an earlier grid of the same size, each with its column and row.
    pub fn changes(&self, earlier: Option<&Self>) -> impl Iterator<Item = (usize, usize, Letter)> {
        let cells = self.cells.iter().enumerate();
        cells
            .filter(move |&(index, cell)| {
                earlier.is_none_or(|earlier| earlier.cells[index] != *cell)
            })
            .map(|(index, &cell)| (index % self.columns, index / self.columns, cell))
    }
}

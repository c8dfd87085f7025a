//! LOGO's two-dimensional arrays: counted from 1, and reporting every access.

use crate::juego::{Casilla, Dentro};
use crate::turtle::events::{Cell, Log, What};
use crate::turtle::{Color, Turtle};

/// Columns in a table.
///
/// LOGO: `:size_x`.
pub const WIDTH: i32 = 15;
/// Rows in a table.
///
/// LOGO: `:size_y`.
pub const HEIGHT: i32 = 30;

/// A whole table as LOGO's numbers, row 1 first.
pub type Numbers = [[u8; WIDTH as usize]; HEIGHT as usize];

/// What each cell holds: nothing, a wall or a settled square.
pub type Tabla = Table<Dentro>;
/// The colour of each settled square, and black everywhere else.
pub type TablaColor = Table<Color>;

/// What a table can hold.
pub trait Item: Copy {
    const TABLE: &'static str;
    const ZERO: Self;
    /// What a cell beyond the table's edge reads as.
    const OUTSIDE: Self;
    fn number(self) -> u8;
}

impl Item for Dentro {
    const TABLE: &'static str = "tabla";
    const ZERO: Self = Dentro::Vacio;
    const OUTSIDE: Self = Dentro::Pared;
    fn number(self) -> u8 {
        self as u8
    }
}

impl Item for Color {
    const TABLE: &'static str = "tablacolor";
    const ZERO: Self = Color::Black;
    const OUTSIDE: Self = Color::Black;
    fn number(self) -> u8 {
        self as u8
    }
}

#[derive(Clone)]
pub struct Table<T> {
    rows: [[T; WIDTH as usize]; HEIGHT as usize],
    log: Log,
}

impl<T: Item> Table<T> {
    /// Makes a table of 15 by 30 zeros, which reports to the same log as the turtle.
    ///
    /// LOGO: `mdarray`.
    #[track_caller]
    pub fn mdarray(turtle: &Turtle) -> Self {
        turtle.log().detail(|| What::NewTable(T::TABLE));
        Self {
            rows: [[T::ZERO; WIDTH as usize]; HEIGHT as usize],
            log: turtle.log().clone(),
        }
    }

    /// Reads one cell. Outside `tabla` there is wall.
    ///
    /// LOGO: `mditem`.
    #[track_caller]
    pub fn mditem(&self, casilla: Casilla) -> T {
        let item = index(casilla).map_or(T::OUTSIDE, |(row, column)| self.rows[row][column]);
        self.log.detail(|| What::Read(cell(casilla, item)));
        item
    }

    /// Changes one cell. Outside the table it does nothing.
    ///
    /// LOGO: `mdsetitem`.
    #[track_caller]
    pub fn mdsetitem(&mut self, casilla: Casilla, item: T) {
        if let Some((row, column)) = index(casilla) {
            self.rows[row][column] = item;
            self.log.detail(|| What::Write(cell(casilla, item)));
        }
    }

    /// The whole table. Looking this way reports nothing.
    pub fn numbers(&self) -> Numbers {
        self.rows.map(|row| row.map(T::number))
    }
}

fn index(Casilla { x, y }: Casilla) -> Option<(usize, usize)> {
    let inside = (1..=WIDTH).contains(&x) && (1..=HEIGHT).contains(&y);
    inside.then(|| (y as usize - 1, x as usize - 1))
}

fn cell<T: Item>(Casilla { x, y }: Casilla, item: T) -> Cell {
    Cell {
        table: T::TABLE,
        x,
        y,
        value: item.number(),
    }
}

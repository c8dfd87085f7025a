//! LOGO's two-dimensional arrays: counted from 1, and reporting every access.

use crate::juego::{Casilla, Dentro};
use crate::turtle::events::{Cell, Log, What};
use crate::turtle::{Color, Turtle};
use std::rc::Rc;

/// Columns in a table, until a game writes beyond them.
///
/// LOGO: `:size_x`.
pub const WIDTH: i32 = 15;
/// Rows in a table, until a game writes above them.
///
/// LOGO: `:size_y`.
pub const HEIGHT: i32 = 30;

/// No table grows wider or higher than this.
pub const LARGEST: i32 = 64;

/// A whole table as LOGO's numbers. Copies share them until one is changed.
#[derive(Clone, Debug, PartialEq)]
pub struct Numbers {
    width: i32,
    /// Row 1 first.
    cells: Rc<Vec<u8>>,
}

impl Default for Numbers {
    fn default() -> Self {
        Self {
            width: WIDTH,
            cells: vec![0; (WIDTH * HEIGHT) as usize].into(),
        }
    }
}

impl Numbers {
    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.cells.len() as i32 / self.width
    }

    /// Each row, from row 1 upwards.
    pub fn rows(&self) -> std::slice::Chunks<'_, u8> {
        self.cells.chunks(self.width as usize)
    }

    /// `None` outside the table.
    #[inline]
    pub fn get(&self, x: i32, y: i32) -> Option<u8> {
        let inside = (1..=self.width).contains(&x) && (1..=LARGEST).contains(&y);
        inside.then(|| {
            self.cells
                .get(((y - 1) * self.width + x - 1) as usize)
                .copied()
        })?
    }

    /// Changes a cell, growing to hold it if need be. Returns false if it cannot grow so far.
    pub fn set(&mut self, x: i32, y: i32, value: u8) -> bool {
        if !(1..=LARGEST).contains(&x) || !(1..=LARGEST).contains(&y) {
            return false;
        }
        // A new piece stands up to four rows above the walls.
        let top = if value == Dentro::Pared as u8 && self.get(x, y - 1) == Some(value) {
            y + 4
        } else {
            y
        };
        if x > self.width || top > self.height() {
            let (width, height) = (x.max(self.width), top.clamp(self.height(), LARGEST));
            let cells =
                (0..width * height).map(|at| self.get(at % width + 1, at / width + 1).unwrap_or(0));
            *self = Self {
                width,
                cells: cells.collect::<Vec<_>>().into(),
            };
        }
        Rc::make_mut(&mut self.cells)[((y - 1) * self.width + x - 1) as usize] = value;
        true
    }
}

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
    /// Each cell twice: as the game has it, which may be a student's own kind, and as its number.
    items: Vec<T>,
    numbers: Numbers,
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
            items: vec![T::ZERO; (LARGEST * LARGEST) as usize],
            numbers: Numbers::default(),
            log: turtle.log().clone(),
        }
    }

    /// Reads one cell. Outside `tabla` there is wall.
    ///
    /// LOGO: `mditem`.
    #[track_caller]
    pub fn mditem(&self, casilla: Casilla) -> T {
        let item = self
            .numbers
            .get(casilla.x, casilla.y)
            .map_or(T::OUTSIDE, |_| self.items[index(casilla)]);
        self.log.detail(|| What::Read(cell(casilla, item)));
        item
    }

    /// Changes one cell. The table grows to the right and upwards to hold it, as far as 64 by 64.
    ///
    /// LOGO: `mdsetitem`.
    #[track_caller]
    pub fn mdsetitem(&mut self, casilla: Casilla, item: T) {
        if self.numbers.set(casilla.x, casilla.y, item.number()) {
            self.items[index(casilla)] = item;
            self.log.detail(|| What::Write(cell(casilla, item)));
        }
    }

    /// The whole table. Looking this way reports nothing.
    pub fn numbers(&self) -> Numbers {
        self.numbers.clone()
    }
}

fn index(Casilla { x, y }: Casilla) -> usize {
    ((y - 1) * LARGEST + x - 1) as usize
}

fn cell<T: Item>(Casilla { x, y }: Casilla, item: T) -> Cell {
    Cell {
        table: T::TABLE,
        x,
        y,
        value: item.number(),
    }
}

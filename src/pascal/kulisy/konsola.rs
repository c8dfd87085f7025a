//! A text console. It keeps what has been written where, and each view shows that in its own way.

use crate::turtle::Color;
use std::rc::Rc;

/// The console's size in letters.
pub const COLUMNS: usize = 68;
pub const ROWS: usize = 24;

/// What is on the console. Places are a column and a row of letters, from 0 at the top left.
#[derive(Clone, Default, PartialEq)]
pub struct Console {
    pub frames: Vec<Frame>,
    /// The painted squares, oldest first. Each is two letters wide.
    pub squares: Vec<((usize, usize), Color)>,
    /// The texts, each with whether it is highlighted.
    pub texts: Vec<((usize, usize), Rc<str>, bool)>,
}

/// A white area, with a border in the letters around it.
#[derive(Clone, PartialEq)]
pub struct Frame {
    pub columns: std::ops::Range<usize>,
    pub rows: std::ops::Range<usize>,
}

#[derive(Default)]
pub struct Konsola {
    now: Console,
    /// The console at each wait, and for how many milliseconds.
    held: Vec<(Console, u64)>,
}

impl Konsola {
    pub fn new() -> Self {
        Self::default()
    }

    /// Clears the screen: Pascal's `ClrScr`.
    pub fn wyczysc(&mut self) {
        self.now = Console::default();
    }

    /// Writes at a column and row, in place of what was written there: `GotoXY` and `Write`.
    pub fn pisz(&mut self, column: usize, row: usize, text: impl ToString) {
        self.write((column, row), text.to_string(), false);
    }

    /// Writes in a colour that stands out.
    pub fn wyroznij(&mut self, column: usize, row: usize, text: impl ToString) {
        self.write((column, row), text.to_string(), true);
    }

    /// Paints a square, which is two underscores on a colour. Black erases it.
    pub fn kwadrat(&mut self, column: usize, row: usize, color: Color) {
        self.now.squares.retain(|(at, _)| *at != (column, row));
        if color != Color::Black {
            self.now.squares.push(((column, row), color));
        }
    }

    /// Paints an empty white area of so many squares, with a frame in the letters around it.
    pub fn ramka(&mut self, column: usize, row: usize, across: usize, down: usize) {
        let (columns, rows) = (column..column + 2 * across, row..row + down);
        let inside =
            |(column, row): &(usize, usize)| columns.contains(column) && rows.contains(row);
        self.now.squares.retain(|(at, _)| !inside(at));
        let frame = Frame { columns, rows };
        if !self.now.frames.contains(&frame) {
            self.now.frames.push(frame);
        }
    }

    /// Asks whoever shows the game to hold the picture for so many milliseconds: `Delay`.
    pub fn czekaj(&mut self, milliseconds: u64) {
        self.held.push((self.now.clone(), milliseconds));
    }

    pub(super) fn take_pictures(&mut self) -> Vec<(Console, u64)> {
        self.czekaj(0);
        std::mem::take(&mut self.held)
    }

    fn write(&mut self, place: (usize, usize), text: String, strong: bool) {
        self.now.texts.retain(|(at, ..)| *at != place);
        self.now.texts.push((place, text.into(), strong));
    }
}

//! What the game remembers.
//!
//! The game never looks at the screen: it looks at two tables of 15 columns by 30 rows. `tabla`
//! says what is in each cell, and `tablacolor` holds the colour of each settled square.
//!
//! Columns and rows count from 1, as in LOGO, and row 1, at the bottom, is the floor. The walls are
//! columns 1 and 12, and end at row 26. So the well is 10 cells wide (columns 2 to 11) and 25 high
//! (rows 2 to 26).
//!
//! ```text
//! tabla, with one piece settled
//!
//! row 27   0 0 0 0 0 0 0 0 0 0 0 0 0 0 0     the walls end at row 26
//! row 26   5 0 0 0 0 0 0 0 0 0 0 5 0 0 0
//!          :                     :
//! row  3   5 0 0 0 0 6 0 0 0 0 0 5 0 0 0
//! row  2   5 0 0 0 6 6 6 0 0 0 0 5 0 0 0
//! row  1   5 5 5 5 5 5 5 5 5 5 5 5 0 0 0     the floor
//! column   1 2                  11 12   15
//! ```
//!
//! A LOGO variable can hold anything. In Rust each has a *type*, and the compiler lets nothing else
//! into it: `i32`, `u32` and `u8` are whole numbers, `bool` is `true` or `false`, and `char` is a
//! letter. The game adds types of its own.

/// What is inside a cell of `tabla`.
///
/// LOGO stores the numbers 0, 5 and 6, and you must remember what they mean. An `enum` gives each
/// a name, and the compiler lets nothing else into the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dentro {
    /// Empty.
    Vacio = 0,
    /// A wall or the floor.
    Pared = 5,
    /// A settled square.
    Parado = 6,
}

/// The place of one cell.
///
/// A `struct` keeps several values together, as a LOGO list does, and gives each a name.
/// `derive` has the compiler write the code that copies, prints and compares it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Casilla {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Casilla {
    /// The cell that lies `dx` columns to the right of this one and `dy` rows above it.
    pub fn mas(self, dx: i32, dy: i32) -> Casilla {
        Casilla {
            x: self.x + dx,
            y: self.y + dy,
        }
    }
}

/// Moves each of four cells by its own offset, given as `(right, up)`.
pub fn desplaza(mut casillas: [Casilla; 4], pasos: [(i32, i32); 4]) -> [Casilla; 4] {
    for n in 0..4 {
        let (dx, dy) = pasos[n];
        casillas[n] = casillas[n].mas(dx, dy);
    }
    casillas
}

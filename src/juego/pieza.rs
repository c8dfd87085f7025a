//! The seven pieces.
//!
//! A piece is four numbered squares and a colour. Each appears at the top of the well.
//!
//! ```text
//!          4
//!          3     3         4
//! 3 4      2     2         3       4         3 4     3 4
//! 1 2      1     1 4     1 2     1 2 3     1 2         1 2
//!
//!  O       I      L       J        T         S         Z
//! ```

use super::tablas::desplaza;
use super::{Casilla, Dentro, Juego};
use crate::turtle::Color;

/// The shape of a piece, with the number that LOGO uses for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Forma {
    O = 0,
    I = 1,
    L = 2,
    J = 3,
    T = 4,
    S = 5,
    Z = 6,
}

impl Forma {
    /// All seven, in order: what `random 7` chooses from.
    pub const TODAS: [Forma; 7] = [
        Forma::O,
        Forma::I,
        Forma::L,
        Forma::J,
        Forma::T,
        Forma::S,
        Forma::Z,
    ];
}

/// The falling piece: eleven LOGO variables in one value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pieza {
    /// Which of the seven it is.
    ///
    /// LOGO: `:pieza`.
    pub forma: Forma,
    /// Which way it is turned, from 0 to 3.
    ///
    /// LOGO: `:giro`.
    pub giro: u8,
    /// Its colour.
    ///
    /// LOGO: `:c`.
    pub color: Color,
    /// Where its four squares are. Rust counts from 0, so square 1 is `casillas[0]`.
    ///
    /// LOGO: `:x1`, `:y1`, `:x2`, `:y2`, `:x3`, `:y3`, `:x4`, `:y4`.
    pub casillas: [Casilla; 4],
}

impl Pieza {
    /// Makes a piece at the top of the well. Its squares are offsets from square 1.
    pub fn new(forma: Forma) -> Pieza {
        let salida = Casilla { x: 5, y: 25 };
        let (color, pasos) = match forma {
            Forma::O => (Color::Blue, [(0, 0), (1, 0), (0, 1), (1, 1)]),
            Forma::I => (Color::Red, [(0, 0), (0, 1), (0, 2), (0, 3)]),
            Forma::L => (Color::Magenta, [(0, 0), (0, 1), (0, 2), (1, 0)]),
            Forma::J => (Color::White, [(0, 0), (1, 0), (1, 1), (1, 2)]),
            Forma::T => (Color::Brown, [(0, 0), (1, 0), (2, 0), (1, 1)]),
            Forma::S => (Color::Green, [(0, 0), (1, 0), (1, 1), (2, 1)]),
            Forma::Z => (Color::Cyan, [(0, 0), (1, 0), (-1, 1), (0, 1)]),
        };
        Pieza {
            forma,
            giro: 0,
            color,
            casillas: desplaza([salida; 4], pasos),
        }
    }
}

impl Juego {
    /// Picks the next piece at random, and ends the game if there is no room for it.
    ///
    /// LOGO: `eligepieza`, called by `comienzo`, `parapieza`.
    ///
    /// LOGO has `random` built in, and Rust takes it from a library: the crate `rand`. It deals a
    /// list of pieces from one number, the seed, and `self.random()` takes the next of them. The
    /// same seed always gives the same pieces.
    ///
    /// LOGO asks about `:pieza` with seven `if`s. In Rust they are one `match`, in `Pieza::new`,
    /// and if a shape were missing from it the program would not compile. `return` leaves the
    /// function at once, as `stop` does in LOGO.
    ///
    /// Published listing: each `if` sets the colour and six coordinates, one `make` at a time.
    ///
    /// Variables: `:dentro` → `dentro`.
    pub fn eligepieza(&mut self) {
        let _call = self.call("eligepieza");
        let forma = self.random();
        self.pieza = Pieza::new(forma);
        for casilla in self.pieza.casillas {
            let dentro = self.tabla.mditem(casilla);
            if dentro != Dentro::Vacio {
                self.fin();
                return;
            }
        }
    }
}

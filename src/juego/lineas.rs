//! Lines and cascades.
//!
//! In most Tetris games the rows above a line move down whole. In this one every square falls by
//! itself, which may fill more rows, which makes everything fall again.

use super::{Casilla, Dentro, Juego};
use crate::turtle::Color;

impl Juego {
    /// Removes every full row, lets the squares fall, and looks again.
    ///
    /// LOGO: `lineasiono`, called by `parapieza`, `lineasiono`.
    ///
    /// Recursion works as it does in LOGO, and ends when a pass finds no full row. A Rust variable
    /// can change only if it is declared `mut`, and `let` gives each call its own `hubolinea`.
    ///
    /// Published listing: `:hubolinea` is a global that holds 1 or 0, and `:cuenta` is tested after
    /// every cell, not after the row.
    ///
    /// Variables: `:i` → `x`, `:j` → `y`, `:cuenta` → `cuenta`, `:hubolinea` → `hubolinea`.
    pub fn lineasiono(&mut self) {
        let _call = self.call("lineasiono");
        let mut hubolinea = false;
        for y in 2..=30 {
            let mut cuenta = 0;
            for x in 2..=11 {
                if self.tabla.mditem(Casilla { x, y }) == Dentro::Parado {
                    cuenta += 1;
                }
            }
            if cuenta == 10 {
                self.haylinea(y);
                hubolinea = true;
            }
        }
        if hubolinea {
            self.caer();
            self.lineasiono();
        }
    }

    /// Takes one full row out of the tables and off the screen, and scores 10 points.
    ///
    /// LOGO: `haylinea`, called by `lineasiono`.
    ///
    /// `y: i32` says that the row is a whole number. `+= 10` adds 10 to what `puntos` had, which
    /// LOGO does with `make`.
    ///
    /// Published listing: the row arrives in the global `:ylinea`, and each table has its own loop.
    ///
    /// Variables: `:ylinea` → `y`, `:i` → `x`.
    fn haylinea(&mut self, y: i32) {
        let _call = self.call("haylinea");
        for x in 2..=11 {
            self.tabla.mdsetitem(Casilla { x, y }, Dentro::Vacio);
            self.tablacolor.mdsetitem(Casilla { x, y }, Color::Black);
        }
        self.tortuga.setpencolor(Color::Black);
        for x in 2..=11 {
            self.ve_a(Casilla { x, y });
            self.cuadrado();
        }
        self.puntos += 10;
        self.marcador();
    }

    /// Drops every settled square in the well, column by column and from the bottom up.
    ///
    /// LOGO: `caer`, called by `lineasiono`.
    ///
    /// It starts at row 3, because row 2 already lies on the floor. Going upwards matters: a square
    /// must be out of the way before the one above it falls.
    ///
    /// Published listing: it reads the colour of every cell, even an empty one, and leaves it in a
    /// global for `caehasta`.
    ///
    /// Variables: `:i` → `x`, `:j` → `y`, `:dentrocolor` → `color`.
    fn caer(&mut self) {
        let _call = self.call("caer");
        for x in 2..=11 {
            for y in 3..=30 {
                let casilla = Casilla { x, y };
                if self.tabla.mditem(casilla) == Dentro::Parado {
                    let color = self.tablacolor.mditem(casilla);
                    self.caehasta(casilla, color);
                }
            }
        }
    }

    /// Lets one settled square fall until it rests on something.
    ///
    /// LOGO: `caehasta`, called by `caer`.
    ///
    /// Rust's two arguments each have a type, so the compiler checks that nobody forgets one or
    /// swaps them. A square that cannot fall is erased and drawn again where it was.
    ///
    /// Squares fall one by one, not as rows. That is why a line also closes every hole below it.
    ///
    /// Published listing: it has no inputs. The square arrives in three globals.
    ///
    /// Variables: `:ii` `:jj` → `casilla`, `:dentrocolor` → `color`, `:k` `:dentrok` → `debajo`.
    fn caehasta(&mut self, casilla: Casilla, color: Color) {
        let _call = self.call("caehasta");
        self.tortuga.setpencolor(Color::Black);
        self.ve_a(casilla);
        self.cuadrado();
        self.tabla.mdsetitem(casilla, Dentro::Vacio);
        self.tablacolor.mdsetitem(casilla, Color::Black);

        let mut debajo = casilla.mas(0, -1);
        while self.tabla.mditem(debajo) == Dentro::Vacio {
            debajo.y -= 1;
        }

        let destino = debajo.mas(0, 1);
        self.tabla.mdsetitem(destino, Dentro::Parado);
        self.tablacolor.mdsetitem(destino, color);
        self.tortuga.setpencolor(color);
        self.ve_a(destino);
        self.cuadrado();
    }
}

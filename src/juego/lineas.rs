//! Full rows, and the fall that follows them.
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
    /// Recursion works as it does in LOGO, and ends when a pass finds no full row. A variable can
    /// change only if it is declared `mut`, and each call has its own `hubolinea`.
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
    /// The row arrives as an argument, and `i32` says that it is a whole number. `+= 10` is
    /// `make "puntos :puntos + 10`.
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
    /// must be out of the way before the one above it falls. The colour is read only when there is
    /// a square, and is handed to `caehasta` instead of being left in a global.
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
    /// In the original the square arrives in three globals; here it arrives as arguments, so the
    /// compiler checks that nobody forgets one. A square that cannot fall is erased and drawn
    /// again where it was.
    ///
    /// Squares fall one by one, not as rows. That is why a line also closes every hole below it.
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

//! Drawing.
//!
//! Every square on the screen is the turtle walking `cuadrado`.

use super::{Casilla, Dentro, Juego};
use crate::turtle::Color;

impl Juego {
    /// Draws one square with both its diagonals, up and to the right of the turtle.
    ///
    /// LOGO: `cuadrado`, called by `campo`, `pintapieza`, `borrapieza`, `haylinea`, `caehasta`.
    ///
    /// The commands are the same; Rust says who obeys them and puts the input in brackets. A
    /// diagonal is really 14.14 steps long, and 14 is near enough. The turtle ends where it began,
    /// heading upwards, ready for the next square.
    pub fn cuadrado(&mut self) {
        let _call = self.call("cuadrado");
        let tortuga = &mut self.tortuga;
        tortuga.pendown();
        for _ in 0..4 {
            tortuga.fd(10);
            tortuga.rt(90);
        }
        // The diagonal from the lower left corner, there and back.
        tortuga.rt(45);
        tortuga.fd(14);
        tortuga.back(14);
        // Along the bottom to the lower right corner.
        tortuga.rt(45);
        tortuga.fd(10);
        // The other diagonal.
        tortuga.lt(90);
        tortuga.lt(45);
        tortuga.fd(14);
        tortuga.back(14);
        // Home again.
        tortuga.lt(45);
        tortuga.fd(10);
        tortuga.rt(90);
        tortuga.penup();
    }

    /// Draws the floor and the two walls, and marks them in `tabla`.
    ///
    /// LOGO: `campo`, called by `comienzo`.
    ///
    /// `1..=12` counts from 1 to 12, both included. The three loops do the same for each cell, so
    /// Rust says it once, in `pared`.
    ///
    /// The walls stop at row 26 and pieces appear at row 25, so an L or a J that turns at once can
    /// hook over a wall and settle outside the well. The LOGO game does that too.
    ///
    /// Published listing: its loops count from 0, and each spells out the drawing and the marking.
    ///
    /// Variables: `:i` → `x`, `:j` → `y`.
    pub fn campo(&mut self) {
        let _call = self.call("campo");
        self.tortuga.setpencolor(Color::Grey);
        for x in 1..=12 {
            self.pared(Casilla { x, y: 1 });
        }
        for y in 1..=26 {
            self.pared(Casilla { x: 1, y });
        }
        for y in 1..=26 {
            self.pared(Casilla { x: 12, y });
        }
    }

    /// Draws the four squares of the falling piece in its colour.
    ///
    /// LOGO: `pintapieza`, called by `comienzo`, `juego`, `tecla_o`, `tecla_p`, `bajapieza`,
    /// `parapieza`.
    ///
    /// LOGO keeps the four squares in eight variables. In Rust they are one array, and `for` visits
    /// each without counting.
    ///
    /// Published listing: it has no loop, and says everything four times.
    pub fn pintapieza(&mut self) {
        let _call = self.call("pintapieza");
        self.tortuga.setpencolor(self.pieza.color);
        for casilla in self.pieza.casillas {
            self.ve_a(casilla);
            self.cuadrado();
        }
    }

    /// Erases the falling piece by drawing it again in black.
    ///
    /// LOGO: `borrapieza`, called by `juego`, `tecla_o`, `tecla_p`, `bajapieza`.
    ///
    /// Nothing on the screen ever moves: a piece is erased here, changed, and painted again.
    /// LOGO's colour 0 is `Color::Black`, and a misspelt colour does not compile.
    pub fn borrapieza(&mut self) {
        let _call = self.call("borrapieza");
        self.tortuga.setpencolor(Color::Black);
        for casilla in self.pieza.casillas {
            self.ve_a(casilla);
            self.cuadrado();
        }
    }

    /// Takes the turtle to a cell without drawing. Cells are 11 steps apart.
    pub fn ve_a(&mut self, casilla: Casilla) {
        self.tortuga.penup();
        self.tortuga.setxy(casilla.x * 11, casilla.y * 11);
    }

    /// Draws one square of wall and marks it in `tabla`.
    fn pared(&mut self, casilla: Casilla) {
        self.ve_a(casilla);
        self.cuadrado();
        self.tabla.mdsetitem(casilla, Dentro::Pared);
    }

    /// Writes the score under the well.
    pub fn marcador(&mut self) {
        self.tortuga.setpencolor(Color::White);
        self.tortuga.setxy(30, -40);
        self.tortuga.label("Puntos");
        self.tortuga.setxy(100, -40);
        self.tortuga.label(self.puntos);
    }
}

//! What UCBLogo gives the original for free: arrays, `random`, `wait`, and a way to watch it run.
//!
//! The port uses these as a LOGO program uses primitives. Nobody needs to read them to follow it.
//! Start at `Juego::call`, below. [`serve`] and [`pipe`] are how a student's project reaches the
//! installed program.

mod chance;
pub mod exchange;
mod lang;
pub mod pipe;
mod procedures;
pub mod serve;
mod table;

pub use chance::Chance;
pub use lang::Lang;
pub use procedures::{PROCEDURES, is_turn};
pub use table::{HEIGHT, LARGEST, Numbers, Tabla, TablaColor, WIDTH};

use crate::juego::{Dentro, Forma, Juego};
use crate::turtle::events::{CallGuard, Variables, What};

/// The names of the column and the row of each of the piece's four squares.
pub const SQUARES: [[&str; 2]; 4] = [["x1", "y1"], ["x2", "y2"], ["x3", "y3"], ["x4", "y4"]];

impl Juego {
    /// Reports that a procedure starts, and that it ends when the guard is dropped.
    #[track_caller]
    pub(crate) fn call(&self, name: &'static str) -> CallGuard {
        let log = self.tortuga.log();
        log.detail(|| What::Variables(self.variables()));
        log.call(name)
    }

    /// Picks one of the pieces.
    ///
    /// LOGO: `random`.
    ///
    /// The first time, it also lays a game file's board, at the same moment as the tracer does in
    /// UCBLogo.
    pub(crate) fn random(&mut self) -> Forma {
        let board = self.azar.take_board();
        if !board.is_empty() {
            self.tortuga.log().report(What::Staging(true));
            for (casilla, color) in board {
                self.tabla.mdsetitem(casilla, Dentro::Parado);
                self.tablacolor.mdsetitem(casilla, color);
                self.tortuga.setpencolor(color);
                self.ve_a(casilla);
                self.cuadrado();
            }
            self.tortuga.log().report(What::Staging(false));
        }
        self.azar.next_piece()
    }

    /// Asks whoever shows the game to hold it for so many sixtieths of a second.
    ///
    /// LOGO: `wait`.
    #[track_caller]
    pub(crate) fn wait(&self, sixtieths: u32) {
        self.tortuga.log().report(What::Wait(sixtieths));
    }

    pub(crate) fn variables(&self) -> Variables {
        let mut all = Vec::with_capacity(14);
        all.extend([
            ("pieza", self.pieza.forma as i64),
            ("c", self.pieza.color as i64),
            ("giro", self.pieza.giro.into()),
            ("contadorinicio", self.contadorinicio.into()),
            ("contador", self.contador.into()),
            ("puntos", self.puntos.into()),
        ]);
        for ([x, y], casilla) in SQUARES.into_iter().zip(self.pieza.casillas) {
            all.extend([(x, casilla.x.into()), (y, casilla.y.into())]);
        }
        Variables(all)
    }
}

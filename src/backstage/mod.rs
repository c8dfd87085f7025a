//! What UCBLogo gives the original for free: arrays, `random`, `wait`, and a way to watch it run.
//!
//! The port uses these as a LOGO program uses primitives. Nobody needs to read them to follow it.

mod chance;
mod table;

pub use chance::{Chance, generator, random_seed, roll, seeded_pieces};
pub use table::{HEIGHT, Tabla, TablaColor, WIDTH};

use crate::events::{CallGuard, Variables, What};
use crate::juego::{Dentro, Forma, Juego};

impl Juego {
    /// Reports that a procedure starts, and that it ends when the guard is dropped.
    #[track_caller]
    pub(crate) fn call(&self, name: &'static str) -> CallGuard {
        let log = self.tortuga.log();
        log.detail(|| What::Variables(Box::new(self.variables())));
        log.call(name)
    }

    /// Picks one of the seven pieces.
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
        Variables {
            pieza: self.pieza.forma as u8,
            giro: self.pieza.giro,
            c: self.pieza.color.number(),
            squares: self.pieza.casillas.map(|casilla| (casilla.x, casilla.y)),
            puntos: self.puntos,
            contador: self.contador,
            contadorinicio: self.contadorinicio,
        }
    }
}

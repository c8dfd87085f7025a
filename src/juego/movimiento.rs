//! Keys and gravity.
//!
//! Every move has the same three steps: work out where the piece would go, ask `choque` whether it
//! fits, and only then move it.

use super::tablas::desplaza;
use super::{Casilla, Dentro, Juego, Pantalla};

impl Juego {
    /// Plays one turn: obeys the key, if there is one, and lowers the piece when its time is up.
    ///
    /// LOGO: `juego`, called by `comienzo`, `juego`.
    ///
    /// LOGO asks `keyp` and then `rc`. An `Option` answers both questions at once: it is
    /// `Some(key)` or `None`. LOGO's `=` ignores case and Rust does not, so both cases are listed.
    ///
    /// LOGO's `juego` calls itself for ever, as fast as the computer can go. This one returns, and
    /// the clock gives it 1000 turns a second on any computer.
    ///
    /// Variables: `:tecla` → `tecla`.
    pub fn juego(&mut self, tecla: Option<char>) {
        let _call = self.call("juego");
        self.contador -= 1;
        match tecla {
            Some('o' | 'O') => self.tecla_o(),
            Some('p' | 'P') => self.tecla_p(),
            Some('q' | 'Q') => {
                let copia = self.copia();
                self.borrapieza();
                self.girar(copia);
                self.pintapieza();
            }
            _ => {}
        }
        if self.contador == 0 {
            self.bajapieza();
        }
    }

    /// Moves the piece one column to the left, if it fits there.
    ///
    /// LOGO: `tecla_o`, called by `juego`.
    ///
    /// Rust works out the new place once, and keeps it in `destino`. `[(-1, 0); 4]` is the same
    /// offset four times, and `!` means “not”.
    ///
    /// Published listing: it works out the new place twice, to test it and then to move.
    fn tecla_o(&mut self) {
        let _call = self.call("tecla_o");
        let destino = desplaza(self.pieza.casillas, [(-1, 0); 4]);
        if !self.choque(destino) {
            self.borrapieza();
            self.pieza.casillas = destino;
            self.pintapieza();
        }
    }

    /// Moves the piece one column to the right, if it fits there.
    ///
    /// LOGO: `tecla_p`, called by `juego`.
    ///
    /// It is `tecla_o` with the other sign. Its `destino` is a different variable from the one
    /// there: a `let` lives only until its function ends, like LOGO's `local`.
    fn tecla_p(&mut self) {
        let _call = self.call("tecla_p");
        let destino = desplaza(self.pieza.casillas, [(1, 0); 4]);
        if !self.choque(destino) {
            self.borrapieza();
            self.pieza.casillas = destino;
            self.pintapieza();
        }
    }

    /// Tells whether any of four cells is taken by a wall or a settled square.
    ///
    /// LOGO: `choque`, called by `tecla_o`, `tecla_p`, `bajapieza` and the 18 turns.
    ///
    /// In Rust the four cells are an argument and the answer is a result: the last line, with no
    /// semicolon, is like `output`. And `&self`, without `mut`, promises that asking changes
    /// nothing. To Rust's `mditem`, everything outside the table is wall.
    ///
    /// Published listing: the question arrives in eight globals and the answer leaves in a ninth.
    /// If an L hooked over the left wall asks about column 0, it stops with an error, where Rust
    /// and our edition refuse the move and play on.
    ///
    /// Variables: `:c1` `:d1` `:c2` `:d2` `:c3` `:d3` `:c4` `:d4` → `destino`,
    /// `:dentroa` `:dentrob` `:dentroc` `:dentrod` → `dentro`, `:haychoque` → `haychoque`.
    pub fn choque(&self, destino: [Casilla; 4]) -> bool {
        let _call = self.call("choque");
        let mut haychoque = false;
        for casilla in destino {
            let dentro = self.tabla.mditem(casilla);
            if dentro != Dentro::Vacio {
                haychoque = true;
            }
        }
        haychoque
    }

    /// Lowers the piece one row, or settles it if something is in the way.
    ///
    /// LOGO: `bajapieza`, called by `juego`.
    ///
    /// LOGO's `ifelse` is `if` and `else`. Rust's `choque` answers `true` or `false`, so it can be
    /// the test itself.
    ///
    /// Published listing: `choque` leaves 1 or 0 in `:haychoque`. The `ifelse` asks for 0, so its
    /// two lists come the other way round.
    fn bajapieza(&mut self) {
        let _call = self.call("bajapieza");
        let destino = desplaza(self.pieza.casillas, [(0, -1); 4]);
        if self.choque(destino) {
            self.parapieza();
        } else {
            self.borrapieza();
            self.contador = self.contadorinicio;
            self.pieza.casillas = destino;
            self.pintapieza();
        }
    }

    /// Writes the piece into the tables, looks for full rows and brings in the next piece.
    ///
    /// LOGO: `parapieza`, called by `bajapieza`.
    ///
    /// The piece is already on the screen, so settling it draws nothing. Only Rust needs the `if`:
    /// `eligepieza` may have ended the game, and LOGO never comes back from that.
    ///
    /// Published listing: eight `mdsetitem` lines do the work of the loop.
    fn parapieza(&mut self) {
        let _call = self.call("parapieza");
        for casilla in self.pieza.casillas {
            self.tabla.mdsetitem(casilla, Dentro::Parado);
            self.tablacolor.mdsetitem(casilla, self.pieza.color);
        }
        self.lineasiono();
        self.eligepieza();
        if self.pantalla == Pantalla::Partida {
            self.pintapieza();
            self.contador = self.contadorinicio;
        }
    }
}

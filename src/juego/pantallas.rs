//! Starting and ending.
//!
//! In LOGO, `inicio`, `juego` and `fin` call each other for ever, and `rc` halts the program until
//! a key arrives. A window cannot halt: it must keep answering. So here each of them returns, the
//! game remembers which screen it is on, and `pulsa` carries on from there when a key comes.

use super::Juego;
use crate::backstage::{Tabla, TablaColor};
use crate::turtle::Color;

/// Where the game is waiting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pantalla {
    /// On the start screen.
    Inicio,
    /// In play, between two turns of `juego`.
    Partida,
    /// On the game-over screen.
    Fin,
}

impl Juego {
    /// Shows the start screen, where 1 or 2 begins a game.
    ///
    /// LOGO: `inicio`, called by `inicio`, `fin`.
    ///
    /// This is the procedure as far as its `rc`. What LOGO does with the key is in `elige_juego`.
    pub fn inicio(&mut self) {
        let _call = self.call("inicio");
        let tortuga = &mut self.tortuga;
        tortuga.hideturtle();
        tortuga.clearscreen();
        tortuga.setpensize(1);
        tortuga.penup();
        tortuga.setxy(-200, 140);
        tortuga.setpencolor(Color::Red);
        tortuga.label("Videojuego Tetris");
        tortuga.setxy(-200, 110);
        tortuga.setpencolor(Color::White);
        tortuga.label("teclas o p para mover y tecla q para rotar");
        tortuga.setxy(-200, -20);
        tortuga.label("Elige 1 juego facil o 2 juego dificil");
        self.pantalla = Pantalla::Inicio;
    }

    /// Hands a key to whichever screen is waiting for one.
    pub fn pulsa(&mut self, tecla: char) {
        match self.pantalla {
            Pantalla::Inicio => self.elige_juego(tecla),
            Pantalla::Partida => self.juego(Some(tecla)),
            Pantalla::Fin => self.inicio(),
        }
    }

    /// Answers the start screen. This is the rest of LOGO's `inicio`; `_` means any other key.
    fn elige_juego(&mut self, tecla: char) {
        self.tortuga.clearscreen();
        self.tortuga.setpencolor(Color::White);
        match tecla {
            '1' => self.comienzo(500),
            '2' => self.comienzo(200),
            _ => self.inicio(),
        }
    }

    /// Sets up a new game: empty tables, the well, no points and the first piece.
    ///
    /// LOGO: `comienzo`, called by `inicio`.
    ///
    /// Rust's tables are born full of zeros, where LOGO has to fill its own with loops. LOGO ends
    /// by calling `juego`; in Rust the clock calls it, turn by turn.
    ///
    /// Published listing: the speed arrives in the global `:contadorinicio`, not as an input.
    fn comienzo(&mut self, contadorinicio: i32) {
        let _call = self.call("comienzo");
        self.pantalla = Pantalla::Partida;
        self.tortuga.clearscreen();
        self.tabla = Tabla::mdarray(&self.tortuga);
        self.tablacolor = TablaColor::mdarray(&self.tortuga);
        self.campo();
        self.contadorinicio = contadorinicio;
        self.contador = contadorinicio;
        self.puntos = 0;
        self.marcador();
        self.eligepieza();
        if self.pantalla == Pantalla::Partida {
            self.pintapieza();
        }
    }

    /// Announces that the game is over, and waits two seconds.
    ///
    /// LOGO: `fin`, called by `eligepieza`.
    ///
    /// In LOGO `fin` never comes back: it reads a key and calls `inicio`, and the old game is left
    /// unfinished underneath. Here it returns, so whoever called `eligepieza` looks at `pantalla`
    /// before painting the piece that did not fit.
    pub fn fin(&mut self) {
        let _call = self.call("fin");
        let tortuga = &mut self.tortuga;
        tortuga.setpencolor(Color::Blue);
        tortuga.penup();
        tortuga.setxy(0, -70);
        tortuga.label("FIN DE LA PARTIDA");
        tortuga.setxy(0, -90);
        tortuga.label("Pulsa una tecla para empezar");
        self.wait(120);
        self.pantalla = Pantalla::Fin;
    }
}

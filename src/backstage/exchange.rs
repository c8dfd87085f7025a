//! All that is ever asked of a game, and all that it answers. The built-in game is asked directly,
//! and a student's through [`serve`](super::serve).

use super::{Chance, Numbers, SQUARES};
use crate::juego::{Casilla, Dentro, Juego, Pantalla};
use crate::turtle::events::{Log, Variables};
use crate::turtle::{Color, Pose, Turtle};

/// What a game is given before it begins.
pub struct Deal {
    /// Never empty.
    pub pieces: Vec<u8>,
    pub board: Vec<(Casilla, Color)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    /// Runs `inicio`.
    Start,
    Key(char),
    /// The idle turns that pass until `bajapieza` runs.
    Fall,
    /// Puts a settled square in a cell of `tabla` (`true`) or takes it away, and draws nothing.
    Block(Casilla, bool),
}

/// How a game stands between two requests.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub pantalla: Pantalla,
    pub variables: Variables,
    pub tabla: Numbers,
    pub tablacolor: Numbers,
    pub pose: Pose,
    /// How many pieces have been handed out.
    pub drawn: usize,
}

impl Variables {
    /// The cells of the piece's four squares.
    pub fn squares(&self) -> [(i32, i32); 4] {
        SQUARES.map(|[x, y]| (self.get(x) as i32, self.get(y) as i32))
    }
}

impl Juego {
    pub(crate) fn dealt(deal: &Deal, log: Log) -> Self {
        Self::new(
            Turtle::reporting_to(log),
            Chance::new(&deal.pieces, deal.board.clone()),
        )
    }

    pub(crate) fn obey(&mut self, request: Request) {
        match request {
            Request::Start => self.inicio(),
            Request::Key(key) => self.pulsa(key),
            Request::Fall if self.pantalla == Pantalla::Partida => {
                // An idle turn only counts down, so all but the last can be skipped.
                self.contador = 1;
                self.juego(None);
            }
            Request::Fall => {}
            Request::Block(cell, true) => self.tabla.mdsetitem(cell, Dentro::Parado),
            Request::Block(cell, false) => self.tabla.mdsetitem(cell, Dentro::Vacio),
        }
    }

    pub(crate) fn standing(&self) -> Standing {
        Standing {
            pantalla: self.pantalla,
            variables: self.variables(),
            tabla: self.tabla.numbers(),
            tablacolor: self.tablacolor.numbers(),
            pose: self.tortuga.pose(),
            drawn: self.azar.drawn(),
        }
    }
}

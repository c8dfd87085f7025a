//! The two tables as LOGO's numbers, kept up to date from a game's events.

use crate::turtle::events::{Cell, What};
use crate::{backstage::Numbers, juego::Juego, tools::game_file::Board};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tables {
    pub tabla: Numbers,
    pub tablacolor: Numbers,
}

impl Tables {
    pub fn of(juego: &Juego) -> Self {
        Self {
            tabla: juego.tabla.numbers(),
            tablacolor: juego.tablacolor.numbers(),
        }
    }

    pub fn named(&self, name: &str) -> &Numbers {
        if name == "tabla" {
            &self.tabla
        } else {
            &self.tablacolor
        }
    }

    /// Takes in one event of a detailed log.
    pub fn follow(&mut self, what: &What) {
        let Self { tabla, tablacolor } = self;
        let named = |name: &str| if name == "tabla" { tabla } else { tablacolor };
        match *what {
            What::NewTable(name) => *named(name) = Numbers::default(),
            What::Write(Cell { table, x, y, value }) => {
                named(table)[y as usize - 1][x as usize - 1] = value
            }
            _ => {}
        }
    }

    /// The settled squares between the walls.
    pub fn board(&self) -> Board {
        let rows = self.tabla.iter().zip(&self.tablacolor).skip(1);
        Board::from_floor(rows.map(|(cells, colors)| {
            std::array::from_fn(|x| if cells[x + 1] == 6 { colors[x + 1] } else { 0 })
        }))
    }
}

//! The two tables as LOGO's numbers, kept up to date from a game's events.

use super::game_file::Board;
use crate::backstage::exchange::Standing;
use crate::backstage::{HEIGHT, Numbers};
use crate::turtle::events::{Cell, What};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tables {
    pub tabla: Numbers,
    pub tablacolor: Numbers,
}

impl Tables {
    pub fn of(standing: &Standing) -> Self {
        Self {
            tabla: standing.tabla.clone(),
            tablacolor: standing.tablacolor.clone(),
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
            What::Write(Cell { table, x, y, value }) => _ = named(table).set(x, y, value),
            _ => {}
        }
    }

    /// The settled squares in columns 2 to 11, which are all that a game file's board has.
    pub fn board(&self) -> Board {
        let color = |x, y| {
            self.tablacolor
                .get(x, y)
                .filter(|_| self.tabla.get(x, y) == Some(6))
        };
        let row = |y| std::array::from_fn(|x| color(x as i32 + 2, y).unwrap_or(0));
        Board::from_floor((2..=HEIGHT).map(row))
    }

    /// The columns between the two walls, as the floor gives them.
    pub fn columns(&self) -> std::ops::RangeInclusive<i32> {
        let mut floor = (1..=self.tabla.width()).filter(|&x| self.tabla.get(x, 1) != Some(0));
        match (floor.next(), floor.next_back()) {
            (Some(first), Some(last)) if last > first + 1 => first + 1..=last - 1,
            _ => 2..=11,
        }
    }
}

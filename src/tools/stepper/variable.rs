//! The variables that outlive a procedure: how each is read, shown and found in the two sources.

use crate::{juego::Forma, tools::game_file::letter, turtle::events::Variables};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Variable {
    Pieza,
    C,
    Giro,
    Squares,
    Contadorinicio,
    Contador,
    Puntos,
}

impl Variable {
    pub const ALL: [Self; 7] = [
        Self::Pieza,
        Self::C,
        Self::Giro,
        Self::Squares,
        Self::Contadorinicio,
        Self::Contador,
        Self::Puntos,
    ];

    /// Gives this variable in `to` the value that it has in `from`.
    pub fn copy(self, from: &Variables, to: &mut Variables) {
        for (name, value) in &mut to.0 {
            if self.has(name) {
                *value = from.get(name);
            }
        }
    }

    pub fn differs(self, old: &Variables, new: &Variables) -> bool {
        let mut pairs = old.0.iter().zip(&new.0);
        pairs.any(|(old, new)| old != new && self.has(new.0))
    }

    fn has(self, name: &str) -> bool {
        self.names()
            .iter()
            .any(|names| names.split(' ').any(|own| own == name))
    }

    /// Its names in LOGO.
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::Pieza => &["pieza"],
            Self::C => &["c"],
            Self::Giro => &["giro"],
            Self::Squares => &["x1 y1", "x2 y2", "x3 y3", "x4 y4"],
            Self::Contadorinicio => &["contadorinicio"],
            Self::Contador => &["contador"],
            Self::Puntos => &["puntos"],
        }
    }

    /// Its value under each of its names.
    pub fn values(self, variables: &Variables) -> Vec<String> {
        let value = |names: &&str| {
            let numbers = names.split(' ').map(|name| variables.get(name).to_string());
            let numbers = numbers.collect::<Vec<_>>().join(",");
            match Forma::TODAS.get(variables.get("pieza") as usize) {
                Some(&forma) if self == Self::Pieza => format!("{numbers} ({})", letter(forma)),
                _ => numbers,
            }
        };
        self.names().iter().map(value).collect()
    }

    /// Whether this line of Rust gives it a value.
    pub fn is_set_by(self, line: &str) -> bool {
        let fields: &[&str] = match self {
            Self::Pieza => &["pieza", "pieza.forma"],
            Self::C => &["pieza", "pieza.color"],
            Self::Giro => &["pieza", "pieza.giro"],
            Self::Squares => &["pieza", "pieza.casillas"],
            _ => self.names(),
        };
        let mut words = line
            .trim_start()
            .strip_prefix("self.")
            .unwrap_or_default()
            .split(' ');
        words.next().is_some_and(|field| fields.contains(&field))
            && matches!(words.next(), Some("=" | "+=" | "-="))
    }
}

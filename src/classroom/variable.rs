//! The variables that outlive a procedure: how each is read, shown and found in the two sources.

use crate::events::Variables;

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
        match self {
            Self::Pieza => to.pieza = from.pieza,
            Self::C => to.c = from.c,
            Self::Giro => to.giro = from.giro,
            Self::Squares => to.squares = from.squares,
            Self::Contadorinicio => to.contadorinicio = from.contadorinicio,
            Self::Contador => to.contador = from.contador,
            Self::Puntos => to.puntos = from.puntos,
        }
    }

    pub fn differs(self, old: &Variables, new: &Variables) -> bool {
        let mut copy = *old;
        self.copy(new, &mut copy);
        copy != *old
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
        match self {
            Self::Pieza => {
                let letter =
                    crate::script::letter(crate::juego::Forma::TODAS[usize::from(variables.pieza)]);
                vec![format!("{} ({letter})", variables.pieza)]
            }
            Self::C => vec![variables.c.to_string()],
            Self::Giro => vec![variables.giro.to_string()],
            Self::Squares => variables.squares.map(|(x, y)| format!("{x},{y}")).into(),
            Self::Contadorinicio => vec![variables.contadorinicio.to_string()],
            Self::Contador => vec![variables.contador.to_string()],
            Self::Puntos => vec![variables.puntos.to_string()],
        }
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

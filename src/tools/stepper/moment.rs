//! The state of the game at one step, rebuilt from the events up to it.

use super::episode::{Action, Episode, State, Step};
use super::variable::Variable;
use crate::tools::play::Input;
use crate::turtle::events::{Cell, What};

/// A variable as the class sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct Watch {
    pub name: &'static str,
    pub value: String,
    /// Whether it is the one that changed last.
    pub changed: bool,
}

impl Watch {
    /// The same variable as the Rust and our LOGO edition have it.
    pub fn in_rust(self) -> Self {
        let name = match self.name {
            "i j" => "x y",
            "ii jj" => "casilla",
            "dentrocolor" => "color",
            "k" => "debajo.y",
            "ylinea" => "y",
            "c1 d1" => "destino[0]",
            "c2 d2" => "destino[1]",
            "c3 d3" => "destino[2]",
            "c4 d4" => "destino[3]",
            name => name,
        };
        let is_flag = matches!(name, "haychoque" | "hubolinea");
        let value = if is_flag {
            (self.value == "1").to_string()
        } else {
            self.value
        };
        Self {
            name,
            value,
            ..self
        }
    }
}

pub struct Moment {
    pub state: State,
    /// The cells that `choque` or `eligepieza` has looked at so far, for squares 1 to 4.
    pub probes: Vec<Cell>,
    /// Variables that live inside a procedure, known from the cells that it reads.
    locals: Vec<(&'static str, String)>,
    /// The settled squares read so far in the row that `lineasiono` is on.
    cuenta: u8,
    /// The names that have changed in this episode, step by step.
    changes: Vec<Vec<&'static str>>,
}

const PROBES: [&str; 4] = ["c1 d1", "c2 d2", "c3 d3", "c4 d4"];

impl Moment {
    pub fn at(episode: &Episode, index: usize) -> Self {
        let mut moment = Self {
            state: episode.opening.clone(),
            probes: Vec::new(),
            locals: Vec::new(),
            cuenta: 0,
            changes: Vec::new(),
        };
        if let Some(Input::Key(key)) = episode.input {
            moment.set([("tecla", char::from(key).to_string())]);
        }
        let events = &episode.events[..episode.steps[index].events];
        moment.state.canvas.apply(events);
        for event in events {
            moment.state.tables.follow(&event.what);
            if let What::Turtle(_, pose) = event.what {
                moment.state.pose = pose;
            }
        }
        for step in &episode.steps[..=index] {
            moment.follow(step, episode.procedure(step));
        }
        moment
    }

    fn follow(&mut self, step: &Step, procedure: &str) {
        match (&step.action, procedure) {
            (Action::Enter, "choque" | "parapieza" | "pintapieza") => self.probes.clear(),
            (Action::Enter, "inicio" | "comienzo") => self.state.has_piece = false,
            (Action::Enter, "lineasiono") => {
                self.state.has_piece = false;
                self.locals.clear();
                self.set([("hubolinea", "0".into())]);
            }
            (Action::Back("haylinea" | "lineasiono"), "lineasiono") => {
                self.set([("hubolinea", "1".into())])
            }
            (Action::Set(variables, new), _) => {
                self.state.has_piece |= procedure == "eligepieza";
                variables
                    .iter()
                    .for_each(|variable| variable.copy(new, &mut self.state.variables));
                self.changes.push(
                    variables
                        .iter()
                        .flat_map(|variable| variable.names())
                        .copied()
                        .collect(),
                );
            }
            (Action::Read(cell), _) => self.read(*cell, procedure),
            _ => {}
        }
    }

    fn read(&mut self, cell: Cell, procedure: &str) {
        let Cell { table, x, y, value } = cell;
        match procedure {
            "choque" if self.probes.len() < 4 => {
                let (number, (from_x, from_y)) =
                    (self.probes.len(), self.state.squares()[self.probes.len()]);
                self.probes.push(cell);
                let signed = |offset: i32| {
                    if offset == 0 {
                        "0".into()
                    } else {
                        format!("{offset:+}")
                    }
                };
                self.set([(
                    PROBES[number],
                    format!("{x},{y} ({},{})", signed(x - from_x), signed(y - from_y)),
                )]);
                if self.probes.len() == 4 {
                    self.set([("haychoque", u8::from(self.blocker().is_some()).to_string())]);
                }
            }
            "eligepieza" => {
                self.state.has_piece = true;
                self.probes.push(cell);
                self.set([("dentro", value.to_string())]);
            }
            "lineasiono" => {
                let before = if x == 2 { 0 } else { self.cuenta };
                self.cuenta = before + u8::from(value == 6);
                self.set([("ylinea", y.to_string())]);
                self.set([
                    ("i j", format!("{x},{y}")),
                    ("cuenta", self.cuenta.to_string()),
                ]);
            }
            "caer" if table == "tabla" => self.set([("ii jj", format!("{x},{y}"))]),
            "caer" => {
                self.locals.retain(|(name, _)| *name != "k");
                self.set([("dentrocolor", value.to_string())]);
            }
            "caehasta" => self.set([("k", y.to_string())]),
            _ => {}
        }
    }

    fn set<const N: usize>(&mut self, values: [(&'static str, String); N]) {
        self.changes
            .push(values.iter().map(|(name, _)| *name).collect());
        for (name, value) in values {
            self.locals.retain(|(old, _)| *old != name);
            self.locals.push((name, value));
        }
    }

    /// The first square, counted from 1, whose cell was found taken, and that cell.
    pub fn blocker(&self) -> Option<(usize, Cell)> {
        (1..)
            .zip(self.probes.iter().copied())
            .find(|(_, cell)| cell.value != 0)
    }

    /// The variables that matter inside these procedures.
    pub fn watches(&self, stack: &[&str]) -> Vec<Watch> {
        use Variable::*;
        let drawing = |name: &&&str| ["cuadrado", "pintapieza", "borrapieza"].contains(*name);
        let (globals, locals): (&[Variable], &[&str]) = match stack
            .iter()
            .rfind(|name| !drawing(name))
            .copied()
            .unwrap_or_default()
        {
            "inicio" | "campo" => (&[], &["tecla"]),
            "comienzo" => (&[Contadorinicio, Contador, Puntos], &[]),
            "eligepieza" | "fin" => (&[Pieza, C, Squares], &["dentro"]),
            "choque" => (&[], &["c1 d1", "c2 d2", "c3 d3", "c4 d4", "haychoque"]),
            "lineasiono" => (&[Puntos], &["i j", "cuenta", "hubolinea"]),
            "haylinea" => (&[Puntos], &["ylinea"]),
            "caer" | "caehasta" => (&[Puntos], &["ii jj", "dentrocolor", "k"]),
            "parapieza" => (&[C, Squares, Contador], &[]),
            "juego" | "bajapieza" => (&[Giro, Squares, Contador], &["tecla"]),
            _ => (&[Pieza, Giro, Squares], &["haychoque"]),
        };
        let globals = globals.iter().flat_map(|variable| {
            variable
                .names()
                .iter()
                .copied()
                .zip(variable.values(&self.state.variables))
        });
        let locals = locals
            .iter()
            .filter_map(|name| self.locals.iter().find(|(known, _)| known == name).cloned());
        let shown: Vec<(&str, String)> = globals.chain(locals).collect();
        let latest = self
            .changes
            .iter()
            .rfind(|names| shown.iter().any(|(name, _)| names.contains(name)));
        let watch = |(name, value)| Watch {
            name,
            value,
            changed: latest.is_some_and(|names| names.contains(&name)),
        };
        shown.into_iter().map(watch).collect()
    }
}

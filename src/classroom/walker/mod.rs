//! Follows a listing through one key or one fall, to learn which of its words run.
//!
//! Reading the text cannot tell that: a `penup` may run once where the Rust has four. So this obeys
//! the LOGO that a pupil writes, and draws nothing. At anything else it gives up, and what it has
//! not reached is left unmarked. A test sets it against real UCBLogo, word for word.

mod primitives;
#[cfg(all(test, feature = "window"))]
mod tests;
mod value;

pub use value::Spot;

use crate::backstage::PROCEDURES;
use crate::play::Tables;
use crate::turtle::events::{Cell, Variables};
use crate::ucblogo::listing::Procedure;
use std::collections::HashMap;
use std::rc::Rc;
use value::Value;

/// A full well's cascade takes about a tenth of these words. More is an endless loop.
const MOST_WORDS: usize = 3_000_000;
const MOST_DEPTH: usize = 60;

/// How the game stands, and what is about to happen to it.
pub struct Outset<'a> {
    /// Where LOGO is waiting: `inicio`, `juego` or `fin`.
    pub procedure: &'static str,
    pub key: Option<char>,
    pub variables: &'a Variables,
    pub tables: &'a Tables,
    /// What `random` gives, and the squares of a game file's board, which are laid just then.
    pub piece: i64,
    pub laid: Vec<Cell>,
}

/// A word that ran, and the word of the game's procedure that led to it through any helpers.
pub type Trail = [Spot; 2];

/// One run of one of the game's 38 procedures.
pub struct Run {
    pub name: Rc<str>,
    pub called_at: Option<Trail>,
    pub has_returned: bool,
}

/// A command of the turtle, a table access, or a `make` of a variable that the game reports.
pub struct Deed {
    /// An index into the runs.
    pub run: usize,
    /// With its inputs worked out, as in `fd 10` or `mditem tabla 4 5`.
    pub words: String,
    pub site: Trail,
}

#[derive(Default)]
pub struct Walk {
    pub runs: Vec<Run>,
    pub deeds: Vec<Deed>,
    /// The `rc` or `juego` at which it waits for the next input, and in which run.
    pub end: Option<(usize, Trail)>,
}

struct Definition {
    inputs: Vec<Rc<str>>,
    body: Vec<Value>,
}

/// A listing, ready to be followed.
pub struct Program(HashMap<String, Definition>);

impl Program {
    pub fn of(procedures: &[Procedure]) -> Self {
        let define = |procedure: &Procedure| {
            let lines: Vec<_> = procedure.text.lines().zip(procedure.line..).collect();
            let title = value::parse(&lines[..1]).into_iter().skip(2);
            let definition = Definition {
                inputs: title
                    .filter_map(|input| Some(input.word()?.trim_start_matches(':').into()))
                    .collect(),
                body: value::parse(&lines[1..lines.len() - 1]),
            };
            (procedure.name.clone(), definition)
        };
        Self(procedures.iter().map(define).collect())
    }

    pub fn walk(&self, outset: Outset) -> Walk {
        let numbers = outset
            .variables
            .0
            .iter()
            .map(|&(name, value)| (name, Value::Number(value as f64)));
        let tables =
            ["tabla", "tablacolor"].map(|name| (name, Value::table(outset.tables.named(name))));
        let globals = numbers.chain(tables).chain([("tecla", Value::Number(0.0))]);
        let mut walker = Walker {
            program: self,
            globals: globals.map(|(name, value)| (name.into(), value)).collect(),
            locals: Vec::new(),
            walk: Walk::default(),
            run: 0,
            outer: None,
            depth: 0,
            words: 0,
            outset,
        };
        let _ = walker.call(&walker.outset.procedure.into(), Vec::new(), None);
        walker.walk
    }
}

/// Why a list of instructions was left before its end.
enum Exit {
    Return(Option<Value>),
    /// It waits for the next input, or it cannot be followed.
    Halt,
}

type Flow<T = Option<Value>> = Result<T, Exit>;

struct Walker<'a> {
    program: &'a Program,
    outset: Outset<'a>,
    globals: HashMap<Rc<str>, Value>,
    locals: Vec<(Rc<str>, Value)>,
    walk: Walk,
    run: usize,
    /// The word of the running procedure that called the helper in progress.
    outer: Option<Spot>,
    depth: usize,
    words: usize,
}

impl Walker<'_> {
    fn site(&self, spot: Spot) -> Trail {
        [spot, self.outer.unwrap_or(spot)]
    }

    fn halt_at(&mut self, spot: Spot) -> Flow {
        self.walk.end = Some((self.run, self.site(spot)));
        Err(Exit::Halt)
    }

    fn call(&mut self, name: &Rc<str>, inputs: Vec<Value>, spot: Option<Spot>) -> Flow {
        let definition = self.program.0.get(&**name).ok_or(Exit::Halt)?;
        let before = (self.run, self.outer, self.locals.len());
        let is_the_games = PROCEDURES.contains(&&**name);
        match spot {
            Some(spot) if &**name == "juego" => return self.halt_at(spot),
            Some(spot) if !is_the_games => self.outer = self.outer.or(Some(spot)),
            _ => {
                let called_at = spot.map(|spot| self.site(spot));
                (self.run, self.outer) = (self.walk.runs.len(), None);
                self.walk.runs.push(Run {
                    name: name.clone(),
                    called_at,
                    has_returned: false,
                });
            }
        }
        self.locals
            .extend(definition.inputs.iter().cloned().zip(inputs));
        let (Ok(result) | Err(Exit::Return(result))) = self.obey(&definition.body) else {
            return Err(Exit::Halt);
        };
        self.walk.runs[self.run].has_returned |= is_the_games;
        (self.run, self.outer) = (before.0, before.1);
        self.locals.truncate(before.2);
        Ok(result)
    }

    /// Runs a list, and gives the value of its last expression.
    fn obey(&mut self, mut code: &[Value]) -> Flow {
        let mut last = None;
        self.count()?;
        while !code.is_empty() {
            last = self.expression(&mut code, 0)?;
        }
        Ok(last)
    }

    fn count(&mut self) -> Flow<()> {
        self.words += 1;
        if self.words > MOST_WORDS {
            Err(Exit::Halt)
        } else {
            Ok(())
        }
    }

    /// Takes in the operators that bind more tightly than `level`.
    fn expression(&mut self, code: &mut &[Value], level: u8) -> Flow {
        self.depth += 1;
        let first = if self.depth > MOST_DEPTH {
            Err(Exit::Halt)
        } else {
            self.operand(code)
        };
        self.depth -= 1;
        let mut left = first?;
        while let (Some(value), Some(operator)) = (&left, code.first().and_then(Value::word)) {
            let binding = match operator {
                "=" | "<" | ">" | "<=" | ">=" | "<>" => 1,
                "+" | "-" => 2,
                "*" | "/" => 3,
                _ => 0,
            };
            if binding <= level {
                break;
            }
            *code = &code[1..];
            let right = self.input(code, binding)?;
            left = Some(value.infix(operator, &right).ok_or(Exit::Halt)?);
        }
        Ok(left)
    }

    fn input(&mut self, code: &mut &[Value], level: u8) -> Flow<Value> {
        self.expression(code, level)?.ok_or(Exit::Halt)
    }

    fn operand(&mut self, code: &mut &[Value]) -> Flow {
        self.count()?;
        let first = code.split_off_first().ok_or(Exit::Halt)?;
        let Value::Word(word, spot) = first else {
            return Ok(Some(first.clone()));
        };
        match word.split_at_checked(1).unwrap_or_default() {
            ("\"", text) => return Ok(Some(Value::text(text))),
            (":", name) => return self.variable(name).map(|value| Some(value.clone())),
            ("(", _) => return self.bracketed(code),
            _ => {}
        }
        let own = self.program.0.get(&**word).map(|own| own.inputs.len());
        let Some(count) = own.or_else(|| primitives::inputs(word)) else {
            // UCBLogo lets a variable be read without its colon.
            return self.variable(word).map(|value| Some(value.clone()));
        };
        let inputs = (0..count)
            .map(|_| self.input(code, 0))
            .collect::<Flow<Vec<_>>>()?;
        match own {
            Some(_) => self.call(word, inputs, Some(*spot)),
            None => self.primitive(word, &inputs, *spot),
        }
    }

    /// Brackets hold one expression, or a primitive with as many inputs as there are.
    fn bracketed(&mut self, code: &mut &[Value]) -> Flow {
        let closes = |code: &[Value]| code.first().and_then(Value::word) == Some(")");
        let result = match *code {
            [Value::Word(name, spot), rest @ ..] if primitives::ANY_INPUTS.contains(&&**name) => {
                let mut inputs = Vec::new();
                *code = rest;
                while !closes(code) {
                    inputs.push(self.input(code, 0)?);
                }
                self.primitive(name, &inputs, *spot)?
            }
            _ => self.expression(code, 0)?,
        };
        let closed = closes(code).then(|| code.split_off_first());
        closed.map(|_| result).ok_or(Exit::Halt)
    }

    fn variable(&mut self, name: &str) -> Flow<&mut Value> {
        let local = self.locals.iter_mut().rfind(|(own, _)| &**own == name);
        local
            .map(|(_, value)| value)
            .or_else(|| self.globals.get_mut(name))
            .ok_or(Exit::Halt)
    }
}

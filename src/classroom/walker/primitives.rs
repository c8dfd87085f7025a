//! The primitives that a walk can follow.

use super::value::{Spot, Value};
use super::{Deed, Exit, Flow, Walker};

/// By the number of inputs that they take. A short name follows its usual one, after a `/`.
const KNOWN: [&str; 4] = [
    "penup/pu pendown/pd clearscreen/cs hideturtle/ht showturtle/st stop keyp/key? rc/readchar",
    "fd/forward back/bk rt/right lt/left setpencolor/setpc setpensize label wait output/op local \
     not first last butfirst/bf count emptyp/empty? random array mdarray ignore print/pr",
    "setxy make localmake if for while repeat list item lput fput and or equalp/equal? word mditem",
    "ifelse mdsetitem setitem",
];

/// Those that take more inputs, or fewer, inside brackets.
pub const ANY_INPUTS: [&str; 8] = [
    "list", "and", "or", "word", "local", "print", "array", "mdarray",
];

/// A primitive's usual name and its number of inputs.
fn look_up(name: &str) -> Option<(&'static str, usize)> {
    use std::collections::HashMap;
    use std::sync::LazyLock;
    static NAMES: LazyLock<HashMap<&str, (&str, usize)>> = LazyLock::new(|| {
        let mut names = HashMap::new();
        for (inputs, row) in KNOWN.iter().enumerate() {
            for both in row.split(' ') {
                let (usual, short) = both.split_once('/').unwrap_or((both, both));
                names.extend([(usual, (usual, inputs)), (short, (usual, inputs))]);
            }
        }
        names
    });
    NAMES.get(name).copied()
}

pub fn inputs(name: &str) -> Option<usize> {
    Some(look_up(name)?.1)
}

fn known<T>(found: Option<T>) -> Flow<T> {
    found.ok_or(Exit::Halt)
}

impl Walker<'_> {
    pub(super) fn primitive(&mut self, name: &str, inputs: &[Value], spot: Spot) -> Flow {
        let name = known(look_up(name))?.0;
        match (name, inputs) {
            ("stop" | "output", _) => return Err(Exit::Return(inputs.first().cloned())),
            ("if" | "ifelse", [test, branches @ ..]) => {
                let branch = branches.get(usize::from(!self.is_true(test)?));
                return branch.map_or(Ok(None), |branch| self.obey(known(branch.list())?));
            }
            ("repeat", [times, Value::List(body)]) => {
                for _ in 0..known(times.number())? as usize {
                    self.obey(body)?;
                }
            }
            ("while", [test, Value::List(body)]) => {
                while self.is_true(test)? {
                    self.obey(body)?;
                }
            }
            ("for", [Value::List(control), Value::List(body)]) => {
                self.count_through(control, body)?
            }
            ("local", _) => {
                for name in inputs
                    .iter()
                    .flat_map(|input| input.list().unwrap_or(std::slice::from_ref(input)))
                {
                    self.locals
                        .push((known(name.word())?.into(), Value::text("")));
                }
            }
            ("localmake", [Value::Word(name, _), value]) => {
                self.locals.push((name.clone(), value.clone()))
            }
            ("make", [Value::Word(name, _), value]) => {
                if name.starts_with("tabla")
                    || self
                        .outset
                        .variables
                        .0
                        .iter()
                        .any(|(known, _)| *known == &**name)
                {
                    self.did(format!("make {name} {value}"), spot);
                }
                match self.variable(name) {
                    Ok(variable) => *variable = value.clone(),
                    Err(_) => _ = self.globals.insert(name.clone(), value.clone()),
                }
            }
            ("mditem" | "mdsetitem", [Value::List(cell), table, value @ ..]) => {
                let [x, y] = &**cell else {
                    return Err(Exit::Halt);
                };
                let column = known(table.item(x))?;
                let is_it = |name: &&str| self.globals[*name].equals(table);
                let table = ["tabla", "tablacolor"]
                    .into_iter()
                    .find(is_it)
                    .unwrap_or_default();
                let Some(value) = value.first() else {
                    self.did(format!("mditem {table} {x} {y}"), spot);
                    return known(column.item(y)).map(Some);
                };
                self.did(format!("mdsetitem {table} {x} {y} {value}"), spot);
                known(column.set_item(y, value))?;
            }
            ("setitem", [place, array, value]) => known(array.set_item(place, value))?,
            ("keyp", _) => return Ok(Some(Value::truth(self.outset.key.is_some()))),
            ("rc", _) => return self.read_key(spot),
            ("random", _) => return self.random(),
            ("ignore" | "print", _) => {}
            ("penup" | "pendown" | "clearscreen" | "hideturtle" | "showturtle" | "label", _) => {
                self.did(name.into(), spot)
            }
            ("fd" | "back" | "rt" | "lt" | "setpencolor" | "setpensize" | "wait", [input]) => {
                self.did(format!("{name} {input}"), spot)
            }
            ("setxy", [x, y]) => self.did(format!("setxy {x} {y}"), spot),
            _ => return known(operation(name, inputs)).map(Some),
        }
        Ok(None)
    }

    fn did(&mut self, words: String, spot: Spot) {
        let (run, site) = (self.run, self.site(spot));
        self.walk.deeds.push(Deed { run, words, site });
    }

    /// UCBLogo also takes a test between square brackets.
    fn is_true(&mut self, test: &Value) -> Flow<bool> {
        match test {
            Value::List(code) => known(self.obey(code)?.as_ref().and_then(truth)),
            _ => known(truth(test)),
        }
    }

    /// `for`, whose list holds a name, a start, an end and perhaps a step.
    fn count_through(&mut self, mut control: &[Value], body: &[Value]) -> Flow<()> {
        let name = known(control.split_off_first().and_then(Value::word))?;
        let mut numbers = Vec::new();
        while !control.is_empty() {
            numbers.push(known(self.input(&mut control, 0)?.number())?);
        }
        let (mut now, end, step) = match numbers[..] {
            [start, end] => (start, end, if start > end { -1.0 } else { 1.0 }),
            [start, end, step] => (start, end, step),
            _ => return Err(Exit::Halt),
        };
        let place = self.locals.len();
        self.locals.push((name.into(), Value::Number(now)));
        while (end - now) * step >= 0.0 {
            self.locals[place].1 = Value::Number(now);
            self.obey(body)?;
            now = known(self.locals[place].1.number())? + step;
        }
        self.locals.truncate(place);
        Ok(())
    }

    fn read_key(&mut self, spot: Spot) -> Flow {
        let Some(key) = self.outset.key.take() else {
            return self.halt_at(spot);
        };
        if self.outset.procedure != "juego" {
            // The screen was drawn before this key came.
            self.walk.deeds.clear();
        }
        Ok(Some(Value::text(&key.to_lowercase().to_string())))
    }

    fn random(&mut self) -> Flow {
        for cell in std::mem::take(&mut self.outset.laid) {
            let [x, y, value] =
                [cell.x, cell.y, cell.value.into()].map(|number| Value::Number(number.into()));
            known(known(self.variable(cell.table)?.item(&x))?.set_item(&y, &value))?;
        }
        Ok(Some(Value::Number(self.outset.piece as f64)))
    }
}

fn truth(value: &Value) -> Option<bool> {
    value.word()?.parse().ok()
}

/// The primitives that only work a value out. Nothing larger than a game needs is made.
fn operation(name: &str, inputs: &[Value]) -> Option<Value> {
    let size = |number: &Value| Some(number.number()? as usize).filter(|&size| size <= 100);
    let blank = |size| Value::array((0..size).map(|_| Value::List([].into())));
    let truths = || inputs.iter().map(truth).collect::<Option<Vec<_>>>();
    let from_one = |rest: &[Value]| rest.iter().all(|origin| origin.number() == Some(1.0));
    let is_flat = |value: &Value| {
        value
            .list()
            .is_none_or(|items| items.iter().all(|item| item.list().is_none()))
    };
    Some(match (name, inputs) {
        ("list", _) if inputs.iter().all(is_flat) => Value::List(inputs.into()),
        ("word", _) => Value::text(
            Some(&inputs.iter().map(Value::to_string).collect::<String>())
                .filter(|word| word.len() < 100)?,
        ),
        ("not", [test]) => Value::truth(!truth(test)?),
        ("and", _) => Value::truth(!truths()?.contains(&false)),
        ("or", _) => Value::truth(truths()?.contains(&true)),
        ("equalp", [a, b]) => Value::truth(a.equals(b)),
        ("emptyp", [value]) => {
            Value::truth(value.word() == Some("") || value.list().is_some_and(<[_]>::is_empty))
        }
        ("item", [place, things]) => things.item(place)?,
        ("first", [Value::List(items)]) => items.first()?.clone(),
        ("last", [Value::List(items)]) => items.last()?.clone(),
        ("butfirst", [Value::List(items)]) => Value::List(items.get(1..)?.into()),
        ("count", [Value::List(items)]) => Value::Number(items.len() as f64),
        ("lput" | "fput", [item, Value::List(items)]) if is_flat(item) && items.len() < 100 => {
            let mut items = items.to_vec();
            items.insert(if name == "lput" { items.len() } else { 0 }, item.clone());
            Value::List(items.into())
        }
        ("array", [count, rest @ ..]) if from_one(rest) => blank(size(count)?),
        ("mdarray", [Value::List(sizes), rest @ ..]) if sizes.len() == 2 && from_one(rest) => {
            let rows = size(&sizes[1])?;
            Value::array((0..size(&sizes[0])?).map(|_| blank(rows)))
        }
        _ => return None,
    })
}

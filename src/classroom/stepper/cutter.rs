//! Turns the events of one input into steps, and finds each step's line of Rust.

use super::episode::{Action, Call, Place, Step};
use crate::source::{Function, Source};
use crate::turtle::events::{Event, Variables, What};

/// `first` and `last` are the variables before and after the events.
pub fn cut(
    source: &'static Source,
    events: &[Event],
    first: Variables,
    last: &Variables,
) -> (Vec<Call>, Vec<Step>) {
    let mut cutter = Cutter {
        source,
        calls: Vec::new(),
        steps: Vec::new(),
        running: None,
        known: first,
        since: 0,
    };
    cutter.cut(events, last);
    (cutter.calls, cutter.steps)
}

struct Cutter {
    source: &'static Source,
    calls: Vec<Call>,
    steps: Vec<Step>,
    running: Option<usize>,
    /// The variables as last reported, and the first step after that report.
    known: Variables,
    since: usize,
}

impl Cutter {
    fn cut(&mut self, events: &[Event], last: &Variables) {
        let mut staging = false;
        for (event, done) in events.iter().zip(1..) {
            let source = self.source;
            let here = || place(source, event.at.file, event.at.line as usize);
            match &event.what {
                What::Staging(begun) => staging = *begun,
                _ if staging => {}
                What::Call(name) => self.enter(name, done),
                What::Return => self.leave(done),
                What::Variables(now) => self.notice(now),
                What::Turtle(command, _) => {
                    self.push(Action::Turtle(*command, false), here(), done)
                }
                What::Read(cell) => self.push(Action::Read(*cell), here(), done),
                What::Write(cell) => self.push(Action::Write(*cell), here(), done),
                What::NewTable(table) => self.push(Action::NewTable(table), here(), done),
                What::Wait(sixtieths) => self.push(Action::Wait(*sixtieths), here(), done),
                // A mark belongs to the command before it.
                What::Line(_)
                | What::Label(_)
                | What::Shape(_)
                | What::Fill(..)
                | What::Background(_)
                | What::Clear => {
                    if let Some(Step {
                        action: Action::Turtle(_, stroke),
                        events,
                        ..
                    }) = self.steps.last_mut()
                    {
                        (*stroke, *events) = (matches!(event.what, What::Line(_)), done);
                    }
                }
            }
        }
        self.notice(last);
        // It ends waiting in `fin`, or else in the first procedure that it entered.
        let fin = self.calls.iter().position(|call| call.name == "fin");
        let entered = self.steps.iter().find(|step| step.action == Action::Enter);
        let first = fin.or(entered.map(|step| step.call));
        let call = first.unwrap_or_else(|| self.open("juego"));
        let name = self.calls[call].name;
        let place = self.source.function(name).map(|function| Place {
            function,
            line: function.lines().end - 1,
        });
        self.steps.push(Step {
            action: Action::Done,
            call,
            place,
            events: events.len(),
        });
    }

    fn open(&mut self, name: &'static str) -> usize {
        let depth = self
            .running
            .map_or(1, |caller| self.calls[caller].depth + 1);
        let called_at = self
            .running
            .and_then(|caller| call_site(self.source, &self.calls[caller], name));
        self.calls.push(Call {
            name,
            function: self.source.function(name),
            called_at,
            caller: self.running,
            depth,
            line: 0,
        });
        *self.running.insert(self.calls.len() - 1)
    }

    fn enter(&mut self, name: &'static str, events: usize) {
        self.open(name);
        self.push(
            Action::Enter,
            self.source.function(name).map(|function| Place {
                function,
                line: function.line,
            }),
            events,
        );
    }

    fn leave(&mut self, events: usize) {
        let Some(ended) = self.running else { return };
        self.running = self.calls[ended].caller;
        if self.running.is_some() {
            self.push(Action::Back(ended), self.calls[ended].called_at, events);
        }
    }

    fn push(&mut self, action: Action, place: Option<Place>, events: usize) {
        // Only the second half of `inicio` runs outside a call.
        let call = self.running.unwrap_or_else(|| self.open("inicio"));
        if let Some(place) = place.filter(|place| place.function.name == self.calls[call].name) {
            self.calls[call].line = place.line;
        }
        self.steps.push(Step {
            action,
            call,
            place,
            events,
        });
    }

    /// Variables are reported only at calls, to keep the port free of plumbing. A change is put
    /// back where it happened: after the first step since the last report that an assignment to
    /// that variable follows in the source.
    fn notice(&mut self, now: &Variables) {
        let mut sets: Vec<(usize, Option<Place>, Vec<_>)> = Vec::new();
        let line = |place: Option<Place>| place.map(|place| place.line);
        let changed = now
            .0
            .iter()
            .filter(|(name, value)| self.known.get(name) != *value);
        for &variable in changed {
            let found = (self.since..self.steps.len()).find_map(|index| {
                Some((
                    index,
                    assignment_after(self.steps[index].place?, variable.0)?,
                ))
            });
            let (after, place) = found.unwrap_or((self.steps.len().saturating_sub(1), None));
            match sets
                .iter_mut()
                .find(|set| (set.0, line(set.1)) == (after, line(place)))
            {
                Some(set) => set.2.push(variable),
                None => sets.push((after, place, vec![variable])),
            }
        }
        sets.sort_by_key(|set| (set.0, line(set.1)));
        for (after, place, variables) in sets.into_iter().rev() {
            if let Some(before) = self.steps.get(after) {
                let step = Step {
                    action: Action::Set(variables),
                    place,
                    ..*before
                };
                self.steps.insert(after + 1, step);
            }
        }
        (self.known, self.since) = (now.clone(), self.steps.len());
    }
}

/// The compiler writes the path in the system's way, and perhaps in full.
fn place(source: &'static Source, file: &str, line: usize) -> Option<Place> {
    let in_file = |path: &str| {
        path.rsplit('/')
            .zip(file.rsplit(['/', '\\']))
            .all(|(ours, theirs)| ours == theirs)
    };
    let function = source
        .functions
        .iter()
        .find(|function| function.lines().contains(&line) && in_file(function.file))?;
    Some(Place { function, line })
}

/// Where a running procedure, or one of its helpers, calls `callee`. Of several places, it is the
/// next after the last line reached, provided that no choice lies between.
fn call_site(source: &'static Source, caller: &Call, callee: &str) -> Option<Place> {
    let own = caller.function?;
    let sites = |function: &'static Function| {
        let calls = function.calls.iter().filter(|(name, _)| name == callee);
        calls.map(move |&(_, line)| Place { function, line })
    };
    let all: Vec<Place> = [own]
        .into_iter()
        .chain(source.helpers(own))
        .flat_map(sites)
        .collect();
    if let [only] = all[..] {
        return Some(only);
    }
    let next = sites(own).find(|site| site.line > caller.line)?;
    let mut between = own
        .code
        .lines()
        .zip(own.line..)
        .filter(|(_, line)| (caller.line + 1..=next.line).contains(line));
    let chooses = |text: &str| {
        ["if ", "=>", "}", "while "]
            .iter()
            .any(|word| text.contains(word))
    };
    (!between.any(|(text, _)| chooses(text))).then_some(next)
}

/// The line after `place` that gives a variable its value: `None` if there is none, and
/// `Some(None)` if there are several.
fn assignment_after(place: Place, variable: &str) -> Option<Option<Place>> {
    let fields = match variable {
        "pieza" => ["pieza", "pieza.forma"],
        "c" => ["pieza", "pieza.color"],
        "giro" => ["pieza", "pieza.giro"],
        _ if variable.starts_with(['x', 'y']) => ["pieza", "pieza.casillas"],
        _ => [variable; 2],
    };
    let sets = |text: &str| {
        let mut words = text.split_once("self.").unwrap_or_default().1.split(' ');
        words.next().is_some_and(|field| fields.contains(&field))
            && matches!(words.next(), Some("=" | "+=" | "-=" | "*="))
    };
    let lines = place.function.code.lines().zip(place.function.line..);
    let mut found = lines.filter(|&(text, line)| line > place.line && sets(text));
    let (_, line) = found.next()?;
    Some(found.next().is_none().then_some(Place { line, ..place }))
}

//! Turns the events of one input into steps, and finds each step's line of Rust.

use super::episode::{Action, Call, Place, Step};
use super::variable::Variable;
use crate::tools::{book::Function, book::JUEGO};
use crate::turtle::events::{Event, Variables, What};

/// `first` and `last` are the variables before and after the events.
pub fn cut(events: &[Event], first: Variables, last: &Variables) -> (Vec<Call>, Vec<Step>) {
    let mut cutter = Cutter {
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
            let here = || place(event.at.file, event.at.line as usize);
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
        let place = JUEGO.function(name).map(|function| Place {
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
        self.calls.push(Call {
            name,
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
            JUEGO.function(name).map(|function| Place {
                function,
                line: function.line,
            }),
            events,
        );
    }

    fn leave(&mut self, events: usize) {
        let Some(ended) = self.running else { return };
        self.running = self.calls[ended].caller;
        if let Some(caller) = self.running {
            let name = self.calls[ended].name;
            self.push(
                Action::Back(name),
                call_site(&self.calls[caller], name),
                events,
            );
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
        let mut sets: Vec<(usize, Option<Place>, Vec<Variable>)> = Vec::new();
        let line = |place: Option<Place>| place.map(|place| place.line);
        for variable in Variable::ALL
            .into_iter()
            .filter(|variable| variable.differs(&self.known, now))
        {
            let found = (self.since..self.steps.len()).find_map(|index| {
                Some((
                    index,
                    Some(assignment_after(self.steps[index].place?, variable)?),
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
                    action: Action::Set(variables, now.clone()),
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
fn place(file: &str, line: usize) -> Option<Place> {
    let in_file = |path: &str| {
        path.rsplit('/')
            .zip(file.rsplit(['/', '\\']))
            .all(|(ours, theirs)| ours == theirs)
    };
    let function = JUEGO
        .functions
        .iter()
        .find(|function| function.lines().contains(&line) && in_file(function.file))?;
    Some(Place { function, line })
}

/// Where a running procedure, or one of its helpers, calls `callee`.
fn call_site(caller: &Call, callee: &str) -> Option<Place> {
    let own = JUEGO.function(caller.name)?;
    let sites = |function: &'static Function| {
        function
            .calls
            .iter()
            .filter(|(name, _)| name == callee)
            .map(move |&(_, line)| Place { function, line })
    };
    sites(own)
        .find(|site| site.line > caller.line)
        .or_else(|| sites(own).next_back())
        .or_else(|| JUEGO.helpers(own).into_iter().flat_map(sites).next())
}

fn assignment_after(place: Place, variable: Variable) -> Option<Place> {
    let mut lines = place.function.code.lines().zip(place.function.line..);
    let (_, line) = lines.find(|&(text, line)| line > place.line && variable.is_set_by(text))?;
    Some(Place { line, ..place })
}

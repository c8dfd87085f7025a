//! The mark for each case of an exercise.

use super::dots::Dots;
use super::exercise::{Case, Exercise};
use super::judge;
use crate::backstage::Lang;
use crate::play::Fault;
use crate::play::game_file::Outcome;
use crate::turtle::Canvas;

/// How one case went.
pub enum Verdict {
    Pass,
    /// It is wrong. The text is what was expected and what happened, as indented lines.
    Miss(String),
    /// The same for a drawing, with both drawings for a picture file.
    Unlike(String, Box<Canvas>),
    /// The student's own file is missing or does not compile, so no case was tried.
    Refused(String),
    /// The Rust game did not reach the end of the keys.
    Stopped {
        cause: String,
        hint: &'static str,
    },
    /// The listing stopped before the end of the keys: with its file, its line and UCBLogo's
    /// message.
    Error(String),
}

pub struct Mark {
    pub verdict: Verdict,
    /// What the student's own `println!` wrote.
    pub printed: String,
}

impl From<Verdict> for Mark {
    fn from(verdict: Verdict) -> Self {
        let printed = String::new();
        Self { verdict, printed }
    }
}

impl Mark {
    pub fn is_pass(&self) -> bool {
        matches!(self.verdict, Verdict::Pass)
    }
}

pub fn passed(marks: &[Mark]) -> usize {
    marks.iter().filter(|mark| mark.is_pass()).count()
}

pub fn first_miss<'a>(exercise: &'a Exercise, marks: &'a [Mark]) -> Option<(&'a Case, &'a Mark)> {
    exercise
        .cases
        .iter()
        .zip(marks)
        .find(|(_, mark)| !mark.is_pass())
}

/// The message of the first case in which a listing stopped.
pub fn first_error(marks: &[Mark]) -> Option<&str> {
    marks.iter().find_map(|mark| match &mark.verdict {
        Verdict::Error(message) => Some(message.as_str()),
        _ => None,
    })
}

pub fn verdict(case: &Case, trace: &str, outcome: Option<Outcome>, lang: Lang) -> Verdict {
    judged(case, &Dots::after(trace, &case.game.board), outcome, lang)
}

pub fn judged(case: &Case, screen: &Dots, outcome: Option<Outcome>, lang: Lang) -> Verdict {
    judge::miss(case, screen, outcome.as_ref(), lang).map_or(Verdict::Pass, Verdict::Miss)
}

const PANIC: (&str, &str) = (
    "Mira esa línea. `index out of bounds` es pedir un elemento que no existe: Rust cuenta desde 0. `overflow` es un número que no cabe, como unos puntos negativos.",
    "Look at that line. `index out of bounds` is asking for an item that is not there: Rust counts from 0. `overflow` is a number that does not fit, such as a score below 0.",
);

/// For a program of the student's own, with what its turtle said of it, if it ended in time.
pub fn stopped_own(tried: &str, complaint: Option<&str>, lang: Lang) -> Verdict {
    let complaint = complaint.unwrap_or(lang.pick(
        "El programa no ha llegado al final.",
        "The program did not reach its end.",
    ));
    let hint = match complaint.contains("panic") {
        true => lang.pick(PANIC.0, PANIC.1),
        false => lang.pick(
            "Un bucle necesita algo que cambie en cada vuelta, y una función que se llama a sí misma, un caso en el que no lo haga.",
            "A loop needs something that changes each time round, and a function that calls itself needs a case in which it does not.",
        ),
    };
    // What follows the turtle's question is about a flag of its own.
    let complaint = complaint.split_inclusive('?').next().unwrap_or_default();
    let cause = format!("{tried}{complaint}");
    Verdict::Stopped { cause, hint }
}

pub fn stopped(fault: &Fault, lang: Lang) -> Verdict {
    let hint = match fault {
        Fault::Panic(..) => lang.pick(PANIC.0, PANIC.1),
        Fault::Endless(..) => lang.pick(
            "Revisa cada `while` o `loop` que hayas tocado. Algo tiene que cambiar en cada vuelta para que acabe.",
            "Check each `while` or `loop` that you touched. Something must change each time round for it to end.",
        ),
        _ => lang.pick(
            "Una función que se llama a sí misma necesita un caso en el que no lo haga. `lineasiono` solo lo hace mientras quede una fila llena.",
            "A function that calls itself needs a case in which it does not. `lineasiono` does so only for as long as a full row is left.",
        ),
    };
    let cause = fault.message().get(lang).into();
    Verdict::Stopped { cause, hint }
}

//! The mark for each case of an exercise.

use super::exercise::{Case, Exercise};
use super::judge;
use crate::{backstage::Lang, tools::game_file::Outcome};

/// How the playing of one case ended.
pub enum Ending {
    Played {
        trace: String,
        outcome: Option<Outcome>,
    },
    /// With the place and Rust's message.
    Panicked(String),
    Endless,
    /// The process died without a word, as it does when its stack overflows.
    Crashed,
}

/// How one case went.
pub enum Verdict {
    Pass,
    /// With what was expected and what happened, as indented lines.
    Miss(String),
    /// The Rust game did not reach the end of the keys.
    Stopped {
        cause: String,
        hint: &'static str,
    },
    /// Nor did the listing: with its file, its line and UCBLogo's message.
    Error(String),
}

pub struct Mark {
    pub verdict: Verdict,
    /// What the student's own `println!` wrote.
    pub printed: String,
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

pub fn verdict(case: &Case, ending: Ending, lang: Lang) -> Verdict {
    let (cause, hint) = match ending {
        Ending::Played { trace, outcome } => {
            let miss = judge::miss(case, &trace, outcome.as_ref(), lang);
            return miss.map_or(Verdict::Pass, Verdict::Miss);
        }
        Ending::Panicked(message) => lang.pick(
            (
                format!("El juego se ha parado con un error (un «panic») en {message}"),
                "Mira esa línea. `index out of bounds` es pedir un elemento que no existe: Rust cuenta desde 0. `overflow` es un número que no cabe, como unos puntos negativos.",
            ),
            (
                format!("The game stopped with an error (a panic) at {message}"),
                "Look at that line. `index out of bounds` is asking for an item that is not there: Rust counts from 0. `overflow` is a number that does not fit, such as a score below 0.",
            ),
        ),
        Ending::Endless => lang.pick(
            (
                "El juego no termina: hay un bucle sin fin.".into(),
                "Revisa cada `while` o `loop` que hayas tocado. Algo tiene que cambiar en cada vuelta para que acabe.",
            ),
            (
                "The game does not finish: there is an endless loop.".into(),
                "Check each `while` or `loop` that you touched. Something must change each time round for it to end.",
            ),
        ),
        Ending::Crashed => lang.pick(
            (
                "El juego se ha cerrado de golpe.".into(),
                "Suele ser una función que se llama a sí misma sin parar. `lineasiono` lo hace mientras quede una fila llena.",
            ),
            (
                "The game closed all at once.".into(),
                "The usual cause is a function that calls itself without end. `lineasiono` does so for as long as a full row is left.",
            ),
        ),
    };
    Verdict::Stopped { cause, hint }
}

//! The mark for each case of an exercise.

use super::exercise::{Case, Exercise};
use crate::backstage::Lang;
use crate::play::Fault;
use crate::turtle::Canvas;

/// How one case went.
pub enum Verdict {
    Pass,
    /// It is wrong in what the case is about, so the case's hint fits. The text is what was
    /// expected and what happened, as indented lines.
    Unequal(String),
    /// The same for a drawing, with both drawings for a picture file.
    Unlike(String, Box<Canvas>),
    /// It is wrong in some other way, which the text explains, and gets no hint.
    Aside(String),
    /// The case's call does not fit the student's file, or their tests do not do their job.
    Miss(String),
    /// The student's file is missing, does not compile or is not for this exercise, so no case was
    /// tried.
    Refused(String),
    /// The Rust game did not reach the end of the keys.
    Stopped {
        cause: String,
        hint: &'static str,
    },
    /// The listing stopped before the end of the keys: with its file, its line and UCBLogo's
    /// message.
    Error(String),
    /// It stopped in one of those two ways in ordinary play, so no case counts.
    Unplayable(Box<Self>),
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
    fn error(verdict: &Verdict) -> Option<&str> {
        match verdict {
            Verdict::Error(message) => Some(message),
            Verdict::Unplayable(stop) => error(stop),
            _ => None,
        }
    }
    marks.iter().find_map(|mark| error(&mark.verdict))
}

/// Why the answer stopped, in the first case in which it did.
pub fn first_stop(marks: &[Mark]) -> Option<&str> {
    fn stop(verdict: &Verdict) -> Option<&str> {
        match verdict {
            Verdict::Error(cause) | Verdict::Stopped { cause, .. } => cause.lines().last(),
            Verdict::Unplayable(inner) => stop(inner),
            _ => None,
        }
    }
    marks.iter().find_map(|mark| stop(&mark.verdict))
}

pub fn to_do(lang: Lang) -> &'static str {
    lang.pick(
        "Queda un `todo!()`. Bórralo, y escribe ahí tu código.",
        "A `todo!()` is left. Delete it, and write your code there.",
    )
}

/// What Rust's words for a panic mean.
fn panic_hint(words: &str, lang: Lang) -> &'static str {
    if words.contains("not yet implemented") {
        to_do(lang)
    } else if words.contains("out of bounds") {
        lang.pick(
            "`index out of bounds` es pedir un elemento que no existe: Rust cuenta desde 0.",
            "`index out of bounds` is asking for an item that is not there: Rust counts from 0.",
        )
    } else if ["kind: PermissionDenied", "kind: NotFound"]
        .iter()
        .any(|kind| words.contains(kind))
    {
        lang.pick(
            "Al corregir, tu programa está en otra carpeta, con copias de los archivos que nombra. Escribe solo el nombre del archivo, y cuenta con que puede no existir todavía.",
            "While it is marked, your program is in another folder, with copies of the files that it names. Give only the file's name, and allow for its not existing yet.",
        )
    } else if words.contains("with overflow") {
        lang.pick(
            "`overflow` es un número que no cabe en su tipo, como unos puntos negativos.",
            "`overflow` is a number that does not fit its type, such as a score below 0.",
        )
    } else {
        lang.pick(
            "Mira esa línea, y qué valores tienen ahí las variables.",
            "Look at that line, and at the values that the variables have there.",
        )
    }
}

/// For a program of the student's own, with what its turtle said of it, if it ended in time.
pub fn stopped_own(tried: &str, complaint: Option<&str>, lang: Lang) -> Verdict {
    let complaint = complaint.unwrap_or(lang.pick(
        "El programa no ha llegado al final.",
        "The program did not reach its end.",
    ));
    let hint = match complaint.contains("panic") {
        true => panic_hint(complaint, lang),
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
        Fault::Panic(_, text) => panic_hint(text, lang),
        Fault::Endless(..) => lang.pick(
            "Revisa cada `while` o `loop` que hayas tocado. Algo tiene que cambiar en cada vuelta para que acabe.",
            "Check each `while` or `loop` that you touched. Something must change each time round for it to end.",
        ),
        Fault::Recursion(_, name) if name == "lineasiono" => lang.pick(
            "Una función que se llama a sí misma necesita un caso en el que no lo haga. `lineasiono` solo lo hace mientras quede una fila llena.",
            "A function that calls itself needs a case in which it does not. `lineasiono` does so only for as long as a full row is left.",
        ),
        _ => lang.pick(
            "Una función que se llama a sí misma necesita un caso en el que no lo haga.",
            "A function that calls itself needs a case in which it does not.",
        ),
    };
    let cause = fault.message().get(lang).into();
    Verdict::Stopped { cause, hint }
}

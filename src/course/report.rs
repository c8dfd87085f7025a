//! What the `exercise` command says, in lines of at most 80 columns.

use super::exercise::{Case, Exercise};
use super::mark::{Mark, Verdict};
use crate::lang::Lang;
use anyhow::Result;
use std::path::{Path, PathBuf};

/// One less than a terminal's, because the Windows console breaks a line that fills it.
const WIDTH: usize = 79;
/// How a student builds the game and runs this command.
const CARGO: &str = "cargo run --no-default-features -- exercise";
/// The most lines shown of what a student's code printed.
const PRINTED_LINES: usize = 10;
/// The widest that the class table's first column grows.
const NAME_WIDTH: usize = 28;

/// Each exercise with its number, and how to begin one.
pub fn list(exercises: &[(usize, Exercise)], lang: Lang) -> String {
    let mut text = String::from(lang.pick(
        "Ejercicios, de fácil (*) a difícil (****):\n\n",
        "Exercises, from easy (*) to hard (****):\n\n",
    ));
    for (number, exercise) in exercises {
        let only = exercise
            .planted
            .as_ref()
            .map_or("", |_| lang.pick(" (solo en LOGO)", " (LOGO only)"));
        let lead = format!("{number:>3}  {:10} {:4}  ", exercise.name, stars(exercise));
        text += &wrap(&lead, &format!("{}{only}", exercise.title));
    }
    let (how, name) = lang.pick(
        ("Para leer uno y corregir tu juego:", "NOMBRE"),
        ("To read one and mark your game:", "NAME"),
    );
    text + &format!("\n{how}\n  {CARGO} {name}\n")
}

fn stars(exercise: &Exercise) -> String {
    "*".repeat(exercise.level.unwrap_or(0))
}

pub fn heading(exercise: &Exercise) -> String {
    wrap(
        "",
        &format!("{}: {} {}", exercise.name, exercise.title, stars(exercise)),
    ) + "\n"
}

/// The task, and where to begin it in LOGO or in Rust.
pub fn task(exercise: &Exercise, in_logo: bool, lang: Lang) -> String {
    let (lead, start) = match in_logo {
        true => (lang.pick("En LOGO: ", "In LOGO: "), &exercise.logo),
        false => (lang.pick("En Rust: ", "In Rust: "), &exercise.rust),
    };
    let start = start.as_ref().map(|start| wrap(lead, start) + "\n");
    heading(exercise) + &wrap("", &exercise.task) + "\n" + &start.unwrap_or_default()
}

/// How to mark the Rust again. `asked` is the exercise as it was named.
pub fn rust_steps(asked: &Path, lang: Lang) -> String {
    let again = lang.pick(
        "Cambia el código, guárdalo y vuelve a corregir con:",
        "Change the code, save it, and mark it again with:",
    );
    let logo = lang.pick(
        "Para hacerlo en LOGO, añade a esa orden: --copy respuesta.lg",
        "To do it in LOGO, add to that command: --copy answer.lg",
    );
    format!("{again}\n  {CARGO} {}\n{logo}\n", quoted(asked))
}

/// How to get a listing to edit, unless there is a `copy` already, and how to mark it.
pub fn logo_steps(asked: &Path, copy: Option<&Path>, lang: Lang) -> String {
    let file = quoted(copy.unwrap_or(Path::new(lang.pick("respuesta.lg", "answer.lg"))));
    let command = format!("  {CARGO} {}", quoted(asked));
    let first = match copy {
        Some(_) => wrap(
            "",
            &format!(
                "{} {file}.",
                lang.pick("Tu copia del listado es", "Your copy of the listing is")
            ),
        ),
        None => format!(
            "{}\n{command} --copy {file}\n",
            lang.pick(
                "Este ejercicio se hace en LOGO. Saca tu copia con:",
                "This exercise is done in LOGO. Get your copy with:"
            )
        ),
    };
    let then = lang.pick(
        "Edítala, guárdala y corrígela con:",
        "Edit it, save it, and mark it with:",
    );
    format!("{first}{then}\n{command} --listing {file}\n")
}

fn quoted(path: &Path) -> String {
    match path.display().to_string() {
        text if text.contains(' ') => format!("\"{text}\""),
        text => text,
    }
}

/// A line for each case, the first miss in full, and the verdict.
pub fn marks(exercise: &Exercise, marks: &[Mark], lang: Lang) -> String {
    let mut text = String::new();
    for (index, case) in exercise.cases.iter().enumerate() {
        let word = match marks.get(index).map(Mark::is_pass) {
            Some(true) => lang.pick("bien", "ok"),
            Some(false) => lang.pick("FALLA", "FAILS"),
            None => "-",
        };
        text += &wrap(&format!("  {word:7}"), &case.name);
    }
    let (passed, all) = (passed(marks), exercise.cases.len());
    let verdict = match first_miss(exercise, marks) {
        Some((case, mark)) => {
            text += &miss(case, mark, lang);
            lang.pick("Todavía no", "Not yet")
        }
        None => lang.pick("¡Superado!", "Passed!"),
    };
    let count = lang.pick(
        format!("Casos bien: {passed} de {all}."),
        format!("Cases right: {passed} of {all}."),
    );
    let stop = if passed == all { "" } else { "." };
    text + &format!("\n{verdict}{stop} {count}\n")
}

fn passed(marks: &[Mark]) -> usize {
    marks.iter().filter(|mark| mark.is_pass()).count()
}

fn first_miss<'a>(exercise: &'a Exercise, marks: &'a [Mark]) -> Option<(&'a Case, &'a Mark)> {
    exercise
        .cases
        .iter()
        .zip(marks)
        .find(|(_, mark)| !mark.is_pass())
}

fn miss(case: &Case, mark: &Mark, lang: Lang) -> String {
    let (what, hint) = match &mark.verdict {
        Verdict::Pass => return String::new(),
        Verdict::Miss(picture) => (picture.clone(), case.hint.as_deref()),
        Verdict::Stopped { cause, hint } => (wrap("  ", cause), Some(*hint)),
        Verdict::Error(message) => (
            wrap("  ", message),
            Some(lang.pick(
                "El listado no ha llegado al final. Mira esa línea: revisa los nombres, los corchetes y que cada bucle acabe.",
                "The listing did not reach the end. Look at that line: check names and brackets, and that every loop ends.",
            )),
        ),
    };
    let mut text = format!(
        "\n{}{what}",
        wrap(lang.pick("Primer fallo: ", "First miss: "), &case.name)
    );
    if !mark.printed.trim().is_empty() {
        text += lang.pick("  Tu código ha escrito:\n", "  Your code printed:\n");
        text.extend(
            mark.printed
                .lines()
                .take(PRINTED_LINES)
                .map(|line| wrap("    ", line)),
        );
    }
    let hint = hint.map(|hint| format!("\n{}", wrap(lang.pick("Pista: ", "Hint: "), hint)));
    text + &hint.unwrap_or_default()
}

/// The table for a class, which is printed a row at a time.
pub struct Table {
    /// The folder that all the listings are in, which the rows leave out.
    folder: PathBuf,
    width: usize,
    lang: Lang,
}

impl Table {
    pub fn new(listings: &[PathBuf], lang: Lang) -> Self {
        let holds_all = |folder: &&Path| listings.iter().all(|path| path.starts_with(folder));
        let folder = listings
            .first()
            .and_then(|first| first.ancestors().skip(1).find(holds_all));
        let mut table = Self {
            folder: folder.map(PathBuf::from).unwrap_or_default(),
            width: 0,
            lang,
        };
        let widths = listings.iter().map(|path| table.name(path).chars().count());
        table.width = widths.fold("Listing".len(), usize::max).min(NAME_WIDTH);
        table
    }

    fn name(&self, path: &Path) -> String {
        path.strip_prefix(&self.folder)
            .unwrap_or(path)
            .display()
            .to_string()
    }

    pub fn head(&self) -> String {
        let [name, cases, result] = self.lang.pick(
            ["Listado", "Casos", "Resultado"],
            ["Listing", "Cases", "Result"],
        );
        self.line(name, cases, result)
    }

    pub fn row(&self, exercise: &Exercise, path: &Path, marks: &Result<Vec<Mark>>) -> String {
        let error = |message: &str| {
            let message = message.replacen(&path.display().to_string(), &self.name(path), 1);
            format!("ERROR: {message}")
        };
        let marks = match marks {
            Ok(marks) => marks,
            Err(cause) => return self.line(&self.name(path), "-", &error(&format!("{cause:#}"))),
        };
        let result = match (first_error(marks), first_miss(exercise, marks)) {
            (Some(message), _) => error(message),
            (_, Some((case, _))) => format!("{}: {}", self.lang.pick("FALLA", "FAILS"), case.name),
            _ => self.lang.pick("superado", "passed").into(),
        };
        self.line(
            &self.name(path),
            &format!("{}/{}", passed(marks), marks.len()),
            &result,
        )
    }

    /// A name too long for its column gets a line of its own.
    fn line(&self, name: &str, cases: &str, result: &str) -> String {
        let (above, name) = match name.chars().count() > self.width {
            true => (wrap("", name), ""),
            false => (String::new(), name),
        };
        above + &wrap(&format!("{name:0$}  {cases:5}  ", self.width), result)
    }

    pub fn foot(&self, passed: usize, all: usize) -> String {
        self.lang.pick(
            format!("\nLo han superado {passed} de {all}.\n"),
            format!("\n{passed} of {all} passed.\n"),
        )
    }
}

/// The message of the first case in which a listing stopped.
pub fn first_error(marks: &[Mark]) -> Option<&str> {
    marks.iter().find_map(|mark| match &mark.verdict {
        Verdict::Error(message) => Some(message.as_str()),
        _ => None,
    })
}

/// Fills lines with `text`: the first after `lead`, and the rest indented as far.
fn wrap(lead: &str, text: &str) -> String {
    let plain = |text: &str| text.replace(char::is_control, " ");
    let indent = lead.chars().count().min(WIDTH / 2 + 4);
    let (mut done, mut line, mut is_fresh) = (String::new(), plain(lead), true);
    for word in words(&plain(text)) {
        for piece in word.chars().collect::<Vec<_>>().chunks(WIDTH - indent) {
            if line.chars().count() + usize::from(!is_fresh) + piece.len() > WIDTH {
                done.extend([line.trim_end(), "\n"]);
                line = " ".repeat(indent);
            } else if !is_fresh {
                line.push(' ');
            }
            line.extend(piece);
            is_fresh = false;
        }
    }
    done + line.trim_end() + "\n"
}

/// Splits at spaces, except within a short piece of `code`.
fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match words.last_mut() {
            Some(last) if last.matches('`').count() % 2 == 1 && last.len() < 30 => {
                last.extend([" ", word])
            }
            _ => words.push(word.into()),
        }
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_wrapped_by_letters_under_its_lead() {
        let [a, b] = ["ñ".repeat(70), "b".repeat(80)];
        let lines = format!(
            "Pista: {a} y\n       z\n       {}\n       {}\n",
            &b[..72],
            &b[72..]
        );
        assert_eq!(wrap("Pista: ", &format!("{a} y\x1bz {b}")), lines);
    }
}

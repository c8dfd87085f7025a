//! What the `exercise` command says.

use super::exercise::{Case, Exercise};
use super::mark::{Mark, Verdict, first_miss, passed};
use crate::backstage::Lang;
use crate::tools::wrap::wrap;
use std::path::Path;

/// How a student runs this command in their project.
const CARGO: &str = "cargo run -- exercise";
/// The most lines shown of what a student's code printed.
const PRINTED_LINES: usize = 10;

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
        text += &wrap(&lead, &format!("{}{only}", exercise.title.get(lang)));
    }
    let (how, name) = lang.pick(
        (
            "Para leer uno y corregir tu juego, en tu proyecto (`logo-tetris new CARPETA`):",
            "NOMBRE",
        ),
        (
            "To read one and mark your game, in your project (`logo-tetris new FOLDER`):",
            "NAME",
        ),
    );
    text + &format!("\n{how}\n  {CARGO} {name}\n")
}

fn stars(exercise: &Exercise) -> String {
    "*".repeat(exercise.level.unwrap_or(0))
}

pub fn heading(exercise: &Exercise, lang: Lang) -> String {
    wrap(
        "",
        &format!(
            "{}: {} {}",
            exercise.name,
            exercise.title.get(lang),
            stars(exercise)
        ),
    ) + "\n"
}

/// The task, and where to begin it in LOGO or in Rust.
pub fn task(exercise: &Exercise, in_logo: bool, lang: Lang) -> String {
    let (lead, start) = match in_logo {
        true => (lang.pick("En LOGO: ", "In LOGO: "), &exercise.logo),
        false => (lang.pick("En Rust: ", "In Rust: "), &exercise.rust),
    };
    let start = start
        .as_ref()
        .map(|start| wrap(lead, start.get(lang)) + "\n");
    heading(exercise, lang) + &wrap("", exercise.task.get(lang)) + "\n" + &start.unwrap_or_default()
}

/// How to mark the Rust again. `asked` is the exercise as it was named.
pub fn rust_steps(asked: &Path, lang: Lang) -> String {
    let again = lang.pick(
        "El enunciado está arriba. Cambia el código, guárdalo y vuelve a corregir con:",
        "The task is at the top. Change the code, save it, and mark it again with:",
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
    let command = format!("  logo-tetris exercise {}", quoted(asked));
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
        text += &wrap(&format!("  {word:7}"), case.name.get(lang));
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

fn miss(case: &Case, mark: &Mark, lang: Lang) -> String {
    let (what, hint) = match &mark.verdict {
        Verdict::Pass => return String::new(),
        Verdict::Miss(picture) => (picture.clone(), case.hint.as_ref().map(|hint| hint.get(lang))),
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
        wrap(
            lang.pick("Primer fallo: ", "First miss: "),
            case.name.get(lang)
        )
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

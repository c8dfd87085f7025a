//! Marks a file of the student's own. A copy of it is compiled in their project's `target/`, with
//! a `main` that tries one case each time that it is run.

use crate::backstage::Lang;
use crate::backstage::pipe::wire::Reader;
use crate::course::figure::Figure;
use crate::course::own_file::{OwnFile, Trial};
use crate::course::verdict::{Mark, Verdict, stopped_own};
use crate::course::{Exercise, own_file};
use crate::project::{Project, Ran, compiler_errors};
use crate::turtle::Canvas;
use crate::turtle::events::What;
use crate::words::files;
use crate::words::message::Result;
use crate::words::wrap::wrap;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

/// How long one case may run, in seconds.
const LIMIT: u64 = 3;

struct Harness<'a> {
    project: &'a Project,
    own: &'a OwnFile,
    folder: &'a Path,
    library: PathBuf,
    lang: Lang,
}

/// The cases after one that stops the program are not tried, and have no mark.
pub fn mark(
    exercise: &Exercise,
    own: &OwnFile,
    project: &Project,
    lang: Lang,
) -> Result<Vec<Mark>> {
    let answer = project.answer(exercise)?;
    let Some(text) = answer.0.get(Path::new(&own.path)) else {
        let path = &own.path;
        let missing = lang.pick(
            format!("No existe {path}. Créalo, o recupéralo con `cargo run -- restore {path}`."),
            format!(
                "There is no {path}. Make it, or get it back with `cargo run -- restore {path}`."
            ),
        );
        return Ok(vec![Verdict::Refused(wrap("", &missing)).into()]);
    };
    let library = project.library()?;
    let scratch = files::temporary_folder(&project.folder.join("target"))?;
    let folder = scratch.path();
    answer.write_in(folder)?;
    let harness = Harness {
        project,
        own,
        folder,
        library,
        lang,
    };
    let trials: Vec<_> = exercise.cases.iter().flat_map(|case| &case.trial).collect();
    let unfit = match harness.build(text, &trials)? {
        Ok(unfit) => unfit,
        Err(words) => return Ok(vec![harness.refused(&words).into()]),
    };
    let mut marks = Vec::new();
    for (number, (trial, unfit)) in trials.iter().zip(unfit).enumerate() {
        let mark = match unfit {
            Some(error) => harness.unfit(trial, &error).into(),
            None => harness.run(number, trial)?,
        };
        // Tests that fail on the right function would seem to catch every fault.
        let is_last = matches!(mark.verdict, Verdict::Stopped { .. })
            || matches!(
                trial,
                Trial::Test {
                    is_faulty: false,
                    ..
                }
            ) && !mark.is_pass();
        marks.push(mark);
        if is_last {
            break;
        }
    }
    Ok(marks)
}

impl Harness<'_> {
    fn program(&self) -> PathBuf {
        self.folder
            .join("answer")
            .with_extension(env::consts::EXE_EXTENSION)
    }

    /// The compiler's words, if it refuses this text.
    fn compile(&self, text: &[u8], emit: &str) -> Result<Option<String>> {
        let path = self.folder.join(&self.own.path);
        fs::write(&path, text).map_err(files::cannot_write(&path))?;
        let output = format!("answer{}", env::consts::EXE_SUFFIX);
        let mut args = vec![&*self.own.path, "--emit", emit, "-o", &output];
        args.extend(self.own.tested.as_ref().map(|_| "--test"));
        let ran = self.project.rustc(&self.library, self.folder, &args)?;
        Ok((ran.is_ok != Some(true)).then_some(ran.words))
    }

    /// Gives the error of each trial that does not fit the student's functions, which is left out
    /// of the program; or else the compiler's words about their own code.
    fn build(&self, text: &[u8], trials: &[&Trial]) -> Result<Result<Vec<Option<String>>, String>> {
        let mut unfit = vec![None; trials.len()];
        loop {
            let kept = trials.iter().zip(&unfit);
            let kept: Vec<_> = kept
                .map(|(&it, error)| Option::is_none(error).then_some(it))
                .collect();
            let (program, first) = self.own.program(&String::from_utf8_lossy(text), &kept);
            let Some(words) = self.compile(program.as_bytes(), "link")? else {
                return Ok(Ok(unfit));
            };
            if let Some(words) = self.compile(text, "metadata")? {
                return Ok(Err(words));
            }
            let before = unfit.clone();
            for error in compiler_errors::errors(&words) {
                let place =
                    compiler_errors::place(error).filter(|(file, _)| *file == self.own.path);
                let number = place.and_then(|(_, line)| line.checked_sub(first));
                if let Some(slot) = number.and_then(|number| unfit.get_mut(number)) {
                    slot.get_or_insert(error.to_owned());
                }
            }
            if unfit == before {
                // An error with no place in the code, such as a full disk, is not the student's.
                return match compiler_errors::place(compiler_errors::first_error(&words)) {
                    Some(_) => Ok(Err(words)),
                    None => Err(compiler_errors::trouble(&words)),
                };
            }
        }
    }

    fn refused(&self, words: &str) -> Verdict {
        let error = compiler_errors::first_error(words);
        let lead = self.lang.pick("No compila. ", "It does not compile. ");
        let advice = lead.to_owned() + compiler_errors::advice(error).get(self.lang);
        let plain = error.replace(|letter: char| letter.is_control() && letter != '\n', " ");
        Verdict::Refused(format!("{plain}\n\n{}", wrap("", &advice)))
    }

    fn unfit(&self, trial: &Trial, error: &str) -> Verdict {
        let cause = self.lang.pick(
            "Tu archivo compila, pero no se puede usar así: falta algo, o ha cambiado un nombre o un tipo.",
            "Your file compiles, but cannot be used like that: something is missing, or a name or a type has changed.",
        );
        let said = wrap("  ", error.lines().next().unwrap_or_default());
        Verdict::Miss(trial.stated(self.lang) + &wrap("  ", cause) + &said)
    }

    fn run(&self, number: usize, trial: &Trial) -> Result<Mark> {
        let (mut program, lang) = (Command::new(self.program()), self.lang);
        let events = self.folder.join(format!("{number}.wire"));
        program
            .current_dir(self.folder)
            .env(own_file::CASE, number.to_string());
        match trial {
            // On a thread of its own, a test's turtle opens no window.
            Trial::Test { .. } => program.args(["--quiet", "--test-threads=2"]),
            Trial::Call { .. } => program.arg("--keys=."),
            Trial::Game { keys, .. } => program.arg(format!("--keys={keys}{}", ".".repeat(1000))),
        };
        if trial.draws().is_some() {
            program.args(["--seed=7", "--lang", lang.pick("es", "en"), "--events"]);
            program.arg(&events).arg(format!("--time-limit={LIMIT}"));
        }
        // The turtle stops it first, and can name the line. A new program may be slow to start.
        let ran = self.project.run(program, Duration::from_secs(LIMIT + 7))?;
        if let Trial::Test { is_faulty, .. } = trial {
            return Ok(tested(&ran, *is_faulty, lang).into());
        }
        let (printed, result) = ran
            .words
            .rsplit_once(own_file::RESULT)
            .unwrap_or((&ran.words, ""));
        // What the turtle says comes last, after what Rust says of a panic.
        let cut = printed
            .find("\nthread '")
            .or_else(|| printed.rfind("error: "));
        let cut = cut.filter(|_| ran.is_ok == Some(false));
        let printed = printed[..cut.unwrap_or(printed.len())].into();
        let mut complaints = ran.words.lines().filter(|line| !line.starts_with("fatal"));
        let complaint = complaints.rfind(|line| line.contains("error: "));
        let complaint = complaint.and_then(|line| line.split("error: ").last());
        // A function that is still to be written is shown what it must draw or give.
        let is_to_do = complaint.is_some_and(|it| it.ends_with("not yet implemented"));
        let verdict = match (ran.is_ok, complaint) {
            (Some(false), Some(trouble)) if trouble.contains(".wire: ") => {
                return Err(compiler_errors::trouble(trouble));
            }
            (Some(is_ok), _) if is_ok || is_to_do => {
                let (drawn, has_waited) = drawing(&events)?;
                let result = if is_ok { result.trim_end() } else { "todo!()" };
                match trial.verdict(&drawn, result, has_waited, lang) {
                    Verdict::Pass if is_to_do => stopped_own("", complaint, lang),
                    verdict => verdict,
                }
            }
            (is_ok, _) => stopped_own(&trial.stated(lang), is_ok.and(complaint), lang),
        };
        Ok(Mark { verdict, printed })
    }
}

fn tested(ran: &Ran, is_faulty: bool, lang: Lang) -> Verdict {
    let miss = |es, en| Verdict::Miss(wrap("  ", lang.pick(es, en)));
    match (ran.is_ok, is_faulty) {
        (None, _) => stopped_own("", None, lang),
        _ if ran.words.contains("running 0 tests") => Verdict::Stopped {
            cause: lang
                .pick("No hay ninguna prueba.", "There is no test.")
                .into(),
            hint: lang.pick(
                "Una prueba lleva `#[test]` encima.",
                "A test has `#[test]` above it.",
            ),
        },
        (Some(true), true) => miss(
            "Hemos puesto ese fallo en la función, y tu prueba sigue pasando.",
            "We put that fault in the function, and your test still passes.",
        ),
        (Some(false), false) => {
            let lines = ran
                .words
                .lines()
                .skip_while(|line| !line.contains("panicked at"));
            let lines = lines.take_while(|line| !line.is_empty() && !line.starts_with("note:"));
            Verdict::Miss(lines.take(6).map(|line| wrap("  ", line)).collect())
        }
        _ => Verdict::Pass,
    }
}

/// What a file of events leaves on the screen, and whether it has a `wait`. A program that makes
/// no turtle leaves no file.
fn drawing(events: &Path) -> Result<(Figure, bool)> {
    let (mut canvas, mut reader, mut has_waited) = (Canvas::free(), Reader::default(), false);
    if events.exists() {
        let file = fs::File::open(events).map_err(files::cannot_read(events))?;
        for line in BufReader::new(file).lines() {
            let event = reader.read(&line.map_err(files::cannot_read(events))?)?;
            has_waited |= matches!(event.what, What::Wait(1..));
            canvas.apply(&[event]);
        }
    }
    Ok((Figure::of(&canvas), has_waited))
}

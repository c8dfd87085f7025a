//! Marks a whole class: reads the hand-ins, and shares the students among a few workers.

use super::answers::{Answer, Sources, Work};
use super::grades;
use super::grades::{Attempt, Cell, FULL, Student};
use super::worker::Worker;
use crate::backstage::Lang;
use crate::course::Exercise;
use crate::ucblogo::process::HeldSignals;
use crate::words::files;
use crate::words::message::{Result, message};
use std::path::PathBuf;
use std::sync::{Mutex, OnceLock, mpsc};
use std::time::Duration;
use std::{env, thread};

/// More would only fight for a school PC's memory.
const MOST_WORKERS: usize = 4;

/// An exercise to be marked.
pub struct Paper {
    pub exercise: Exercise,
    /// The name or the path that finds it.
    asked: PathBuf,
    /// How many cases the untouched answer passes, in LOGO and in Rust, once that is needed.
    untouched: [OnceLock<Result<usize>>; 2],
}

impl Paper {
    pub fn new(asked: PathBuf, exercise: Exercise) -> Self {
        Self {
            exercise,
            asked,
            untouched: Default::default(),
        }
    }
}

pub enum Progress {
    /// So many of all the students' exercises are marked.
    Exercises(usize),
    /// All of this student's are.
    Student(String),
}

struct Class<'a> {
    papers: &'a [Paper],
    /// Whether a fresh project builds. If not, no compiler's error is a student's.
    builds: OnceLock<Result<Attempt>>,
}

/// Fills in every student's cells.
pub fn mark(
    students: &mut [Student],
    papers: &[Paper],
    (limit, lang): (Duration, Lang),
    mut report: impl FnMut(Progress),
) -> Result<()> {
    // First, so that Ctrl-C takes effect only once the scratch folder is gone.
    let _signals = HeldSignals::hold();
    let scratch = files::temporary_folder(&std::path::absolute(env::temp_dir())?)?;
    let class = Class {
        papers,
        builds: OnceLock::new(),
    };
    // One more than the cores, since a worker is idle while its UCBLogo opens and closes.
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let workers = (cores + 1).min(MOST_WORKERS);
    let (queue, (sender, news)) = (Mutex::new(students.iter_mut()), mpsc::channel());
    let next = || {
        queue
            .lock()
            .ok()?
            .next()
            .filter(|_| HeldSignals::check().is_ok())
    };
    thread::scope(|scope| {
        for number in 0..workers {
            let folder = scratch.path().join(number.to_string());
            let (worker, sender, class) = (
                Worker {
                    folder,
                    limit,
                    lang,
                },
                sender.clone(),
                &class,
            );
            scope.spawn(move || {
                while let Some(student) = next() {
                    // The receiver outlives every sender.
                    student.cells =
                        class.cells(&worker, &student.bundle.answers, || _ = sender.send(None));
                    let _ = sender.send(Some(student.name.clone()));
                }
            });
        }
        drop(sender);
        let mut done = 0;
        for name in news.iter().filter(|_| HeldSignals::check().is_ok()) {
            done += usize::from(name.is_none());
            report(name.map_or(Progress::Exercises(done), Progress::Student));
        }
    });
    HeldSignals::check()
}

impl Class<'_> {
    fn cells(&self, worker: &Worker, answers: &[Answer], tick: impl Fn()) -> Vec<Cell> {
        let cell = |paper: &Paper| {
            let (mut cell, exercise) = (Cell::default(), &paper.exercise);
            let is_any = self.papers.len() == 1
                && !answers.iter().any(|answer| answer.is_for(exercise, false));
            let is_for_it = |answer: &&Answer| answer.is_for(exercise, is_any);
            let mut answers = Vec::from_iter(answers.iter().filter(is_for_it));
            answers.sort_by_key(|answer| !answer.is_named_after(exercise));
            for (at, answer) in answers.iter().enumerate() {
                let is_repeat = answers[..at].iter().any(|other| other.work == answer.work);
                if is_repeat || cell.score() == Some(FULL) || HeldSignals::check().is_err() {
                    continue;
                }
                match self.score(worker, paper, answer) {
                    Ok((score, attempt)) => cell.offer(score, &answer.label, attempt),
                    Err(trouble) => cell.trouble = Some(trouble.get(worker.lang).into()),
                }
            }
            tick();
            cell
        };
        self.papers.iter().map(cell).collect()
    }

    fn score(&self, worker: &Worker, paper: &Paper, answer: &Answer) -> Result<(usize, Attempt)> {
        let attempt = worker.mark(Some(&paper.asked), &answer.label, &answer.work)?;
        let (is_rust, all) = (
            matches!(answer.work, Work::Rust(_)),
            paper.exercise.cases.len(),
        );
        let fresh = match is_rust {
            true => Work::Rust(Sources::new()),
            false => Work::Logo(paper.exercise.listing(worker.lang)),
        };
        // Running out of time with what we wrote ourselves is our trouble too.
        let sound = |attempt: Attempt| match attempt {
            Attempt {
                is_broken: true,
                summary,
                ..
            } => Err(message!("{summary}", "{summary}")),
            _ => Ok(attempt),
        };
        if is_rust && attempt.is_broken {
            (self
                .builds
                .get_or_init(|| worker.mark(None, "cargo", &fresh).and_then(sound)))
            .clone()?;
        }
        let untouched = || {
            let attempt = worker.mark(Some(&paper.asked), "logo/tetris.lg", &fresh)?;
            // An exercise in Rust may begin as one that does not compile.
            Ok(if is_rust { attempt } else { sound(attempt)? }.passed)
        };
        let score = match attempt.passed {
            0 => 0,
            passed if passed == all => FULL,
            passed => {
                let untouched = paper.untouched[usize::from(is_rust)].get_or_init(untouched);
                grades::score(passed, untouched.clone()?, all)
            }
        };
        Ok((score, attempt))
    }
}

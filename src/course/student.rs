//! What `exercise` does for one student: the ticks, the next exercise, and marking on saving.

use super::passes::{AnswerFiles, PASSED};
use super::run::rust;
use super::verdict::{Mark, Verdict, first_error, first_miss};
use super::{Exercise, catalogue, report};
use crate::backstage::Lang;
use crate::project::Project;
use crate::words::message::{Result, message};
use crate::words::output;
use crate::words::output::{ERROR, MISS};
use crate::words::wrap::wrap;
use std::path::Path;
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{fs, io, thread};

/// How often the watched files are read.
const GLANCE: Duration = Duration::from_millis(100);

pub struct Student<'a> {
    pub project: Option<&'a Project>,
    pub lang: Lang,
}

impl Student<'_> {
    fn has_passed(&self, exercise: &Exercise) -> bool {
        self.project.is_some_and(|it| it.has_passed(exercise))
    }

    pub fn list(&self) -> Result<u8> {
        let all: Vec<_> = catalogue::catalogue()?.iter().map(|it| it.read()).collect();
        let ticked: Vec<_> = all
            .iter()
            .flatten()
            .map(|it| (it, self.has_passed(it)))
            .collect();
        output::print(report::list(&ticked, self.project.is_some(), self.lang))?;
        for exercise in &all {
            match exercise {
                Ok(exercise) => exercise.warnings.iter().for_each(output::warn),
                Err(fault) => _ = output::error(fault),
            }
        }
        Ok(if all.iter().all(Result::is_ok) {
            0
        } else {
            ERROR
        })
    }

    /// The first exercise after this one that is still to do in that language. In Rust, those
    /// that were skipped come last.
    fn next(&self, after: Option<&Exercise>, in_logo: bool) -> Result<Option<Exercise>> {
        let mut all: Vec<_> = catalogue::catalogue()?
            .iter()
            .flat_map(|it| it.read())
            .collect();
        let at = all
            .iter()
            .position(|it| after.is_some_and(|after| after.name == it.name));
        let mut later = all.split_off(at.map_or(0, |at| at + 1));
        if !in_logo {
            later.extend(all);
        }
        let fits = |it: &Exercise| {
            if in_logo {
                it.own.is_none()
            } else {
                it.planted.is_none()
            }
        };
        Ok(later
            .into_iter()
            .find(|it| fits(it) && !self.has_passed(it)))
    }

    /// States an exercise, and in a project marks it once.
    pub fn rust(&self, exercise: &Exercise, asked: &Path) -> Result<u8> {
        let (lang, in_project) = (self.lang, self.project.is_some());
        output::print(report::task(exercise, false, lang))?;
        let code = match self.project {
            Some(project) => self.mark(project, exercise)?,
            None => MISS,
        };
        if code != 0 {
            output::print(report::rust_steps(exercise, asked, in_project, lang))?;
        } else if in_project {
            let next = self.next(Some(exercise), false)?;
            output::print(report::next(next.as_ref(), None, lang))?;
        }
        Ok(code)
    }

    fn mark(&self, project: &Project, exercise: &Exercise) -> Result<u8> {
        let lang = self.lang;
        let read = || project.answer(exercise);
        let (mut answer, mut told) = (read()?, None);
        let mut progress = |case: usize, moves: usize| {
            if told.get_or_insert_with(Instant::now).elapsed() > Duration::from_secs(2) {
                output::tell(&message!(
                    "Jugando el caso {case}: {moves} jugadas...",
                    "Playing case {case}: {moves} moves..."
                ));
                told = None;
            }
        };
        let marks = loop {
            let marks = rust::mark(exercise, project, lang, &mut progress)?;
            // What is kept must be what was marked, and they may have saved meanwhile.
            if std::mem::replace(&mut answer, read()?) == answer {
                break marks;
            }
        };
        output::print(report::marks(exercise, &marks, lang))?;
        match code(&marks) {
            0 => project.keep(exercise, &answer)?,
            _ => self.after_miss(project, exercise, &marks)?,
        }
        Ok(code(&marks))
    }

    fn after_miss(&self, project: &Project, exercise: &Exercise, marks: &[Mark]) -> Result<()> {
        let (lang, name) = (self.lang, &exercise.name);
        if let Some((_, mark)) = first_miss(exercise, marks)
            && let Verdict::Unlike(_, both) = &mark.verdict
        {
            let file = format!("target/{name}.png");
            let bytes = crate::picture::of_canvas(both, true)?;
            crate::words::files::write(&project.folder.join(&file), &bytes, true)?;
            let lead = lang.pick("Los dos dibujos, en grande:", "Both drawings, larger:");
            output::print(wrap("", &format!("{lead} {file}")))?;
        }
        if project.has_passed(exercise) {
            output::print(wrap("", &lang.pick(
                format!("Ya lo superaste antes, y sigue contando: aquella respuesta está en {PASSED}/{name}."),
                format!("You passed it before, and that still counts: that answer is in {PASSED}/{name}."),
            )))?;
        }
        Ok(())
    }

    /// Marks an exercise whenever its files change. After a pass, Enter goes on to the next.
    pub fn watch(&self, asked: Option<Exercise>) -> Result<u8> {
        let (project, lang) = (self.project.ok_or_else(report::needs_project)?, self.lang);
        let (press, presses) = mpsc::channel();
        thread::spawn(move || io::stdin().lines().try_for_each(|_| press.send(())));
        let mut current = asked.map_or_else(|| self.next(None, false), |it| Ok(Some(it)))?;
        let mut is_stated = false;
        while let Some(exercise) = &current {
            output::print(match std::mem::replace(&mut is_stated, true) {
                true => report::heading(exercise, lang),
                false => report::task(exercise, false, lang),
            })?;
            let read = || project.answer(exercise).ok();
            let marked = read();
            let is_pass = self
                .mark(project, exercise)
                .unwrap_or_else(|fault| output::error(&fault))
                == 0;
            let next = self.next(Some(exercise), false)?;
            if is_pass {
                let how = lang.pick("Pulsa Intro para empezarlo.", "Press Enter to begin it.");
                output::print(report::next(next.as_ref(), Some(how), lang))?;
            }
            if is_pass && next.is_none() {
                return Ok(0);
            }
            presses.try_iter().for_each(drop);
            output::print(lang.pick(
                "Guarda para corregir otra vez. Ctrl+C sale.",
                "Save to mark it again. Ctrl+C leaves.",
            ))?;
            output::print(match is_pass {
                true => "\n",
                false => lang.pick(
                    " Intro repite el enunciado.\n",
                    " Enter repeats the task.\n",
                ),
            })?;
            if wait(marked, read, || presses.try_recv().is_ok())? {
                is_stated = false;
                current = if is_pass { next } else { current };
            }
        }
        output::print(report::next(None, None, lang)).map(|()| 0)
    }

    /// Marks a listing with `mark`: once, or whenever it is saved until it passes.
    pub fn logo(
        &self,
        exercise: &Exercise,
        path: &Path,
        watch: bool,
        mark: impl Fn() -> Result<u8>,
    ) -> Result<u8> {
        let (read, lang) = (|| crate::words::files::read(path).ok(), self.lang);
        let text = loop {
            let text = read();
            match mark() {
                Ok(0) => break text,
                Err(fault) if watch && fs::exists(path)? => _ = output::error(&fault),
                Ok(_) if watch => {}
                failed => return failed,
            }
            output::print(lang.pick(
                "Guarda para corregir otra vez. Ctrl+C sale.\n",
                "Save to mark it again. Ctrl+C leaves.\n",
            ))?;
            wait(text, read, || false)?;
        };
        if let Some((project, text)) = self.project.zip(text) {
            let file = format!("{}.lg", exercise.name);
            project.keep(exercise, &AnswerFiles([(file.into(), text.into())].into()))?;
        }
        let next = self.next(Some(exercise), true)?;
        let how = next.as_ref().map(report::copy_command);
        output::print(report::next(next.as_ref(), how.as_deref(), lang)).map(|()| 0)
    }
}

/// Waits until what is `read` differs from what was `marked` and has settled, as an editor may
/// save in several steps; or else for a key, and then returns true.
fn wait<T: PartialEq>(
    marked: T,
    read: impl Fn() -> T,
    is_pressed: impl Fn() -> bool,
) -> Result<bool> {
    let mut last = read();
    let is_key = loop {
        thread::sleep(GLANCE);
        if is_pressed() {
            break true;
        }
        if std::mem::replace(&mut last, read()) == last && last != marked {
            break false;
        }
    };
    output::print(format!("\n{}\n\n", "=".repeat(79))).map(|()| is_key)
}

/// The exit code for an answer with these marks.
pub fn code(marks: &[Mark]) -> u8 {
    match first_error(marks) {
        Some(_) => ERROR,
        None if marks.iter().all(Mark::is_pass) => 0,
        None => MISS,
    }
}

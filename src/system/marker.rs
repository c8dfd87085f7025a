//! Plays the cases of an exercise through an answer, in Rust.

use super::project::{self, Project};
use super::trials;
use crate::backstage::Lang;
use crate::tools::course::Exercise;
use crate::tools::course::dots::Dots;
use crate::tools::course::mark::{Mark, judged, stopped};
use crate::tools::course::report;
use crate::tools::message::Result;
use crate::tools::play::{Fault, trace};
use std::{cell::RefCell, rc::Rc};

/// Marks a project's answer, or else this program's own game. The cases after one that stops it are
/// not played, and have no mark. It writes only in the project's `target/`.
pub fn rust(exercise: &Exercise, project: Option<&Project>, lang: Lang) -> Result<Vec<Mark>> {
    rust_telling(exercise, project, lang, &mut |_, _| {})
}

/// The same, and tells `progress` the number of the case and of its moves so far, now and then.
pub fn rust_telling(
    exercise: &Exercise,
    project: Option<&Project>,
    lang: Lang,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Vec<Mark>> {
    if let Some(own) = &exercise.own {
        let project = project.ok_or_else(report::needs_project)?;
        return trials::mark(exercise, own, project, lang);
    }
    let printed = Rc::<RefCell<String>>::default();
    let lines = printed.clone();
    let keep = Rc::new(move |line: &str| {
        if lines.borrow().len() < 2000 {
            lines.borrow_mut().extend([line, "\n"]);
        }
    });
    match project {
        Some(project) => project.port(keep)?.install(),
        None => project::own_port(keep)?.install(),
    }
    let mut marks = Vec::new();
    for (case, number) in exercise.cases.iter().zip(1..) {
        let (mut screen, mut moves) = (Dots::new(&case.game.board), 0);
        let mut follow = Follower(|lines: &str| {
            if case.checks_screen || case.square.is_some() {
                screen.follow(lines);
            }
            let is_move = |line: &&str| line.starts_with("key ") || *line == "fall";
            moves += lines.lines().filter(is_move).count();
            progress(number, moves);
        });
        let player = trace::write(&case.game, &mut follow)?;
        let verdict = match player.fault() {
            Some(Fault::Ours(trouble)) => return Err(trouble.clone()),
            Some(fault) => stopped(fault, lang),
            None => judged(case, &screen, player.outcome(), lang),
        };
        marks.push(Mark {
            verdict,
            printed: printed.take(),
        });
        if player.fault().is_some() {
            break;
        }
    }
    Ok(marks)
}

/// Takes a trace as it is written, some whole lines at a time, and keeps none of it.
struct Follower<F>(F);

impl<F: FnMut(&str)> std::io::Write for Follower<F> {
    fn write(&mut self, lines: &[u8]) -> std::io::Result<usize> {
        (self.0)(&String::from_utf8_lossy(lines));
        Ok(lines.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

//! Plays the cases of an exercise through an answer, in Rust.

use super::own_file;
use crate::backstage::Lang;
use crate::course::Exercise;
use crate::course::dots::Dots;
use crate::course::verdict::{Mark, judged, stopped};
use crate::play::{Fault, trace};
use crate::project::Project;
use crate::words::message::Result;
use std::cell::RefCell;
use std::rc::Rc;

/// Marks a project's answer. The cases after one that stops it are not played, and have no mark. It
/// writes only in the project's `target/`, and now and then tells `progress` the number of the case and
/// of its moves so far.
pub fn mark(
    exercise: &Exercise,
    project: &Project,
    lang: Lang,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Vec<Mark>> {
    if let Some(own) = &exercise.own {
        return own_file::mark(exercise, own, project, lang);
    }
    let printed = Rc::<RefCell<String>>::default();
    let lines = printed.clone();
    let keep = Rc::new(move |line: &str| {
        if lines.borrow().len() < 2000 {
            lines.borrow_mut().extend([line, "\n"]);
        }
    });
    let port = project.port(keep)?;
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
        let player = trace::write(&port, &case.game, &mut follow)?;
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

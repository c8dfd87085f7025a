//! Plays the cases of an exercise through an answer, in Rust.

use super::project::{self, Project};
use crate::backstage::Lang;
use crate::tools::course::Exercise;
use crate::tools::course::mark::{Mark, stopped, verdict};
use crate::tools::message::Result;
use crate::tools::play::{Fault, trace};
use std::{cell::RefCell, rc::Rc};

/// Marks a project's game, or else this program's own. The cases after one that stops the game are
/// not played, and have no mark.
pub fn rust(exercise: &Exercise, project: Option<&Project>, lang: Lang) -> Result<Vec<Mark>> {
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
    for case in &exercise.cases {
        let mut text = Vec::new();
        let player = trace::write(&case.game, &mut text)?;
        let verdict = match player.fault() {
            Some(Fault::Ours(trouble)) => return Err(trouble.clone()),
            Some(fault) => stopped(fault, lang),
            None => verdict(
                case,
                &String::from_utf8_lossy(&text),
                player.outcome(),
                lang,
            ),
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

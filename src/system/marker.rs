//! Plays the cases of an exercise through an answer, in Rust or in LOGO.

use super::files;
use super::project::{self, Project};
use crate::backstage::Lang;
use crate::system::ucblogo::Ucblogo;
use crate::tools::course::Exercise;
use crate::tools::course::mark::{Mark, Verdict, stopped, verdict};
use crate::tools::message::Result;
use crate::tools::play::{Fault, trace};
use std::{cell::RefCell, rc::Rc};
use std::{path::Path, time::Duration};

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

/// Marks a listing. It is an error if the listing cannot be read or loaded.
pub fn listing(
    exercise: &Exercise,
    path: &Path,
    ucblogo: &Ucblogo,
    limit: Duration,
    lang: Lang,
) -> Result<Vec<Mark>> {
    let games: Vec<_> = exercise
        .cases
        .iter()
        .map(|case| case.game.clone())
        .collect();
    let played = ucblogo.play(&files::read_listing(path)?, &games, limit)?;
    let marks = exercise.cases.iter().zip(played).map(|(case, played)| {
        let (trace, outcome) = (played.trace, played.outcome);
        let verdict = match played.failure {
            Some(failure) => Verdict::Error(failure.get(lang).into()),
            None => verdict(case, &trace, outcome, lang),
        };
        Mark {
            verdict,
            printed: String::new(),
        }
    });
    Ok(marks.collect())
}

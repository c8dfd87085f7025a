//! Plays the cases of an exercise through an answer, in Rust or in LOGO.

use super::{files, trial};
use crate::tools::course::mark::{Ending, Mark, Verdict, verdict};
use crate::tools::{course::Exercise, message::Result};
use crate::{backstage::Lang, system::ucblogo::Ucblogo};
use std::{path::Path, time::Duration};

/// Marks this build. The cases after one that stops the game are not played, and have no mark.
pub fn build(exercise: &Exercise, lang: Lang) -> Result<Vec<Mark>> {
    let mut marks = Vec::new();
    for case in &exercise.cases {
        let (ending, printed) = trial::run(&case.text)?;
        let verdict = verdict(case, ending, lang);
        let stopped = matches!(verdict, Verdict::Stopped { .. });
        marks.push(Mark { verdict, printed });
        if stopped {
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
            None => verdict(case, Ending::Played { trace, outcome }, lang),
        };
        Mark {
            verdict,
            printed: String::new(),
        }
    });
    Ok(marks.collect())
}

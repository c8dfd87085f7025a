//! Plays the cases of an exercise through an answer in LOGO.

use crate::backstage::Lang;
use crate::course::Exercise;
use crate::course::verdict::{Mark, Verdict, verdict};
use crate::ucblogo::installed::Ucblogo;
use crate::ucblogo::listing::Listing;
use crate::words::message::Result;
use std::time::Duration;

/// The outer error is our own trouble, and the inner is a listing that does not load.
pub fn mark(
    exercise: &Exercise,
    listing: &Listing,
    limit: Duration,
    lang: Lang,
) -> Result<Result<Vec<Mark>>> {
    let games = Vec::from_iter(exercise.cases.iter().map(|case| case.game.clone()));
    let played = Ucblogo::find()?.try_out(listing, &games, limit)?;
    Ok(played.map(|played| {
        let marks = exercise
            .cases
            .iter()
            .zip(played)
            .map(|(case, played)| Mark {
                verdict: match played.failure {
                    Some(failure) => Verdict::Error(failure.get(lang).into()),
                    None => verdict(case, &played.trace, played.outcome, lang),
                },
                printed: String::new(),
            });
        marks.collect()
    }))
}

//! What a comparison comes to, in words.

use super::{Agreed, Comparison};
use crate::backstage::Lang;
use crate::ucblogo::listing::Listing;
use crate::words::message::{Result, message};

/// The report on some named games, and whether they agree. A listing that failed is an error.
pub fn verdict<'a>(
    listing: &Listing,
    verdicts: impl Iterator<Item = (&'a String, Comparison)>,
    Agreed {
        calls,
        strokes,
        states,
    }: Agreed,
    lang: Lang,
) -> Result<(String, bool)> {
    let (mut text, mut games) = (String::new(), 0);
    for (name, verdict) in verdicts {
        games += 1;
        match verdict {
            Comparison::Same => {}
            Comparison::KnownDeparture => {
                text += &lang.pick(
                    format!(
                        "Diferencia conocida en {name}: el listado se para con un error cuando una L\nenganchada a la pared izquierda va a la izquierda. El Rust no la deja moverse y sigue.\n"
                    ),
                    format!(
                        "Known departure in {name}: the listing stops with an error when an L\nhooked over the left wall moves left. The port refuses the move and plays on.\n"
                    ),
                );
            }
            Comparison::Failed(failure) => {
                return Err(message!(
                    "{failure}\n  al jugar {name}",
                    "{failure}\n  while playing {name}",
                    failure
                ));
            }
            Comparison::Different(difference) => {
                let title = lang.pick(
                    "Primera diferencia entre el Rust y",
                    "First difference between the port and",
                );
                let report = difference.report(name, lang);
                return Ok((
                    format!("{text}{title} {}:\n{report}", listing.name()),
                    false,
                ));
            }
        }
    }
    let plural = if games == 1 { "" } else { "s" };
    text += &lang.pick(
        format!(
            "LOGO y Rust coinciden en {games} partida{plural}: {calls} llamadas, {strokes} trazos y {states} estados.\n"
        ),
        format!(
            "LOGO and Rust agree in {games} game{plural}: {calls} calls, {strokes} strokes and {states} states.\n"
        ),
    );
    Ok((text, true))
}

//! Plays a few keys in UCBLogo: all at once, as `compare` does, and one by one, as `beside` does.

use super::{Finding, Lang, Result};
use crate::play::game_file::GameFile;
use crate::ucblogo::installed::Ucblogo;
use crate::ucblogo::tracer::TIME_LIMIT;

const GAME: &str = "pieces T\nkeys 1 q .";

/// Plays a short game through the listing that other commands would use.
pub fn finding(lang: Lang) -> Finding {
    let needed_by = lang.pick(
        "Solo lo necesitan `beside`, `logo`, `compare` y corregir respuestas en LOGO.",
        "Only `beside`, `logo`, `compare` and marking LOGO answers need it.",
    );
    let ucblogo = Ucblogo::find().map_err(|error| format!("{}\n{needed_by}", error.get(lang)))?;
    let play = || -> Result<String> {
        let (listing, game) = (
            crate::ucblogo::listing::choose_listing(None)?,
            GameFile::parse("doctor", GAME)?,
        );
        let failure = ucblogo
            .play(&listing, &[game], TIME_LIMIT)?
            .into_iter()
            .find_map(|played| played.failure);
        failure.map_or(Ok(listing.name()), Err)
    };
    let path = ucblogo.path.display();
    match play() {
        Ok(listing) => Ok(format!("{path} {} {listing}", lang.pick("ejecuta", "runs"))),
        Err(error) => Err(format!("{path}\n{}\n{needed_by}", error.get(lang))),
    }
}

/// Our edition and our port, so that only the exchange can be at fault.
#[cfg(feature = "window")]
pub fn beside_finding(lang: Lang) -> Finding {
    use crate::play::{Port, theme::Theme};
    use crate::ucblogo::{listing::Listing, process::Display};

    let play = || -> Result<(String, bool)> {
        let (port, listing) = (Port::built_in(), Listing::edition());
        let game = GameFile::parse("doctor", GAME)?;
        let mut partner = Ucblogo::find()?.beside(
            &port,
            listing.clone(),
            "doctor",
            ("doctor", &game),
            TIME_LIMIT,
            Display::Any,
        )?;
        partner.begin(&game, Theme::Dark)?;
        let trouble = partner.settle(std::time::Duration::MAX).err();
        (partner.referee.hand_over()).verdict(&port, &listing, trouble, lang)
    };
    let instead = lang.pick(
        "En lugar de `beside`, abre `logo-tetris logo` y `logo-tetris` con la misma --seed.",
        "In place of `beside`, open `logo-tetris logo` and `logo-tetris` with the same --seed.",
    );
    match play() {
        Ok((text, true)) => Ok(text.trim_end().into()),
        Ok((text, false)) => Err(text + instead),
        Err(error) => Err(format!("{}\n{instead}", error.get(lang))),
    }
}

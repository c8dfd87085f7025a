//! The commands that play in real time: `logo-tetris` alone, `pascal` and `replay`.

use crate::backstage::{random_seed, seeded_pieces};
use crate::lang::Lang;
use crate::live::{Game, LogoGame, Session};
use crate::script::{GameFile, Recorder};
use crate::theme::Theme;
use anyhow::{Result, bail};
use std::{path::PathBuf, process::ExitCode};

/// How a game is shown.
#[derive(clap::Args)]
pub struct View {
    /// Run this many times as fast (0.01 to 100)
    #[arg(long, value_name = "FACTOR", default_value = "1", value_parser = speed, allow_negative_numbers = true)]
    speed: f64,
    /// Colours of the window
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    theme: Theme,
    /// The LOGO text that the classroom shows [default: tetris-original.lg if it is here, or our edition]
    #[arg(long, value_name = "FILE")]
    listing: Option<PathBuf>,
}

/// Parses a speed factor, with a decimal point or a decimal comma.
pub fn speed(text: &str) -> Result<f64, &'static str> {
    let factor = text.replace(',', ".").parse().ok();
    factor
        .filter(|factor| (0.01..=100.0).contains(factor))
        .ok_or("give a number from 0.01 to 100")
}

#[derive(clap::Args)]
pub struct Play {
    /// Play the pieces of this seed, which are the same on every machine
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write the game to a game file as it is played
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Let --record replace an existing file
    #[arg(long, requires = "record")]
    force: bool,
    #[command(flatten)]
    view: View,
}

impl Play {
    pub fn run(self, lang: Lang) -> Result<ExitCode> {
        let pieces = seeded_pieces(self.seed.unwrap_or_else(random_seed));
        let recorder = self
            .record
            .map(|path| Recorder::create(&path, self.force))
            .transpose()?;
        self.view.show(
            Box::new(LogoGame::new(GameFile::new(pieces))),
            recorder,
            lang,
        )
    }
}

/// Play the second game, Jerzy Wałaszek's Pascal Tetris
#[derive(clap::Args)]
pub struct Pascal {}

impl Pascal {
    pub fn run(self, _lang: Lang) -> Result<ExitCode> {
        bail!("this command is not built yet")
    }
}

/// Watch a game file being played
#[derive(clap::Args)]
pub struct Replay {
    /// The game file
    game: PathBuf,
    #[command(flatten)]
    view: View,
}

impl Replay {
    pub fn run(self, lang: Lang) -> Result<ExitCode> {
        let game = GameFile::read_logo(&self.game, "replay")?;
        self.view.show(Box::new(LogoGame::replay(game)), None, lang)
    }
}

impl View {
    #[cfg(feature = "window")]
    fn show(self, game: Box<dyn Game>, recorder: Option<Recorder>, lang: Lang) -> Result<ExitCode> {
        use crate::{listing::Listing, window};
        let listing = Listing::choose(self.listing.as_deref())?;
        let session = Session::new(game, self.speed, recorder)?;
        let (unavailable, _) = window::play(
            session,
            window::Options {
                lang,
                theme: self.theme,
                listing,
            },
        );
        bail!("{}\n{}", unavailable.why, unavailable.advice)
    }

    #[cfg(not(feature = "window"))]
    fn show(self, game: Box<dyn Game>, recorder: Option<Recorder>, _: Lang) -> Result<ExitCode> {
        Session::new(game, self.speed, recorder)?;
        bail!("this build has no window; build it without --no-default-features")
    }
}

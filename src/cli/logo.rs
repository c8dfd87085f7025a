//! `logo-tetris logo`.

use super::play::speed;
use crate::backstage::seeded_pieces;
use crate::listing::{Listing, class::Class, ucblogo::Ucblogo};
use crate::{output, script::GameFile};
use anyhow::Result;
use std::{path::PathBuf, process::ExitCode};

/// Open the LOGO game in UCBLogo, at the port's pace and with the whole well in view
#[derive(clap::Args)]
pub struct Logo {
    /// Replay this game file
    game: Option<PathBuf>,
    /// The LOGO to run [default: tetris-original.lg if it is here, or our edition]
    #[arg(long, value_name = "FILE")]
    listing: Option<PathBuf>,
    /// Play the pieces that the port plays for this seed
    #[arg(long, value_name = "N", conflicts_with = "game")]
    seed: Option<u64>,
    /// Run this many times as fast (0.01 to 100), if UCBLogo can
    #[arg(long, value_name = "FACTOR", default_value = "1", value_parser = speed, allow_negative_numbers = true)]
    speed: f64,
    /// Write a file to load on a PC that has only UCBLogo, instead of opening it
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Let --output replace an existing file
    #[arg(long, requires = "output")]
    force: bool,
}

impl Logo {
    pub fn run(self) -> Result<ExitCode> {
        let game = match &self.game {
            Some(path) => GameFile::read_logo(path, "logo")?,
            None => GameFile::new(self.seed.map(seeded_pieces).unwrap_or_default()),
        };
        let class = Class {
            game,
            replay: self.game.is_some(),
            speed: self.speed,
        };
        let listing = Listing::choose(self.listing.as_deref())?;
        listing.announce();
        if let Some(path) = &self.output {
            output::write(path, class.file(&listing)?.as_bytes(), self.force)?;
            eprintln!(
                "Wrote {}. Load it in UCBLogo, and the game starts.",
                path.display()
            );
        } else {
            class.open(&Ucblogo::find()?, &listing)?;
        }
        Ok(ExitCode::SUCCESS)
    }
}

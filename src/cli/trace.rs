//! `logo-tetris trace`.

use super::compare::TimeLimit;
use crate::listing::{Listing, ucblogo::Ucblogo};
use crate::script::{GameFile, write_trace};
use anyhow::Result;
use std::io::{self, Write};
use std::{path::PathBuf, process::ExitCode};

/// Print every call, stroke and state of a game file
#[derive(clap::Args)]
pub struct Trace {
    /// The game file
    game: PathBuf,
    /// Run this LOGO listing in UCBLogo instead of the port
    #[arg(long, value_name = "FILE")]
    listing: Option<PathBuf>,
    #[command(flatten)]
    limit: TimeLimit,
}

impl Trace {
    pub fn run(self) -> Result<ExitCode> {
        let game = GameFile::read_logo(&self.game, "trace")?;
        let Some(path) = self.listing else {
            write_trace(&game, &mut io::stdout().lock())?;
            return Ok(ExitCode::SUCCESS);
        };
        let listing = Listing::read(&path)?;
        for played in Ucblogo::find()?.play(&listing, &[game], self.limit.duration())? {
            io::stdout().write_all(played.trace.as_bytes())?;
            if let Some(failure) = played.failure {
                return Err(failure.into());
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

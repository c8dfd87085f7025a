//! `logo-tetris trace`.

use crate::script::{GameFile, write_trace};
use anyhow::Result;
use std::{io, path::PathBuf, process::ExitCode};

/// Print every call, stroke and state of a game file
#[derive(clap::Args)]
pub struct Trace {
    /// The game file
    game: PathBuf,
}

impl Trace {
    pub fn run(self) -> Result<ExitCode> {
        let game = GameFile::read_logo(&self.game, "trace")?;
        write_trace(&game, &mut io::stdout().lock())?;
        Ok(ExitCode::SUCCESS)
    }
}

//! `logo-tetris check`.

use super::{ERROR, MISS, report};
use crate::lang::Lang;
use crate::pascal;
use crate::script::{GameFile, Player, Rules};
use anyhow::{Result, bail};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Play game files and compare the results with their `expect` sections
#[derive(clap::Args)]
pub struct Check {
    /// The game files
    #[arg(required = true, value_name = "GAME")]
    games: Vec<PathBuf>,
}

impl Check {
    pub fn run(self, lang: Lang) -> Result<ExitCode> {
        let mut code = 0;
        for path in &self.games {
            match misses(path, lang) {
                Ok(misses) => {
                    let verdict = if misses.is_empty() {
                        "ok"
                    } else {
                        lang.pick("FALLA", "FAILED")
                    };
                    code = code.max(if misses.is_empty() { 0 } else { MISS });
                    // The exit code must cover every file even if nobody reads to the end.
                    let _ = write!(io::stdout(), "{}: {verdict}\n{misses}", path.display());
                }
                Err(error) => {
                    report(&error);
                    code = ERROR;
                }
            }
        }
        Ok(ExitCode::from(code))
    }
}

fn misses(path: &Path, lang: Lang) -> Result<String> {
    let game = GameFile::read(path)?;
    if game.expect.is_empty() {
        bail!(
            "{}:1: there is nothing to check; add a line such as `expect points 10`",
            path.display()
        );
    }
    let outcome = match game.rules {
        Rules::Logo => Player::play_through(&game, |_| {}).outcome(),
        Rules::Pascal { .. } => Some(pascal::outcome(&game)?),
    };
    Ok(game.expect.misses(outcome.as_ref(), lang))
}

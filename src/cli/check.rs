//! `logo-tetris check`.

use super::compare::TimeLimit;
use super::{ERROR, MISS, report};
use crate::lang::Lang;
use crate::listing::{Listing, ucblogo::Ucblogo};
use crate::pascal;
use crate::script::{GameFile, Outcome, Player, Rules};
use anyhow::{Context, Result, anyhow, bail};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Play game files and compare the results with their `expect` sections
#[derive(clap::Args)]
pub struct Check {
    /// The game files
    #[arg(required = true, value_name = "GAME")]
    games: Vec<PathBuf>,
    /// Run this LOGO listing in UCBLogo instead of the port
    #[arg(long, value_name = "FILE")]
    listing: Option<PathBuf>,
    #[command(flatten)]
    limit: TimeLimit,
}

impl Check {
    pub fn run(self, lang: Lang) -> Result<ExitCode> {
        let read: Vec<_> = self.games.iter().map(|path| self.read(path)).collect();
        let mut in_logo = match &self.listing {
            Some(listing) => {
                let games: Vec<_> = read.iter().flatten().cloned().collect();
                let listing = Listing::read(listing)?;
                Some(
                    Ucblogo::find()?
                        .play(&listing, &games, self.limit.duration())?
                        .into_iter(),
                )
            }
            None => None,
        };
        let mut code = 0;
        for (path, game) in self.games.iter().zip(read) {
            let misses = game.and_then(|game| {
                let outcome = match in_logo.as_mut().and_then(Iterator::next) {
                    Some(played) => played
                        .failure
                        .map_or(Ok(played.outcome), |failure| Err(anyhow!(failure)))
                        .with_context(|| path.display().to_string())?,
                    None => in_rust(&game)?,
                };
                Ok(game.expect.misses(outcome.as_ref(), lang))
            });
            code = code.max(verdict(path, misses, lang));
        }
        Ok(ExitCode::from(code))
    }

    fn read(&self, path: &Path) -> Result<GameFile> {
        let game = GameFile::read(path)?;
        let name = path.display();
        if let Some((line, ..)) = game
            .strays
            .iter()
            .find(|(.., section)| *section == "expect")
        {
            bail!(
                "{}:{line}: an expectation here would never be checked",
                path.display()
            );
        }
        if game.expect.is_empty() {
            bail!("{name}:1: there is nothing to check; add a line such as `expect points 10`");
        }
        if self.listing.is_some() && game.rules != Rules::Logo {
            bail!("{name}: this file says `rules pascal`, and --listing is only for the LOGO game");
        }
        Ok(game)
    }
}

fn in_rust(game: &GameFile) -> Result<Option<Outcome>> {
    Ok(match game.rules {
        Rules::Logo => Player::play_through(game, |_| {}).outcome(),
        Rules::Pascal { .. } => Some(pascal::outcome(game)?),
    })
}

/// Prints how one file did, and returns the exit code for it.
fn verdict(path: &Path, misses: Result<String>, lang: Lang) -> u8 {
    let Ok(misses) = misses.inspect_err(|error| _ = report(error)) else {
        return ERROR;
    };
    let (word, code) = if misses.is_empty() {
        ("ok", 0)
    } else {
        (lang.pick("FALLA", "FAILED"), MISS)
    };
    // The exit code must cover every file even if nobody reads to the end.
    let _ = write!(io::stdout(), "{}: {word}\n{misses}", path.display());
    code
}

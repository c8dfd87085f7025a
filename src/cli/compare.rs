//! `logo-tetris compare`.

use super::MISS;
use crate::listing::Listing;
use crate::listing::compare::{Agreed, Verdict, built_in, compare};
use crate::listing::ucblogo::{Progress, Scene, TIME_LIMIT, Ucblogo};
use crate::script::{GameFile, Player};
use anyhow::{Result, anyhow};
use std::io::{self, IsTerminal, Write};
use std::{ops::ControlFlow, path::PathBuf, process::ExitCode, time::Duration};

/// Play the same games in UCBLogo and in the port, and show the first difference
#[derive(clap::Args)]
pub struct Compare {
    /// The game files [default: a built-in set that reaches every procedure]
    #[arg(value_name = "GAME")]
    games: Vec<PathBuf>,
    /// The LOGO to run [default: tetris-original.lg if it is here, or our edition]
    #[arg(long, value_name = "FILE")]
    listing: Option<PathBuf>,
    #[command(flatten)]
    limit: TimeLimit,
}

impl Compare {
    pub fn run(self) -> Result<ExitCode> {
        let (names, scenes): (Vec<_>, Vec<_>) = self.scenes()?.into_iter().unzip();
        let listing = Listing::choose(self.listing.as_deref())?;
        listing.announce();
        let mut bar = Bar::over(&scenes);
        let (mut agreed, mut verdicts) = (Agreed::default(), Vec::new());
        let watched =
            Ucblogo::find()?.watch(&listing, &scenes, self.limit.duration(), |progress| {
                let Progress::Played(played) = progress else {
                    bar.advance();
                    return ControlFlow::Continue(());
                };
                let at = verdicts.len();
                verdicts.push(compare(&scenes[at], &played, &mut agreed));
                if !matches!(verdicts[at], Ok(Verdict::Same | Verdict::KnownDeparture)) {
                    return ControlFlow::Break(());
                }
                bar.clear();
                let _ = writeln!(io::stderr(), "[{}/{}] {}", at + 1, names.len(), names[at]);
                ControlFlow::Continue(())
            });
        bar.clear();
        watched?;
        let (text, code) = report(&listing, names.iter().zip(verdicts), agreed)?;
        // The exit code must tell the result even if nobody reads it.
        let _ = io::stdout().write_all(text.as_bytes());
        Ok(ExitCode::from(code))
    }

    fn scenes(&self) -> Result<Vec<(String, Scene)>> {
        if self.games.is_empty() {
            return built_in();
        }
        let read = |path: &PathBuf| {
            Ok((
                path.display().to_string(),
                Scene::new(GameFile::read_logo(path, "compare")?),
            ))
        };
        self.games.iter().map(read).collect()
    }
}

/// A bar that counts keys and falls. It shows only in a terminal. A crate for it would add seconds
/// to every student's first build.
struct Bar {
    done: usize,
    inputs: usize,
}

impl Bar {
    fn over(scenes: &[Scene]) -> Self {
        let mut inputs = 0;
        for scene in scenes {
            Player::play_through(&scene.game, |_| inputs += 1);
            inputs -= 1;
        }
        Self { done: 0, inputs }
    }

    fn advance(&mut self) {
        self.done += 1;
        let percent = 100 * self.done / self.inputs.max(self.done);
        self.show(&format!(
            "Playing in UCBLogo [{:25}] {percent}%",
            "=".repeat(percent / 4)
        ));
    }

    fn clear(&self) {
        self.show("");
    }

    fn show(&self, text: &str) {
        if io::stderr().is_terminal() {
            let _ = write!(io::stderr(), "\r{text:51}\r");
        }
    }
}

/// What to print, and the exit code.
fn report<'a>(
    listing: &Listing,
    verdicts: impl Iterator<Item = (&'a String, Result<Verdict>)>,
    Agreed {
        calls,
        strokes,
        states,
    }: Agreed,
) -> Result<(String, u8)> {
    let (mut text, mut games) = (String::new(), 0);
    for (name, verdict) in verdicts {
        games += 1;
        match verdict? {
            Verdict::Same => {}
            Verdict::KnownDeparture => {
                text += &format!(
                    "Known departure in {name}: the listing stops with an error when an L\nhooked over the left wall moves left. The port refuses the move and plays on.\n"
                );
            }
            Verdict::Failed(failure) => return Err(anyhow!("{failure}\n  while playing {name}")),
            Verdict::Different(difference) => {
                text += &format!(
                    "First difference between the port and {}:\n  Game:       {name}\n{difference}",
                    listing.name()
                );
                return Ok((text, MISS));
            }
        }
    }
    let plural = if games == 1 { "" } else { "s" };
    text += &format!(
        "LOGO and Rust agree in {games} game{plural}: {calls} calls, {strokes} strokes and {states} states.\n"
    );
    Ok((text, 0))
}

/// The `--time-limit` of every command that plays games in UCBLogo.
#[derive(clap::Args)]
pub struct TimeLimit {
    /// Stop UCBLogo after this many seconds without progress
    #[arg(long, value_name = "SECONDS", default_value_t = TIME_LIMIT.as_secs(), value_parser = clap::value_parser!(u64).range(1..=86_400))]
    time_limit: u64,
}

impl TimeLimit {
    pub fn duration(&self) -> Duration {
        Duration::from_secs(self.time_limit)
    }
}

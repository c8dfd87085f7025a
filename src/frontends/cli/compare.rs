//! `logo-tetris compare`.

use super::{flags, inputs};
use crate::frontends::voice::{MISS, pick};
use crate::tools::compare::{Agreed, Comparison, built_in, compare, verdict};
use crate::tools::listing::tracer::{Experiment, Progress};
use crate::tools::message::{Message, Result};
use crate::tools::play::Player;
use crate::{frontends::voice, system::ucblogo::Ucblogo};
use std::{ops::ControlFlow, path::PathBuf};

#[derive(clap::Args)]
#[command(about = pick("Juega las mismas partidas en UCBLogo y en Rust, y enseña la primera diferencia", "Play the same games in UCBLogo and in the port, and show the first difference"))]
pub struct Compare {
    #[arg(value_name = flags::game(), help = pick(
        "Los archivos de las partidas [por defecto: unas incluidas, que pasan por todos los procedimientos]",
        "The game files [default: a built-in set that reaches every procedure]",
    ))]
    games: Vec<PathBuf>,
    #[command(flatten)]
    listing: flags::WhichListing,
    #[command(flatten)]
    limit: flags::TimeLimit,
}

impl Compare {
    pub fn run(self) -> Result<u8> {
        let (names, experiments): (Vec<_>, Vec<_>) = self.experiments()?.into_iter().unzip();
        let listing = self.listing.announce()?;
        let mut bar = voice::Bar::new(pick("Jugando en UCBLogo", "Playing in UCBLogo"));
        let (mut done, all) = (0, inputs_in(&experiments));
        let (mut agreed, mut verdicts) = (Agreed::default(), Vec::new());
        let watched =
            Ucblogo::find()?.watch(&listing, &experiments, self.limit.duration(), |progress| {
                let Progress::Played(played) = progress else {
                    done += 1;
                    bar.show(done, all);
                    return ControlFlow::Continue(());
                };
                let at = verdicts.len();
                verdicts.push(compare(&experiments[at], &played, &mut agreed));
                if !matches!(
                    verdicts[at],
                    Ok(Comparison::Same | Comparison::KnownDeparture)
                ) {
                    return ControlFlow::Break(());
                }
                bar.clear();
                voice::tell(&Message::each(|_| {
                    format!("[{}/{}] {}", at + 1, names.len(), names[at])
                }));
                ControlFlow::Continue(())
            });
        bar.clear();
        watched?;
        let compared = verdicts.into_iter().collect::<Result<Vec<_>>>()?;
        let (text, is_same) = verdict(
            &listing,
            names.iter().zip(compared),
            agreed,
            voice::for_reports(),
        )?;
        voice::print(text).map(|()| if is_same { 0 } else { MISS })
    }

    fn experiments(&self) -> Result<Vec<(String, Experiment)>> {
        if self.games.is_empty() {
            let named = |(name, game)| (format!("{name} ({})", pick("incluida", "built in")), game);
            return Ok(built_in()?.into_iter().map(named).collect());
        }
        let read = |path: &PathBuf| {
            Ok((
                crate::tools::text::printable(&path.to_string_lossy()),
                Experiment::new(inputs::logo_game(path, "compare")?),
            ))
        };
        self.games.iter().map(read).collect()
    }
}

/// How many keys and falls they hold.
fn inputs_in(experiments: &[Experiment]) -> usize {
    let mut moments = 0;
    for experiment in experiments {
        Player::play_through(&experiment.game, |_| moments += 1);
    }
    moments - experiments.len()
}

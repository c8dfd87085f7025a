//! `logo-tetris compare`.

use super::{flags, inputs};
use crate::play::{Player, Port};
use crate::ucblogo::compare::{Agreed, Comparison, built_in, compare, verdict};
use crate::ucblogo::installed::Ucblogo;
use crate::ucblogo::tracer::{Experiment, Progress};
use crate::words::language::pick;
use crate::words::message::{Message, Result};
use crate::words::output::MISS;
use crate::words::{language, output, progress};
use std::ops::ControlFlow;
use std::path::PathBuf;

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
    pub fn run(self, port: &Port) -> Result<u8> {
        let (names, experiments): (Vec<_>, Vec<_>) = self.experiments(port)?.into_iter().unzip();
        let listing = self.listing.announce(port)?;
        let mut bar = progress::Bar::new(pick("Jugando en UCBLogo", "Playing in UCBLogo"));
        let (mut done, all) = (0, inputs_in(port, &experiments));
        let (mut agreed, mut verdicts) = (Agreed::default(), Vec::new());
        let watched =
            Ucblogo::find()?.watch(&listing, &experiments, self.limit.duration(), |progress| {
                let Progress::Played(played) = progress else {
                    done += 1;
                    bar.show(done, all);
                    return ControlFlow::Continue(());
                };
                let at = verdicts.len();
                verdicts.push(compare(port, &experiments[at], &played, &mut agreed));
                if !matches!(
                    verdicts[at],
                    Ok(Comparison::Same | Comparison::KnownDeparture)
                ) {
                    return ControlFlow::Break(());
                }
                bar.clear();
                output::tell(&Message::each(|_| {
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
            language::for_reports(),
        )?;
        output::print(text).map(|()| if is_same { 0 } else { MISS })
    }

    fn experiments(&self, port: &Port) -> Result<Vec<(String, Experiment)>> {
        if self.games.is_empty() {
            let named = |(name, game)| (format!("{name} ({})", pick("incluida", "built in")), game);
            return Ok(built_in(port)?.into_iter().map(named).collect());
        }
        let read = |path: &PathBuf| {
            Ok((
                crate::words::quote::printable(&path.to_string_lossy()),
                Experiment::new(inputs::logo_game(port, path, "compare")?),
            ))
        };
        self.games.iter().map(read).collect()
    }
}

/// How many keys and falls they hold.
fn inputs_in(port: &Port, experiments: &[Experiment]) -> usize {
    let mut moments = 0;
    for experiment in experiments {
        Player::play_through(port, &experiment.game, |_| moments += 1);
    }
    moments - experiments.len()
}

//! `logo-tetris check`.

use super::{flags, inputs};
use crate::backstage::Lang;
use crate::play::game_file::{GameFile, Outcome, Rules};
use crate::play::{PascalPlayer, Player, Port};
use crate::ucblogo::installed::Ucblogo;
use crate::ucblogo::tracer::Played;
use crate::words::language::pick;
use crate::words::message::{Result, message};
use crate::words::output::MISS;
use crate::words::quote::printable;
use crate::words::{language, output};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(about = pick("Juega partidas y compara el resultado con sus secciones `expect`", "Play game files and compare the results with their `expect` sections"))]
pub struct Check {
    #[arg(required = true, value_name = flags::game(), help = pick("Los archivos de las partidas", "The game files"))]
    games: Vec<PathBuf>,
    #[command(flatten)]
    logo: flags::InsteadInLogo,
}

impl Check {
    pub fn run(self, port: &Port) -> Result<u8> {
        let read: Vec<_> = self
            .games
            .iter()
            .map(|path| self.read(port, path))
            .collect();
        let mut in_logo = Vec::new().into_iter();
        if let Some(listing) = &self.logo.listing {
            let games: Vec<_> = read.iter().flatten().cloned().collect();
            let (listing, limit) = (
                crate::ucblogo::listing::read_listing(listing)?,
                self.logo.limit.duration(),
            );
            in_logo = Ucblogo::find()?.play(&listing, &games, limit)?.into_iter();
        }
        let mut code = 0;
        for (path, game) in self.games.iter().zip(read) {
            let name = printable(&path.to_string_lossy());
            let misses = game.and_then(|game| {
                let outcome = match in_logo.next() {
                    Some(Played {
                        failure: Some(failure),
                        ..
                    }) => return Err(failure.about(&name)),
                    Some(played) => played.outcome,
                    None => in_rust(port, &game).map_err(|fault| fault.about(&name))?,
                };
                Ok(game
                    .expect
                    .misses(outcome.as_ref(), language::for_reports()))
            });
            let (verdict, own_code) = match &misses {
                Ok(misses) if misses.is_empty() => (pick("bien\n", "ok\n").into(), 0),
                Ok(misses) => (format!("{}\n{misses}", pick("FALLA", "FAILED")), MISS),
                Err(error) => {
                    code = output::error(error);
                    continue;
                }
            };
            output::print(format!("{name}: {verdict}"))?;
            code = code.max(own_code);
        }
        Ok(code)
    }

    fn read(&self, port: &Port, path: &Path) -> Result<GameFile> {
        let game = match self.logo.listing {
            Some(_) => inputs::logo_game(port, path, "--listing")?,
            None => inputs::game(port, path)?,
        };
        if let Some((line, ..)) = game
            .strays
            .iter()
            .find(|(.., section)| *section == "expect")
        {
            return Err(message!(
                "un `expect` puesto aquí no se comprobaría nunca",
                "an expectation here would never be checked"
            )
            .at(path.display(), *line));
        }
        if game.expect.is_empty() {
            return Err(message!(
                "no hay nada que comprobar; añade una línea como `expect points 10`",
                "there is nothing to check; add a line such as `expect points 10`"
            )
            .at(path.display(), 1));
        }
        Ok(game)
    }
}

fn in_rust(port: &Port, game: &GameFile) -> Result<Option<Outcome>> {
    Ok(match game.rules {
        Rules::Logo => {
            let player = Player::play_through(port, game, |_| {});
            player
                .fault()
                .map_or(Ok(player.outcome()), |fault| Err(fault.message()))?
        }
        Rules::Pascal { .. } => {
            Some(PascalPlayer::play_through(game, Lang::En, |_, _| {}).outcome())
        }
    })
}

//! `logo-tetris trace`.

use super::{flags, inputs};
use crate::play::{Port, trace};
use crate::ucblogo::installed::Ucblogo;
use crate::words::language::pick;
use crate::words::message::Result;
use crate::words::output;
use std::io;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(about = pick("Escribe cada llamada, trazo y estado de una partida", "Print every call, stroke and state of a game file"))]
pub struct Trace {
    #[arg(value_name = flags::game(), help = flags::game_help())]
    game: PathBuf,
    #[command(flatten)]
    logo: flags::InsteadInLogo,
}

impl Trace {
    pub fn run(self, port: &Port) -> Result<u8> {
        let game = inputs::logo_game(port, &self.game, "trace")?;
        let Some(path) = self.logo.listing else {
            output::printed(trace::write(port, &game, &mut io::stdout().lock()))?;
            return port.check().map(|()| 0);
        };
        let listing = crate::ucblogo::listing::read_listing(&path)?;
        for played in Ucblogo::find()?.play(&listing, &[game], self.logo.limit.duration())? {
            output::print(played.trace)?;
            played.failure.map_or(Ok(()), Err)?;
        }
        Ok(0)
    }
}

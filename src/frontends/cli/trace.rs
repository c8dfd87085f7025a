//! `logo-tetris trace`.

use super::{flags, inputs};
use crate::frontends::voice;
use crate::frontends::voice::pick;
use crate::system::files;
use crate::system::ucblogo::Ucblogo;
use crate::tools::message::Result;
use crate::tools::play::{Port, trace};
use std::{io, path::PathBuf};

#[derive(clap::Args)]
#[command(about = pick("Escribe cada llamada, trazo y estado de una partida", "Print every call, stroke and state of a game file"))]
pub struct Trace {
    #[arg(value_name = flags::game(), help = flags::game_help())]
    game: PathBuf,
    #[command(flatten)]
    logo: flags::InsteadInLogo,
}

impl Trace {
    pub fn run(self) -> Result<u8> {
        let game = inputs::logo_game(&self.game, "trace")?;
        let Some(path) = self.logo.listing else {
            voice::printed(trace::write(&game, &mut io::stdout().lock()))?;
            return Port::check().map(|()| 0);
        };
        let listing = files::read_listing(&path)?;
        for played in Ucblogo::find()?.play(&listing, &[game], self.logo.limit.duration())? {
            voice::print(played.trace)?;
            played.failure.map_or(Ok(()), Err)?;
        }
        Ok(0)
    }
}

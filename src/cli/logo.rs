//! `logo-tetris logo`.

use super::{flags, inputs};
use crate::play::Port;
use crate::play::game_file::GameFile;
use crate::ucblogo::class_file::ClassFile;
use crate::ucblogo::installed::Ucblogo;
use crate::words::language::pick;
use crate::words::message::{Result, message};
use crate::words::{files, language, output};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(about = pick(
    "Abre el juego de LOGO en UCBLogo, al ritmo del de Rust y con todo el pozo a la vista",
    "Open the LOGO game in UCBLogo, at the port's pace and with the whole well in view",
))]
pub struct Logo {
    #[arg(value_name = flags::game(), help = pick("Repite esta partida", "Replay this game file"))]
    game: Option<PathBuf>,
    #[command(flatten)]
    listing: flags::WhichListing,
    #[arg(long, value_name = "N", conflicts_with = "game", value_parser = flags::whole(0, u64::MAX), help = pick(
        "Juega con las piezas que da esta semilla en Rust",
        "Play the pieces that the port plays for this seed",
    ))]
    seed: Option<u64>,
    #[command(flatten)]
    speed: flags::Speed,
    #[arg(short, long, value_name = flags::file(), help = pick(
        "En vez de abrirlo, escribe un archivo para un ordenador que solo tenga UCBLogo",
        "Write a file to load on a PC that has only UCBLogo, instead of opening it",
    ))]
    output: Option<PathBuf>,
    #[arg(long, requires = "output", help = pick("Permite que --output sustituya un archivo", "Let --output replace an existing file"))]
    force: bool,
}

impl Logo {
    pub fn run(self, port: &Port) -> Result<u8> {
        let game = match &self.game {
            Some(path) => inputs::logo_game(port, path, "logo")?,
            None => GameFile::new(
                self.seed
                    .map(|seed| port.seeded_pieces(seed))
                    .unwrap_or_default(),
            ),
        };
        let class_file = ClassFile {
            game,
            replay: self.game.is_some(),
            speed: self.speed.speed,
        };
        let listing = self.listing.announce(port)?;
        if let Some(path) = &self.output {
            files::write(
                path,
                class_file.file(&listing, language::for_class())?.as_bytes(),
                self.force,
            )?;
            let name = path.display();
            output::tell(&message!(
                "Se ha escrito {name}. Cárgalo en UCBLogo y el juego empezará.",
                "Wrote {name}. Load it in UCBLogo, and the game starts."
            ));
        } else {
            Ucblogo::find()?.show(&class_file, &listing)?;
        }
        Ok(0)
    }
}

//! `logo-tetris beside`.

use super::flags;
use super::live::SeedAndRecord;
use crate::play::Port;
use crate::words::language::pick;
use crate::words::message::Result;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(
    about = pick(
        "Juega a la vez en UCBLogo y en Rust, con un solo teclado, y compara cada trazo",
        "Play in UCBLogo and in Rust at once, with one keyboard, and compare every stroke",
    ),
    mut_arg("seed", |seed| seed.conflicts_with("game")),
)]
pub struct Beside {
    #[arg(value_name = flags::game(), help = pick("Repite esta partida en los dos", "Replay this game file in both"))]
    game: Option<PathBuf>,
    #[command(flatten)]
    listing: flags::WhichListing,
    #[command(flatten)]
    seed_and_record: SeedAndRecord,
    #[command(flatten)]
    speed: flags::Speed,
    #[command(flatten)]
    colors: flags::Colors,
    #[command(flatten)]
    limit: flags::TimeLimit,
}

impl Beside {
    #[cfg(feature = "window")]
    pub fn run(self, port: &Port) -> Result<u8> {
        use super::inputs;
        use crate::play::{game_file::GameFile, live::LogoGame};
        use crate::ucblogo::{installed::Ucblogo, process::Display};
        use crate::window;
        use crate::words::{language, message::message, quote::excerpt};

        let (seed, lang) = (self.seed_and_record.seed(), language::for_class());
        let (file, name) = match &self.game {
            Some(path) => (
                inputs::logo_game(port, path, "beside")?,
                path.display().to_string(),
            ),
            None => (
                GameFile::new(port.seeded_pieces(seed)),
                format!("--seed {seed}"),
            ),
        };
        let [played, recorded] = [&self.game, &self.seed_and_record.record]
            .map(|path| path.as_ref()?.canonicalize().ok());
        if played.is_some() && played == recorded {
            return Err(message!(
                "no se puede grabar sobre la partida que se repite; elige otro nombre",
                "cannot record over the game that is being replayed; choose another name"
            )
            .about(name));
        }
        let listing = self.listing.announce(port)?;
        let shown = listing.path.as_deref().and_then(|path| path.file_name());
        let shown = shown.map_or(lang.pick("nuestra edición", "our edition").into(), |name| {
            name.to_string_lossy()
        });
        let (ucblogo, title) = (Ucblogo::find()?, format!("LOGO: {}", excerpt(&shown)));
        let game = if self.game.is_some() {
            LogoGame::replay(port, file.clone())
        } else {
            LogoGame::new(port, file.clone())
        };
        let session = self
            .seed_and_record
            .session(Box::new(game), self.speed.speed)?;
        let (game, limit) = ((&*name, &file), self.limit.duration());
        let partner = ucblogo.beside(port, listing.clone(), &title, game, limit, Display::Real)?;
        let options = window::game::Options {
            port: port.clone(),
            lang,
            theme: self.colors.theme,
            listing,
        };
        Err(crate::beside::window::play(session, partner, options).message())
    }

    #[cfg(not(feature = "window"))]
    pub fn run(self, _: &Port) -> Result<u8> {
        Err(flags::no_window())
    }
}

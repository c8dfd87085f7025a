//! `logo-tetris beside`.

use super::{flags, inputs, play::Keeping};
use crate::frontends::voice;
use crate::frontends::voice::pick;
use crate::system::ucblogo::Ucblogo;
use crate::tools::game_file::GameFile;
use crate::tools::live::LogoGame;
use crate::tools::message::Result;
use crate::tools::play::Port;
use crate::tools::text::excerpt;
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
    keeping: Keeping,
    #[command(flatten)]
    speed: flags::Speed,
    #[command(flatten)]
    colors: flags::Colors,
    #[command(flatten)]
    limit: flags::TimeLimit,
}

impl Beside {
    #[cfg(feature = "window")]
    pub fn run(self) -> Result<u8> {
        use crate::frontends::window;

        let (seed, lang) = (self.keeping.seed(), voice::for_class());
        let (file, name) = match &self.game {
            Some(path) => (
                inputs::logo_game(path, "beside")?,
                path.display().to_string(),
            ),
            None => (
                GameFile::new(Port::current().seeded_pieces(seed)),
                format!("--seed {seed}"),
            ),
        };
        let [played, recorded] =
            [&self.game, &self.keeping.record].map(|path| path.as_ref()?.canonicalize().ok());
        if played.is_some() && played == recorded {
            return Err(crate::tools::message::message!(
                "no se puede grabar sobre la partida que se repite; elige otro nombre",
                "cannot record over the game that is being replayed; choose another name"
            )
            .about(name));
        }
        let listing = self.listing.announce()?;
        let shown = listing.path.as_deref().and_then(|path| path.file_name());
        let shown = shown.map_or(lang.pick("nuestra edición", "our edition").into(), |name| {
            name.to_string_lossy()
        });
        let (ucblogo, title) = (Ucblogo::find()?, format!("LOGO: {}", excerpt(&shown)));
        let start = GameFile {
            keys: Vec::new(),
            ..file.clone()
        };
        let game = if self.game.is_some() {
            LogoGame::replay(file)
        } else {
            LogoGame::new(file)
        };
        let session = self.keeping.session(Box::new(game), self.speed.speed)?;
        let partner = ucblogo.beside(listing.clone(), &title, start, self.limit.duration())?;
        let options = window::Options {
            lang,
            theme: self.colors.theme,
            listing,
        };
        Err(window::beside(session, partner, name, options).message())
    }

    #[cfg(not(feature = "window"))]
    pub fn run(self) -> Result<u8> {
        Err(flags::left_out("window"))
    }
}

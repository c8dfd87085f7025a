//! The commands that play in real time: `logo-tetris` alone, `pascal` and `replay`.

use super::{flags, inputs};
use crate::play::Port;
use crate::play::dealing::random_seed;
use crate::play::game_file::{GameFile, Rules};
use crate::play::live::recorder::Recorder;
use crate::play::live::{Game, LogoGame, PascalGame, Recording, Session};
use crate::terminal;
use crate::words::language::pick;
use crate::words::message::{Message, Result, message};
use crate::words::{language, output};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Showing {
    #[arg(skip)]
    paused: bool,
    #[command(flatten)]
    speed: flags::Speed,
    #[arg(long, help = pick("Juega en este terminal, y no en una ventana", "Play in this terminal, not in a window"))]
    terminal: bool,
    #[command(flatten)]
    colors: flags::Colors,
    #[command(flatten)]
    listing: flags::WhichListing,
    /// An error that has no terminal to be read in.
    #[arg(skip)]
    trouble: Option<Message>,
}

#[derive(clap::Args, Default)]
pub struct Keeping {
    #[arg(long, value_name = "N", value_parser = flags::whole(0, u64::MAX), help = pick(
        "Juega con las piezas de esta semilla, que son las mismas en cualquier ordenador",
        "Play the pieces of this seed, which are the same on every machine",
    ))]
    seed: Option<u64>,
    #[arg(long, value_name = flags::file(), help = pick("Graba la partida en un archivo mientras se juega", "Write the game to a game file as it is played"))]
    pub record: Option<PathBuf>,
    #[arg(long, requires = "record", help = pick("Permite que --record sustituya un archivo", "Let --record replace an existing file"))]
    force: bool,
}

impl Keeping {
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(random_seed)
    }

    pub fn session(&self, game: Box<dyn Game>, speed: f64) -> Result<Session> {
        let recorder: Option<Box<dyn Recording>> = match &self.record {
            Some(path) => Some(Box::new(Recorder::create(path, self.force)?)),
            None => None,
        };
        Ok(Session::new(game, speed, recorder))
    }
}

#[derive(clap::Args)]
pub struct Play {
    #[command(flatten)]
    keeping: Keeping,
    #[command(flatten)]
    showing: Showing,
}

impl Play {
    /// Opens on the start screen, with an error over it.
    pub fn show(mut self, port: &Port, trouble: Message) -> Result<u8> {
        self.showing.trouble = Some(trouble);
        self.run(port)
    }

    pub fn run(self, port: &Port) -> Result<u8> {
        let game = LogoGame::new(port, GameFile::new(port.seeded_pieces(self.keeping.seed())));
        self.showing.show(port, Box::new(game), &self.keeping)
    }
}

#[derive(clap::Args)]
#[command(
    about = pick("Juega al segundo juego, el Tetris en Pascal de Jerzy Wałaszek", "Play the second game, Jerzy Wałaszek's Pascal Tetris"),
    mut_arg("listing", |listing| listing.hide(true)),
)]
pub struct Pascal {
    #[arg(long, value_name = "N", default_value = "1", value_parser = flags::whole(1_u8, 9), allow_negative_numbers = true, help = pick(
        "El nivel que se ofrece al empezar (de 1 a 9)",
        "The level that the choice screen offers (1 to 9)",
    ))]
    level: u8,
    #[arg(long, value_name = pick("FILAS", "ROWS"), default_value = "0", value_parser = flags::whole(0_u8, 15), allow_negative_numbers = true, help = pick(
        "Las filas con cuadrados al azar que se ofrecen al empezar (de 0 a 15)",
        "The rows of random squares that the choice screen offers (0 to 15)",
    ))]
    fill: u8,
    #[command(flatten)]
    play: Play,
}

impl Pascal {
    pub fn run(self, port: &Port) -> Result<u8> {
        let Play { keeping, showing } = self.play;
        let game = PascalGame::new(keeping.seed(), self.level, self.fill, language::for_class());
        showing.show(port, Box::new(game), &keeping)
    }
}

#[derive(clap::Args)]
#[command(about = pick("Repite una partida guardada", "Watch a game file being played"))]
pub struct Replay {
    #[arg(value_name = flags::game(), help = pick(
        "Una partida, o una de las incluidas: hueco-logo y hueco-pascal",
        "A game file, or one of those built in: hueco-logo and hueco-pascal",
    ))]
    game: PathBuf,
    #[arg(long, help = pick("Enseña el pozo, y espera una tecla para empezar", "Show the well, and wait for a key to begin"))]
    paused: bool,
    #[command(flatten)]
    showing: Showing,
}

/// One move under each game's rules.
const BUILT_IN: [(&str, &str); 2] = [
    (
        "hueco-logo",
        include_str!("../../logo/scenes/hueco-logo.game"),
    ),
    (
        "hueco-pascal",
        include_str!("../../logo/scenes/hueco-pascal.game"),
    ),
];

impl Replay {
    pub fn run(mut self, port: &Port) -> Result<u8> {
        let file = match BUILT_IN
            .iter()
            .find(|(name, _)| self.game.as_os_str() == *name)
        {
            Some((name, text)) if !self.game.is_file() => GameFile::parse(name, text)?,
            _ => inputs::game(port, &self.game)?,
        };
        self.showing.paused = self.paused;
        let game: Box<dyn Game> = match file.rules {
            // Its first key answers the start screen.
            Rules::Logo => Box::new(LogoGame::replay_after(port, file, self.paused.into())),
            Rules::Pascal { .. } => Box::new(PascalGame::replay(file, language::for_class())),
        };
        self.showing.show(port, game, &Keeping::default())
    }
}

impl Showing {
    fn session(&self, game: Box<dyn Game>, keeping: &Keeping) -> Result<Session> {
        let mut session = keeping.session(game, self.speed.speed)?;
        session.starts_paused = self.paused;
        Ok(session)
    }

    fn show(self, port: &Port, game: Box<dyn Game>, keeping: &Keeping) -> Result<u8> {
        #[cfg(feature = "window")]
        if !self.terminal {
            return self.show_in_window(port, game, keeping);
        }
        if let Some(why) = terminal::missing() {
            let needs = match self.terminal {
                true => message!(
                    "--terminal necesita un terminal",
                    "--terminal needs a terminal"
                ),
                false => message!(
                    "esta versión no tiene ventana, así que necesita un terminal",
                    "this build has no window, so it needs a terminal"
                ),
            };
            return Err(message!(
                "{needs}, y {why}\nEjecútalo en un terminal, sin tuberías ni redirecciones.",
                "{needs}, and {why}\nRun it in a terminal, with no pipe or redirection.",
                needs,
                why
            ));
        }
        terminal::play(self.session(game, keeping)?, self.colors.theme, None)
    }

    /// Plays in the terminal instead if no window can open.
    #[cfg(feature = "window")]
    fn show_in_window(self, port: &Port, game: Box<dyn Game>, keeping: &Keeping) -> Result<u8> {
        use crate::window;
        let options = window::game::Options {
            port: port.clone(),
            lang: language::for_class(),
            theme: self.colors.theme,
            listing: self.listing.read(port)?,
        };
        let (unavailable, session) = crate::classroom::game_window::play(
            self.session(game, keeping)?,
            options,
            self.trouble,
        );
        if let Some(why) = terminal::missing() {
            let no_window = unavailable.message();
            return Err(message!(
                "{no_window}\nTambién se puede jugar en un terminal, pero {why}.",
                "{no_window}\nThe game can also play in a terminal, but {why}.",
                no_window,
                why
            ));
        }
        if !unavailable.details().is_empty() {
            output::note(&unavailable.message());
        }
        let note = message!("Se juega en el terminal", "Playing in the terminal")
            .because(unavailable.why());
        terminal::play(session, self.colors.theme, Some(note))
    }
}

//! `logo-tetris replay`.

use super::live::{DisplayFlags, SeedAndRecord};
use super::{flags, inputs};
use crate::play::Port;
use crate::play::game_file::{GameFile, Rules};
use crate::play::live::{Game, LogoGame, PascalGame};
use crate::words::language::{self, pick};
use crate::words::message::Result;
use std::path::PathBuf;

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
    display: DisplayFlags,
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
        self.display.paused = self.paused;
        let game: Box<dyn Game> = match file.rules {
            // Its first key answers the start screen.
            Rules::Logo => Box::new(LogoGame::replay_after(port, file, self.paused.into())),
            Rules::Pascal { .. } => Box::new(PascalGame::replay(file, language::for_class())),
        };
        self.display.show(port, game, &SeedAndRecord::default())
    }
}

//! `logo-tetris` with no command.

use super::live::{Keeping, Showing};
use crate::play::Port;
use crate::play::game_file::GameFile;
use crate::play::live::LogoGame;
use crate::words::message::{Message, Result};

#[derive(clap::Args)]
pub struct Play {
    #[command(flatten)]
    pub keeping: Keeping,
    #[command(flatten)]
    pub showing: Showing,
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

//! `logo-tetris pascal`.

use super::flags;
use super::play::Play;
use crate::play::Port;
use crate::play::live::PascalGame;
use crate::words::language::{self, pick};
use crate::words::message::Result;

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
        let Play {
            seed_and_record,
            display,
        } = self.play;
        let game = PascalGame::new(
            seed_and_record.seed(),
            self.level,
            self.fill,
            language::for_class(),
        );
        display.show(port, Box::new(game), &seed_and_record)
    }
}

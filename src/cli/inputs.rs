//! Reads the game files that a command is given, and says what is doubtful in them.

use crate::play::Port;
use crate::play::game_file::{GameFile, Rules};
use crate::words::message::{Result, message};
use crate::words::output;
use std::path::Path;

pub fn game(port: &Port, path: &Path) -> Result<GameFile> {
    let game = crate::play::game_file::read_game(path)?;
    port.doubts(&game, &path.display().to_string())?
        .iter()
        .for_each(output::warn);
    Ok(game)
}

/// For a command or a flag, named by `what`, that works only on the LOGO game.
pub fn logo_game(port: &Port, path: &Path, what: &str) -> Result<GameFile> {
    let game = game(port, path)?;
    if game.rules != Rules::Logo {
        return Err(message!(
            "este archivo dice `rules pascal`, y `{what}` solo vale para el juego de LOGO; `replay`, `check` y `picture` admiten los dos",
            "this file says `rules pascal`, and `{what}` is only for the LOGO game; `replay`, `check` and `picture` take both"
        ).about(path.display()));
    }
    Ok(game)
}

//! Reads the game files that a command is given, and says what is doubtful in them.

use crate::frontends::voice;
use crate::system::files;
use crate::tools::game_file::{GameFile, Rules};
use crate::tools::message::{Result, message};
use crate::tools::play::Port;
use std::path::Path;

pub fn game(path: &Path) -> Result<GameFile> {
    let game = files::read_game(path)?;
    Port::current()
        .doubts(&game, &path.display().to_string())?
        .iter()
        .for_each(voice::warn);
    Ok(game)
}

/// For a command or a flag, named by `what`, that works only on the LOGO game.
pub fn logo_game(path: &Path, what: &str) -> Result<GameFile> {
    let game = game(path)?;
    if game.rules != Rules::Logo {
        return Err(message!(
            "este archivo dice `rules pascal`, y `{what}` solo vale para el juego de LOGO; `replay`, `check` y `picture` admiten los dos",
            "this file says `rules pascal`, and `{what}` is only for the LOGO game; `replay`, `check` and `picture` take both"
        ).about(path.display()));
    }
    Ok(game)
}

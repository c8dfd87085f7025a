//! Reads the game files that a command is given, and says what is doubtful in them.

use crate::frontends::voice;
use crate::system::files;
use crate::tools::game_file::{GameFile, Rules, letter};
use crate::tools::message::{Result, message};
use crate::tools::play::Port;
use std::path::Path;

pub fn game(path: &Path) -> Result<GameFile> {
    let game = files::read_game(path)?;
    for (line, doubt) in game.warnings() {
        voice::warn(&doubt.at(path.display(), line));
    }
    let known = &Port::current().pieces;
    if let Some(&piece) = game
        .pieces
        .iter()
        .find(|piece| game.rules == Rules::Logo && !known.contains(piece))
    {
        let name = letter(piece);
        if piece > 6 {
            return Err(message!("este juego no tiene la pieza {name}; indica con --project el proyecto que la tiene", "this game has no piece {name}; name the project that has it with --project").about(path.display()));
        }
        voice::warn(
            &message!(
                "la pieza {name} no está en `TODAS`, así que saldrá otra",
                "the piece {name} is not in `TODAS`, so another will fall"
            )
            .about(path.display()),
        );
    }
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

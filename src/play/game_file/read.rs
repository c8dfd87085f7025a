//! Reads a game file from the disk.

use super::GameFile;
use crate::words::files::read;
use crate::words::message::Result;
use std::path::Path;

/// The command that shows a game file which was dropped on the program.
pub fn command_for(path: &Path) -> Result<&'static str> {
    let game = read_game(path)?;
    Ok(if game.is_scene() { "class" } else { "replay" })
}

pub fn read_game(path: &Path) -> Result<GameFile> {
    GameFile::parse(&path.display().to_string(), &read(path)?)
}

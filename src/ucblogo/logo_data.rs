//! Writes a game file's contents as LOGO data. Only numbers are written, so nothing in a game
//! file can become code.

use crate::play::game_file::{GameFile, Move};
use std::fmt::Display;

/// A LOGO list, on lines short enough to read.
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    format!("[{}]", lines(items))
}

/// An array of the numbers that `random 7` is to give.
pub fn pieces(game: &GameFile) -> String {
    format!("{{{}}}", lines(&game.pieces))
}

/// A key's character code, which is negative if it cannot be written as itself.
pub fn key(key: Move) -> i64 {
    match (key, key.odd_key()) {
        (_, Some(odd)) => -i64::from(u32::from(odd).max(1)),
        (Move::Key(key), _) => u32::from(key).into(),
        (Move::Fall, _) => b'.'.into(),
        (Move::Drop, _) => b'!'.into(),
    }
}

/// A list of settled squares, each `[[x y] colour]`.
pub fn board(game: &GameFile) -> String {
    let squares = game.board.squares().into_iter();
    list(squares.map(|(cell, color)| format!("[[{} {}] {}]", cell.x, cell.y, color.number())))
}

fn lines(items: impl IntoIterator<Item = impl Display>) -> String {
    let (mut text, mut line_start) = (String::new(), 0);
    for item in items {
        if text.len() - line_start > 70 {
            line_start = text.len();
            text += "\n  ";
        } else if !text.is_empty() {
            text.push(' ');
        }
        text += &item.to_string();
    }
    text
}

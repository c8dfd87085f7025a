//! Fits a game file to a game whose pieces appear in another column, with keys that walk each new
//! piece back.

use super::game_file::{GameFile, Move};
use super::{Cursor, Player, Port};
use crate::juego::{Forma, Pieza};

/// A piece as it appears: its number, and its four cells.
pub type Start = (u8, [(i32, i32); 4]);

/// How many columns to the right of ours a piece appears. `None` if more than that differs.
pub fn shift((piece, mut theirs): Start) -> Option<i32> {
    let ours = Pieza::new(*Forma::TODAS.get(usize::from(piece))?);
    let mut ours = ours.casillas.map(|cell| (cell.x, cell.y));
    ours.sort_unstable();
    theirs.sort_unstable();
    let right = theirs[0].0.saturating_sub(ours[0].0).clamp(-20, 20);
    (ours.map(|(x, y)| (x + right, y)) == theirs).then_some(right)
}

/// The shift of all the pieces that have one, if it is the same.
pub fn common_shift<'a>(starts: impl IntoIterator<Item = &'a Start>) -> Option<i32> {
    let mut shifts = starts.into_iter().copied().filter_map(shift);
    let first = shifts.next()?;
    shifts.all(|other| other == first).then_some(first)
}

/// A game file with the keys added.
pub struct Aligned {
    pub game: GameFile,
    /// Which of its inputs were added, counted from 1.
    pub added: Vec<usize>,
}

/// Our own game says when each piece appears. `drops` are keys that it lacks, and that settle the
/// piece in the other.
pub fn aligned(game: &GameFile, shift: i32, drops: &[char]) -> Aligned {
    let back = Move::Key(if shift > 0 { 'o' } else { 'p' });
    let mut player = Player::new(&Port::built_in(), game);
    let (mut keys, mut added, mut inputs) = (Vec::new(), Vec::new(), 0);
    for &key in &game.keys {
        let is_drop = player.in_play() && matches!(key, Move::Key(key) if drops.contains(&key));
        let (ours, drawn) = (
            [if is_drop { Move::Drop } else { key }],
            player.standing().drawn,
        );
        let mut cursor = Cursor::default();
        let steps = std::iter::from_fn(|| cursor.step(&ours, &mut player)).count();
        inputs += if is_drop { 1 } else { steps };
        keys.push(key);
        if player.standing().drawn > drawn && player.in_play() {
            for _ in 0..shift.abs() {
                inputs += 1;
                keys.push(back);
                added.push(inputs);
            }
        }
    }
    let game = GameFile {
        keys,
        ..game.clone()
    };
    Aligned { game, added }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shift_is_the_same_for_every_piece_and_only_sideways() {
        let o = |x, y| (0, [(x, y + 1), (x, y), (x + 1, y), (x + 1, y + 1)]);
        let i = |x| (1, [(x, 25), (x, 26), (x, 27), (x, 28)]);
        assert_eq!(common_shift(&[o(3, 25), i(3), o(6, 24)]), Some(-2));
        assert_eq!(common_shift(&[o(6, 25), i(7)]), None);
        assert_eq!(shift(o(6, 24)), None);
    }

    #[test]
    fn each_new_piece_is_walked_back_however_the_last_one_settled() {
        let falls = ".".repeat(20);
        let game = GameFile {
            keys: Move::all(&format!("1!x{falls}q")),
            ..GameFile::new(vec![0])
        };
        // Each O lands two rows above the last: after 24, 22 and 20 falls.
        let walked = aligned(&game, 1, &['x']);
        assert_eq!(walked.game.keys, Move::all(&format!("1o!oxo{falls}oq")));
        assert_eq!(walked.added, [2, 27, 29, 50]);
    }
}

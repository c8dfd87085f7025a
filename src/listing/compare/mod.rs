//! Compares what a listing did in UCBLogo with what the port does.

mod blame;
mod games;

pub use games::built_in;

use super::state::{self, is_input};
use super::ucblogo::{Failure, Played, Scene};
use crate::juego::Casilla;
use crate::script::{Cursor, Outcome, Player, write_trace};
use crate::text::excerpt;
use anyhow::Result;
use blame::{Side, blame};
use std::fmt;

/// How many lines of each kind were the same on both sides.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Agreed {
    pub calls: usize,
    pub strokes: usize,
    pub states: usize,
}

impl Agreed {
    fn count(&mut self, lines: &[&str]) {
        let of_kind = |kind| lines.iter().filter(|line| line.starts_with(kind)).count();
        self.calls += of_kind("call ");
        self.strokes += of_kind("line ");
        self.states += of_kind("state ");
    }
}

pub enum Verdict {
    Same,
    /// The same until the original's error at the left wall, where the port plays on.
    KnownDeparture,
    Different(Box<Difference>),
    Failed(Failure),
}

/// The first place where two traces part.
pub struct Difference {
    /// Which key was being played, in words.
    key: String,
    pub procedure: String,
    /// Whether `choque` may have given another answer, outside a turn.
    after_choque: bool,
    /// The port's, then LOGO's.
    lines: [String; 2],
    wells: [Option<Outcome>; 2],
    blocked: Option<Casilla>,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [ours, theirs] = &self.lines;
        writeln!(f, "  Key:        {}", self.key)?;
        let or = if self.after_choque {
            ", or choque, whose answer it acts on"
        } else {
            ""
        };
        writeln!(f, "  Procedure:  {}{or}", self.procedure)?;
        writeln!(f, "  Rust:       {ours}")?;
        writeln!(f, "  LOGO:       {}", theirs.replace(char::is_control, ""))?;
        writeln!(
            f,
            "\nAfter that key, with the squares of the falling piece numbered 1 to 4:"
        )?;
        self.draw(f)
    }
}

/// Compares one game, and adds to `agreed` the lines up to any difference.
pub fn compare(scene: &Scene, played: &Played, agreed: &mut Agreed) -> Result<Verdict> {
    let mut logo: Vec<_> = played.trace.lines().collect();
    let port = if scene.blocks.is_empty() {
        let mut trace = Vec::new();
        write_trace(&scene.game, &mut trace)?;
        String::from_utf8(trace)?
    } else {
        logo.retain(|line| games::is_in_outline(line));
        games::outline(scene, games::press)
    };
    Ok(judge(
        scene,
        &port.lines().collect::<Vec<_>>(),
        &logo,
        played.failure.as_ref(),
        agreed,
    ))
}

fn judge(
    scene: &Scene,
    port: &[&str],
    logo: &[&str],
    failure: Option<&Failure>,
    agreed: &mut Agreed,
) -> Verdict {
    let at = port
        .iter()
        .zip(logo)
        .take_while(|(ours, theirs)| ours == theirs)
        .count();
    agreed.count(&port[..at]);
    if at == port.len() && at == logo.len() {
        return Verdict::Same;
    }
    // The lines of one key, on each side.
    let start = port[..at]
        .iter()
        .rposition(|line| is_input(line))
        .unwrap_or(0);
    let ends = [port, logo].map(|lines| {
        (at..lines.len())
            .find(|&next| is_input(lines[next]))
            .unwrap_or(lines.len())
    });
    match failure {
        Some(_) if is_known_departure(&port[..at], &logo[at..]) => return Verdict::KnownDeparture,
        Some(failure) if ends[1] == logo.len() => return Verdict::Failed(failure.clone()),
        _ => {}
    }
    let sides = [(port, ends[0]), (logo, ends[1])];
    let [ours, theirs] = sides.map(|(lines, end)| Side {
        lines: &lines[start..end],
        at: at - start,
    });
    let inputs = port[..at].iter().filter(|line| is_input(line)).count();
    Verdict::Different(Box::new(Difference {
        key: describe_key(scene, inputs),
        procedure: excerpt(blame(ours, theirs)),
        after_choque: port[..at].last() == Some(&"call choque")
            && !port[start..at].contains(&"call girar"),
        lines: [port, logo].map(|lines| Side { lines, at }.line().into()),
        wells: sides.map(|(lines, end)| outcome(&lines[..end])),
        blocked: key_index(scene, inputs).and_then(|key| scene.block_at(key)),
    }))
}

/// `o` on an L with `giro` 2 and square 1 at (2,25) makes the original read column 0.
fn is_known_departure(same: &[&str], rest: &[&str]) -> bool {
    let is_the_move = matches!(same, [.., state, "key o" | "key O", "call tecla_o", "call choque"] if state.starts_with("state 2 2 2 25 "));
    is_the_move && matches!(rest, [error] if error.starts_with("error ") && error.contains(" 0 "))
}

fn outcome(lines: &[&str]) -> Option<Outcome> {
    let mut reader = state::Reader::default();
    lines.iter().for_each(|line| reader.take(line));
    reader.outcome()
}

/// The index among the game's keys of the one that gave its `inputs`th key or fall.
fn key_index(scene: &Scene, inputs: usize) -> Option<usize> {
    if !scene.blocks.is_empty() {
        return inputs.checked_sub(1);
    }
    let (mut player, mut taken) = (Player::new(&scene.game), 0);
    scene.game.keys.iter().position(|&key| {
        let mut cursor = Cursor::default();
        taken += std::iter::from_fn(|| cursor.step(&[key], &mut player)).count();
        inputs > 0 && taken >= inputs
    })
}

fn describe_key(scene: &Scene, inputs: usize) -> String {
    let Some(index) = key_index(scene, inputs) else {
        return "none yet".into();
    };
    let block = scene
        .block_at(index)
        .map(|cell| format!(", with the cell {},{} blocked", cell.x, cell.y));
    format!(
        "`{}`, number {} of the game{}",
        char::from(scene.game.keys[index]),
        index + 1,
        block.unwrap_or_default()
    )
}

/// Columns 1 to 13 of a row: the well, its walls, and anything that hangs over them.
fn row(well: Option<&Outcome>, blocked: Option<Casilla>, y: i32) -> String {
    let settled = well.map_or_else(
        || ".".repeat(10),
        |well| well.board.row_text(y as usize - 2),
    );
    let wall = if y <= 26 { '|' } else { ' ' };
    let piece = well.and_then(|well| well.piece).unwrap_or_default();
    let cell = |(x, symbol)| match piece
        .iter()
        .zip('1'..)
        .find(|(square, _)| **square == (x, y))
    {
        Some((_, number)) => number,
        None if blocked == Some(Casilla { x, y }) => '#',
        None => symbol,
    };
    (1..)
        .zip(format!("{wall}{settled}{wall} ").chars())
        .map(cell)
        .collect()
}

impl Difference {
    /// Both wells side by side, with a mark on each row that differs.
    fn draw(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rows = (2..=30).rev().map(|y| {
            (
                y,
                self.wells
                    .each_ref()
                    .map(|well| row(well.as_ref(), self.blocked, y)),
            )
        });
        let is_empty = |row: &String| row.trim_matches(['.', '|', ' ']).is_empty();
        writeln!(f, "      Rust           LOGO")?;
        for (y, [ours, theirs]) in rows.skip_while(|(y, rows)| *y > 2 && rows.iter().all(is_empty))
        {
            let mark = if ours == theirs { "" } else { " <" };
            writeln!(f, "  {y:2}  {ours}  {}", (theirs + mark).trim_end())?;
        }
        writeln!(f, "      +----------+   +----------+")
    }
}

#[cfg(test)]
mod tests;

//! Compares what a listing did in UCBLogo with what the port does.

mod blame;
mod difference;
mod games;
mod verdict;

pub use difference::Difference;
pub use games::built_in;
pub use verdict::verdict;

use super::tracer::{Experiment, Played};
use crate::play::trace::is_input;
use crate::play::{Cursor, Player, Port, trace};
use crate::words::message::{Message, Result};
use crate::words::quote::excerpt;
use blame::{Side, blame};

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

#[derive(Clone)]
pub enum Comparison {
    Same,
    /// The same until the original's error at the left wall, where the port plays on.
    KnownDeparture,
    Different(Box<Difference>),
    Failed(Message),
}

/// Compares one game, and adds to `agreed` the lines up to any difference.
pub fn compare(
    port: &Port,
    experiment: &Experiment,
    played: &Played,
    agreed: &mut Agreed,
) -> Result<Comparison> {
    let mut logo: Vec<_> = played.trace.lines().collect();
    let rust = if experiment.blocks.is_empty() {
        let mut text = Vec::new();
        trace::write(port, &experiment.game, &mut text)?;
        String::from_utf8_lossy(&text).into_owned()
    } else {
        logo.retain(|line| games::is_in_outline(line));
        games::outline(experiment, Player::new(port, &experiment.game))
    };
    port.check()?;
    Ok(judge(
        port,
        experiment,
        &rust.lines().collect::<Vec<_>>(),
        &logo,
        played.failure.as_ref(),
        agreed,
    ))
}

/// Compares the lines of the two traces, or of the same part of each.
pub fn judge(
    port: &Port,
    experiment: &Experiment,
    rust: &[&str],
    logo: &[&str],
    failure: Option<&Message>,
    agreed: &mut Agreed,
) -> Comparison {
    let at = rust
        .iter()
        .zip(logo)
        .take_while(|(ours, theirs)| ours == theirs)
        .count();
    agreed.count(&rust[..at]);
    if at == rust.len() && at == logo.len() {
        return Comparison::Same;
    }
    // The lines of one key, on each side.
    let start = rust[..at]
        .iter()
        .rposition(|line| is_input(line))
        .unwrap_or(0);
    let ends = [rust, logo].map(|lines| {
        (at..lines.len())
            .find(|&next| is_input(lines[next]))
            .unwrap_or(lines.len())
    });
    match failure {
        Some(_) if is_known_departure(&rust[..at], &logo[at..]) => {
            return Comparison::KnownDeparture;
        }
        Some(failure) if ends[1] == logo.len() => return Comparison::Failed(failure.clone()),
        _ => {}
    }
    let sides = [(rust, ends[0]), (logo, ends[1])];
    let [ours, theirs] = sides.map(|(lines, end)| Side {
        lines: &lines[start..end],
        at: at - start,
    });
    let inputs = rust[..at].iter().filter(|line| is_input(line)).count();
    let key = key_index(port, experiment, inputs);
    Comparison::Different(Box::new(Difference {
        key: key.map(|index| (index, experiment.game.keys[index])),
        procedure: excerpt(blame(ours, theirs)),
        after_choque: rust[..at].last() == Some(&"call choque")
            && !rust[start..at].contains(&"call girar"),
        lines: [rust, logo]
            .map(|lines| lines.get(at).map(|line| line.replace(char::is_control, ""))),
        wells: sides.map(|(lines, end)| trace::outcome(lines[..end].iter().copied())),
        blocked: key.and_then(|key| experiment.block_at(key)),
    }))
}

/// `o` on an L with `giro` 2 and square 1 at (2,25) makes the original read column 0.
fn is_known_departure(same: &[&str], rest: &[&str]) -> bool {
    let is_the_move = matches!(same, [.., state, "key o" | "key O", "call tecla_o", "call choque"] if state.starts_with("state 2 2 2 25 "));
    is_the_move && matches!(rest, [error] if error.starts_with("error ") && error.contains(" 0 "))
}

/// The index among the game's keys of the one that gave its `inputs`th key or fall.
fn key_index(port: &Port, experiment: &Experiment, inputs: usize) -> Option<usize> {
    if !experiment.blocks.is_empty() {
        return inputs.checked_sub(1);
    }
    let (mut player, mut taken) = (Player::new(port, &experiment.game), 0);
    experiment.game.keys.iter().position(|&key| {
        let mut cursor = Cursor::default();
        taken += std::iter::from_fn(|| cursor.step(&[key], &mut player)).count();
        inputs > 0 && taken >= inputs
    })
}

#[cfg(test)]
mod tests;

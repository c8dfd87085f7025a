//! The LOGO program that plays games through a listing, and the reading of what it writes.

use super::failure::Notes;
use super::{Listing, data, program};
use crate::backstage::{Lang, PROCEDURES, WIDTH};
use crate::juego::Casilla;
use crate::tools::game_file::{GameFile, Outcome};
use crate::tools::message::{Message, Result};
use crate::tools::play::trace;
use std::mem;

const TRACER: &str = include_str!("../../../logo/tracer.lg");

/// What a listing did with one game.
#[derive(Clone, Debug)]
pub struct Played {
    /// As far as it got. The last line is `end`, or `error …` after a failure.
    pub trace: String,
    /// How the game stood at its last `state`. `None` if it never began.
    pub outcome: Option<Outcome>,
    /// Why it did not reach the end of the keys.
    pub failure: Option<Message>,
}

/// A game, perhaps with a cell blocked for some of its keys.
#[derive(Clone, Debug)]
pub struct Experiment {
    pub game: GameFile,
    /// The index of a key, and an empty cell that holds a square while that key is played.
    pub blocks: Vec<(usize, Casilla)>,
}

impl Experiment {
    pub fn new(game: GameFile) -> Self {
        Self {
            game,
            blocks: Vec::new(),
        }
    }

    pub fn block_at(&self, key: usize) -> Option<Casilla> {
        self.blocks
            .iter()
            .find(|(at, _)| *at == key)
            .map(|&(_, cell)| cell)
    }

    /// The instruction that has the tracer play it.
    fn instruction(&self) -> String {
        let keys = self
            .game
            .keys
            .iter()
            .enumerate()
            .map(|(at, &key)| (at, data::key(key)))
            .map(|(at, key)| match self.block_at(at) {
                Some(Casilla { x, y }) => format!("[{x} {y}] {key}"),
                None => key.to_string(),
            });
        format!(
            "erall t.game {} {} {}\n",
            data::pieces(&self.game),
            data::board(&self.game),
            data::list(keys)
        )
    }
}

/// News from a run in progress.
pub enum Progress {
    /// A key or a fall was taken.
    Input,
    /// The listing has answered every key so far.
    Waiting,
    /// The next game in order is over.
    Played(Played),
}

/// The text that the tracer loads as `t.listing.lg`.
pub fn listing(listing: &Listing) -> String {
    program::numbered(listing)
}

/// `folder` is a quoted LOGO word: where the listing is, and where `trace` is to be written.
pub fn program(folder: &str, experiments: &[Experiment]) -> String {
    let games: String = experiments.iter().map(Experiment::instruction).collect();
    format!("{}t.install {folder}\n{games}bye\n", definitions())
}

pub(super) fn definitions() -> String {
    let calls = data::list(PROCEDURES.into_iter().filter(|&name| name != "juego"));
    format!("{TRACER}\nto t.calls\noutput {calls}\nend\n")
}

/// What the tracer has written so far about one game.
#[derive(Default)]
pub struct Transcript {
    trace: String,
    notes: Notes,
    state: trace::Reader,
    pub lines_for_key: usize,
    /// Where the turtle is, and how far the picture has been moved to fit a window.
    position: [f64; 2],
    origin: [f64; 2],
    /// Whether a game file's board is being drawn, which is no part of a trace.
    staging: bool,
}

impl Transcript {
    pub fn take(&mut self, line: &str, listing: &Listing) -> Result<Option<Progress>> {
        let mut wide = None;
        let stroke = line.strip_prefix("> ").map(|words| self.moved(words));
        let line = match &stroke {
            Some(Some(stroke)) => stroke,
            Some(None) => return Ok(None),
            None => narrowed(line).map_or(line, |row| wide.insert(row)),
        };
        if line == "clear" {
            self.position = [0.0; 2];
        }
        self.state.take(line);
        self.lines_for_key += 1;
        match line.strip_prefix("# ") {
            Some("done") => {
                let failure = self
                    .notes
                    .message
                    .is_some()
                    .then(|| self.notes.failure(listing, &self.trace));
                return self
                    .finish(failure)
                    .map(|played| Some(Progress::Played(played)));
            }
            Some("waiting") => return Ok(Some(Progress::Waiting)),
            Some(note) => match note.split_once(' ') {
                Some(("staging", begun)) => self.staging = begun == "true",
                Some(("origin", place)) => self.origin = point(place).unwrap_or_default(),
                _ => self.notes.take(note),
            },
            // What a listing draws as it loads is no part of a game.
            None if !self.notes.loaded || self.staging => {}
            None => self.trace.extend([line, "\n"]),
        }
        let is_input = trace::is_input(line);
        if is_input {
            self.lines_for_key = 0;
        }
        Ok(is_input.then_some(Progress::Input))
    }

    /// Takes in `PEN-DOWN COLOUR X Y`, and gives the stroke's line if the move left one.
    fn moved(&mut self, words: &str) -> Option<String> {
        let (pen_down, rest) = words.split_once(' ')?;
        let (color, place) = rest.split_at(rest.rmatch_indices(' ').nth(1)?.0);
        let [x, y] = point(place)?;
        let [x2, y2] = [x + self.origin[0], y + self.origin[1]];
        let [x1, y1] = mem::replace(&mut self.position, [x2, y2]);
        (pen_down == "true").then(|| format!("line {x1:.1} {y1:.1} {x2:.1} {y2:.1} {color}"))
    }

    /// Hands over the lines that have gathered.
    pub fn take_trace(&mut self) -> String {
        mem::take(&mut self.trace)
    }

    pub fn cut_short(&mut self, cause: Message, listing: &Listing) -> Result<Played> {
        if self.notes.line.is_none() && !self.notes.loaded {
            return Err(cause);
        }
        // A trace is the same in every language.
        self.trace += &format!("error {}\n", cause.get(Lang::En));
        self.notes.message = Some(cause);
        self.finish(Some(self.notes.failure(listing, &self.trace)))
    }

    fn finish(&mut self, failure: Option<Message>) -> Result<Played> {
        let game = mem::take(self);
        match failure {
            Some(failure) if !game.notes.loaded => Err(failure),
            _ => Ok(Played {
                trace: game.trace,
                outcome: game.state.outcome(),
                failure,
            }),
        }
    }
}

fn point(words: &str) -> Option<[f64; 2]> {
    let (x, y) = words.trim().split_once(' ')?;
    Some([x.parse().ok()?, y.parse().ok()?])
}

/// A `row` of tables that are wider than the usual, without the empty cells beyond that width.
fn narrowed(line: &str) -> Option<String> {
    let ["row", y, cells, colors] = line.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    let width = cells.trim_end_matches('0').len().max(WIDTH as usize);
    let colors = colors.get(..colors.len().checked_sub(cells.len().checked_sub(width)?)?)?;
    Some(format!("row {y} {} {colors}", cells.get(..width)?))
}

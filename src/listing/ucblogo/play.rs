//! Plays game files through a listing, in one run of UCBLogo, and collects their traces.

use super::failure::{Failure, Notes};
use super::{Folder, Screen, Ucblogo};
use crate::juego::Casilla;
use crate::listing::{Listing, PROCEDURES, data, program, state};
use crate::script::{GameFile, Outcome};
use anyhow::{Result, bail};
use std::io::{BufRead, BufReader};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};
use std::{fs::File, mem};

const TRACER: &str = include_str!("../../../logo/tracer.lg");

/// How long a listing may go without progress, unless the user says otherwise.
pub const TIME_LIMIT: Duration = Duration::from_secs(15);
/// The least time that UCBLogo is given to open.
const START_LIMIT: Duration = Duration::from_secs(60);
/// More lines than this for one key are an endless loop, not progress. A full well makes 6,000
/// each time `caer` runs, and `caer` can run only a few times for one piece.
const MOST_LINES_FOR_A_KEY: usize = 30_000;

/// What a listing did with one game.
#[derive(Clone, Debug)]
pub struct Played {
    /// As far as it got. The last line is `end`, or `error …` after a failure.
    pub trace: String,
    /// How the game stood at its last `state`. `None` if it never began.
    pub outcome: Option<Outcome>,
    /// Why it did not reach the end of the keys.
    pub failure: Option<Failure>,
}

/// A game, perhaps with a cell blocked for some of its keys.
#[derive(Clone, Debug)]
pub struct Scene {
    pub game: GameFile,
    /// The index of a key, and an empty cell that holds a square while that key is played.
    pub blocks: Vec<(usize, Casilla)>,
}

impl Scene {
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
    /// The next game in order is over.
    Played(Played),
}

impl Ucblogo {
    /// Plays each game through the listing, from a fresh workspace, and returns one result for
    /// each. A LOGO error ends only its own game. After `limit` without progress UCBLogo is
    /// stopped, and the games still to come get the same failure.
    ///
    /// It is an error if UCBLogo cannot be started or the listing cannot be loaded.
    pub fn play(
        &self,
        listing: &Listing,
        games: &[GameFile],
        limit: Duration,
    ) -> Result<Vec<Played>> {
        let scenes: Vec<_> = games.iter().cloned().map(Scene::new).collect();
        let mut all = Vec::new();
        self.watch(listing, &scenes, limit, |progress| {
            if let Progress::Played(played) = progress {
                all.push(played);
            }
            ControlFlow::Continue(())
        })?;
        let failure = all.last().and_then(|last| last.failure.clone());
        all.resize(
            games.len(),
            Played {
                trace: String::new(),
                outcome: None,
                failure,
            },
        );
        Ok(all)
    }

    /// Like [`play`](Self::play), but reports as it goes, until `report` has seen enough.
    pub fn watch(
        &self,
        listing: &Listing,
        scenes: &[Scene],
        limit: Duration,
        mut report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<()> {
        let folder = Folder::new()?;
        folder.write("t.listing.lg", &program::numbered(listing))?;
        let mut trace = BufReader::new(File::open(folder.write("trace", "")?)?);
        let main = main_program(&folder, scenes);
        let mut process = self.start(folder, &main, Screen::Any)?;
        let (mut game, mut left, mut line) = (Game::default(), scenes.len(), Vec::new());
        let mut has_begun = false;
        let mut deadline = Instant::now() + limit.max(START_LIMIT);
        while left > 0 {
            let ended = process.glance()?;
            while trace.read_until(b'\n', &mut line)? > 0 && line.ends_with(b"\n") {
                let news = game.take(
                    String::from_utf8_lossy(&mem::take(&mut line)).trim_end_matches(['\r', '\n']),
                    listing,
                )?;
                has_begun = true;
                if game.lines_for_key < MOST_LINES_FOR_A_KEY {
                    deadline = Instant::now() + limit;
                }
                left -= usize::from(left > 0 && matches!(news, Some(Progress::Played(_))));
                if news.is_some_and(|news| report(news).is_break()) {
                    return Ok(());
                }
            }
            let cause = match ended {
                _ if left == 0 => break,
                Some(status) => process.last_words(status),
                None if Instant::now() < deadline => continue,
                None if !has_begun => "UCBLogo did not start within a minute".into(),
                None => format!(
                    "stopped at the time limit, after {} s without progress; look for an endless loop",
                    limit.as_secs_f64()
                ),
            };
            let _ = report(Progress::Played(game.cut_short(cause, listing)?));
            break;
        }
        Ok(())
    }
}

fn main_program(folder: &Folder, scenes: &[Scene]) -> String {
    let calls = data::list(PROCEDURES.into_iter().filter(|&name| name != "juego"));
    let games: String = scenes.iter().map(Scene::instruction).collect();
    format!(
        "{TRACER}\nto t.calls\noutput {calls}\nend\nt.install {}\n{games}bye\n",
        folder.word("")
    )
}

/// What the tracer has written so far about one game.
#[derive(Default)]
struct Game {
    trace: String,
    notes: Notes,
    state: state::Reader,
    lines_for_key: usize,
}

impl Game {
    fn take(&mut self, line: &str, listing: &Listing) -> Result<Option<Progress>> {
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
            Some(note) => self.notes.take(note),
            // What a listing draws as it loads is no part of a game.
            None if !self.notes.loaded => {}
            None => self.trace.extend([line, "\n"]),
        }
        let is_input = state::is_input(line);
        if is_input {
            self.lines_for_key = 0;
        }
        Ok(is_input.then_some(Progress::Input))
    }

    fn cut_short(&mut self, cause: String, listing: &Listing) -> Result<Played> {
        if self.notes.line.is_none() && !self.notes.loaded {
            bail!("{cause}");
        }
        self.trace += &format!("error {cause}\n");
        self.notes.message = Some(cause);
        self.finish(Some(self.notes.failure(listing, &self.trace)))
    }

    fn finish(&mut self, failure: Option<Failure>) -> Result<Played> {
        let game = mem::take(self);
        match failure {
            Some(failure) if !game.notes.loaded => Err(failure.into()),
            _ => Ok(Played {
                trace: game.trace,
                outcome: game.state.outcome(),
                failure,
            }),
        }
    }
}

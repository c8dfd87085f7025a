//! Plays game files through a listing, in one run of UCBLogo, and collects their traces.

use super::{Experiment, Played, Progress, Reach, Transcript};
use crate::play::game_file::GameFile;
use crate::ucblogo::installed::Ucblogo;
use crate::ucblogo::listing::Listing;
use crate::ucblogo::process::{Display, Folder, START_LIMIT};
use crate::words::message::{Message, Result, message};
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::mem;
use std::ops::ControlFlow;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

/// How long a listing may go without progress, unless the user says otherwise.
pub const TIME_LIMIT: Duration = Duration::from_secs(15);
/// More lines than this for one key are an endless loop, not progress. A full well makes 6,000
/// each time `caer` runs, and `caer` can run only a few times for one piece.
const MOST_LINES_FOR_A_KEY: usize = 30_000;

pub fn timed_out(limit: Duration) -> Message {
    let seconds = limit.as_secs_f64();
    message!(
        "detenido por el límite de tiempo, tras {seconds} s sin avanzar; busca un bucle sin fin",
        "stopped at the time limit, after {seconds} s without progress; look for an endless loop"
    )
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
        self.play_all(listing, Reach::Free, games, limit)?
    }

    /// The same for someone's answer, which can start no program and has files only in memory. The
    /// outer error is our own trouble, and the inner is the listing's.
    pub fn try_out(
        &self,
        listing: &Listing,
        games: &[GameFile],
        limit: Duration,
    ) -> Result<Result<Vec<Played>>> {
        self.play_all(listing, Reach::Guarded, games, limit)
    }

    fn play_all(
        &self,
        listing: &Listing,
        reach: Reach,
        games: &[GameFile],
        limit: Duration,
    ) -> Result<Result<Vec<Played>>> {
        let experiments: Vec<_> = games.iter().cloned().map(Experiment::new).collect();
        let mut all = Vec::new();
        let loaded = self.run(listing, reach, &experiments, limit, |progress| {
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
        Ok(loaded.map(|()| all))
    }

    /// Like [`play`](Self::play), but reports as it goes, until `report` has seen enough.
    pub fn watch(
        &self,
        listing: &Listing,
        experiments: &[Experiment],
        limit: Duration,
        report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<()> {
        self.run(listing, Reach::Free, experiments, limit, report)?
    }

    fn run(
        &self,
        listing: &Listing,
        reach: Reach,
        experiments: &[Experiment],
        limit: Duration,
        mut report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Result<()>> {
        let folder = Folder::new()?;
        folder.write("t.listing.lg", &reach.listing(listing))?;
        let mut trace = BufReader::new(File::open(folder.write("trace", "")?)?);
        let main = reach.program(&folder.word(""), experiments);
        let mut process = self.start(folder, &main, Display::Any)?;
        let (mut game, mut left, mut line) = (Transcript::default(), experiments.len(), Vec::new());
        let mut has_begun = false;
        let mut deadline = Instant::now() + limit.max(START_LIMIT);
        while left > 0 {
            let ended = process.glance()?;
            while trace.read_until(b'\n', &mut line)? > 0 && line.ends_with(b"\n") {
                let news = game.take(
                    String::from_utf8_lossy(&mem::take(&mut line)).trim_end_matches(['\r', '\n']),
                    listing,
                );
                let news = match news {
                    Ok(news) => news,
                    Err(fault) => return process.folder.expect_room().map(|()| Err(fault)),
                };
                has_begun = true;
                if game.lines_for_key < MOST_LINES_FOR_A_KEY {
                    deadline = Instant::now() + limit;
                }
                left -= usize::from(left > 0 && matches!(news, Some(Progress::Played(_))));
                if news.is_some_and(|news| report(news).is_break()) {
                    return Ok(Ok(()));
                }
            }
            let cause = match ended {
                _ if left == 0 => break,
                Some(status) if !has_crashed(status) => return Err(process.last_words(status)),
                Some(status) => process.last_words(status),
                None if Instant::now() < deadline => continue,
                None if !has_begun => message!(
                    "UCBLogo no ha arrancado en un minuto",
                    "UCBLogo did not start within a minute"
                ),
                None => timed_out(limit),
            };
            process.folder.expect_room()?;
            if !game.has_begun() {
                return Err(cause);
            }
            let played = game.cut_short(cause, listing);
            return Ok(played.map(|played| _ = report(Progress::Played(played))));
        }
        process.folder.expect_room().map(Ok)
    }
}

/// Whether UCBLogo broke down, as a listing can make it do. Otherwise its window was closed, it was
/// killed, or it could not write: no listing can say `bye` to the tracer.
fn has_crashed(status: ExitStatus) -> bool {
    // SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE and SIGSEGV, to which `xvfb-run` adds 128.
    let is_fault = |signal| matches!(signal, 4..=8 | 11);
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return is_fault(signal);
    }
    // On Windows an exception is a negative code.
    (status.code()).is_some_and(|code| code < 0 || is_fault(code - 128))
}

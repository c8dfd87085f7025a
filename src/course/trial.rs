//! Plays one case through this build, in a process of its own.
//!
//! The game in this build is a student's. It may panic, loop for ever or overflow its stack, and
//! none of those may take the marker with it.

use crate::script::{Board, GameFile, Outcome, Player, write_trace};
use anyhow::{Context, Result};
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs, panic, sync::mpsc, thread, time::Duration};

/// A case takes milliseconds. An endless loop that draws fills memory, so the wait is short.
const TIME_LIMIT: Duration = Duration::from_secs(3);
/// How much of what the student's code prints is kept, in bytes.
const MOST_PRINTED: u64 = 2000;

/// A case is played twice, for its outcome and for its trace. What follows this is a repeat.
const SECOND_PLAY: &str = "\0";

// The files through which the two processes talk.
const GAME: &str = "game";
const TRACE: &str = "trace";
const OUTCOME: &str = "outcome";
const PANIC: &str = "panic";
const ENDLESS: &str = "endless";

pub enum Ending {
    Played {
        trace: String,
        outcome: Option<Outcome>,
    },
    /// With the place and Rust's message.
    Panicked(String),
    Endless,
    /// The process died without a word, as it does when its stack overflows.
    Crashed,
}

/// Plays a game file's text. Returns how that ended, and what the student's code printed.
pub fn run(game: &str) -> Result<(Ending, String)> {
    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    fs::write(folder.path().join(GAME), game)?;
    let (mut output, writer) = io::pipe()?;
    let mut child = Command::new(env::current_exe()?)
        .args(["exercise", "--trial"])
        .arg(folder.path())
        .stdin(Stdio::null())
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()
        .context("cannot start a second copy of this program")?;
    let mut printed = Vec::new();
    (&mut output).take(MOST_PRINTED).read_to_end(&mut printed)?;
    io::copy(&mut output, &mut io::sink())?;
    child.wait()?;
    let read = |name| fs::read_to_string(folder.path().join(name));
    let ending = match (read(PANIC), read(ENDLESS), read(TRACE), read(OUTCOME)) {
        (Ok(message), ..) => Ending::Panicked(message),
        (_, Ok(_), ..) => Ending::Endless,
        (.., Ok(trace), Ok(outcome)) => Ending::Played {
            trace,
            outcome: decode(&outcome),
        },
        _ => return Ok((Ending::Crashed, String::new())),
    };
    let printed = String::from_utf8_lossy(&printed);
    Ok((
        ending,
        printed.split(SECOND_PLAY).next().unwrap_or_default().into(),
    ))
}

/// The other side of [`run`]. It keeps its own time, so it ends even if the marker is killed.
pub fn serve(folder: &Path) -> Result<()> {
    let game = GameFile::parse(GAME, &fs::read_to_string(folder.join(GAME))?)?;
    let note = folder.join(PANIC);
    panic::set_hook(Box::new(move |panic| {
        // Rust's own text is "panicked at FILE:LINE:COLUMN:", and the message on the next line.
        let text = panic.to_string().replace('\n', " ");
        let _ = fs::write(&note, text.trim_start_matches("panicked at "));
    }));
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let outcome = Player::play_through(&game, |_| {}).outcome();
        println!("{SECOND_PLAY}");
        let mut trace = Vec::new();
        let _ = sender.send(write_trace(&game, &mut trace).map(|()| (trace, outcome)));
    });
    match receiver.recv_timeout(TIME_LIMIT) {
        Ok(played) => {
            let (trace, outcome) = played?;
            fs::write(folder.join(TRACE), trace)?;
            fs::write(
                folder.join(OUTCOME),
                outcome.as_ref().map(encode).unwrap_or_default(),
            )?;
        }
        Err(mpsc::RecvTimeoutError::Timeout) => fs::write(folder.join(ENDLESS), "")?,
        Err(mpsc::RecvTimeoutError::Disconnected) => {}
    }
    Ok(())
}

/// The points, the piece and the board as numbers. A trace cannot hold colours above 9.
fn encode(outcome: &Outcome) -> String {
    let piece = outcome
        .piece
        .unwrap_or_default()
        .into_iter()
        .flat_map(|(x, y)| [x, y]);
    let board = outcome
        .board
        .rows()
        .iter()
        .flatten()
        .map(|&color| color.into());
    let numbers: String = piece
        .chain(board)
        .map(|number: i32| format!(" {number}"))
        .collect();
    format!("{}{numbers}", outcome.points)
}

fn decode(text: &str) -> Option<Outcome> {
    let (points, numbers) = text.split_once(' ')?;
    let numbers: Vec<i32> = numbers
        .split(' ')
        .filter_map(|word| word.parse().ok())
        .collect();
    let (piece, board) = numbers.split_at_checked(8)?;
    let rows = board.as_chunks::<10>().0.iter();
    Some(Outcome {
        points: points.parse().ok()?,
        board: Board::from_floor(rows.map(|row| row.map(|color| color as u8))),
        piece: Some(std::array::from_fn(|n| (piece[2 * n], piece[2 * n + 1]))),
    })
}

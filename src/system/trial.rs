//! Plays one case through this build, in a process of its own.
//!
//! The game in this build is a student's. It may panic, loop for ever or overflow its stack, and
//! none of those may take the marker with it.

use super::files;
use crate::tools::message::{Result, message};
use crate::tools::{course::mark::Ending, game_file::GameFile, play::trace};
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs, panic, sync::mpsc, thread, time::Duration};

/// A case takes milliseconds. An endless loop that draws fills memory, so the wait is short.
const TIME_LIMIT: Duration = Duration::from_secs(3);
/// How much of what the student's code prints is kept, in bytes.
const MOST_PRINTED: u64 = 2000;

// The files through which the two processes talk.
const GAME: &str = "game";
const TRACE: &str = "trace";
const OUTCOME: &str = "outcome";
const PANIC: &str = "panic";
const ENDLESS: &str = "endless";

/// Plays a game file's text. Returns how that ended, and what the student's code printed.
pub fn run(game: &str) -> Result<(Ending, String)> {
    let folder = files::temporary_folder(&env::temp_dir())?;
    fs::write(folder.path().join(GAME), game)?;
    let (mut output, writer) = io::pipe()?;
    let mut child = Command::new(env::current_exe()?)
        .args(["exercise", "--trial"])
        .arg(folder.path())
        .stdin(Stdio::null())
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()
        .map_err(|error| {
            message!(
                "no se puede ejecutar una segunda copia de este programa",
                "cannot start a second copy of this program"
            )
            .because(error)
        })?;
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
            outcome: trace::outcome(outcome.lines()),
        },
        _ => return Ok((Ending::Crashed, String::new())),
    };
    Ok((ending, String::from_utf8_lossy(&printed).into()))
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
        let mut text = Vec::new();
        let outcome = trace::write(&game, &mut text).and_then(|player| trace::standing(&player));
        let _ = sender.send(outcome.map(|outcome| (text, outcome)));
    });
    match receiver.recv_timeout(TIME_LIMIT) {
        Ok(played) => {
            let (trace, outcome) = played?;
            fs::write(folder.join(TRACE), trace)?;
            fs::write(folder.join(OUTCOME), outcome)?;
        }
        Err(mpsc::RecvTimeoutError::Timeout) => fs::write(folder.join(ENDLESS), "")?,
        Err(mpsc::RecvTimeoutError::Disconnected) => {}
    }
    Ok(())
}

//! A program that we have started, and whose lines we read. Dropping it ends it.

use super::group::MemoryLimit;
use super::patience::{LOOK, Patience};
use super::walls::{MEMORY, NOT_STARTED};
use crate::backstage::pipe::wire::LONGEST_LINE;
use crate::words::message::{Result, ending, message};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;
use tempfile::TempDir;

/// How a program ends on Windows if it is denied, lacks a library, cannot start one, or is blocked by a policy.
const NOT_LOADED: [u32; 4] = [0xc000_0022, 0xc000_0135, 0xc000_0142, 0xc0e9_0002];

pub struct Running {
    child: Child,
    /// Its output and its errors, as many whole lines at a time as have come.
    output: Receiver<Vec<String>>,
    lines: std::vec::IntoIter<String>,
    last_line: String,
    pub patience: Patience,
    _memory: MemoryLimit,
    /// The folder that it runs in, if that is to be removed after it.
    pub folder: Option<TempDir>,
}

pub enum Next {
    /// Without its line end.
    Line(String),
    /// It has ended through its own doing, well or badly.
    Ended(ExitStatus),
    /// It has computed for its whole limit.
    Endless,
}

impl Running {
    /// It may compute for `limit`, or for longer if its `patience` is renewed.
    pub fn start(mut command: Command, limit: Duration, folder: Option<TempDir>) -> Result<Self> {
        let name = command.get_program().to_string_lossy().into_owned();
        let failed =
            |error| message!("no se puede ejecutar {name}", "cannot run {name}").because(error);
        // One pipe for both keeps them in order.
        let (output, writer) = io::pipe().map_err(failed)?;
        command
            .stdout(writer.try_clone().map_err(failed)?)
            .stderr(writer);
        if let Some(folder) = &folder {
            command.current_dir(folder);
        }
        let (sender, receiver) = mpsc::sync_channel(16);
        let reader = thread::Builder::new().spawn(move || read_lines(output, sender));
        let child = reader.and_then(|_| command.spawn()).map_err(failed)?;
        Ok(Self {
            patience: Patience::with(child.id(), limit),
            _memory: MemoryLimit::on(&child, MEMORY),
            child,
            output: receiver,
            lines: Vec::new().into_iter(),
            last_line: String::new(),
            folder,
        })
    }

    /// Sends it a line, if its input was piped. If it has ended, `next` reports that.
    pub fn say(&mut self, line: String) {
        if let Some(input) = &mut self.child.stdin {
            let _ = input.write_all((line + "\n").as_bytes());
        }
    }

    /// An error is no doing of the program's: it has stalled, could not start, or was killed.
    pub fn next(&mut self) -> Result<Next> {
        while !self.patience.is_spent()? {
            if let Some(line) = self.lines.next() {
                self.last_line.clone_from(&line);
                return Ok(Next::Line(line));
            }
            match self.output.recv_timeout(LOOK) {
                Ok(lines) => self.lines = lines.into_iter(),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => match self.child.try_wait()? {
                    Some(status) => return self.ended(status),
                    None => thread::sleep(Duration::from_micros(200)),
                },
            }
        }
        Ok(Next::Endless)
    }

    fn ended(&self, status: ExitStatus) -> Result<Next> {
        let (how, said) = (ending(status), self.last_line.trim_start_matches("error: "));
        match status.code() {
            Some(code) if code == i32::from(NOT_STARTED) => Err(message!("{said}", "{said}")),
            Some(code) if NOT_LOADED.contains(&(code as u32)) => Err(message!(
                "Windows no ha podido cargar el programa ({how})",
                "Windows could not load the program ({how})",
                how
            )),
            None if !has_crashed(status) => Err(message!(
                "algo ha cerrado el programa desde fuera ({how})",
                "something ended the program from outside ({how})",
                how
            )),
            _ => Ok(Next::Ended(status)),
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Both fail only if it has ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn read_lines(output: io::PipeReader, sender: mpsc::SyncSender<Vec<String>>) {
    let (mut output, mut lines) = (BufReader::with_capacity(1 << 16, output), Vec::new());
    loop {
        let mut line = Vec::new();
        let mut limited = (&mut output).take(LONGEST_LINE as u64);
        if !matches!(limited.read_until(b'\n', &mut line), Ok(1..)) {
            return;
        }
        lines.push(
            String::from_utf8_lossy(&line)
                .trim_end_matches(['\r', '\n'])
                .into(),
        );
        if !output.buffer().contains(&b'\n') && sender.send(std::mem::take(&mut lines)).is_err() {
            return;
        }
    }
}

/// Whether a program broke down by itself, and was not closed or killed.
pub fn has_crashed(status: ExitStatus) -> bool {
    // SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE and SIGSEGV, to which `xvfb-run` adds 128.
    let is_fault = |signal| matches!(signal, 4..=8 | 11);
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return is_fault(signal);
    }
    // On Windows an exception is a negative code.
    (status.code()).is_some_and(|code| code < 0 || is_fault(code - 128))
}

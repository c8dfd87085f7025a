//! A pseudo-terminal with a shell command running in it, and the screen that a person would see.

use super::{PROGRAM, eventually};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use std::io::{Read, Write};
use std::path::Path;
use std::sync::{Arc, Mutex};
use tempfile::TempDir;

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    /// The screen, and every byte that made it.
    seen: Arc<Mutex<(vt100::Parser, Vec<u8>)>>,
    modes_at_first: String,
    folder: TempDir,
}

fn pty_size((cols, rows): (u16, u16)) -> PtySize {
    PtySize {
        cols,
        rows,
        ..PtySize::default()
    }
}

impl Pty {
    /// Runs `script` in a scratch folder, with no display. In it, `$GAME` is the program.
    pub fn run(script: &str, size: (u16, u16)) -> Self {
        let pair = native_pty_system().openpty(pty_size(size)).unwrap();
        let modes_at_first = format!("{:?}", pair.master.get_termios());
        let folder = TempDir::new().unwrap();
        let mut command = CommandBuilder::new("/bin/sh");
        command.args(["-c", &script.replace("$GAME", "\"$GAME\"")]);
        command.cwd(folder.path());
        command.env("GAME", PROGRAM);
        command.env("TERM", "xterm-256color");
        for name in ["DISPLAY", "WAYLAND_DISPLAY", "NO_COLOR"] {
            command.env_remove(name);
        }
        let child = pair.slave.spawn_command(command).unwrap();
        let seen = Arc::new(Mutex::new((
            vt100::Parser::new(size.1, size.0, 0),
            Vec::new(),
        )));
        let (mut reader, shared) = (pair.master.try_clone_reader().unwrap(), seen.clone());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let mut seen = shared.lock().unwrap();
                seen.0.process(&bytes[..count]);
                seen.1.extend(&bytes[..count]);
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        Self {
            master: pair.master,
            keyboard,
            child,
            seen,
            modes_at_first,
            folder,
        }
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn signal(&self, signal: Signal) {
        let id = self.child.process_id().unwrap() as i32;
        kill_process(Pid::from_raw(id).unwrap(), signal).unwrap();
    }

    pub fn resize(&mut self, size: (u16, u16)) {
        // The emulator cannot wrap in a single cell.
        self.seen
            .lock()
            .unwrap()
            .0
            .screen_mut()
            .set_size(size.1.max(2), size.0.max(2));
        self.master.resize(pty_size(size)).unwrap();
    }

    fn screen(&self) -> vt100::Screen {
        self.seen.lock().unwrap().0.screen().clone()
    }

    pub fn text(&self) -> String {
        let rows: Vec<String> = self.screen().rows(0, u16::MAX).collect();
        rows.join("\n")
    }

    pub fn paper(&self, column: u16, row: u16) -> vt100::Color {
        self.screen().cell(row, column).unwrap().bgcolor()
    }

    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.seen.lock().unwrap().1).into()
    }

    pub fn wait_for(&self, text: &str) {
        self.wait_for_block(&[text]);
    }

    /// Waits until rows that follow one another hold these texts.
    pub fn wait_for_block(&self, block: &[&str]) {
        eventually(&format!("{block:#?}"), || {
            let text = self.text();
            let rows: Vec<&str> = text.lines().collect();
            let holds =
                |rows: &[&str]| rows.iter().zip(block).all(|(row, part)| row.contains(part));
            rows.windows(block.len()).any(holds).then_some(())
        });
    }

    pub fn assert_as_found(&self) {
        eventually("the ordinary screen and its cursor", || {
            let screen = self.screen();
            (!screen.alternate_screen() && !screen.hide_cursor()).then_some(())
        });
        assert_eq!(
            format!("{:?}", self.master.get_termios()),
            self.modes_at_first
        );
        let output = self.output();
        assert!(
            output.rfind("\x1b[?1004l") > output.rfind("\x1b[?1004h"),
            "focus reports are off"
        );
        assert!(
            output.rfind("\x1b[?7h") > output.rfind("\x1b[?7l"),
            "lines wrap again"
        );
    }

    /// Waits for the end, with this exit code and the terminal as it was.
    pub fn assert_restored(&mut self, code: u32) {
        let status = eventually("the game to end", || self.child.try_wait().unwrap());
        assert_eq!(status.exit_code(), code, "{}", self.text());
        self.assert_as_found();
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("The screen:\n{}", self.text());
        }
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}

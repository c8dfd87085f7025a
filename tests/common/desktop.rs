//! A private X display with a window manager, a keyboard and a camera.
//!
//! Needs Xvfb, openbox, xdotool and ImageMagick.

use super::{eventually, program_in, running::Running};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt as _, EventMask};

pub const RED: [u8; 3] = [255, 0, 0];
/// The T.
pub const BROWN: [u8; 3] = [0x9b, 0x60, 0x3b];
/// The Z.
pub const CYAN: [u8; 3] = [0, 255, 255];
/// The frame round a message.
pub const ACCENT: [u8; 3] = [255, 220, 0];
/// Behind the classroom's current line of code, in the dark theme.
pub const GLOW: [u8; 3] = [66, 58, 0];

pub struct Desktop {
    display: String,
    folder: TempDir,
    _manager: Running,
    _server: Running,
}

impl Desktop {
    pub fn new(width: u32, height: u32) -> Self {
        let screen = format!("{width}x{height}x24");
        let mut server = Running::start(
            Command::new("Xvfb")
                .args([
                    "-displayfd",
                    "1",
                    "-noreset",
                    "-nolisten",
                    "tcp",
                    "-screen",
                    "0",
                    &screen,
                ])
                .stdout(Stdio::piped())
                .stderr(Stdio::null()),
        );
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap())
            .read_line(&mut number)
            .unwrap();
        let (display, folder) = (format!(":{}", number.trim()), TempDir::new().unwrap());
        // The first key from xdotool makes the server announce a new keyboard. A window manager
        // answers by letting go of its shortcuts and taking them again, and misses an Alt+F4 that
        // comes in between. So that key is pressed before there is a window manager.
        let first_key = Command::new("xdotool")
            .args(["key", "shift"])
            .env("DISPLAY", &display)
            .status();
        assert!(first_key.expect("xdotool").success());
        let ready = folder.path().join("ready");
        let manager = Running::start(
            Command::new("openbox")
                .args(["--startup", &format!("touch {ready:?}")])
                .stdout(Stdio::null())
                .env("DISPLAY", &display)
                .stderr(Stdio::null()),
        );
        eventually("the window manager", || ready.exists().then_some(()));
        Self {
            display,
            folder,
            _manager: manager,
            _server: server,
        }
    }

    pub fn display(&self) -> &str {
        &self.display
    }

    /// The scratch folder that programs on this desktop run in.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder().join(name)
    }

    /// The keys that have been recorded so far in this game file.
    pub fn recorded_keys(&self, name: &str) -> String {
        let text = std::fs::read_to_string(self.file(name)).unwrap();
        text.lines()
            .filter_map(|line| line.strip_prefix("keys "))
            .collect()
    }

    /// Our program, on this desktop.
    pub fn program(&self, args: &[&str]) -> Command {
        let mut command = program_in(self.folder());
        command
            .args(args)
            .env("DISPLAY", &self.display)
            .env("XDG_RUNTIME_DIR", self.folder())
            .stdin(Stdio::null());
        command
    }

    /// Runs a tool on this desktop, and returns its output if it succeeds.
    pub fn tool(&self, name: &str, args: &[&str]) -> Option<Vec<u8>> {
        let output = Command::new(name)
            .args(args)
            .env("DISPLAY", &self.display)
            .output();
        let output = output.unwrap_or_else(|error| panic!("{name}: {error}"));
        output.status.success().then_some(output.stdout)
    }

    pub fn xdotool(&self, args: &[&str]) -> String {
        let output = self
            .tool("xdotool", args)
            .unwrap_or_else(|| panic!("xdotool {args:?}"));
        String::from_utf8_lossy(&output).trim().into()
    }

    /// Waits for a window whose title matches, gives it the keyboard, and returns its id.
    pub fn window(&self, title: &str) -> String {
        let found = eventually(title, || {
            self.tool("xdotool", &["search", "--onlyvisible", "--name", title])
        });
        let id = String::from_utf8_lossy(&found)
            .lines()
            .next()
            .unwrap()
            .to_owned();
        self.xdotool(&["windowactivate", "--sync", &id]);
        id
    }

    /// Presses Alt+F4 in the window with this title.
    pub fn close(&self, title: &str) {
        self.window(title);
        self.keys("alt+F4");
    }

    /// Presses keys, given by their X names with spaces between.
    pub fn keys(&self, names: &str) {
        let args: Vec<_> = ["key"].into_iter().chain(names.split(' ')).collect();
        self.xdotool(&args);
    }

    /// Holds a key down until the server has repeated it five times in this window.
    pub fn hold(&self, window: &str, key: &str) {
        let (x, _) = x11rb::connect(Some(&self.display)).unwrap();
        let presses = ChangeWindowAttributesAux::new().event_mask(EventMask::KEY_PRESS);
        let listening = x.change_window_attributes(window.parse().unwrap(), &presses);
        listening.unwrap().check().unwrap();
        self.xdotool(&["keydown", key]);
        for _ in 0..=5 {
            eventually("the key to repeat", || {
                matches!(x.poll_for_event().unwrap()?, Event::KeyPress(_)).then_some(())
            });
        }
        self.xdotool(&["keyup", key]);
    }

    /// The window's pixels, row by row.
    pub fn pixels(&self, window: &str) -> Vec<[u8; 3]> {
        let bytes = self.tool("import", &["-window", window, "-depth", "8", "rgb:-"]);
        bytes.unwrap_or_default().as_chunks().0.to_vec()
    }

    /// Waits until the window shows this colour, and returns how many pixels have it.
    pub fn shows(&self, window: &str, color: [u8; 3]) -> usize {
        eventually(&format!("the colour {color:?}"), || {
            Some(
                self.pixels(window)
                    .iter()
                    .filter(|&&pixel| pixel == color)
                    .count(),
            )
            .filter(|&count| count > 0)
        })
    }
}

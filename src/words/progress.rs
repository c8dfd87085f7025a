//! A progress bar.

use std::io::{self, IsTerminal, Write};

/// Shows how far some long work has got, in a terminal only. It is wiped when it is dropped.
pub struct Bar {
    work: &'static str,
    percent: Option<usize>,
}

impl Bar {
    pub fn new(work: &'static str) -> Self {
        Self {
            work,
            percent: None,
        }
    }

    pub fn show(&mut self, done: usize, all: usize) {
        let percent = 100 * done / all.max(done).max(1);
        if self.percent.replace(percent) != Some(percent) {
            let (work, bar) = (self.work, "=".repeat(percent / 4));
            Self::write(&format!("{work} [{bar:25}] {percent}%"));
        }
    }

    /// Makes way for a line of text.
    pub fn clear(&mut self) {
        if self.percent.take().is_some() {
            Self::write("");
        }
    }

    fn write(text: &str) {
        if io::stderr().is_terminal() {
            let _ = write!(io::stderr(), "\r{text:60}\r");
        }
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.clear();
    }
}

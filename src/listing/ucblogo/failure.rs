//! Finds the place in the user's listing that an error of UCBLogo's is about.

use crate::listing::{Listing, Procedure, program, syntax};
use std::fmt;

/// Why a listing stopped. It prints as `FILE:LINE: message`.
#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    pub file: String,
    /// `None` if the error arose in UCBLogo's library and nothing tells who called it.
    pub line: Option<usize>,
    /// UCBLogo's own words, if it had any, and the procedure that was running.
    pub message: String,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(f, "{}{line}: {}", self.file, self.message)
    }
}

impl std::error::Error for Failure {}

/// What the tracer says beside the trace.
#[derive(Default)]
pub struct Notes {
    /// The line where the part of the listing that was loaded last begins.
    pub line: Option<usize>,
    pub loaded: bool,
    pub message: Option<String>,
    procedure: String,
    instruction: String,
}

impl Notes {
    pub fn take(&mut self, note: &str) {
        match note.split_once(' ').unwrap_or((note, "")) {
            ("line", line) => self.line = line.parse().ok(),
            ("loaded", _) => self.loaded = true,
            ("message", message) => {
                self.message = Some(message.replace(char::is_control, "").replace("  ", " "))
            }
            ("in", procedure) => self.procedure = procedure.to_lowercase(),
            ("instruction", instruction) => self.instruction = squeezed(instruction),
            _ => {}
        }
    }

    pub fn failure(&self, listing: &Listing, trace: &str) -> Failure {
        let procedures = listing.procedures();
        let named = |name: &str| procedures.iter().find(|procedure| procedure.name == name);
        let last_call = trace
            .lines()
            .rev()
            .find_map(|line| line.strip_prefix("call "));
        let mut message = self.message.clone().unwrap_or_default().trim().to_owned();
        let is_ours = ["t.", "class."]
            .iter()
            .any(|prefix| self.procedure.starts_with(prefix));
        if !self.procedure.is_empty() && !is_ours {
            message += &format!(" in {}", self.procedure);
        }
        let mut line = if let Some(procedure) = named(&self.procedure) {
            Some(self.line_in(procedure, &message))
        } else if !self.loaded {
            self.line.map(|start| overclosed_line(listing, start))
        } else if let Some(procedure) = last_call.and_then(named) {
            // The error is in UCBLogo's library, or there is none and time ran out.
            message += &format!(" (the last procedure entered was {})", procedure.name);
            Some(self.line_in(procedure, &message))
        } else {
            None
        };
        if let Some(unclosed) = program::parts(listing).1 {
            message = format!("{}; UCBLogo: {message}", unclosed.cause);
            line = Some(unclosed.line);
        }
        Failure {
            file: listing.name(),
            line,
            message,
        }
    }

    /// The line of a procedure that holds the unknown word, or else the failed instruction, or
    /// else its `to`.
    fn line_in(&self, procedure: &Procedure, message: &str) -> usize {
        let lines = || procedure.text.lines().zip(procedure.line..).skip(1);
        let unknown = message
            .strip_prefix("I don't know how to ")
            .and_then(|rest| rest.split(' ').next());
        let has_unknown = |text| {
            syntax::scan(text)
                .words
                .iter()
                .any(|&word| Some(word) == unknown)
        };
        let longest_start = || {
            let starts = lines().map(|(text, line)| (squeezed(text), line));
            let starts =
                starts.filter(|(text, _)| !text.is_empty() && self.instruction.starts_with(text));
            starts
                .min_by_key(|(text, _)| std::cmp::Reverse(text.len()))
                .map(|(_, line)| line)
        };
        let by_word = lines()
            .find(|(text, _)| has_unknown(text))
            .map(|(_, line)| line);
        by_word.or_else(longest_start).unwrap_or(procedure.line)
    }
}

/// The line with a `]` too many in the part that begins at `start`, or else `start`.
fn overclosed_line(listing: &Listing, start: usize) -> usize {
    let mut last = syntax::Scan::default();
    for (text, line) in listing.text.lines().zip(1..).skip(start.saturating_sub(1)) {
        last = syntax::scan_after(&last, text);
        if last.overclosed {
            return line;
        } else if last.is_end() || (line == start && !last.is_to() && !last.is_open()) {
            break;
        }
    }
    start
}

/// Code without its spaces, bars and comment, which UCBLogo does not keep as they were typed.
fn squeezed(code: &str) -> String {
    syntax::scan(code)
        .words
        .concat()
        .replace(['|', ' '], "")
        .to_lowercase()
}

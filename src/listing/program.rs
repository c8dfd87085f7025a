//! A listing as UCBLogo will load it: a run of definitions and instructions.

use super::Listing;
use super::syntax::{Scan, scan, scan_after, straighten};
use anyhow::{Result, bail};

/// A whole `to … end`, or one instruction outside any.
#[derive(Debug)]
pub struct Part {
    /// Where it begins in the listing, counted from 1.
    pub line: usize,
    pub text: String,
}

impl Part {
    /// Whether loading it would start the game, as a last line `inicio` does.
    pub fn starts_the_game(&self) -> bool {
        let scan = scan(&self.text);
        !scan.is_to()
            && scan
                .words
                .iter()
                .any(|word| word.eq_ignore_ascii_case("inicio"))
    }
}

/// Something that is opened and never closed. UCBLogo takes all that follows as part of it, and
/// complains of something else or of nothing.
#[derive(Debug, PartialEq)]
pub struct Unclosed {
    pub line: usize,
    pub cause: &'static str,
}

/// Splits a listing into its parts, which together hold every line.
pub fn parts(listing: &Listing) -> (Vec<Part>, Option<Unclosed>) {
    let text = straighten(&listing.text);
    let mut parts: Vec<Part> = Vec::new();
    let (mut last, mut opened_at) = (Scan::default(), 0);
    let (mut defining, mut unclosed) = (None, None);
    let no_end = |line| Unclosed {
        line,
        cause: "this procedure has no `end`",
    };
    for (text, line) in text.lines().zip(1..) {
        match parts
            .last_mut()
            .filter(|_| last.is_open() || defining.is_some())
        {
            Some(part) => part.text.extend(["\n", text]),
            None => parts.push(Part {
                line,
                text: text.into(),
            }),
        }
        if last.is_open() {
            last = scan_after(&last, text);
            continue;
        }
        (last, opened_at) = (scan(text), line);
        if last.is_to() {
            unclosed = unclosed.or(defining.replace(line).map(no_end));
        } else if last.is_end() {
            defining = None;
        }
    }
    let open = (last.in_bars || last.depth > 0).then_some(Unclosed {
        line: opened_at,
        cause: if last.in_bars {
            "a `|` from here on is never closed"
        } else {
            "a bracket opened here is never closed"
        },
    });
    (parts, unclosed.or(open).or(defining.map(no_end)))
}

/// The listing's text, line for line, with whatever would start the game commented out.
pub fn without_start(listing: &Listing) -> Result<String> {
    let (parts, unclosed) = parts(listing);
    if let Some(Unclosed { line, cause }) = unclosed {
        bail!("{}:{line}: {cause}", listing.name());
    }
    let text = |part: &Part| match part.starts_the_game() {
        true => format!("; {}\n", part.text.replace('\n', "\n; ")),
        false => format!("{}\n", part.text),
    };
    Ok(parts.iter().map(text).collect())
}

/// The listing, with a note of the line before each part, so that an error in loading has a place.
pub fn numbered(listing: &Listing) -> String {
    let parts = parts(listing).0.into_iter();
    parts
        .filter(|part| !part.starts_the_game())
        .map(|part| format!("t.note [line {}]\n{}\n", part.line, part.text))
        .collect()
}

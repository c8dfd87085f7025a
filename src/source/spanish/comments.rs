//! Finds the comments of a Rust or LOGO file, and their paragraphs. It parses no code.

use std::ops::Range;

/// Comment lines that follow each other, or one comment at the end of a line of code.
pub struct Comment<'a> {
    /// Its lines in the file, counted from 0.
    pub lines: Range<usize>,
    /// What stands before its text on each line, such as `    ///`.
    pub lead: &'a str,
    pub text: String,
}

impl Comment<'_> {
    /// Whether it is Markdown, whose lines can be broken anew.
    pub fn is_doc(&self) -> bool {
        self.lead.ends_with("///") || self.lead.ends_with("//!")
    }
}

pub fn comments(text: &str, is_logo: bool) -> Vec<Comment<'_>> {
    let mut found: Vec<Comment> = Vec::new();
    for (number, line) in text.lines().enumerate() {
        let start = if is_logo { in_logo } else { in_rust };
        let Some((lead, rest)) = start(line).map(|at| line.split_at(at)) else {
            continue;
        };
        let rest = rest.strip_prefix(' ').unwrap_or(rest);
        match found.last_mut() {
            Some(last) if last.lines.end == number && last.lead == lead => {
                last.lines.end += 1;
                last.text.extend(["\n", rest]);
            }
            _ => found.push(Comment {
                lines: number..number + 1,
                lead,
                text: rest.into(),
            }),
        }
    }
    found
}

/// Where the text of a line's comment starts. Our LOGO keeps its comments on lines of their own.
fn in_logo(line: &str) -> Option<usize> {
    Some(line.len() - line.trim_start().strip_prefix(';')?.len())
}

fn in_rust(line: &str) -> Option<usize> {
    let (bytes, mut at, mut in_text) = (line.as_bytes(), 0, false);
    while at < bytes.len() {
        match bytes[at..] {
            [b'\\', ..] => at += 1,
            [b'\'', b'"', b'\'', ..] if !in_text => at += 2,
            [b'"', ..] => in_text = !in_text,
            [b'/', b'/', b'/' | b'!', ..] if !in_text => return Some(at + 3),
            [b'/', b'/', ..] if !in_text => return Some(at + 2),
            _ => {}
        }
        at += 1;
    }
    None
}

/// The paragraphs, tables, lists and fenced blocks of a text, each with its own line breaks.
pub fn blocks(text: &str) -> Vec<String> {
    let (mut blocks, mut is_open, mut is_fenced) = (Vec::<String>::new(), false, false);
    for line in text.lines() {
        is_fenced ^= line.starts_with("```");
        let is_gap = line.trim().is_empty() && !is_fenced;
        match blocks.last_mut() {
            _ if is_gap => {}
            Some(last) if is_open => last.extend(["\n", line]),
            _ => blocks.push(line.into()),
        }
        is_open = !is_gap;
    }
    blocks
}

pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

//! Finds where a page's procedures begin and end.

use super::grammar::{Grammar, has_code_marks};
use super::join::Joined;
use super::page::PageLine;
use crate::source::logo_lexer::scan;
use std::ops::Range;

/// A `to` line and what follows it. The ranges are indexes of the page's lines.
pub struct Outline {
    pub name: String,
    inputs: usize,
    pub title: Joined,
    /// From `to` to `end`, both included.
    pub whole: Range<usize>,
    pub has_end: bool,
}

impl Outline {
    pub fn body(&self) -> Range<usize> {
        self.whole.start + self.title.taken..self.whole.end - usize::from(self.has_end)
    }
}

/// The page's procedures, and the grammar that includes them.
pub fn outline(lines: &[PageLine]) -> (Vec<Outline>, Grammar) {
    let words: Vec<_> = lines
        .iter()
        .flat_map(|line| scan(&line.text).words)
        .collect();
    let grammar_of = |found: &[Outline]| {
        Grammar::new(
            found.iter().map(|one| (one.name.as_str(), one.inputs)),
            &words,
        )
    };
    let mut found: Vec<_> = (0..lines.len()).filter_map(|at| title(lines, at)).collect();
    // English prose and comments can begin a line with "to" too, but prose follows it.
    let grammar = grammar_of(&found);
    let starts: Vec<_> = found
        .iter()
        .map(|one| one.whole.start)
        .chain([lines.len()])
        .collect();
    let mut nexts = starts.iter().skip(1);
    found.retain(|one| {
        let next = nexts.next().map_or(0, |&next| next).max(one.whole.end);
        let before = lines[..one.whole.start].last();
        before.is_none_or(|line| scan(&line.text).is_end())
            && lines[one.whole.end..next]
                .iter()
                .any(|line| scan(&line.text).is_end())
            || is_a_body(&grammar, &lines[one.whole.end..next])
    });
    let mut limit = lines.len();
    for one in found.iter_mut().rev() {
        let end = (one.whole.end..limit).find(|&at| scan(&lines[at].text).is_end());
        one.has_end = end.is_some();
        one.whole.end = end.map_or(limit.max(one.whole.end), |at| at + 1);
        limit = one.whole.start;
    }
    let grammar = grammar_of(&found);
    (found, grammar)
}

/// Whether the lines from one title to the next begin with code, or else reach an `end` with
/// no prose to begin them.
fn is_a_body(grammar: &Grammar, lines: &[PageLine]) -> bool {
    let Some(first) = lines.first() else {
        return false;
    };
    let is_prose = grammar.unknown_words(&first.text).len() > 1 || !has_code_marks(&first.text);
    let has_end = lines.iter().any(|line| scan(&line.text).is_end());
    grammar.is_code(&first.text)
        || scan(&first.text).is_end()
        || (has_end && (first.is_comment() || !is_prose))
}

/// The title that begins at this line, if one does. So far `whole` covers only the title.
fn title(lines: &[PageLine], at: usize) -> Option<Outline> {
    let first = scan(&lines[at].text);
    if !first.is_to() {
        return None;
    }
    let mut title = Joined::new(&lines[at]);
    for line in lines[at + 1..].iter().take(20) {
        let so_far = scan(&title.text);
        if so_far.comment.is_some()
            || !(so_far.words.len() == 1 || so_far.is_open() || line.text.starts_with([':', '[']))
        {
            break;
        }
        title.join(line);
    }
    let words = scan(&title.text).words;
    let (name, inputs) = words.get(1..)?.split_first()?;
    let required: Vec<_> = inputs.iter().take_while(|&&word| word != "[").collect();
    // UCBLogo also takes inputs without their colons, but then the body must use them.
    let is_used = |input: &str| {
        lines[at + 1..]
            .iter()
            .take(50)
            .any(|line| line.text.contains(&format!(":{input}")))
    };
    let is_name =
        |word: &str| !word.ends_with(['.', ',', ':']) && !word.starts_with(['"', ':', '[', '(']);
    let is_title = is_name(name)
        && required
            .iter()
            .all(|input| input.starts_with(':') || (is_name(input) && is_used(input)));
    let (name, inputs) = (name.to_lowercase(), required.len());
    is_title.then(|| Outline {
        name,
        inputs,
        whole: at..at + title.taken,
        title,
        has_end: false,
    })
}

//! Puts wrapped lines back together.

use super::grammar::{Grammar, has_code_marks};
use super::page::PageLine;
use crate::source::logo_lexer::scan;
use crate::words::message::{Message, Remark, Result, message};
use crate::words::quote::excerpt;

/// No instruction or comment is wrapped over more lines than this.
const MOST_LINES: usize = 120;
/// Prose that runs on for more letters than this is the article, not the end of a comment.
const LONGEST_TAIL: usize = 300;

/// A remark that ends with the line that it is about.
pub fn quoting(cause: Message, line: &PageLine) -> Remark {
    let text = excerpt(&line.text);
    (
        line.number,
        message!("{cause}: `{text}`", "{cause}: `{text}`", cause),
    )
}

/// One line as its author typed it.
pub struct Joined {
    pub text: String,
    /// How many of the page's lines it takes.
    pub taken: usize,
    /// How many line breaks were removed.
    pub joins: usize,
    /// Choices that the grammar alone did not settle.
    pub doubts: Vec<Remark>,
}

impl Joined {
    pub fn new(first: &PageLine) -> Self {
        Self {
            text: first.text.clone(),
            taken: 1,
            joins: 0,
            doubts: Vec::new(),
        }
    }

    pub fn join(&mut self, line: &PageLine) {
        // A browser may break `x-1` after its hyphen.
        let in_a_word = self
            .text
            .strip_suffix('-')
            .is_some_and(|rest| rest.ends_with(char::is_alphanumeric));
        self.add(if in_a_word { "" } else { " " }, line);
    }

    fn add(&mut self, space: &str, line: &PageLine) {
        self.text.extend([space, &line.text]);
        self.taken += 1;
        self.joins += 1;
    }

    fn keep_break(&mut self, line: &PageLine) {
        self.text
            .extend(["\n", &" ".repeat(line.indent), &line.text]);
        self.taken += 1;
    }

    /// The words of the comment that it ends in, without the semicolons.
    fn comment(&self) -> Option<&str> {
        let start = scan(&self.text).comment?;
        Some(self.text[start..].trim_start_matches([';', ' ']))
    }
}

#[derive(Clone, Copy)]
pub struct Joiner<'a> {
    pub grammar: &'a Grammar,
    /// The longest line of the page. It was wrapped at no less than this.
    pub width: usize,
    pub in_procedure: bool,
}

impl Joiner<'_> {
    /// The instruction or comment that begins at the first of `lines`, which must not be empty.
    pub fn statement(&self, lines: &[PageLine]) -> Result<Joined, Remark> {
        let lines = &lines[..lines.len().min(MOST_LINES)];
        let mut joined = Joined::new(&lines[0]);
        let fault = |cause: Message| Err(quoting(cause, &lines[0]));
        loop {
            self.take_comment_tail(&mut joined, lines)?;
            let code = scan(&joined.text);
            let next = lines.get(joined.taken);
            let usable = next.filter(|next| !next.is_comment() && code.comment.is_none());
            match (next, usable) {
                _ if code.overclosed => {
                    return fault(message!(
                        "aquí se cierra un corchete o un paréntesis que nunca se abrió",
                        "this closes a bracket that was never opened"
                    ));
                }
                (Some(next), _) if code.continued => joined.keep_break(next),
                (Some(next), _) if code.in_bars => joined.join(next),
                (None, _) if code.in_bars => {
                    return fault(message!(
                        "no se sabe dónde acaba esto, porque una `|` nunca se cierra",
                        "cannot tell where this ends, since a `|` is never closed"
                    ));
                }
                (_, Some(next))
                    if code.depth > 0 && self.cuts_a_word(&lines[joined.taken - 1], next) =>
                {
                    joined.add("", next)
                }
                (_, Some(next)) if code.depth > 0 => joined.join(next),
                (Some(next), _) if code.depth > 0 => joined.keep_break(next),
                (None, _) if code.depth > 0 => {
                    return fault(message!(
                        "no se sabe dónde acaba esto, porque un corchete o un paréntesis nunca se cierra",
                        "cannot tell where this ends, since a bracket is never closed"
                    ));
                }
                _ if self.grammar.missing_inputs(&joined.text) > 0 => match usable {
                    Some(next) if !self.grammar.begins_command(&next.text) => joined.join(next),
                    _ => {
                        return fault(message!(
                            "falta una entrada, y no está en la línea siguiente",
                            "an input is missing, and the next line does not supply it"
                        ));
                    }
                },
                (_, Some(next)) if self.extends(next) => joined.join(next),
                _ => return Ok(joined),
            }
        }
    }

    /// Whether the break between two lines is inside a word. A run of brackets with no spaces can
    /// be wider than the page, and is then cut anywhere.
    fn cuts_a_word(&self, above: &PageLine, below: &PageLine) -> bool {
        let left = above.text.rsplit(' ').next().unwrap_or_default();
        let right = below.text.split(' ').next().unwrap_or_default();
        let was_cut = above.text.len() >= self.width && left.len() + right.len() > self.width;
        let (left, right) = (scan(left).words, scan(right).words);
        left.last()
            .zip(right.first())
            .is_some_and(|(left, right)| self.grammar.are_halves(left, right, was_cut))
    }

    /// Whether a line carries on an instruction that looked whole, as `+ 1` does.
    fn extends(&self, line: &PageLine) -> bool {
        self.in_procedure
            && self.grammar.begins_in_the_middle(&line.text)
            && self.grammar.unknown_words(&line.text).is_empty()
    }

    fn take_comment_tail(&self, joined: &mut Joined, lines: &[PageLine]) -> Result<(), Remark> {
        let (start, before) = (joined.taken, joined.text.len());
        let mut is_prose = false;
        while let (Some(comment), Some(next)) = (joined.comment(), lines.get(joined.taken)) {
            let rest = &lines[joined.taken..];
            if next.is_comment() || comment.ends_with('~') {
                break;
            } else if self.finishes_code(comment, rest) {
                joined.join(next);
            } else if self.is_tail(joined, rest)? {
                is_prose = true;
                joined.join(next);
            } else {
                let was_full = lines[joined.taken - 1].text.len()
                    + next.text.find(' ').unwrap_or(next.text.len())
                    >= self.width;
                if was_full && self.in_procedure && self.grammar.is_code(comment) {
                    joined.doubts.push((
                        next.number,
                        message!("se ha dejado como código, pero podría ser parte del comentario de arriba", "kept as code, but it could belong to the comment above"),
                    ));
                }
                break;
            }
        }
        if is_prose && joined.text.len() - before > LONGEST_TAIL {
            return Err((
                lines[start].number,
                message!(
                    "no se sabe si esto es parte del comentario de arriba",
                    "cannot tell whether this belongs to the comment above"
                ),
            ));
        } else if is_prose && self.in_procedure {
            let doubt = message!(
                "se ha tomado como parte del comentario de arriba",
                "taken as part of the comment above"
            );
            joined.doubts.push(quoting(doubt, &lines[start]));
        }
        Ok(())
    }

    /// Whether the comment is unfinished code that `rest` goes on with.
    fn finishes_code(&self, comment: &str, rest: &[PageLine]) -> bool {
        if !self.grammar.is_code(comment) {
            return false;
        }
        if !scan(comment).is_open() {
            return self.grammar.missing_inputs(comment) > 0
                && !self.grammar.begins_instruction(&rest[0].text);
        }
        // Its bracket must close before the next comment, or the lines below are not its own.
        let mut code = comment.to_owned();
        rest.iter()
            .take_while(|line| !line.is_comment())
            .any(|line| {
                code.extend([" ", &line.text]);
                !scan(&code).is_open()
            })
    }

    /// Whether the first of `rest`, which follows a comment, is more of its words.
    fn is_tail(&self, joined: &Joined, rest: &[PageLine]) -> Result<bool, Remark> {
        let (grammar, next) = (self.grammar, &rest[0]);
        let unknown = grammar.unknown_words(&next.text);
        if scan(&joined.text).depth > 0 {
            return Ok(!unknown.is_empty() && !has_code_marks(&next.text));
        }
        if self.in_procedure
            && matches!(unknown[..], [word] if next.text.starts_with(word))
            && has_code_marks(&next.text)
        {
            let text = excerpt(&next.text);
            return Err((
                next.number,
                message!(
                    "no se sabe si `{text}` es código o parte del comentario de arriba",
                    "cannot tell whether `{text}` is code or part of the comment above"
                ),
            ));
        }
        // Read on until its inputs are there: `left` may be followed by `90` or by `corner`.
        let mut code = next.text.clone();
        for line in rest[1..]
            .iter()
            .take(8)
            .take_while(|line| !line.is_comment())
        {
            if grammar.missing_inputs(&code) == 0 || grammar.begins_command(&line.text) {
                break;
            }
            code.extend([" ", &line.text]);
        }
        let is_whole = grammar.missing_inputs(&code) == 0 || has_code_marks(&code);
        // Between procedures a lone name is far more often a comment's last word than a call.
        let is_lone_name = !self.in_procedure && !code.contains(' ');
        Ok(!grammar.is_code(&code) || !is_whole || is_lone_name)
    }
}

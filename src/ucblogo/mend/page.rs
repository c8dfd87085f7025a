//! Turns a saved page, whether plain text or HTML, into numbered lines.

use crate::source::logo_lexer::straighten;
use crate::words::decode::{LIMIT, tidy};
use crate::words::message::{Message, Result, message};

/// A line that is not blank.
#[derive(Clone, Debug)]
pub struct PageLine {
    /// Its line in the file, counted from 1.
    pub number: usize,
    pub indent: usize,
    /// Without white space at either end.
    pub text: String,
    pub after_blank: bool,
}

impl PageLine {
    pub fn is_comment(&self) -> bool {
        self.text.starts_with(';')
    }
}

/// Stands for a line break that a tag makes, and that is not one in the file.
const BREAK: char = '\r';

pub fn is_html(page: &str) -> bool {
    let has_tags = |lower: String| {
        ["</p>", "<br", "</pre>", "</div>"]
            .iter()
            .any(|tag| lower.contains(tag))
    };
    page.trim_start().starts_with('<') && has_tags(page.to_ascii_lowercase())
}

pub fn lines(page: &str) -> Result<Vec<PageLine>> {
    let is_html = is_html(page);
    let text = match is_html {
        true => without_tags(page, &page.to_ascii_lowercase()),
        false => page.into(),
    };
    if page
        .lines()
        .take(12)
        .any(|line| line.starts_with("Content-Type: multipart/related"))
    {
        return Err(save_less(message!(
            "es una página guardada como «un solo archivo» (MHTML)",
            "this page was saved as a single file (MHTML)"
        )));
    } else if text.chars().count() as u64 > LIMIT {
        return Err(save_less(message!(
            "el texto de la página pasa del límite de 1 MiB",
            "the page's text is larger than the limit of 1 MiB"
        )));
    }
    let (mut lines, mut after_blank) = (Vec::new(), false);
    for (text, number) in text.split('\n').zip(1..) {
        for text in text.split(BREAK) {
            let text = match is_html {
                true => straighten(&without_entities(text)),
                false => straighten(text),
            };
            let (indent, text) = (
                text.chars().take_while(|&letter| letter == ' ').count(),
                text.trim(),
            );
            if !text.is_empty() {
                lines.push(PageLine {
                    number,
                    indent,
                    text: text.into(),
                    after_blank,
                });
            }
            after_blank = text.is_empty() && !is_html;
        }
    }
    Ok(lines)
}

fn save_less(cause: Message) -> Message {
    message!(
        "{cause}; copia el listado en un editor y guárdalo como texto sin formato",
        "{cause}; copy the listing into an editor, and save it as plain text",
        cause
    )
}

fn without_tags(page: &str, lower: &str) -> String {
    let (mut text, mut at) = (String::new(), 0);
    while let Some(start) = lower[at..].find('<').map(|found| at + found) {
        text += &page[at..start];
        let tag = &lower[start + 1..];
        let name = tag
            .trim_start_matches('/')
            .split(|letter: char| !letter.is_ascii_alphanumeric())
            .next();
        let closer = match name {
            _ if tag.starts_with("!--") => "-->",
            Some("script") if !tag.starts_with('/') => "</script>",
            Some("style") if !tag.starts_with('/') => "</style>",
            _ if tag.starts_with(|letter: char| {
                letter.is_ascii_alphabetic() || "/!?".contains(letter)
            }) =>
            {
                ">"
            }
            _ => "",
        };
        at = tag
            .find(closer)
            .map_or(page.len(), |end| start + 1 + end + closer.len());
        text.extend(page[start..at].matches(if closer.is_empty() { '<' } else { '\n' }));
        if matches!(
            name,
            Some("br" | "p" | "div" | "pre" | "li" | "tr" | "h1" | "h2" | "h3" | "h4")
        ) {
            text.push(BREAK);
        }
    }
    text + &page[at..]
}

/// A line stays one line, whatever its entities stand for.
fn without_entities(line: &str) -> String {
    tidy(&htmlize::unescape(line)).replace('\n', " ")
}

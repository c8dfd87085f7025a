//! Turns a saved page, whether plain text or HTML, into numbered lines.

use crate::tools::listing::lexer::straighten;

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

pub fn lines(page: &str) -> Vec<PageLine> {
    let lower = page.to_ascii_lowercase();
    let is_html = lower.trim_start().starts_with('<')
        && ["</p>", "<br", "</pre>", "</div>"]
            .iter()
            .any(|tag| lower.contains(tag));
    let text = straighten(&if is_html {
        without_entities(&without_tags(page, &lower))
    } else {
        page.into()
    });
    let (mut lines, mut after_blank) = (Vec::new(), false);
    for (text, number) in text.split('\n').zip(1..) {
        for text in text.split(BREAK) {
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
    lines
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

fn without_entities(text: &str) -> String {
    let letter = |name: &str| match name {
        "quot" | "ldquo" | "rdquo" => Some('"'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        "amp" => Some('&'),
        "nbsp" => Some(' '),
        "ndash" | "minus" => Some('-'),
        _ if ["acute", "tilde", "uml"].contains(&name.get(1..)?) => name.chars().next(),
        _ => match name.strip_prefix('#')?.split_once(['x', 'X']) {
            Some((_, hex)) => char::from_u32(u32::from_str_radix(hex, 16).ok()?),
            None => char::from_u32(name[1..].parse().ok()?),
        },
    };
    let mut pieces = text.split('&');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let entity = piece
            .split_once(';')
            .and_then(|(name, rest)| Some((letter(name)?, rest)));
        let (letter, rest) = entity.unwrap_or(('&', piece));
        plain.push(if letter.is_whitespace() { ' ' } else { letter });
        plain += rest;
    }
    plain
}

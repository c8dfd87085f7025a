//! Makes other people's text safe to show, in a terminal or in a page.

use super::letters::turns_writing;

/// Spells out whatever a terminal would obey: control codes, line ends among them, and the marks
/// that reverse the direction of writing.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for letter in text.chars() {
        if letter.is_control() || turns_writing(letter) {
            safe.extend(letter.escape_default());
        } else {
            safe.push(letter);
        }
    }
    safe
}

/// A piece of a user's text made safe to print in a message: short, and with no control codes.
pub fn excerpt(text: &str) -> String {
    let mut short = printable(&text.chars().take(40).collect::<String>());
    if text.chars().nth(40).is_some() {
        short.push('…');
    }
    short
}

/// Makes any text safe inside an element or an attribute, of SVG or of HTML. Control codes, and
/// the marks that reverse the direction of writing, show as the replacement character.
pub fn escape(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '&' => safe.push_str("&amp;"),
            '<' => safe.push_str("&lt;"),
            '>' => safe.push_str("&gt;"),
            '"' => safe.push_str("&quot;"),
            '\u{fffe}' | '\u{ffff}' => safe.push(char::REPLACEMENT_CHARACTER),
            _ if letter.is_control() || turns_writing(letter) => {
                safe.push(char::REPLACEMENT_CHARACTER)
            }
            _ => safe.push(letter),
        }
    }
    safe
}

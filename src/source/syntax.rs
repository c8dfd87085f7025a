//! Splits a line of LOGO or Rust into the pieces that get different colours.

use crate::listing::PROCEDURES;
use crate::theme::Theme;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    Logo,
    Rust,
}

/// The same idea has the same kind in both languages.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Plain,
    Comment,
    Keyword,
    /// One of the game's 38 procedures.
    Procedure,
    /// A command of the turtle or of the tables.
    Primitive,
    /// A number or a text.
    Literal,
}

impl Kind {
    pub fn rgb(self, theme: Theme) -> [u8; 3] {
        let (dark, light) = match self {
            Self::Plain => (0xf2f2f2_u32, 0x000000),
            Self::Comment => (0xb0b8b0, 0x505850),
            Self::Keyword => (0xff9ce0, 0x8a0070),
            Self::Procedure => (0xffd866, 0x8a3c00),
            Self::Primitive => (0x7fd8ff, 0x0040b0),
            Self::Literal => (0x9ce88a, 0x00601a),
        };
        let [_, red, green, blue] = if theme == Theme::Dark { dark } else { light }.to_be_bytes();
        [red, green, blue]
    }
}

const LOGO_KEYWORDS: &str =
    "to end if ifelse for foreach repeat while make local localmake output stop case not and or";
const RUST_KEYWORDS: &str = "fn pub let mut if else for in while loop match return break continue impl struct enum const as use self true false";
const PRIMITIVES: &str = "fd forward back bk rt right lt left setxy penup pu pendown pd setpencolor setpc setpensize label clearscreen cs hideturtle ht mdarray mditem mdsetitem random wait rc keyp";

/// The pieces of one line, which together are the whole line. A word is always a piece of its own.
pub fn tokens(line: &str, language: Language) -> Vec<(&str, Kind)> {
    let mut tokens = Vec::new();
    let mut rest = line;
    while !rest.is_empty() {
        let after_label = matches!(tokens[..], [.., ("label", _), (" ", _)]);
        let (length, kind) = match first_token(rest, language) {
            _ if after_label && rest.starts_with('[') => (
                rest.find(']').map_or(rest.len(), |end| end + 1),
                Kind::Literal,
            ),
            // Without its brackets, a Rust name is a variable.
            (length, Kind::Procedure | Kind::Primitive)
                if language == Language::Rust && !rest[length..].starts_with('(') =>
            {
                (length, Kind::Plain)
            }
            token => token,
        };
        tokens.push((&rest[..length], kind));
        rest = &rest[length..];
    }
    tokens
}

fn first_token(text: &str, language: Language) -> (usize, Kind) {
    let logo = language == Language::Logo;
    let in_word =
        |letter: char| letter.is_alphanumeric() || letter == '_' || (logo && letter == '.');
    let word_end = |from: usize| {
        text[from..]
            .find(|letter| !in_word(letter))
            .map_or(text.len(), |length| from + length)
    };
    let closed_by = |mark: char, from: usize| {
        text[from..]
            .find(mark)
            .map_or(text.len(), |length| from + length + 1)
    };
    let first = text.chars().next().unwrap_or(' ');
    match first {
        ';' if logo => (text.len(), Kind::Comment),
        '/' if !logo && text.starts_with("//") => (text.len(), Kind::Comment),
        '"' if logo && text.starts_with("\"|") => (closed_by('|', 2), Kind::Literal),
        '"' if logo => (word_end(1), Kind::Literal),
        ':' if logo => (word_end(1), Kind::Plain),
        '"' | '\'' if !logo => (closed_by(first, 1), Kind::Literal),
        _ if first.is_ascii_digit() => (word_end(0), Kind::Literal),
        _ if in_word(first) => (word_end(0), word_kind(&text[..word_end(0)], logo)),
        _ => (first.len_utf8(), Kind::Plain),
    }
}

fn word_kind(word: &str, logo: bool) -> Kind {
    let is = |known: &str| {
        if logo {
            known.eq_ignore_ascii_case(word)
        } else {
            known == word
        }
    };
    if if logo { LOGO_KEYWORDS } else { RUST_KEYWORDS }
        .split(' ')
        .any(is)
    {
        Kind::Keyword
    } else if PROCEDURES.into_iter().any(is) {
        Kind::Procedure
    } else if PRIMITIVES.split(' ').any(is) {
        Kind::Primitive
    } else {
        Kind::Plain
    }
}

#[cfg(test)]
mod tests {
    use super::{Kind::*, *};

    fn coloured(line: &str, language: Language) -> Vec<(&str, Kind)> {
        let mut tokens = tokens(line, language);
        assert_eq!(tokens.iter().map(|token| token.0).collect::<String>(), line);
        tokens.retain(|token| token.1 != Plain);
        tokens
    }

    #[test]
    fn logo_words_are_told_from_names_and_texts() {
        assert_eq!(
            coloured(
                "IF :fin=1 [label \"|a; ñ| fin label [juego]] ; fd",
                Language::Logo
            ),
            [
                ("IF", Keyword),
                ("1", Literal),
                ("label", Primitive),
                ("\"|a; ñ|", Literal),
                ("fin", Procedure),
                ("label", Primitive),
                ("[juego]", Literal),
                ("; fd", Comment)
            ]
        );
    }

    #[test]
    fn rust_texts_hide_the_words_inside_them() {
        assert_eq!(
            coloured("self.caer(\"if\", 'o', copia); // é", Language::Rust),
            [
                ("self", Keyword),
                ("caer", Procedure),
                ("\"if\"", Literal),
                ("'o'", Literal),
                ("// é", Comment)
            ]
        );
    }
}

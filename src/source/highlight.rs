//! Splits a line of LOGO or Rust into the pieces that get different colours.

use super::logo_lexer;
use crate::backstage::PROCEDURES;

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

const LOGO_KEYWORDS: &str =
    "to end if ifelse for foreach repeat while make local localmake output stop case not and or";
const RUST_KEYWORDS: &str = "fn pub let mut if else for in while loop match return break continue impl struct enum const as use self true false";
const PRIMITIVES: &str = "fd forward back bk rt right lt left setxy penup pu pendown pd setpencolor setpc setpensize label clearscreen cs hideturtle ht mdarray mditem mdsetitem random wait rc keyp";

/// The pieces of one line, which together are the whole line. A word is always a piece of its own.
pub fn tokens(line: &str, language: Language) -> Vec<(&str, Kind)> {
    match language {
        Language::Logo => logo(line),
        Language::Rust => rust(line),
    }
}

fn logo(line: &str) -> Vec<(&str, Kind)> {
    let (mut tokens, mut done) = (Vec::new(), 0);
    // Where the list after a `label` begins, while it lasts. It is one text.
    let mut text = None;
    for piece in logo_lexer::pieces(line) {
        let start = done;
        done += piece.len();
        if piece == "[" && matches!(tokens[..], [.., ("label", _), (" ", _)]) {
            text = Some(start);
        }
        match (text, piece.chars().next()) {
            (Some(_), _) if piece != "]" && done < line.len() => {}
            (Some(start), _) => {
                tokens.push((&line[start..done], Kind::Literal));
                text = None;
            }
            (_, Some(';')) => tokens.push((piece, Kind::Comment)),
            (_, Some('"' | '0'..='9')) => tokens.push((piece, Kind::Literal)),
            _ => tokens.push((piece, word_kind(piece, true))),
        }
    }
    tokens
}

fn rust(mut rest: &str) -> Vec<(&str, Kind)> {
    let in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        let word = rest.find(|letter| !in_word(letter)).unwrap_or(rest.len());
        let (length, kind) = match first {
            '/' if rest.starts_with("//") => (rest.len(), Kind::Comment),
            '"' | '\'' => (
                rest[1..].find(first).map_or(rest.len(), |end| end + 2),
                Kind::Literal,
            ),
            '0'..='9' => (word, Kind::Literal),
            _ => match word_kind(&rest[..word], false) {
                // Without its brackets, a name is a variable.
                Kind::Procedure | Kind::Primitive if !rest[word..].starts_with('(') => {
                    (word, Kind::Plain)
                }
                kind => (word.max(first.len_utf8()), kind),
            },
        };
        tokens.push((&rest[..length], kind));
        rest = &rest[length..];
    }
    tokens
}

fn word_kind(word: &str, logo: bool) -> Kind {
    if !word.starts_with(char::is_alphabetic) {
        return Kind::Plain;
    }
    let is = |known: &str| {
        if logo {
            known.eq_ignore_ascii_case(word)
        } else {
            known == word
        }
    };
    if if logo { LOGO_KEYWORDS } else { RUST_KEYWORDS }
        .split_ascii_whitespace()
        .any(is)
    {
        Kind::Keyword
    } else if PROCEDURES.into_iter().any(is) {
        Kind::Procedure
    } else if PRIMITIVES.split_ascii_whitespace().any(is) {
        Kind::Primitive
    } else {
        Kind::Plain
    }
}

#[cfg(test)]
mod tests {
    use super::Kind::*;
    use super::*;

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

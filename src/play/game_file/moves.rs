//! The keys of a game file.
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Key(char),
    /// `.`: the idle turns that pass until the piece goes down a row.
    Fall,
    /// `!`: falls, until the piece settles.
    Drop,
}

impl Move {
    /// The move that one character of a file stands for.
    pub fn of(letter: char) -> Self {
        match letter {
            '.' => Self::Fall,
            '!' => Self::Drop,
            key => Self::Key(key),
        }
    }

    pub fn all(text: &str) -> Vec<Self> {
        text.chars().map(Self::of).collect()
    }

    /// The key, if it is one that cannot be written as itself.
    pub fn odd_key(self) -> Option<char> {
        match self {
            Self::Key(key) if !key.is_ascii_graphic() || ".!#".contains(key) => Some(key),
            _ => None,
        }
    }
}

/// Writes it as a game file does.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (*self, self.odd_key()) {
            (_, Some(key)) => write!(f, "«{}»", u32::from(key)),
            (Self::Key(key), _) => write!(f, "{key}"),
            (Self::Fall, _) => f.write_str("."),
            (Self::Drop, _) => f.write_str("!"),
        }
    }
}

//! LOGO's data. A list of instructions is data too, so each word remembers where it was written.

use crate::backstage::Numbers;
use crate::source::logo_lexer;
use crate::source::logo_lexer::INFIX;
use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

/// Where a word begins: its line in the listing, from 1, and its byte in that line.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    pub line: usize,
    pub byte: usize,
}

#[derive(Clone)]
pub enum Value {
    Number(f64),
    /// In lower case.
    Word(Rc<str>, Spot),
    List(Rc<[Value]>),
    Array(Rc<RefCell<Vec<Value>>>),
}

/// The words and lists of some lines, each given with its number.
pub fn parse(lines: &[(&str, usize)]) -> Vec<Value> {
    // The lists that are open, outermost first.
    let (mut open, mut items) = (Vec::new(), Vec::new());
    for &(text, line) in lines {
        let (mut pieces, mut byte) = (logo_lexer::pieces(text).into_iter().peekable(), 0);
        while let Some(piece) = pieces.next() {
            let (spot, mut word) = (Spot { line, byte }, piece.to_lowercase());
            // A sign touches its number and nothing before it. `<=` comes as two pieces.
            let is_sign = piece == "-"
                && (byte == 0
                    || text[..byte].ends_with([' ', '[', '('])
                    || text[..byte].ends_with(INFIX));
            let joins = |next: &&str| {
                (is_sign && next.parse::<f64>().is_ok())
                    || (matches!(piece, "<" | ">") && matches!(*next, "=" | ">"))
            };
            let joined = pieces.next_if(joins).unwrap_or_default();
            byte += piece.len() + joined.len();
            word += joined;
            match piece {
                _ if piece.trim().is_empty() || piece.starts_with(';') => {}
                // Lists nested deeper than any pupil's would overflow the stack when dropped.
                "[" if open.len() > 50 => return Vec::new(),
                "[" => open.push(std::mem::take(&mut items)),
                "]" => {
                    let list = std::mem::replace(&mut items, open.pop().unwrap_or_default());
                    items.push(Value::List(list.into()));
                }
                _ if word.ends_with(|last: char| last.is_ascii_digit())
                    && word.parse::<f64>().is_ok() =>
                {
                    items.extend(word.parse().map(Value::Number))
                }
                _ => items.push(Value::Word(word.into(), spot)),
            }
        }
    }
    items
}

impl Value {
    pub fn text(text: &str) -> Self {
        Self::Word(text.into(), Spot::default())
    }

    pub fn truth(is_true: bool) -> Self {
        Self::text(if is_true { "true" } else { "false" })
    }

    pub fn array(items: impl Iterator<Item = Self>) -> Self {
        Self::Array(Rc::new(RefCell::new(items.collect())))
    }

    /// As `mdarray` makes it: an array of columns.
    pub fn table(numbers: &Numbers) -> Self {
        let cell = |x, y| Self::Number(numbers.get(x, y).unwrap_or(0).into());
        let column = |x| Self::array((1..=numbers.height()).map(|y| cell(x, y)));
        Self::array((1..=numbers.width()).map(column))
    }

    pub fn word(&self) -> Option<&str> {
        match self {
            Self::Word(word, _) => Some(word),
            _ => None,
        }
    }

    pub fn list(&self) -> Option<&[Self]> {
        match self {
            Self::List(items) => Some(items),
            _ => None,
        }
    }

    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            _ => self.word()?.parse().ok(),
        }
    }

    /// The item of a list or an array at this place, from 1.
    pub fn item(&self, place: &Self) -> Option<Self> {
        let index = (place.number()? as usize).checked_sub(1)?;
        match self {
            Self::Array(items) => items.borrow().get(index).cloned(),
            _ => self.list()?.get(index).cloned(),
        }
    }

    pub fn set_item(&self, place: &Self, value: &Self) -> Option<()> {
        let Self::Array(items) = self else {
            return None;
        };
        *items
            .borrow_mut()
            .get_mut((place.number()? as usize).checked_sub(1)?)? = value.clone();
        Some(())
    }

    pub fn equals(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::List(a), Self::List(b)) => {
                a.len() == b.len() && a.iter().zip(&**b).all(|(a, b)| a.equals(b))
            }
            (Self::Array(a), Self::Array(b)) => Rc::ptr_eq(a, b),
            (Self::Word(a, _), Self::Word(b, _)) if a == b => true,
            _ => self.number().is_some() && self.number() == other.number(),
        }
    }

    pub fn infix(&self, operator: &str, right: &Self) -> Option<Self> {
        if matches!(operator, "=" | "<>") {
            return Some(Self::truth(self.equals(right) == (operator == "=")));
        }
        let (a, b) = (self.number()?, right.number()?);
        Some(match operator {
            "+" => Self::Number(a + b),
            "-" => Self::Number(a - b),
            "*" => Self::Number(a * b),
            "/" => Self::Number(a / b),
            "<" => Self::truth(a < b),
            ">" => Self::truth(a > b),
            "<=" => Self::truth(a <= b),
            _ => Self::truth(a >= b),
        })
    }
}

impl fmt::Display for Value {
    /// Lists and arrays print as nothing, since commands are matched by their other inputs.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{}", *number as f32),
            _ => f.write_str(self.word().unwrap_or_default()),
        }
    }
}

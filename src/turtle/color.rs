//! LOGO's 16 colours.

/// A pen colour. Each has the number and the name that UCBLogo gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Color {
    Black = 0,
    Blue = 1,
    Green = 2,
    Cyan = 3,
    Red = 4,
    Magenta = 5,
    Yellow = 6,
    White = 7,
    Brown = 8,
    Tan = 9,
    Forest = 10,
    Aqua = 11,
    Salmon = 12,
    Purple = 13,
    Orange = 14,
    Grey = 15,
}

impl Color {
    /// The colour that LOGO calls `number`, if it is from 0 to 15.
    pub fn from_number(number: u8) -> Option<Self> {
        use Color::*;
        let all = [
            Black, Blue, Green, Cyan, Red, Magenta, Yellow, White, Brown, Tan, Forest, Aqua,
            Salmon, Purple, Orange, Grey,
        ];
        all.get(usize::from(number)).copied()
    }

    /// LOGO's number for this colour.
    pub fn number(self) -> u8 {
        self as u8
    }
}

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

/// Red, green and blue, each from 0 to 255.
pub type Rgb = [u8; 3];

/// A colour as it is drawn: one of the 16, or else `rgb`, and then `color` is the nearest to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub color: Color,
    pub rgb: Option<Rgb>,
}

/// How each of the 16 colours looks. The first, `Color::Black`, is always the background.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Inks(pub [u32; 16]);

impl Inks {
    /// UCBLogo's, except that blue is lightened: its pure blue is barely legible on black.
    pub const LOGO: Self = Self([
        0x000000, 0x5c7cff, 0x00ff00, 0x00ffff, 0xff0000, 0xff00ff, 0xffff00, 0xffffff, //
        0x9b603b, 0xc58812, 0x64a240, 0x78bbbb, 0xff9577, 0x9071d0, 0xffa300, 0xb7b7b7,
    ]);

    /// Red, green and blue.
    pub fn rgb(&self, color: Color) -> [u8; 3] {
        let [_, red, green, blue] = self.0[color as usize].to_be_bytes();
        [red, green, blue]
    }
}

//! How LOGO's 16 colours, and highlighted code, look on screen.

use crate::source::highlight::Kind;
use crate::turtle::{Color, Inks};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    /// The original's colours on black
    #[default]
    Dark,
    /// Strong colours on white, for a projector or for paper
    Light,
}

/// LOGO's hues made dark, with black and white exchanged.
const LIGHT: Inks = Inks([
    0xffffff, 0x0000e0, 0x007a00, 0x007585, 0xd00000, 0xb000b0, 0x7d6c00, 0x000000, //
    0x80451c, 0x8f5f00, 0x3b6b20, 0x356e6e, 0xb8482a, 0x6140ad, 0xb05500, 0x666666,
]);

impl Theme {
    /// The colour of a piece of code.
    pub fn code(self, kind: Kind) -> [u8; 3] {
        let (dark, light) = match kind {
            Kind::Plain => (0xf2f2f2_u32, 0x000000),
            Kind::Comment => (0xb0b8b0, 0x505850),
            Kind::Keyword => (0xff9ce0, 0x8a0070),
            Kind::Procedure => (0xffd866, 0x8a3c00),
            Kind::Primitive => (0x7fd8ff, 0x0040b0),
            Kind::Literal => (0x9ce88a, 0x00601a),
        };
        let [_, red, green, blue] = if self == Self::Dark { dark } else { light }.to_be_bytes();
        [red, green, blue]
    }

    #[cfg(feature = "window")]
    pub fn other(self) -> Self {
        if self == Self::Dark {
            Self::Light
        } else {
            Self::Dark
        }
    }

    pub fn inks(self) -> Inks {
        if self == Self::Dark {
            Inks::LOGO
        } else {
            LIGHT
        }
    }

    pub fn rgb(self, color: Color) -> [u8; 3] {
        self.inks().rgb(color)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_light_colour_has_the_contrast_that_wcag_asks_of_text() {
        let linear = |channel: u8| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
        for color in (1..16).filter_map(Color::from_number) {
            let [red, green, blue] = Theme::Light.rgb(color).map(linear);
            let luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
            assert!(1.05 / (luminance + 0.05) >= 4.5, "{color:?}");
        }
    }
}

//! The outlines of the letters of Hack, the font of the window. Pictures hold these outlines
//! instead of naming a font, so they look the same on every computer.

use std::collections::BTreeMap;
use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};

/// The font size that outlines are given at.
pub const EM: f32 = 1000.0;

#[derive(Default)]
pub struct Font(BTreeMap<char, Option<Path>>);

impl Font {
    /// A letter's outline, from the left end of its baseline and with y downwards. A space has none.
    pub fn outline(&mut self, letter: char) -> Option<&Path> {
        let trace = || {
            let face = Face::parse(epaint_default_fonts::HACK_REGULAR, 0).ok()?;
            let (mut pen, zoom) = (Pen(PathBuilder::new()), EM / f32::from(face.units_per_em()));
            face.outline_glyph(face.glyph_index(letter).unwrap_or_default(), &mut pen)?;
            pen.0
                .finish()?
                .transform(Transform::from_scale(zoom, -zoom))
        };
        self.0.entry(letter).or_insert_with(trace).as_ref()
    }

    /// The outlines that have been asked for.
    pub fn used(&self) -> impl Iterator<Item = (char, &Path)> {
        let outlines = self.0.iter();
        outlines.filter_map(|(letter, outline)| Some((*letter, outline.as_ref()?)))
    }
}

struct Pen(PathBuilder);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

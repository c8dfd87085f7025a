//! One picture as strokes and texts in their final colours and language.

use super::Overlay;
use super::film::Shot;
use crate::backstage::Lang;
use crate::play::theme::Theme;
use crate::play::translate;
use crate::turtle::{Bounds, Canvas, Inks, Label, Layer, Point, Stroke};

pub(super) use crate::turtle::Rgb;

/// What the user chooses about a picture's look.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub theme: Theme,
    pub lang: Lang,
    pub overlay: Option<Overlay>,
}

/// Everything is measured in turtle steps, with y upwards.
#[derive(Clone, Debug)]
pub struct Drawing {
    pub bounds: Bounds,
    pub inks: Inks,
    pub background: Rgb,
    /// In painting order.
    pub strokes: Vec<Stroke>,
    pub layers: Vec<Layer>,
    /// Painted over the strokes.
    pub texts: Vec<Text>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    /// The lower left corner.
    pub at: Point,
    pub size: f32,
    pub rgb: Rgb,
    pub words: String,
}

impl Drawing {
    pub fn of(shot: &Shot, style: Style) -> Self {
        let (canvas, inks) = (shot.screen.canvas(), shot.screen.inks(style.theme));
        let mut drawing = Self::of_canvas(&canvas, inks, style.bounds(shot));
        for text in &mut drawing.texts {
            text.words = translate(&text.words, style.lang).into();
        }
        if let (Some(overlay), Some(tables)) = (style.overlay, shot.tables) {
            overlay.add_to(&mut drawing, tables, shot.port, style);
        }
        drawing
    }

    pub fn of_canvas(canvas: &Canvas, inks: Inks, bounds: Bounds) -> Self {
        let texts = canvas.labels().iter().map(|label| Text {
            at: label.at,
            size: label.size,
            rgb: inks.of(label.paint()),
            words: label.text.clone(),
        });
        Self {
            bounds,
            inks,
            background: inks.of(canvas.background()),
            strokes: canvas.strokes(),
            layers: canvas.layers(),
            texts: texts.collect(),
        }
    }

    /// The point at the picture's top left corner. It is half a step off the turtle's grid, so
    /// that the edges of a stroke one step wide fall between pixels at every scale.
    pub fn corner(&self) -> Point {
        Point {
            x: self.bounds.left.round() - 0.5,
            y: self.bounds.top.round() + 0.5,
        }
    }
}

impl Style {
    /// The part of the turtle's screen that a picture of this moment shows.
    pub fn bounds(self, shot: &Shot) -> Bounds {
        match self.overlay.and(shot.tables) {
            Some(tables) => Overlay::bounds(tables),
            None => shot.screen.bounds(),
        }
    }
}

/// Width and height in whole steps.
pub fn size(bounds: Bounds) -> (u32, u32) {
    let steps = |length: f32| length.ceil().max(1.0) as u32;
    (
        steps(bounds.right - bounds.left),
        steps(bounds.top - bounds.bottom),
    )
}

impl Text {
    /// The width of a letter, as a part of the size.
    pub const ADVANCE: f32 = Label::ADVANCE / Label::SIZE;
    /// The room under the baseline, as a part of the size.
    const DESCENT: f32 = 0.2;

    /// Each letter with the left end of its baseline.
    pub fn letters(&self) -> impl Iterator<Item = (char, Point)> {
        self.words.chars().enumerate().map(|(place, letter)| {
            let x = self.at.x + place as f32 * self.size * Self::ADVANCE;
            let y = (self.at.y + self.size * Self::DESCENT).round() - 0.5;
            (letter, Point { x, y })
        })
    }

    /// A rectangle that holds all of its ink.
    pub fn extent(&self) -> Bounds {
        let width = self.words.chars().count() as f32 * self.size * Self::ADVANCE;
        Bounds {
            left: self.at.x - 1.0,
            right: self.at.x + width + 1.0,
            bottom: self.at.y - self.size * Self::DESCENT - 1.0,
            top: self.at.y + self.size * (1.0 + Self::DESCENT) + 1.0,
        }
    }
}

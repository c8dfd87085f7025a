//! What is visible now: the strokes and labels that have not been erased or replaced.

use super::Color;
use crate::events::{Event, What};
use std::collections::BTreeMap;

/// A place on the turtle's screen, in steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    /// The coordinates in tenths of a step. Points that agree to a tenth are the same place.
    #[inline]
    pub fn tenths(self) -> (i32, i32) {
        let tenths = |steps: f32| (steps * 10.0 + 0.5_f32.copysign(steps)) as i32;
        (tenths(self.x), tenths(self.y))
    }
}

/// A rectangle of the turtle's screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub left: f32,
    pub right: f32,
    pub bottom: f32,
    pub top: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub from: Point,
    pub to: Point,
    pub color: Color,
    pub size: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    /// The lower left corner.
    pub at: Point,
    pub color: Color,
    pub text: String,
}

impl Label {
    /// The font size of labels, in steps.
    #[cfg(feature = "source")]
    pub const SIZE: f32 = 15.0;
    /// The width of one letter, in steps.
    pub const ADVANCE: f32 = 9.0;
}

/// A stroke's two ends, whichever way it was walked.
type Place = [(i32, i32); 2];

fn place(from: Point, to: Point) -> Place {
    let (from, to) = (from.tenths(), to.tenths());
    [from.min(to), from.max(to)]
}

/// The picture. Its size depends on what can be seen, never on how long the turtle has drawn.
///
/// A stroke or label replaces the one at its place, and one in black, the background, removes it.
#[derive(Clone, Debug, Default)]
pub struct Canvas {
    /// Each stroke with its turn in the painting order.
    strokes: BTreeMap<Place, (u64, Stroke)>,
    labels: Vec<Label>,
    painted: u64,
}

impl Canvas {
    /// Makes the marks of these events. Returns whether there were any.
    pub fn apply(&mut self, events: &[Event]) -> bool {
        let before = self.painted;
        for event in events {
            match &event.what {
                What::Line(stroke) => self.stroke(*stroke),
                What::Label(label) => self.label(label),
                What::Clear => {
                    self.strokes.clear();
                    self.labels.clear();
                }
                _ => continue,
            }
            self.painted += 1;
        }
        self.painted != before
    }

    fn stroke(&mut self, stroke: Stroke) {
        let place = place(stroke.from, stroke.to);
        if stroke.color == Color::Black {
            self.strokes.remove(&place);
        } else {
            self.strokes.insert(place, (self.painted, stroke));
        }
    }

    fn label(&mut self, label: &Label) {
        self.labels
            .retain(|old| old.at.tenths() != label.at.tenths());
        if label.color != Color::Black {
            self.labels.push(label.clone());
        }
    }

    /// The visible strokes, oldest first.
    pub fn strokes(&self) -> Vec<Stroke> {
        let mut strokes: Vec<_> = self.strokes.values().collect();
        strokes.sort_unstable_by_key(|(order, _)| order);
        strokes.into_iter().map(|(_, stroke)| *stroke).collect()
    }

    /// The colour of the visible stroke between two points, if there is one.
    pub fn stroke_between(&self, from: Point, to: Point) -> Option<Color> {
        self.strokes
            .get(&place(from, to))
            .map(|(_, stroke)| stroke.color)
    }

    /// The visible labels, oldest first.
    pub fn labels(&self) -> &[Label] {
        &self.labels
    }
}

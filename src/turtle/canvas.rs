//! What is visible now: the strokes and labels that have not been erased or replaced.

use super::events::{Event, What};
use super::{Color, Paint, Rgb};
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

impl Bounds {
    /// The rectangle between two corners, with a margin all round.
    pub fn around(a: Point, b: Point, margin: f32) -> Self {
        Self {
            left: a.x.min(b.x) - margin,
            right: a.x.max(b.x) + margin,
            bottom: a.y.min(b.y) - margin,
            top: a.y.max(b.y) + margin,
        }
    }

    /// The smallest rectangle that holds both.
    pub fn and(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            right: self.right.max(other.right),
            bottom: self.bottom.min(other.bottom),
            top: self.top.max(other.top),
        }
    }

    pub fn meets(self, other: Self) -> bool {
        let across = self.left < other.right && other.left < self.right;
        across && self.bottom < other.top && other.bottom < self.top
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub from: Point,
    pub to: Point,
    /// With `rgb`, only the nearest of the 16.
    pub color: Color,
    pub rgb: Option<Rgb>,
    pub size: f32,
    /// Whether it is in the colour of the background, whatever that is.
    pub erases: bool,
}

impl Stroke {
    pub fn paint(&self) -> Paint {
        let Self { color, rgb, .. } = *self;
        Paint { color, rgb }
    }

    /// A rectangle that holds all of its ink.
    pub fn extent(&self) -> Bounds {
        Bounds::around(self.from, self.to, self.size.abs())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    /// The lower left corner.
    pub at: Point,
    /// With `rgb`, only the nearest of the 16.
    pub color: Color,
    pub rgb: Option<Rgb>,
    /// The font size, in steps.
    pub size: f32,
    pub text: String,
}

impl Label {
    /// The font size of labels until `setlabelheight`, in steps.
    pub const SIZE: f32 = 15.0;
    /// The width of one letter of that size, in steps.
    pub const ADVANCE: f32 = 9.0;

    pub fn paint(&self) -> Paint {
        let Self { color, rgb, .. } = *self;
        Paint { color, rgb }
    }

    /// A rectangle that holds all of its ink.
    pub fn extent(&self) -> Bounds {
        let scale = self.size / Self::SIZE;
        let end = Point {
            x: self.at.x + scale * Self::ADVANCE * self.text.chars().count() as f32,
            y: self.at.y + self.size,
        };
        Bounds::around(self.at, end, 4.0 * scale)
    }
}

/// A painted area. A point is in it if an odd number of edges lie between it and the outside.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// The corners of each closed edge.
    pub rings: Vec<Vec<Point>>,
    pub paint: Paint,
}

/// A stroke's two ends, whichever way it was walked.
type Ends = [(i32, i32); 2];

fn ends(from: Point, to: Point) -> Ends {
    let (from, to) = (from.tenths(), to.tenths());
    [from.min(to), from.max(to)]
}

/// The picture. Its size depends on what can be seen, never on how long the turtle has drawn.
///
/// A stroke or label replaces the one at its place, and one in black, the background, removes it.
#[derive(Clone, Debug, Default)]
pub struct Canvas {
    /// Each stroke with its turn in the painting order.
    strokes: BTreeMap<Ends, (u64, Stroke)>,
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
        let place = ends(stroke.from, stroke.to);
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
            .get(&ends(from, to))
            .map(|(_, stroke)| stroke.color)
    }

    /// The visible labels, oldest first.
    pub fn labels(&self) -> &[Label] {
        &self.labels
    }
}

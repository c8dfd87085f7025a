//! Where the cells of the well lie on the turtle's screen.

use crate::backstage::LARGEST;
use crate::turtle::{Canvas, Color, Point, Stroke};
use std::collections::BTreeMap;

/// Steps from one cell to the next, as `ve_a` counts them.
pub const PITCH: i32 = 11;
/// The side of a square, which leaves one step to the next.
pub const SIDE: f32 = 10.0;

/// A point so many steps above and to the right of a cell's lower left corner.
pub fn point(x: i32, y: i32, steps: f32) -> Point {
    Point {
        x: x as f32 * PITCH as f32 + steps,
        y: y as f32 * PITCH as f32 + steps,
    }
}

/// The cell that a point is in. One on a square's outline is in that square's cell.
pub fn cell_at(point: Point) -> (i32, i32) {
    let along = |steps: f32| ((steps + 0.5) / PITCH as f32).floor().clamp(-1e4, 1e4) as i32;
    (along(point.x), along(point.y))
}

/// The colour of the square that is drawn in a cell, known by its lower side.
pub fn square(canvas: &Canvas, x: i32, y: i32) -> Option<Color> {
    let corner = point(x, y, 0.0);
    canvas.stroke_between(
        corner,
        Point {
            x: corner.x + SIDE,
            ..corner
        },
    )
}

/// Each square that is drawn, in the cell nearest to it, whether or not it is in the well.
pub fn squares(canvas: &Canvas) -> BTreeMap<(i32, i32), Color> {
    let square = |stroke: Stroke| {
        let corner = Point {
            x: stroke.from.x.min(stroke.to.x),
            y: stroke.from.y,
        };
        let is_base = stroke.from.tenths().1 == stroke.to.tenths().1
            && ((stroke.from.x - stroke.to.x).abs() - SIDE).abs() < 0.1;
        is_base.then(|| {
            canvas.stroke_between(
                corner,
                Point {
                    y: corner.y + SIDE,
                    ..corner
                },
            )
        })??;
        let cell = cell_at(Point {
            x: corner.x + SIDE / 2.0,
            y: corner.y + SIDE / 2.0,
        });
        (cell.0.abs().max(cell.1.abs()) <= LARGEST).then_some((cell, stroke.color))
    };
    canvas.strokes().into_iter().filter_map(square).collect()
}

//! Which cells of the well are in view, and how large.

use crate::classroom::stepper::{Focus, State};
use crate::play::grid;
use crate::play::grid::PITCH;
use crate::turtle::Bounds;
use egui::Vec2;
use std::ops::RangeInclusive;

/// How near the class is brought.
#[derive(Clone, Copy, PartialEq)]
pub enum Nearness {
    WholeWell,
    /// All of the focus, and a little around it.
    Step,
    /// The turtle's cell and its neighbours.
    Turtle,
}

/// The last column and row that the whole well has, with anything drawn beside it.
pub fn size(state: &State) -> (i32, i32) {
    // No piece reaches the two top rows.
    let table = (state.tables.tabla.width(), state.tables.tabla.height() - 2);
    let squares = grid::squares(&state.canvas).into_keys();
    squares.fold(table, |(columns, rows), (x, y)| {
        (columns.max(x), rows.max(y))
    })
}

/// The cells to show in so much room. Each `zoom` step shows fewer of them, and so larger.
pub fn bounds(
    focus: &Focus,
    nearness: Nearness,
    zoom: i8,
    room: Vec2,
    (columns, rows): (i32, i32),
) -> Bounds {
    let count = |range: &RangeInclusive<i32>| (range.end() - range.start() + 1) as f32;
    let (across, up) = match nearness {
        Nearness::WholeWell => (columns as f32, rows as f32),
        Nearness::Turtle => (3.0, 3.0),
        // A whole row leaves room for only a sliver of each wall.
        Nearness::Step => (
            (count(&focus.columns) + 0.5).max(6.5),
            count(&focus.rows) + 1.0,
        ),
    };
    let magnify = if nearness == Nearness::WholeWell {
        1.0
    } else {
        1.15_f32.powi(zoom.into())
    };
    let cell = ((room.x / across).min(room.y / up) * magnify)
        .floor()
        .max(1.0);
    let (across, up) = (room.x / cell, room.y / cell);
    let start = |span: &RangeInclusive<i32>, cell: i32, shown: f32, last: i32| {
        let (from, to) = if count(span) <= shown {
            (*span.start(), *span.end())
        } else {
            (cell, cell)
        };
        let (from, to, last) = (from as f32, to as f32 + 1.0, last.max(to) as f32 + 1.0);
        let first = from.min(1.0);
        // It rests against an edge whenever it can, so that it seldom moves.
        match nearness {
            Nearness::Turtle => (from + to - shown) / 2.0,
            Nearness::WholeWell => 1.0,
            _ if to + 1.0 <= first + shown || shown >= last - first => first,
            _ => ((from + to - shown) / 2.0).min(last - shown).max(first),
        }
    };
    let left = start(&focus.columns, focus.cell.0, across, columns);
    let bottom = start(&focus.rows, focus.cell.1, up, rows);
    let [left, right, bottom, top] =
        [left, left + across, bottom, bottom + up].map(|cells| cells * PITCH as f32 - 0.5);
    Bounds {
        left,
        right,
        bottom,
        top,
    }
}

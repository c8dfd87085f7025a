//! The Pascal game in letters: the turtle's drawing of a console, turned back into one.

use super::grid::Grid;
use crate::pascal::{COLUMNS, LINE, PAPER, ROWS, UNDERSCORE};
use crate::turtle::{Canvas, Color, Label, Point, Stroke};
use std::ops::Range;

pub const LEAST_SIZE: (usize, usize) = (COLUMNS, ROWS);

/// Where the console lies in the terminal, and how many letters stand for each of its own.
struct Place {
    left: usize,
    top: usize,
    scale: usize,
}

pub fn draw(grid: &mut Grid, canvas: &Canvas) {
    let scale = (grid.columns / COLUMNS).min(grid.rows / ROWS);
    let place = Place {
        left: (grid.columns - COLUMNS * scale) / 2,
        top: (grid.rows - ROWS * scale) / 2,
        scale,
    };
    let (mut lines, areas): (Vec<Stroke>, Vec<Stroke>) = (canvas.strokes().into_iter())
        .partition(|stroke| stroke.size < Label::ADVANCE && stroke.color != UNDERSCORE);
    for stroke in areas {
        place.fill(grid, stroke);
    }
    // Upright sides go last, because they bring the corners.
    lines.sort_by_key(|line| line.from.x == line.to.x);
    for line in lines {
        place.frame_side(grid, line);
    }
    for label in canvas.labels() {
        let (column, row) = place.letter_at(label.at);
        grid.write(column, row, &label.text, label.color);
    }
}

impl Place {
    fn letter_at(&self, point: Point) -> (usize, usize) {
        let scale = self.scale as f32;
        let (column, row) = (point.x * scale / Label::ADVANCE, -point.y * scale / LINE);
        (self.left + column as usize, self.top + row as usize)
    }

    /// The columns and rows that a stroke's square tip sweeps over.
    fn covered(&self, Stroke { from, to, size, .. }: Stroke) -> (Range<usize>, Range<usize>) {
        let span = |a: f32, b: f32, unit: f32, start: usize| {
            let edge = |steps: f32| start + (steps / unit).round() as usize * self.scale;
            edge(a.min(b) - size / 2.0)..edge(a.max(b) + size / 2.0)
        };
        (
            span(from.x, to.x, Label::ADVANCE, self.left),
            span(-from.y, -to.y, LINE, self.top),
        )
    }

    /// Paints a square, its underscores, or the white inside a frame.
    fn fill(&self, grid: &mut Grid, stroke: Stroke) {
        let (columns, rows) = self.covered(stroke);
        for column in columns.clone() {
            if stroke.color == UNDERSCORE {
                // They are too thin to cover a row, and lie at the foot of the one above.
                if grid.has_color() {
                    grid.overtype(column, rows.end - 1, '_');
                }
                continue;
            }
            let letter = match stroke.color {
                _ if grid.has_color() => ' ',
                PAPER => ' ',
                _ if column == columns.start => '[',
                _ if column == columns.end - 1 => ']',
                _ => '#',
            };
            for row in rows.clone() {
                grid.put(column, row, letter, UNDERSCORE, stroke.color);
            }
        }
    }

    /// Frames are drawn clockwise, so a side that goes down is a right side.
    fn frame_side(&self, grid: &mut Grid, side: Stroke) {
        let ((column, row), (end_column, end_row)) =
            (self.letter_at(side.from), self.letter_at(side.to));
        let mut put = |column, row, letter| grid.put(column, row, letter, side.color, Color::Black);
        if row == end_row {
            (column.min(end_column)..column.max(end_column))
                .for_each(|column| put(column, row, '─'));
        } else {
            (row.min(end_row)..row.max(end_row)).for_each(|row| put(column, row, '│'));
            let [first, last] = if row < end_row {
                ['┐', '┘']
            } else {
                ['└', '┌']
            };
            put(column, row, first);
            put(column, end_row, last);
        }
    }
}

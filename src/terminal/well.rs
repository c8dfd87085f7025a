//! The LOGO game in letters: the squares that the turtle has drawn, with its labels beside them.
//!
//! A letter is twice as high as it is wide, so it holds two dots, one above the other. A square is
//! as many dots across as the terminal has room for.

use super::grid::Grid;
use crate::backstage::{Lang, WIDTH};
use crate::play::{grid, translate};
use crate::turtle::{Canvas, Color, Label};
use std::collections::BTreeMap;

/// A new I reaches up to this row.
const TOP_ROW: i32 = 28;
/// Room for the longest label beside the well.
const LABEL_WIDTH: usize = 29;
/// The colour of the walls, which no piece has.
const WALL: Color = Color::Grey;

/// The squares on the turtle's screen, and the cells that are shown.
struct TextWell {
    squares: BTreeMap<(i32, i32), Color>,
    /// The first column, and how many. A piece that hooks over a wall can settle outside the well,
    /// and a student's game may draw anywhere.
    left: i32,
    columns: usize,
    /// The lowest row, and how many are above it.
    floor: i32,
    rows: usize,
}

impl TextWell {
    fn of(canvas: &Canvas) -> Self {
        let squares = grid::squares(canvas);
        let span = |along: fn(&(i32, i32)) -> i32, last: i32| {
            let cells = squares.keys().map(along);
            let (first, most) = cells.fold((1, last), |(first, most), cell| {
                (cell.min(first), cell.max(most))
            });
            // By fours, so that a preview does not move the well at each new piece.
            let beyond = |cells: i32| (cells as u32).next_multiple_of(4) as i32;
            (1 - beyond(1 - first), last + beyond(most - last))
        };
        let ((left, right), (floor, top)) =
            (span(|cell| cell.0, WIDTH), span(|cell| cell.1, TOP_ROW));
        Self {
            squares,
            left,
            columns: (right - left + 1) as usize,
            floor,
            rows: (top - floor) as usize,
        }
    }

    /// The rows of letters above the floor, which never shares a letter with a piece.
    fn above_floor(&self, scale: usize) -> usize {
        (self.rows * scale).div_ceil(2)
    }

    fn height(&self, scale: usize) -> usize {
        self.above_floor(scale) + scale.div_ceil(2)
    }
}

/// The columns and rows that all of this picture needs.
pub fn least_size(canvas: &Canvas) -> (usize, usize) {
    let well = TextWell::of(canvas);
    ((well.columns + LABEL_WIDTH).max(56), well.height(1) + 1)
}

pub fn draw(grid: &mut Grid, canvas: &Canvas, lang: Lang) {
    let lines = lines(canvas.labels(), lang);
    let (rows, well) = (grid.rows - 1, TextWell::of(canvas));
    let left = if !well.squares.is_empty() {
        let fits = |&scale: &usize| {
            well.height(scale) <= rows && well.columns * scale + LABEL_WIDTH <= grid.columns
        };
        let scale = (1..).take_while(fits).last().unwrap_or(1);
        let left = (grid.columns - well.columns * scale - LABEL_WIDTH) / 2;
        draw_well(grid, &well, scale, left, (rows - well.height(scale)) / 2);
        left + well.columns * scale + 1
    } else {
        let widths = lines.iter().map(|(text, _)| text.chars().count());
        grid.columns.saturating_sub(widths.max().unwrap_or(0)) / 2
    };
    for (index, (text, color)) in lines.iter().enumerate() {
        grid.write(left, rows / 2 - 2 + 2 * index, text, *color);
    }
}

/// The labels from the top down, with those at one height joined.
fn lines(labels: &[Label], lang: Lang) -> Vec<(String, Color)> {
    let mut labels: Vec<&Label> = labels.iter().collect();
    labels.sort_by_key(|label| (-label.at.tenths().1, label.at.tenths().0));
    let line = |labels: &[&Label]| {
        let texts: Vec<&str> = labels
            .iter()
            .map(|label| translate(&label.text, lang))
            .collect();
        (texts.join(" "), labels[0].color)
    };
    labels
        .chunk_by(|a, b| a.at.tenths().1 == b.at.tenths().1)
        .map(line)
        .collect()
}

fn draw_well(grid: &mut Grid, well: &TextWell, scale: usize, left: usize, top: usize) {
    // The floor's last dot, counting from the top.
    let last_dot = 2 * well.above_floor(scale) + scale - 1;
    for line in 0..well.height(scale) {
        for column in 0..well.columns {
            let dot = |dot: usize| {
                let row = well.floor + (last_dot.checked_sub(dot)? / scale) as i32;
                well.squares.get(&(well.left + column as i32, row)).copied()
            };
            let (upper, lower) = (dot(2 * line), dot(2 * line + 1));
            let (letter, ink, paper) = match (upper, lower) {
                (None, None) => continue,
                _ if !grid.has_color() => (plain_letter(upper, lower), WALL, Color::Black),
                // A background fills its letter in every font, where a full block may leave a seam.
                (Some(upper), Some(lower)) if upper == lower => ('█', upper, lower),
                (Some(upper), lower) => ('▀', upper, lower.unwrap_or(Color::Black)),
                (None, Some(lower)) => ('▄', lower, Color::Black),
            };
            for across in 0..scale {
                grid.put(
                    left + column * scale + across,
                    top + line,
                    letter,
                    ink,
                    paper,
                );
            }
        }
    }
}

/// Without colour, pieces are solid and walls are shaded.
fn plain_letter(upper: Option<Color>, lower: Option<Color>) -> char {
    match [upper, lower].map(|dot| dot.is_some_and(|color| color != WALL)) {
        [true, true] => '█',
        [true, false] => '▀',
        [false, true] => '▄',
        [false, false] => '░',
    }
}

//! The LOGO game in letters: the squares that the turtle has drawn, with its labels beside them.
//!
//! A letter is twice as high as it is wide, so it holds two dots, one above the other. A square is
//! as many dots across as the terminal has room for.

use super::grid::Grid;
use crate::backstage::{Lang, WIDTH};
use crate::tools::play::{grid, translate};
use crate::turtle::{Canvas, Color, Label};

pub const LEAST_SIZE: (usize, usize) = (56, 16);

/// A new I reaches up to this row.
const TOP_ROW: usize = 28;
/// The table is wider than the well, and a piece that hooks over a wall can settle out there.
const COLUMNS: usize = WIDTH as usize;
/// Room for the longest label beside the well.
const LABEL_WIDTH: usize = 29;
/// The colour of the walls, which no piece has.
const WALL: Color = Color::Grey;

pub fn draw(grid: &mut Grid, canvas: &Canvas, lang: Lang) {
    let lines = lines(canvas.labels(), lang);
    let rows = grid.rows - 1;
    let left = if grid::square(canvas, 1, 1).is_some() {
        let fits =
            |&scale: &usize| height(scale) <= rows && COLUMNS * scale + LABEL_WIDTH <= grid.columns;
        let scale = (1..).take_while(fits).last().unwrap_or(1);
        let left = (grid.columns - COLUMNS * scale - LABEL_WIDTH) / 2;
        draw_well(grid, canvas, scale, left, (rows - height(scale)) / 2);
        left + COLUMNS * scale + 1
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

/// The rows of letters above the floor, which never shares a letter with a piece.
fn above_floor(scale: usize) -> usize {
    ((TOP_ROW - 1) * scale).div_ceil(2)
}

fn height(scale: usize) -> usize {
    above_floor(scale) + scale.div_ceil(2)
}

fn draw_well(grid: &mut Grid, canvas: &Canvas, scale: usize, left: usize, top: usize) {
    // The floor's last dot, counting from the top.
    let last_dot = 2 * above_floor(scale) + scale - 1;
    for line in 0..height(scale) {
        for column in 0..COLUMNS {
            let dot = |dot: usize| {
                grid::square(
                    canvas,
                    column as i32 + 1,
                    (last_dot.checked_sub(dot)? / scale + 1) as i32,
                )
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

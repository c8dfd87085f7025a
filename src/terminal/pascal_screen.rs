//! The Pascal game's console, in the middle of the terminal and as large as fits.

use super::grid::Grid;
use crate::pascal::{COLUMNS, Console, ROWS};
use crate::play::pascal_screen::{PAPER, UNDERSCORE, text_pen};
use crate::turtle::Color;

pub const LEAST_SIZE: (usize, usize) = (COLUMNS, ROWS);

pub fn draw(grid: &mut Grid, console: &Console) {
    // So many letters each way stand for one of the console's own.
    let scale = (grid.columns / COLUMNS).min(grid.rows / ROWS);
    let margin = (
        (grid.columns - COLUMNS * scale) / 2,
        (grid.rows - ROWS * scale) / 2,
    );
    let place = |(column, row)| (margin.0 + column * scale, margin.1 + row * scale);
    for frame in &console.frames {
        let (left, top) = place((frame.columns.start, frame.rows.start));
        let (right, bottom) = place((frame.columns.end, frame.rows.end));
        let border = text_pen(false);
        for row in top - 1..=bottom {
            let (ends, between, paper) = match row {
                _ if row < top => (['┌', '┐'], '─', Color::Black),
                _ if row == bottom => (['└', '┘'], '─', Color::Black),
                _ => (['│', '│'], ' ', PAPER),
            };
            grid.put(left - 1, row, ends[0], border, Color::Black);
            (left..right).for_each(|column| grid.put(column, row, between, border, paper));
            grid.put(right, row, ends[1], border, Color::Black);
        }
    }
    for &(at, color) in &console.squares {
        let (left, top) = place(at);
        for (across, down) in
            (0..2 * scale).flat_map(|across| (0..scale).map(move |down| (across, down)))
        {
            let letter = match grid.has_color() {
                true if down == scale - 1 => '_',
                true => ' ',
                false if across == 0 => '[',
                false if across == 2 * scale - 1 => ']',
                false => '#',
            };
            grid.put(left + across, top + down, letter, UNDERSCORE, color);
        }
    }
    for (at, text, strong) in &console.texts {
        let (column, top) = place(*at);
        grid.write(column, top + scale - 1, text, text_pen(*strong));
    }
}

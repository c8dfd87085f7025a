//! What a game left on the screen, worked out from its trace, one dot for each step of the turtle.
//!
//! Dots are compared, not strokes, so it does not matter which way the turtle walked.

use crate::juego::Casilla;
use crate::play::game_file::Board;
use crate::play::grid::PITCH;
use crate::turtle::Color;
use crate::turtle::flood::joined_cells;
use std::collections::HashMap;

/// A longer stroke has left the screen, and is drawn with gaps.
const LONGEST: f32 = 2000.0;

/// The dots of one cell, top row first: `#` where there is ink and `.` where there is none.
pub type Square = Vec<String>;

#[derive(Default)]
pub struct Dots {
    /// The colour of each dot that has been drawn on.
    dots: HashMap<(i32, i32), u8>,
    /// The game file's squares, until the game has begun.
    board: Vec<(Casilla, Color)>,
    /// The last number that was written.
    pub score: Option<u32>,
    /// Whether the game has ended, when the last piece is not drawn.
    pub is_over: bool,
    /// Whether the pen is LOGO's `penreverse`, which erases the ink that it meets.
    reverses: bool,
}

impl Dots {
    /// `board` is the game file's, which is on the screen although no trace draws it.
    pub fn new(board: &Board) -> Self {
        Self {
            board: board.squares(),
            ..Self::default()
        }
    }

    pub fn after(trace: &str, board: &Board) -> Self {
        let mut screen = Self::new(board);
        screen.follow(trace);
        screen
    }

    /// Takes the next whole lines of the trace.
    pub fn follow(&mut self, trace: &str) {
        for line in trace.lines() {
            let words: Vec<_> = line.split_whitespace().collect();
            match words[..] {
                ["line", ..] => self.stroke(&words[1..]),
                ["label", .., last] => self.score = last.parse().ok().or(self.score),
                ["fill", ..] => self.fill(&words[1..]),
                ["pen", mode] => self.reverses = mode == "reverse",
                ["clear"] => self.dots.clear(),
                ["call", name @ ("fin" | "comienzo")] => self.is_over = name == "fin",
                // One dot of the outline stands for each square: erasing the square erases it.
                ["state", ..] => self.dots.extend(
                    (self.board.drain(..))
                        .map(|(cell, color)| ((cell.x * PITCH, cell.y * PITCH), color.number())),
                ),
                _ => {}
            }
        }
    }

    fn stroke(&mut self, words: &[&str]) {
        let numbers: Vec<f32> = words.iter().filter_map(|word| word.parse().ok()).collect();
        let [x1, y1, x2, y2, color] = numbers[..] else {
            return;
        };
        let steps = (x2 - x1)
            .abs()
            .max((y2 - y1).abs())
            .ceil()
            .clamp(1.0, LONGEST);
        // A reversing pen must not undo the dot at which one stroke meets the next.
        for step in i32::from(self.reverses)..=steps as i32 {
            let along =
                |from: f32, to: f32| (from + (to - from) * step as f32 / steps).round() as i32;
            let dot = self.dots.entry((along(x1, x2), along(y1, y2))).or_default();
            *dot = if self.reverses && *dot != 0 {
                0
            } else {
                color as u8
            };
        }
    }

    /// Spreads paint over the dots of one colour, as far as the edges of the game's tables.
    fn fill(&mut self, words: &[&str]) {
        let numbers: Vec<f32> = words.iter().filter_map(|word| word.parse().ok()).collect();
        let [x, y, color] = numbers[..] else {
            return;
        };
        let (width, height) = (16 * PITCH, 31 * PITCH);
        let (x, y) = (x.round() as i32, y.round() as i32);
        if !(0..width).contains(&x) || !(0..height).contains(&y) {
            return;
        }
        let ink = |dot| self.dots.get(&dot).copied().unwrap_or(0);
        let old = ink((x, y));
        let is_open = |cell| ink((cell as i32 % width, cell as i32 / width)) == old;
        let start = (y * width + x) as usize;
        for (y, run) in joined_cells(width as usize, height as usize, start, is_open) {
            self.dots
                .extend(run.map(|x| ((x as i32, y as i32), color as u8)));
        }
    }

    fn dot(&self, (x, y): (i32, i32), right: i32, up: i32) -> u8 {
        let along = |cell: i32, dots| cell.saturating_mul(PITCH).saturating_add(dots);
        self.dots
            .get(&(along(x, right), along(y, up)))
            .copied()
            .unwrap_or(0)
    }

    /// The colour of the ink in a cell, or 0 if it has none.
    pub fn color(&self, cell: (i32, i32)) -> u8 {
        let mut dots = (0..PITCH * PITCH).map(|n| self.dot(cell, n % PITCH, n / PITCH));
        dots.find(|&color| color != 0).unwrap_or(0)
    }

    pub fn square(&self, cell: (i32, i32)) -> Square {
        let mark = |right, up| {
            if self.dot(cell, right, up) == 0 {
                '.'
            } else {
                '#'
            }
        };
        let row = |up| (0..PITCH).map(|right| mark(right, up)).collect();
        (0..PITCH).rev().map(row).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_the_same_however_it_is_walked() {
        let square = |trace| Dots::after(trace, &Board::default()).square((2, 2));
        let whole = square("line 22.0 22.0 31.9 31.9 4");
        assert_eq!([&whole[0], &whole[10]], ["..........#", "#.........."]);
        assert_eq!(
            whole,
            square("line 32.0 32.0 27.0 27.0 4\nline 22.0 22.0 27.0 27.0 4")
        );
    }

    #[test]
    fn paint_stops_at_a_line_and_a_reversing_pen_erases() {
        let triangle = "line 22 22 32 22 4\nline 32 22 22 32 4\nline 22 32 22 22 4\nfill 24 24 4";
        let square = Dots::after(triangle, &Board::default()).square((2, 2));
        assert_eq!([&square[1], &square[8]], ["##.........", "#########.."]);
        let twice = "pen reverse\nline 22 22 32 22 4\nline 22 22 32 22 4";
        assert_eq!(Dots::after(twice, &Board::default()).color((2, 2)), 0);
    }

    #[test]
    fn black_erases_a_square_of_the_board() {
        let board = Board::from_floor([[4, 2, 0, 0, 0, 0, 0, 0, 0, 0]]);
        let screen = Dots::after("clear\nstate\nline 22.0 22.0 22.0 32.0 0\nstate", &board);
        assert_eq!([screen.color((2, 2)), screen.color((3, 2))], [0, 2]);
    }
}

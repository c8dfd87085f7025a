//! What a game left on the screen, worked out from its trace, one dot for each step of the turtle.
//!
//! Dots are compared, not strokes, so it does not matter which way the turtle walked.

use crate::juego::Casilla;
use crate::play::game_file::Board;
use crate::play::grid::PITCH;
use crate::play::trace;
use crate::turtle::Color;
use crate::turtle::flood::joined_cells;

/// The dots that are kept: those of the cells in the game's tables.
const WIDTH: i32 = 16 * PITCH;
const HEIGHT: i32 = 31 * PITCH;
/// After filling so many dots, a game's fills are left out. An ordinary one takes 40.
const MOST_FILLED: usize = 20_000_000;
/// How many labels are kept.
const MOST_LABELS: usize = 50;

/// The dots of one cell, top row first: `#` where there is ink and `.` where there is none.
pub type Square = Vec<String>;

pub struct Dots {
    /// The colour of each dot, row by row.
    dots: Vec<u8>,
    /// The game file's squares, until the game has begun.
    board: Vec<(Casilla, Color)>,
    /// The place of each label and the first few numbers in it, oldest first.
    labels: Vec<([i32; 2], Vec<u32>)>,
    /// Whether the game has ended, when the last piece is not drawn.
    pub is_over: bool,
    /// Whether the well is being set up, before the first move.
    is_beginning: bool,
    /// Whether the pen is LOGO's `penreverse`, which erases the ink that it meets.
    reverses: bool,
    filled: usize,
}

fn index((x, y): (i32, i32)) -> Option<usize> {
    ((0..WIDTH).contains(&x) && (0..HEIGHT).contains(&y)).then(|| (y * WIDTH + x) as usize)
}

/// The first few words, if they are numbers.
fn numbers<'a, const N: usize>(words: &mut impl Iterator<Item = &'a str>) -> Option<[f64; N]> {
    let mut all = [0.0; N];
    for number in &mut all {
        *number = words.next()?.parse().ok()?;
    }
    Some(all)
}

impl Dots {
    /// `board` is the game file's, which is on the screen although no trace draws it.
    pub fn new(board: &Board) -> Self {
        Self {
            dots: vec![0; (WIDTH * HEIGHT) as usize],
            board: board.squares(),
            labels: Vec::new(),
            is_over: false,
            is_beginning: false,
            reverses: false,
            filled: 0,
        }
    }

    /// Takes the next line of the trace.
    pub fn take(&mut self, line: &str) {
        let mut words = line.split_ascii_whitespace();
        match words.next() {
            Some("line") => _ = numbers(&mut words).map(|line| self.stroke(line)),
            Some("fill") => _ = numbers(&mut words).map(|fill| self.fill(fill)),
            Some("label") => _ = numbers(&mut words).map(|label| self.label(label, words)),
            Some("pen") => self.reverses = words.next() == Some("reverse"),
            Some("clear") => {
                self.dots.fill(0);
                self.labels.clear();
            }
            Some("call") => match words.next() {
                Some("fin") => self.is_over = true,
                Some("comienzo") => (self.is_over, self.is_beginning) = (false, true),
                _ => {}
            },
            Some("state") if self.is_beginning => self.begin(line),
            _ => {}
        }
    }

    /// What is drawn before the first move is scenery, such as a grid, and only the piece is kept.
    fn begin(&mut self, state: &str) {
        self.is_beginning = false;
        let piece = trace::outcome([state]).and_then(|it| it.piece);
        let kept = piece.into_iter().flatten().flat_map(Self::dots_of);
        let kept: Vec<_> = kept.flatten().map(|at| (at, self.dots[at])).collect();
        // One dot of the outline stands for each square: erasing the square erases it.
        let corner = |cell: Casilla| index((cell.x * PITCH, cell.y * PITCH));
        let board = self.board.drain(..);
        let board = board.filter_map(|(cell, color)| Some((corner(cell)?, color.number())));
        self.dots.fill(0);
        for (at, color) in board.chain(kept) {
            self.dots[at] = color;
        }
    }

    fn stroke(&mut self, [x1, y1, x2, y2, color]: [f64; 5]) {
        let steps = (x2 - x1).abs().max((y2 - y1).abs()).ceil().max(1.0);
        // Only the steps that may be among the dots are walked: those at which the coordinate that
        // changes faster is.
        let (from, to) = match (x2 - x1).abs() > (y2 - y1).abs() {
            true => (x1, x2),
            false => (y1, y2),
        };
        let outside = if to > from {
            -from
        } else {
            from - f64::from(HEIGHT)
        };
        // A reversing pen must not undo the dot at which one stroke meets the next.
        let first = (outside - 1.0).floor().max(f64::from(self.reverses));
        let walked = (0..HEIGHT + 4).map(|step| first + f64::from(step));
        for step in walked.take_while(|&step| step <= steps) {
            let along = |from: f64, to: f64| (from + (to - from) * step / steps).round() as i32;
            if let Some(at) = index((along(x1, x2), along(y1, y2))) {
                let erases = self.reverses && self.dots[at] != 0;
                self.dots[at] = if erases { 0 } else { color as u8 };
            }
        }
    }

    /// Spreads paint over the dots of one colour.
    fn fill(&mut self, [x, y, color]: [f64; 3]) {
        let start = index((x.round() as i32, y.round() as i32));
        let Some(start) = start.filter(|_| self.filled < MOST_FILLED) else {
            return;
        };
        let (width, old) = (WIDTH as usize, self.dots[start]);
        for (y, run) in joined_cells(width, HEIGHT as usize, start, |at| self.dots[at] == old) {
            self.filled += run.len();
            self.dots[y * width..][run].fill(color as u8);
        }
    }

    /// A label replaces the one at its place, and one in black only erases.
    fn label<'a>(&mut self, [x, y, color]: [f64; 3], words: impl Iterator<Item = &'a str>) {
        let place = [x, y].map(|it| it.round() as i32);
        self.labels.retain(|(old, _)| *old != place);
        let runs = words.flat_map(|word| word.split(|letter: char| !letter.is_ascii_digit()));
        let numbers: Vec<_> = runs.flat_map(str::parse).take(10).collect();
        if color != 0.0 && !numbers.is_empty() {
            let extra = self.labels.len().saturating_sub(MOST_LABELS);
            self.labels.drain(..extra);
            self.labels.push((place, numbers));
        }
    }

    /// The numbers that are written on the screen, oldest first.
    pub fn numbers(&self) -> impl Iterator<Item = u32> {
        self.labels.iter().flat_map(|(_, all)| all.iter().copied())
    }

    /// Where each dot of a cell is kept, if it is, from the lower left and row by row.
    fn dots_of((x, y): (i32, i32)) -> impl Iterator<Item = Option<usize>> {
        let along = |cell: i32, dots| cell.saturating_mul(PITCH).saturating_add(dots);
        (0..PITCH * PITCH).map(move |n| index((along(x, n % PITCH), along(y, n / PITCH))))
    }

    fn inks(&self, cell: (i32, i32)) -> impl Iterator<Item = u8> {
        Self::dots_of(cell).map(|at| at.map_or(0, |at| self.dots[at]))
    }

    pub fn has(&self, cell: (i32, i32), color: u8) -> bool {
        self.inks(cell).any(|ink| ink == color)
    }

    /// The colour of the ink in a cell, or 0 if it has none.
    pub fn color(&self, cell: (i32, i32)) -> u8 {
        self.inks(cell).find(|&color| color != 0).unwrap_or(0)
    }

    pub fn square(&self, cell: (i32, i32)) -> Square {
        let marks = Vec::from_iter(self.inks(cell).map(|ink| if ink == 0 { '.' } else { '#' }));
        let rows = marks.chunks(PITCH as usize).rev();
        rows.map(String::from_iter).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(trace: &str, board: &Board) -> Dots {
        let mut screen = Dots::new(board);
        trace.lines().for_each(|line| screen.take(line));
        screen
    }

    #[test]
    fn a_stroke_from_far_away_inks_the_cells_that_it_crosses() {
        for line in ["line -1e9 25 1e9 25 4", "line 1e9 25 -1e9 25 4"] {
            let screen = after(&format!("line inf 0 NaN 0 2\n{line}"), &Board::default());
            let inks = [(1, 2), (15, 2), (2, 3)].map(|cell| screen.color(cell));
            assert_eq!(inks, [4, 4, 0]);
        }
    }

    #[test]
    fn the_numbers_are_those_that_can_still_be_read() {
        let labels = "label 0 0 7 0\nlabel 0 0 7 Puntos:10\nlabel 0 20 7 2 lineas\nlabel 0 40 7 5\nlabel 0 40 0 5";
        let screen = after(labels, &Board::default());
        assert_eq!(Vec::from_iter(screen.numbers()), [10, 2]);
    }

    #[test]
    fn a_line_is_the_same_however_it_is_walked() {
        let square = |trace| after(trace, &Board::default()).square((2, 2));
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
        let square = after(triangle, &Board::default()).square((2, 2));
        assert_eq!([&square[1], &square[8]], ["##.........", "#########.."]);
        let twice = "pen reverse\nline 22 22 32 22 4\nline 22 22 32 22 4";
        assert_eq!(after(twice, &Board::default()).color((2, 2)), 0);
    }

    #[test]
    fn black_erases_a_square_of_the_board() {
        let board = Board::from_floor([[4, 2, 0, 0, 0, 0, 0, 0, 0, 0]]);
        let screen = after(
            "call comienzo\nstate\nline 22.0 22.0 22.0 32.0 0\nstate",
            &board,
        );
        assert_eq!([screen.color((2, 2)), screen.color((3, 2))], [0, 2]);
    }
}

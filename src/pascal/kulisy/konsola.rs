//! A text console, drawn by the turtle. The terminal turns the drawing back into letters.

use crate::events::Event;
use crate::theme::Theme;
use crate::turtle::{Bounds, Color, Label, Turtle};
use std::time::Duration;

/// The console's size in letters.
pub const COLUMNS: usize = 68;
pub const ROWS: usize = 24;
/// The height of a row in steps. Two letters make a square.
pub const LINE: f32 = 2.0 * Label::ADVANCE;

/// The console with a margin. Its top left corner is at (0, 0).
pub const BOUNDS: Bounds = Bounds {
    left: -LINE,
    right: COLUMNS as f32 * Label::ADVANCE + LINE,
    bottom: -(ROWS as f32) * LINE,
    top: 0.0,
};

// Squares may have LOGO's colours 1 to 9, so the rest is drawn with other pens: see `ink`.
/// The pen for the white inside a frame.
pub const PAPER: Color = Color::Aqua;
/// The pen for the underscores of a square.
pub const UNDERSCORE: Color = Color::Forest;
const TEXT: Color = Color::Grey;
const STRONG: Color = Color::Orange;

/// How each pen looks. The field is white in both themes, so squares look the same in both.
pub fn ink(theme: Theme, color: Color) -> [u8; 3] {
    let dark = theme == Theme::Dark;
    let rgb: u32 = match color {
        Color::Blue => 0x3c6cf0,
        Color::Green => 0x1fa82c,
        Color::Cyan => 0x00a8c0,
        Color::Red => 0xdc2828,
        Color::Magenta => 0xc840c8,
        Color::Yellow => 0xe0a800,
        Color::White => 0x8a8a8a,
        Color::Brown => 0x9b603b,
        Color::Tan => 0xd87818,
        UNDERSCORE => 0x000000,
        PAPER if dark => 0xeeeeee,
        PAPER => 0xffffff,
        TEXT if dark => 0xdadada,
        TEXT => 0x1c1c1c,
        _ => return theme.rgb(color),
    };
    let [_, red, green, blue] = rgb.to_be_bytes();
    [red, green, blue]
}

/// Some drawing, and how long to leave it on show before going on.
pub struct Frame {
    pub events: Vec<Event>,
    pub wait: Duration,
}

pub struct Konsola {
    turtle: Turtle,
    frames: Vec<Frame>,
}

impl Konsola {
    pub fn new() -> Self {
        let mut turtle = Turtle::new();
        turtle.hideturtle();
        turtle.penup();
        Self {
            turtle,
            frames: Vec::new(),
        }
    }

    /// Clears the screen: Pascal's `ClrScr`.
    pub fn wyczysc(&mut self) {
        self.turtle.clearscreen();
    }

    /// Writes at a column and row, in place of what was written there: `GotoXY` and `Write`.
    pub fn pisz(&mut self, column: usize, row: usize, text: impl ToString) {
        self.write(column, row, TEXT, text);
    }

    /// Writes in a colour that stands out.
    pub fn wyroznij(&mut self, column: usize, row: usize, text: impl ToString) {
        self.write(column, row, STRONG, text);
    }

    /// Paints a square, which is two underscores on a colour. Black erases it.
    pub fn kwadrat(&mut self, column: usize, row: usize, color: Color) {
        let (left, top) = corner(column, row);
        self.fill(color, left, top, LINE, LINE - 1.0);
        let pen = if color == Color::Black {
            color
        } else {
            UNDERSCORE
        };
        self.fill(pen, left, top - LINE + 1.5, LINE, 1.5);
    }

    /// Paints an empty white area of so many squares, with a frame in the letters around it.
    pub fn ramka(&mut self, column: usize, row: usize, across: usize, down: usize) {
        for y in 0..down {
            for x in 0..across {
                self.kwadrat(column + 2 * x, row + y, Color::Black);
            }
        }
        let (left, top) = corner(column, row);
        let (right, bottom) = corner(column + 2 * across, row + down);
        self.fill(PAPER, left, top, right - left, top - bottom);
        let (left, right, top, bottom) = (left - 3.0, right + 3.0, top + 3.0, bottom - 3.0);
        let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
        for side in 0..4 {
            self.stroke(TEXT, 2.0, corners[side], corners[(side + 1) % 4]);
        }
    }

    /// Asks whoever shows the game to hold the picture for so many milliseconds: `Delay`.
    pub fn czekaj(&mut self, milliseconds: u64) {
        let mut events = Vec::new();
        self.turtle.log().drain_into(&mut events);
        let wait = Duration::from_millis(milliseconds);
        self.frames.push(Frame { events, wait });
    }

    /// What has been drawn since this was last asked. The last frame has no wait.
    pub(super) fn take_frames(&mut self) -> Vec<Frame> {
        self.czekaj(0);
        std::mem::take(&mut self.frames)
    }

    fn write(&mut self, column: usize, row: usize, pen: Color, text: impl ToString) {
        let (left, top) = corner(column, row);
        self.turtle.setpencolor(pen);
        self.turtle.setxy(left, top - LINE + 3.0);
        self.turtle.label(text);
    }

    /// Fills a rectangle with one stroke, as wide as its shorter side.
    fn fill(&mut self, pen: Color, left: f32, top: f32, width: f32, height: f32) {
        let size = width.min(height);
        let from = (left + size / 2.0, top - size / 2.0);
        let to = (from.0 + width - size, from.1 - height + size);
        self.stroke(pen, size, from, to);
    }

    fn stroke(&mut self, pen: Color, size: f32, from: (f32, f32), to: (f32, f32)) {
        self.turtle.setpencolor(pen);
        self.turtle.setpensize(size);
        self.turtle.setxy(from.0, from.1);
        self.turtle.pendown();
        self.turtle.setxy(to.0, to.1);
        self.turtle.penup();
    }
}

/// The top left corner of a letter, in steps.
fn corner(column: usize, row: usize) -> (f32, f32) {
    (column as f32 * Label::ADVANCE, -(row as f32) * LINE)
}

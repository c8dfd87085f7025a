//! The Pascal game's console in colour, and drawn by a turtle for the window and for pictures.

use super::theme::Theme;
use crate::pascal::{COLUMNS, Console, ROWS};
use crate::turtle::{Bounds, Canvas, Color, Inks, Label, Turtle};

/// The height of a row in steps. Two letters make a square.
const LINE: f32 = 2.0 * Label::ADVANCE;

/// The console with a margin. Its top left corner is at (0, 0).
pub const BOUNDS: Bounds = Bounds {
    left: -LINE,
    right: COLUMNS as f32 * Label::ADVANCE + LINE,
    bottom: -(ROWS as f32) * LINE,
    top: 0.0,
};

// Squares may have LOGO's colours 1 to 9, so the rest has other pens.
/// The pen for the white inside a frame.
pub const PAPER: Color = Color::Aqua;
/// The pen for the underscores of a square.
pub const UNDERSCORE: Color = Color::Forest;

/// The pen for a text that stands out, or for any other and for frames.
pub fn text_pen(strong: bool) -> Color {
    if strong { Color::Orange } else { Color::Grey }
}

/// How each pen looks. The field is white in both themes, so squares look the same in both.
pub fn inks(theme: Theme) -> Inks {
    let (Inks(mut inks), dark) = (theme.inks(), theme == Theme::Dark);
    inks[1..=9].copy_from_slice(&[
        0x3c6cf0, 0x1fa82c, 0x00a8c0, 0xdc2828, 0xc840c8, 0xe0a800, 0x8a8a8a, 0x9b603b, 0xd87818,
    ]);
    inks[UNDERSCORE as usize] = 0x000000;
    inks[PAPER as usize] = if dark { 0xeeeeee } else { 0xffffff };
    inks[text_pen(false) as usize] = if dark { 0xdadada } else { 0x1c1c1c };
    Inks(inks)
}

pub fn draw(console: &Console) -> Canvas {
    let mut turtle = Turtle::new();
    turtle.penup();
    for frame in &console.frames {
        let (left, top) = corner((frame.columns.start, frame.rows.start));
        let (right, bottom) = corner((frame.columns.end, frame.rows.end));
        fill(&mut turtle, PAPER, (left, top), right - left, top - bottom);
        let (left, right, top, bottom) = (left - 3.0, right + 3.0, top + 3.0, bottom - 3.0);
        let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
        for side in 0..4 {
            stroke(
                &mut turtle,
                text_pen(false),
                2.0,
                corners[side],
                corners[(side + 1) % 4],
            );
        }
    }
    for &(place, color) in &console.squares {
        let (left, top) = corner(place);
        fill(&mut turtle, color, (left, top), LINE, LINE - 1.0);
        fill(&mut turtle, UNDERSCORE, (left, top - LINE + 1.5), LINE, 1.5);
    }
    for (place, text, strong) in &console.texts {
        let (left, top) = corner(*place);
        turtle.setpencolor(text_pen(*strong));
        turtle.setxy(left, top - LINE + 3.0);
        turtle.label(text);
    }
    turtle.canvas().clone()
}

/// Fills a rectangle with one stroke, as wide as its shorter side.
fn fill(turtle: &mut Turtle, pen: Color, (left, top): (f32, f32), width: f32, height: f32) {
    let size = width.min(height);
    let from = (left + size / 2.0, top - size / 2.0);
    stroke(
        turtle,
        pen,
        size,
        from,
        (from.0 + width - size, from.1 - height + size),
    );
}

fn stroke(turtle: &mut Turtle, pen: Color, size: f32, from: (f32, f32), to: (f32, f32)) {
    turtle.setpencolor(pen);
    turtle.setpensize(size);
    turtle.setxy(from.0, from.1);
    turtle.pendown();
    turtle.setxy(to.0, to.1);
    turtle.penup();
}

/// The top left corner of a letter, in steps.
fn corner((column, row): (usize, usize)) -> (f32, f32) {
    (column as f32 * Label::ADVANCE, -(row as f32) * LINE)
}

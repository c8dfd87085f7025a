//! A small LOGO turtle, with LOGO's names and conventions.
//!
//! It starts at (0, 0) with its pen down, drawing in white on black. Heading 0 is upwards, angles
//! grow clockwise, and y grows upwards. This draws a star in a window:
//!
//! ```no_run
//! use logo_tetris::turtle::{Color, Turtle};
//!
//! let mut turtle = Turtle::new();
//! turtle.setpencolor(Color::Yellow);
//! for _ in 0..5 {
//!     turtle.fd(200);
//!     turtle.rt(144);
//! }
//! # #[cfg(feature = "window")]
//! logo_tetris::show(turtle);
//! ```
//!
//! The same program is `examples/star.rs`: try `cargo run --release --example star`. A turtle can
//! also draw in a nannou sketch of your own, as in `examples/sketch.rs`.

mod canvas;
mod color;
mod dice;
pub(crate) mod events;
mod home;
#[allow(dead_code)]
pub(crate) mod link;
#[cfg(feature = "window")]
pub(crate) mod nannou;
#[allow(dead_code)]
pub(crate) mod wire;

pub(crate) use canvas::{Bounds, Canvas, Label, Point, Shape, Stroke};
pub use color::Color;
pub(crate) use color::{Inks, Paint, Rgb};
pub(crate) use dice::Dice;

use events::{Command, Log, What};
use std::cell::{Ref, RefCell};
use std::rc::Rc;

/// Where the turtle is and how it holds its pen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pose {
    pub position: Point,
    pub heading: f32,
    pub pen_down: bool,
    pub color: Color,
    pub shown: bool,
}

impl Pose {
    /// The turtle as LOGO shows it: a triangle of this length, which points along its heading.
    pub fn triangle(self, length: f32) -> [Point; 3] {
        let (right, up) = self.heading.to_radians().sin_cos();
        [(1.0, 0.0), (0.0, 0.45), (0.0, -0.45)].map(|(ahead, aside)| Point {
            x: self.position.x + length * (ahead * right + aside * up),
            y: self.position.y + length * (ahead * up - aside * right),
        })
    }
}

/// The turtle. Distances and angles may be whole numbers or decimals.
#[derive(Debug, Clone)]
pub struct Turtle {
    x: f64,
    y: f64,
    heading: f64,
    pen_down: bool,
    color: Color,
    size: f32,
    shown: bool,
    log: Log,
    /// What it has drawn, as far as anyone has looked.
    canvas: Rc<RefCell<Canvas>>,
}

impl Default for Turtle {
    fn default() -> Self {
        Self::new()
    }
}

impl Turtle {
    /// A turtle at the centre of an empty screen.
    pub fn new() -> Self {
        Self::reporting_to(Log::default())
    }

    pub(crate) fn reporting_to(log: Log) -> Self {
        Self {
            x: 0.0,
            y: 0.0,
            heading: 0.0,
            pen_down: true,
            color: Color::White,
            size: 1.0,
            shown: true,
            log,
            canvas: Rc::default(),
        }
    }

    /// Walks forwards.
    ///
    /// LOGO: `fd`, `forward`.
    #[track_caller]
    pub fn fd(&mut self, steps: impl Into<f64>) {
        let steps = steps.into();
        self.walk(steps, Command::Fd(steps as f32));
    }

    /// Walks backwards, without turning.
    ///
    /// LOGO: `back`, `bk`.
    #[track_caller]
    pub fn back(&mut self, steps: impl Into<f64>) {
        let steps = steps.into();
        self.walk(-steps, Command::Back(steps as f32));
    }

    /// Turns clockwise.
    ///
    /// LOGO: `rt`, `right`.
    #[track_caller]
    pub fn rt(&mut self, degrees: impl Into<f64>) {
        let degrees = degrees.into();
        self.turn(degrees, Command::Rt(degrees as f32));
    }

    /// Turns anticlockwise.
    ///
    /// LOGO: `lt`, `left`.
    #[track_caller]
    pub fn lt(&mut self, degrees: impl Into<f64>) {
        let degrees = degrees.into();
        self.turn(-degrees, Command::Lt(degrees as f32));
    }

    /// Goes straight to a point, without turning. It draws if the pen is down.
    ///
    /// LOGO: `setxy`.
    #[track_caller]
    pub fn setxy(&mut self, x: impl Into<f64>, y: impl Into<f64>) {
        let (x, y) = (x.into(), y.into());
        self.go_to(x, y, Command::Setxy(x as f32, y as f32));
    }

    /// Lifts the pen, so that moving draws nothing.
    ///
    /// LOGO: `penup`, `pu`.
    #[track_caller]
    pub fn penup(&mut self) {
        self.pen_down = false;
        self.obeyed(Command::Penup);
    }

    /// Lowers the pen, so that moving draws.
    ///
    /// LOGO: `pendown`, `pd`.
    #[track_caller]
    pub fn pendown(&mut self) {
        self.pen_down = true;
        self.obeyed(Command::Pendown);
    }

    /// Chooses the colour of strokes and labels. Going over a stroke again in black removes it.
    ///
    /// LOGO: `setpencolor`, `setpc`.
    #[track_caller]
    pub fn setpencolor(&mut self, color: Color) {
        self.color = color;
        self.obeyed(Command::Setpencolor(color));
    }

    /// Chooses the width of strokes, in steps. The pen's tip is square.
    ///
    /// LOGO: `setpensize`.
    #[track_caller]
    pub fn setpensize(&mut self, size: impl Into<f64>) {
        self.size = size.into() as f32;
        self.obeyed(Command::Setpensize(self.size));
    }

    /// Writes a text or a number with its lower left corner at the turtle.
    ///
    /// LOGO: `label`.
    #[track_caller]
    pub fn label(&mut self, text: impl ToString) {
        self.obeyed(Command::Label);
        let label = Label {
            at: self.position(),
            color: self.color,
            rgb: None,
            size: Label::SIZE,
            text: text.to_string(),
        };
        self.log.report(What::Label(Box::new(label)));
    }

    /// Wipes the screen and sends the turtle to (0, 0), heading upwards.
    ///
    /// LOGO: `clearscreen`, `cs`.
    #[track_caller]
    pub fn clearscreen(&mut self) {
        (self.x, self.y, self.heading) = (0.0, 0.0, 0.0);
        self.obeyed(Command::Clearscreen);
        self.log.report(What::Clear);
    }

    /// Makes the turtle invisible. It still draws.
    ///
    /// LOGO: `hideturtle`, `ht`.
    #[track_caller]
    pub fn hideturtle(&mut self) {
        self.shown = false;
        self.obeyed(Command::Hideturtle);
    }

    /// Makes the turtle visible again.
    ///
    /// LOGO: `showturtle`, `st`.
    #[track_caller]
    pub fn showturtle(&mut self) {
        self.shown = true;
        self.obeyed(Command::Showturtle);
    }

    pub(crate) fn log(&self) -> &Log {
        &self.log
    }

    /// All that can be seen of its drawing. It empties the log, so it is not for a game's turtle.
    pub(crate) fn canvas(&self) -> Ref<'_, Canvas> {
        let mut events = Vec::new();
        self.log.drain_into(&mut events);
        self.canvas.borrow_mut().apply(&events);
        self.canvas.borrow()
    }

    pub(crate) fn pose(&self) -> Pose {
        Pose {
            position: self.position(),
            heading: self.heading as f32,
            pen_down: self.pen_down,
            color: self.color,
            shown: self.shown,
        }
    }

    fn position(&self) -> Point {
        Point {
            x: self.x as f32,
            y: self.y as f32,
        }
    }

    #[track_caller]
    fn walk(&mut self, steps: f64, command: Command) {
        let (right, up) = direction(self.heading);
        self.go_to(self.x + steps * right, self.y + steps * up, command);
    }

    #[track_caller]
    fn turn(&mut self, degrees: f64, command: Command) {
        self.heading += degrees;
        if !(0.0..360.0).contains(&self.heading) {
            self.heading = self.heading.rem_euclid(360.0);
        }
        self.obeyed(command);
    }

    #[track_caller]
    fn go_to(&mut self, x: f64, y: f64, command: Command) {
        let from = self.position();
        (self.x, self.y) = (x, y);
        self.obeyed(command);
        if self.pen_down {
            let stroke = Stroke {
                from,
                to: self.position(),
                color: self.color,
                rgb: None,
                size: self.size,
                erases: false,
            };
            self.log.report(What::Line(stroke));
        }
    }

    #[track_caller]
    fn obeyed(&self, command: Command) {
        self.log.detail(|| What::Turtle(command, self.pose()));
    }
}

/// How far one step goes to the right and upwards. The eight points of the compass are looked up,
/// which is exact and much quicker.
fn direction(heading: f64) -> (f64, f64) {
    use std::f64::consts::FRAC_1_SQRT_2 as SLANT;
    const RIGHT: [f64; 8] = [0.0, SLANT, 1.0, SLANT, 0.0, -SLANT, -1.0, -SLANT];
    let point = (heading / 45.0) as u8;
    if f64::from(point) * 45.0 == heading {
        (
            RIGHT[usize::from(point % 8)],
            RIGHT[usize::from((point + 2) % 8)],
        )
    } else {
        heading.to_radians().sin_cos()
    }
}

#[cfg(test)]
mod tests;

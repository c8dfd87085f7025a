//! A small LOGO turtle, with LOGO's names and conventions.
//!
//! It starts at (0, 0) with its pen down, drawing in white on black. Heading 0 is upwards, angles
//! grow clockwise, and y grows upwards. This draws a star:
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
//! ```
//!
//! In a project of your own, it appears in a window. Elsewhere, `logo_tetris::show(turtle)` opens one.
//!
//! Start here: this file has the commands that the Tetris uses. The rest are in
//! `other_commands.rs`, `questions.rs` and `interactive.rs`, and `aliases.rs` has their other
//! names. With `nannou.rs`, the installed program paints them on the screen.

#![allow(unexpected_cfgs, reason = "a project has no `window` feature")]

mod aliases;
mod canvas;
mod color;
mod dice;
pub(crate) mod events;
pub(crate) mod flood;
mod interactive;
mod marks;
mod movement;
#[cfg(feature = "window")]
pub(crate) mod nannou;
mod other_commands;
mod questions;

pub(crate) use canvas::{Canvas, Layer};
pub use color::{Color, Ink};
pub(crate) use color::{Inks, Paint, Rgb};
pub use interactive::key;
pub(crate) use marks::{Bounds, Label, Point, Pose, Shape, Stroke};

use dice::Dice;
use events::{Command, Log, What};

/// The turtle. Distances and angles may be whole numbers or decimals.
#[derive(Debug, Clone)]
pub struct Turtle {
    x: f64,
    y: f64,
    heading: f64,
    pen_down: bool,
    pen: movement::Pen,
    shown: bool,
    log: Log,
    screen: movement::Screen,
}

impl Turtle {
    /// A turtle at the centre of the screen. In a project of your own, it opens the window.
    pub fn new() -> Self {
        Self::on_its_own()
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
        self.pen.dip(Ink::Color(color));
        self.obeyed(Command::Setpencolor(color));
    }

    /// Chooses the width of strokes, in steps. The pen's tip is square.
    ///
    /// LOGO: `setpensize`.
    #[track_caller]
    pub fn setpensize(&mut self, size: impl Into<f64>) {
        self.pen.size = size.into();
        self.obeyed(Command::Setpensize(self.pen.size as f32));
    }

    /// Writes a text or a number with its lower left corner at the turtle.
    ///
    /// LOGO: `label`.
    #[track_caller]
    pub fn label(&mut self, text: impl ToString) {
        self.obeyed(Command::Label);
        self.write(text.to_string());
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
}

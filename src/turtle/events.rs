//! What a turtle, and the program that drives it, report while they run.
//!
//! The games draw nothing and print nothing themselves. Their turtle, tables and procedures write
//! [`Event`]s to a [`Log`], and every view, from the window to the trace, reads those.

use super::{Color, Label, Paint, Point, Pose, Shape, Stroke};
use std::cell::RefCell;
use std::fmt;
use std::panic::Location;
use std::rc::Rc;

/// One thing that happened, and the line of Rust that caused it.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub what: What,
    pub at: Site,
}

/// A line of Rust. It prints as `file:line`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Site {
    pub file: &'static str,
    pub line: u32,
}

impl Site {
    /// The line that called, looking through every `#[track_caller]` function.
    #[inline]
    #[track_caller]
    pub fn caller() -> Self {
        let location = Location::caller();
        Self {
            file: location.file(),
            line: location.line(),
        }
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum What {
    /// A procedure was entered.
    Call(&'static str),
    Line(Stroke),
    Label(Box<Label>),
    /// The inside of what `filled` walked. Its outline follows, as lines.
    Shape(Box<Shape>),
    /// LOGO's `fill`: paint spreads from this point.
    Fill(Point, Paint),
    Background(Paint),
    Clear,
    /// LOGO's `wait`, in sixtieths of a second.
    Wait(u32),
    /// Something that is not the program has begun to draw (`true`), or has finished (`false`).
    Staging(bool),

    // Only a detailed log receives the rest.
    /// The latest procedure entered has ended.
    Return,
    /// The turtle obeyed a command, and this is how it stands now. Its marks follow.
    Turtle(Command, Pose),
    /// The table of this name was made afresh, full of zeros.
    NewTable(&'static str),
    Read(Cell),
    Write(Cell),
    /// The program's variables as they are now. Sent before each `Call`.
    Variables(Variables),
}

impl What {
    /// Whether only a detailed log receives it.
    pub fn is_detail(&self) -> bool {
        use What::*;
        matches!(
            self,
            Return | Turtle(..) | NewTable(_) | Read(_) | Write(_) | Variables(_)
        )
    }
}

/// A turtle command with its inputs. It prints as LOGO.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Fd(f32),
    Back(f32),
    Rt(f32),
    Lt(f32),
    Setxy(f32, f32),
    Penup,
    Pendown,
    Setpencolor(Color),
    Setpensize(f32),
    Label,
    Clearscreen,
    Hideturtle,
    Showturtle,
    Home,
    Setheading(f32),
    Arc(f32, f32),
    Fill,
    Filled,
    Clean,
    Penerase,
    Penpaint,
    /// `setpencolor` with red, green and blue, each from 0 to 100.
    Setpenrgb([u8; 3]),
    Setbackground,
    Setlabelheight(f32),
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Fd(steps) => write!(f, "fd {steps}"),
            Self::Back(steps) => write!(f, "back {steps}"),
            Self::Rt(degrees) => write!(f, "rt {degrees}"),
            Self::Lt(degrees) => write!(f, "lt {degrees}"),
            Self::Setxy(x, y) => write!(f, "setxy {x} {y}"),
            Self::Penup => f.write_str("penup"),
            Self::Pendown => f.write_str("pendown"),
            Self::Setpencolor(color) => write!(f, "setpencolor {}", color.number()),
            Self::Setpensize(size) => write!(f, "setpensize {size}"),
            Self::Label => f.write_str("label"),
            Self::Clearscreen => f.write_str("clearscreen"),
            Self::Hideturtle => f.write_str("hideturtle"),
            Self::Showturtle => f.write_str("showturtle"),
            Self::Home => f.write_str("home"),
            Self::Setheading(degrees) => write!(f, "setheading {degrees}"),
            Self::Arc(degrees, radius) => write!(f, "arc {degrees} {radius}"),
            Self::Fill => f.write_str("fill"),
            Self::Filled => f.write_str("filled"),
            Self::Clean => f.write_str("clean"),
            Self::Penerase => f.write_str("penerase"),
            Self::Penpaint => f.write_str("penpaint"),
            Self::Setpenrgb([red, green, blue]) => write!(f, "setpc [{red} {green} {blue}]"),
            Self::Setbackground => f.write_str("setbackground"),
            Self::Setlabelheight(height) => write!(f, "setlabelheight {height}"),
        }
    }
}

/// One cell of a table, with the number that LOGO would hold in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    pub table: &'static str,
    pub x: i32,
    pub y: i32,
    pub value: u8,
}

/// The variables that outlive a procedure: each LOGO name, with the number that LOGO would hold.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Variables(pub Vec<(&'static str, i64)>);

impl Variables {
    /// The value under this name, or 0 if there is none.
    pub fn get(&self, name: &str) -> i64 {
        let found = self.0.iter().find(|(known, _)| *known == name);
        found.map_or(0, |&(_, value)| value)
    }
}

/// A queue of events. Clones share the queue, so the turtle and the tables write one story.
#[derive(Clone, Debug)]
pub struct Log {
    queue: Rc<Queue>,
    detailed: bool,
}

#[derive(Debug)]
struct Queue {
    events: RefCell<Vec<Event>>,
    /// How many events the queue holds before it calls `overflow`.
    room: usize,
    overflow: fn(&mut Vec<Event>),
}

impl Default for Log {
    fn default() -> Self {
        Self::with(false, usize::MAX, |_| {})
    }
}

impl Log {
    /// A log that also takes every turtle command, table access and return.
    pub fn detailed() -> Self {
        Self::with(true, usize::MAX, |_| {})
    }

    pub(crate) fn with(detailed: bool, room: usize, overflow: fn(&mut Vec<Event>)) -> Self {
        let queue = Rc::new(Queue {
            events: RefCell::default(),
            room,
            overflow,
        });
        Self { queue, detailed }
    }

    #[inline]
    #[track_caller]
    pub fn report(&self, what: What) {
        self.report_with(|| what);
    }

    /// Builds the event in its place in the queue, which is quicker than copying it there.
    #[inline]
    #[track_caller]
    pub(super) fn report_with(&self, what: impl FnOnce() -> What) {
        let (at, mut events) = (Site::caller(), self.queue.events.borrow_mut());
        // Only once, so that the procedures that a flood unwinds can still report their ends.
        let overflows = events.len() == self.queue.room;
        events.extend(std::iter::once_with(|| Event { what: what(), at }));
        if overflows {
            (self.queue.overflow)(&mut events);
        }
    }

    /// Reports an event that only the classroom needs. It is built only if this log wants it.
    #[inline]
    #[track_caller]
    pub fn detail(&self, what: impl FnOnce() -> What) {
        if self.detailed {
            self.report(what());
        }
    }

    /// Reports a call now, and its return when the guard goes out of scope.
    #[track_caller]
    pub fn call(&self, name: &'static str) -> CallGuard {
        self.report_with(|| What::Call(name));
        CallGuard(self.clone())
    }

    /// Replaces the contents of `events` with everything reported since the last time.
    pub fn drain_into(&self, events: &mut Vec<Event>) {
        events.clear();
        std::mem::swap(events, &mut self.queue.events.borrow_mut());
    }
}

/// Reports the end of a procedure when it is dropped.
#[must_use = "the procedure counts as ended when the guard is dropped"]
pub struct CallGuard(Log);

impl Drop for CallGuard {
    fn drop(&mut self) {
        self.0.detail(|| What::Return);
    }
}

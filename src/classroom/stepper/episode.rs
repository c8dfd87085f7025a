//! Everything that one input does, cut into steps that each have a place in the Rust source.

use super::cutter::cut;
use crate::juego::Pantalla;
use crate::play::game_file::Move;
use crate::play::{Player, Tables};
use crate::source::Function;
use crate::turtle::events::{Cell, Command, Event, Variables, What};
use crate::turtle::{Canvas, Pose, Turtle};

/// The game between two inputs.
#[derive(Clone)]
pub struct State {
    pub canvas: Canvas,
    pub tables: Tables,
    pub variables: Variables,
    pub pose: Pose,
    pub pantalla: Pantalla,
    /// Whether the piece's variables describe a piece that is in play.
    pub has_piece: bool,
}

impl State {
    pub fn of(player: &Player, canvas: Canvas) -> Self {
        let juego = player.standing();
        Self {
            canvas,
            tables: Tables::of(juego),
            variables: juego.variables.clone(),
            pose: juego.pose,
            pantalla: juego.pantalla,
            has_piece: juego.pantalla != Pantalla::Inicio,
        }
    }

    /// The cells of the piece's four squares.
    pub fn squares(&self) -> [(i32, i32); 4] {
        self.variables.squares()
    }

    /// Before the first `inicio`, which changes only the turtle and the canvas.
    pub fn blank(player: &Player) -> Self {
        Self {
            pose: Turtle::new().pose(),
            ..Self::of(player, Canvas::default())
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// The step's procedure begins.
    Enter,
    /// The call of this index has ended, and the step's procedure, its caller, carries on.
    Back(usize),
    /// The input has been dealt with, and the game waits for the next.
    Done,
    /// A turtle command, and whether it left a stroke.
    Turtle(Command, bool),
    Read(Cell),
    Write(Cell),
    NewTable(&'static str),
    /// These variables take these values.
    Set(Vec<(&'static str, i64)>),
    Wait(u32),
}

impl Action {
    /// The cell that it reads or writes.
    pub fn cell(&self) -> Option<Cell> {
        match self {
            Self::Read(cell) | Self::Write(cell) => Some(*cell),
            _ => None,
        }
    }
}

/// A line of one of the port's functions.
#[derive(Clone, Copy)]
pub struct Place {
    pub function: &'static Function,
    pub line: usize,
}

#[derive(Clone)]
pub struct Step {
    pub action: Action,
    /// The call that it happens in: an index into `Episode::calls`.
    pub call: usize,
    pub place: Option<Place>,
    /// How many of the episode's events have happened by the end of this step.
    pub events: usize,
}

/// One run of a procedure.
pub struct Call {
    pub name: &'static str,
    pub function: Option<&'static Function>,
    pub caller: Option<usize>,
    /// The line that called it, if that can be told.
    pub called_at: Option<Place>,
    pub depth: usize,
    /// The last line reached in the procedure's own function.
    pub line: usize,
}

pub struct Episode {
    pub input: Option<Move>,
    pub opening: State,
    /// The variables once it is over.
    pub closing: Variables,
    pub events: Vec<Event>,
    pub calls: Vec<Call>,
    /// Never empty.
    pub steps: Vec<Step>,
}

impl Episode {
    /// `player` has just played `input`, with a detailed log, from `opening`.
    pub fn new(input: Option<Move>, mut opening: State, player: &Player) -> Self {
        // The tables that `Juego::new` makes come before any procedure.
        let events = player
            .events()
            .iter()
            .skip_while(|event| matches!(event.what, What::NewTable(_)));
        let events: Vec<Event> = events.cloned().collect();
        // A fall skips the idle turns, so `contador` has moved on since the last episode.
        if let Some(What::Variables(first)) = events.first().map(|event| &event.what) {
            opening.variables = first.clone();
        }
        let closing = player.standing().variables.clone();
        let (calls, steps) = cut(
            player.port().source(),
            &events,
            opening.variables.clone(),
            &closing,
        );
        Self {
            input,
            opening,
            closing,
            events,
            calls,
            steps,
        }
    }

    pub fn procedure(&self, step: &Step) -> &'static str {
        self.calls[step.call].name
    }

    /// Whether the step at `index` is the last look that a `choque` takes at a cell.
    pub fn ends_choque(&self, index: usize) -> bool {
        let (step, is_look) = (&self.steps[index], |step: &Step| {
            matches!(step.action, Action::Read(_))
        });
        let mut rest = self.steps[index + 1..]
            .iter()
            .take_while(|later| later.call >= step.call);
        is_look(step) && self.procedure(step) == "choque" && !rest.any(is_look)
    }

    /// How many procedures are running at a step.
    pub fn depth(&self, step: &Step) -> usize {
        if step.action == Action::Done {
            0
        } else {
            self.calls[step.call].depth
        }
    }

    /// The running procedures, outermost first.
    pub fn stack(&self, step: &Step) -> Vec<&'static str> {
        let calls = std::iter::successors(Some(step.call), |&call| self.calls[call].caller);
        let mut names: Vec<_> = calls.map(|call| self.calls[call].name).collect();
        names.reverse();
        names
    }
}

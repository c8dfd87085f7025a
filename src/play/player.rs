//! Feeds keys and falls to the LOGO game, and collects what it reports.

use super::Tables;
use super::engine::{Engine, Fault};
use super::game_file::{GameFile, Move, Outcome};
use super::port::{Port, Purpose};
use crate::backstage::Numbers;
use crate::backstage::exchange::{Deal, Request, Standing};
use crate::juego::Pantalla;
use crate::turtle::Turtle;
use crate::turtle::events::{Event, Variables, What};

/// A LOGO game in progress. A clone is a saved moment that can be played on from.
pub struct Player {
    port: Port,
    engine: Box<dyn Engine>,
    standing: Standing,
    events: Vec<Event>,
    started: bool,
    fault: Option<Fault>,
}

impl Clone for Player {
    /// The clone has no last events, which can be many.
    fn clone(&self) -> Self {
        Self {
            port: self.port.clone(),
            engine: self.engine.fork(),
            standing: self.standing.clone(),
            events: Vec::new(),
            started: self.started,
            fault: self.fault.clone(),
        }
    }
}

impl Player {
    /// Runs `inicio` with the pieces and board of `game`. Its keys are left to the caller.
    pub fn new(port: &Port, game: &GameFile) -> Self {
        Self::of(port, port.begin(&deal(game), Purpose::Tracing))
    }

    /// The same, with every turtle command, table access and return among its events.
    pub fn detailed(port: &Port, game: &GameFile) -> Self {
        Self::of(port, port.begin(&deal(game), Purpose::Stepping))
    }

    /// The same, for someone to play.
    pub fn live(port: &Port, game: &GameFile) -> Self {
        Self::of(port, port.begin(&deal(game), Purpose::Playing))
    }

    pub fn of(port: &Port, engine: Box<dyn Engine>) -> Self {
        let standing = Standing {
            pantalla: Pantalla::Inicio,
            variables: Variables::default(),
            tabla: Numbers::default(),
            tablacolor: Numbers::default(),
            pose: Turtle::new().pose(),
            drawn: 0,
        };
        let mut player = Self {
            port: port.clone(),
            engine,
            standing,
            events: Vec::new(),
            started: false,
            fault: None,
        };
        player.ask(Request::Start);
        player
    }

    /// Plays a whole game file, showing `watch` the player at the start and after each input.
    pub fn play_through(port: &Port, game: &GameFile, watch: impl FnMut(&Self)) -> Self {
        Self::new(port, game).after(&game.keys, watch)
    }

    /// The same for some keys, from where it stands.
    pub fn after(mut self, keys: &[Move], mut watch: impl FnMut(&Self)) -> Self {
        let mut cursor = Cursor::default();
        watch(&self);
        while cursor.step(keys, &mut self).is_some() {
            watch(&self);
        }
        self
    }

    /// Plays one input: a key or a fall, which is one row of a drop.
    pub fn apply(&mut self, input: Move) {
        self.ask(match input {
            Move::Key(key) => Request::Key(key),
            Move::Fall | Move::Drop => Request::Fall,
        });
    }

    /// After a fault, the game stays as it was before it.
    pub fn ask(&mut self, request: Request) {
        self.events.clear();
        if self.fault.is_some() {
            return;
        }
        match self.engine.ask(request, &mut self.events) {
            Ok(standing) => self.standing = standing,
            Err(fault) => {
                self.port.note(&fault);
                self.events.clear();
                self.fault = Some(fault);
            }
        }
        self.started |= self.standing.pantalla != Pantalla::Inicio;
    }

    /// What the last input caused.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Whether the last input led to a call of this procedure.
    pub fn called(&self, name: &str) -> bool {
        self.events
            .iter()
            .any(|event| matches!(event.what, What::Call(called) if called == name))
    }

    pub fn port(&self) -> &Port {
        &self.port
    }

    pub fn standing(&self) -> &Standing {
        &self.standing
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    pub fn in_play(&self) -> bool {
        self.standing.pantalla == Pantalla::Partida && self.fault.is_none()
    }

    /// How the current game stands, or the one just ended. `None` if none has begun.
    pub fn outcome(&self) -> Option<Outcome> {
        let variables = &self.standing.variables;
        self.started.then(|| Outcome {
            points: variables.get("puntos").try_into().unwrap_or(0),
            board: Tables::of(&self.standing).board(),
            piece: Some(variables.squares()),
        })
    }
}

pub fn deal(game: &GameFile) -> Deal {
    Deal {
        pieces: game.pieces.clone(),
        board: game.board.squares(),
    }
}

/// A place in a game file's keys. It turns a drop into falls.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    next: usize,
    /// Rows fallen so far in the drop at `next`.
    dropped: i32,
}

impl Cursor {
    /// The index of the key that it is at.
    #[cfg(feature = "window")]
    pub fn index(self) -> usize {
        self.next
    }

    /// The move that the next step will act on. A game with a fault has none.
    pub fn peek(&mut self, keys: &[Move], player: &Player) -> Option<Move> {
        while self.next < keys.len()
            && (player.fault.is_some()
                || !player.in_play() && !matches!(keys[self.next], Move::Key(_)))
        {
            self.next += 1;
        }
        keys.get(self.next).copied()
    }

    /// Applies the next input and returns it, or returns `None` when the keys have run out.
    pub fn step(&mut self, keys: &[Move], player: &mut Player) -> Option<Move> {
        let key = self.peek(keys, player)?;
        player.apply(key);
        // The height is a bound for a student's game in which the piece never settles.
        if key == Move::Drop
            && !player.called("parapieza")
            && self.dropped < player.standing.tabla.height()
        {
            self.dropped += 1;
        } else {
            *self = Self {
                next: self.next + 1,
                dropped: 0,
            };
        }
        Some(if key == Move::Drop { Move::Fall } else { key })
    }
}

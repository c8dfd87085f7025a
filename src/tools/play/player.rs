//! Feeds keys and falls to the LOGO game, and collects what it reports.

use super::Tables;
use crate::backstage::{Chance, HEIGHT};
use crate::juego::{Juego, Pantalla};
use crate::tools::game_file::{GameFile, Outcome};
use crate::turtle::Turtle;
use crate::turtle::events::{Event, Log, What};

/// The smallest thing that can happen to a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Key(u8),
    /// The idle turns that pass until `bajapieza` runs: a game file's `.`.
    Fall,
}

impl Input {
    /// The character that stands for it in a game file.
    pub fn key(self) -> u8 {
        match self {
            Self::Key(key) => key,
            Self::Fall => b'.',
        }
    }
}

/// A LOGO game in progress. A clone is a saved moment that can be played on from.
pub struct Player {
    juego: Juego,
    events: Vec<Event>,
    started: bool,
}

impl Clone for Player {
    /// The clone has no last events, which can be many.
    fn clone(&self) -> Self {
        Self {
            juego: self.juego.clone(),
            events: Vec::new(),
            started: self.started,
        }
    }
}

impl Player {
    /// Runs `inicio` with the pieces and board of `game`. Its keys are left to the caller.
    pub fn new(game: &GameFile) -> Self {
        Self::reporting_to(Log::default(), game)
    }

    pub fn reporting_to(log: Log, game: &GameFile) -> Self {
        let chance = Chance::new(&game.pieces, game.board.squares());
        let mut player = Self {
            juego: Juego::new(Turtle::reporting_to(log), chance),
            events: Vec::new(),
            started: false,
        };
        player.juego.inicio();
        player.collect();
        player
    }

    /// Plays a whole game file, showing `watch` the player at the start and after each input.
    pub fn play_through(game: &GameFile, mut watch: impl FnMut(&Self)) -> Self {
        let (mut player, mut cursor) = (Self::new(game), Cursor::default());
        watch(&player);
        while cursor.step(&game.keys, &mut player).is_some() {
            watch(&player);
        }
        player
    }

    pub fn apply(&mut self, input: Input) {
        match input {
            Input::Key(key) => self.juego.pulsa(char::from(key)),
            Input::Fall if self.in_play() => {
                // An idle turn only counts down, so all but the last can be skipped.
                self.juego.contador = 1;
                self.juego.juego(None);
            }
            Input::Fall => {}
        }
        self.started |= self.juego.pantalla != Pantalla::Inicio;
        self.collect();
    }

    fn collect(&mut self) {
        self.juego.tortuga.log().drain_into(&mut self.events);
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

    pub fn juego(&self) -> &Juego {
        &self.juego
    }

    pub fn in_play(&self) -> bool {
        self.juego.pantalla == Pantalla::Partida
    }

    /// How the current game stands, or the one just ended. `None` if none has begun.
    pub fn outcome(&self) -> Option<Outcome> {
        let juego = &self.juego;
        self.started.then(|| Outcome {
            points: juego.puntos,
            board: Tables::of(juego).board(),
            piece: Some(juego.pieza.casillas.map(|casilla| (casilla.x, casilla.y))),
        })
    }
}

/// A place in a game file's keys. It turns `.` and `!` into falls.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    next: usize,
    /// Rows fallen so far in the `!` at `next`.
    dropped: i32,
}

impl Cursor {
    /// The index of the key that it is at.
    pub fn index(self) -> usize {
        self.next
    }

    /// The key that the next step will act on.
    pub fn peek(&mut self, keys: &[u8], player: &Player) -> Option<u8> {
        while !player.in_play() && matches!(keys.get(self.next), Some(b'.' | b'!')) {
            self.next += 1;
        }
        keys.get(self.next).copied()
    }

    /// Applies the next input and returns it, or returns `None` when the keys have run out.
    pub fn step(&mut self, keys: &[u8], player: &mut Player) -> Option<Input> {
        let key = self.peek(keys, player)?;
        let input = if matches!(key, b'.' | b'!') {
            Input::Fall
        } else {
            Input::Key(key)
        };
        player.apply(input);
        // The height is a bound for a student's build in which the piece never settles.
        if key == b'!' && !player.called("parapieza") && self.dropped < HEIGHT {
            self.dropped += 1;
        } else {
            *self = Self {
                next: self.next + 1,
                dropped: 0,
            };
        }
        Some(input)
    }
}

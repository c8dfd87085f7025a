//! One LOGO game in progress, wherever its code runs: in this program, or in a student's.

use crate::backstage::exchange::{Request, Standing};
use crate::juego::Juego;
use crate::turtle::events::{Event, Site};
use crate::words::message::{Message, message};

/// One game in progress, wherever its code runs.
pub trait Engine {
    /// Carries out the request, and replaces `events` with those that it caused.
    fn ask(&mut self, request: Request, events: &mut Vec<Event>) -> Result<Standing, Fault>;
    /// A saved moment, which can be played on from.
    fn fork(&self) -> Box<dyn Engine>;
}

impl Engine for Juego {
    fn ask(&mut self, request: Request, events: &mut Vec<Event>) -> Result<Standing, Fault> {
        self.obey(request);
        self.tortuga.log().drain_into(events);
        Ok(self.standing())
    }

    fn fork(&self) -> Box<dyn Engine> {
        Box::new(self.clone())
    }
}

/// Why a student's game has stopped.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// It panicked, with this message.
    Panic(Site, String),
    /// It never ended. It was in this procedure, and this is the last line of it that is known to
    /// have run.
    Endless(Site, String),
    Recursion(Site, String),
    /// Its process ended without saying why.
    Crashed,
    /// It could not be run or understood, which is not the student's doing.
    Ours(Message),
}

impl Fault {
    pub fn message(&self) -> Message {
        match self {
            Self::Panic(at, text) => message!(
                "El juego se ha parado con un error (un «panic») en {at}: {text}",
                "The game stopped with an error (a panic) at {at}: {text}"
            ),
            Self::Endless(at, name) => message!(
                "{at}: `{name}` no termina: hay un bucle sin fin.",
                "{at}: `{name}` does not finish: there is an endless loop."
            ),
            Self::Recursion(at, name) => message!(
                "{at}: `{name}` se llama a sí mismo sin parar.",
                "{at}: `{name}` calls itself without end."
            ),
            Self::Crashed => message!(
                "El juego se ha cerrado de golpe. Suele ser una función que se llama a sí misma sin parar.",
                "The game closed all at once. The usual cause is a function that calls itself without end."
            ),
            Self::Ours(message) => message.clone(),
        }
    }
}

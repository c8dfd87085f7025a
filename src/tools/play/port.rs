//! The game that is being shown: the built-in port, or a student's project in its place.
//!
//! A run of the program shows one, so it is chosen once and not handed to every view.

use crate::backstage::exchange::{Deal, Request, Standing};
use crate::juego::{Forma, Juego};
use crate::tools::game_file::{GameFile, Rules, letter};
use crate::tools::message::{Message, Result, message};
use crate::turtle::Dice;
use crate::turtle::events::{Event, Log, Site};
use std::{cell::RefCell, rc::Rc};

/// One game in progress, wherever its code runs.
pub trait Engine {
    /// Obeys, and replaces `events` with those that follow.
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
    /// With Rust's message.
    Panic(Site, String),
    /// In this procedure, with the last line of it that is known to have run.
    Endless(Site, String),
    Recursion(Site, String),
    /// It ended without a word.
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

/// Begins a game, with every event or with only those of a trace.
pub type Begin = Box<dyn Fn(&Deal, bool) -> Box<dyn Engine>>;

pub struct Port {
    pub begin: Begin,
    /// The number of each of `Forma::TODAS`. Never empty.
    pub pieces: Vec<u8>,
    /// Each file of `src/juego/`, with its text.
    pub sources: Vec<(&'static str, &'static str)>,
    /// The LOGO that goes with it, if that is a file which someone has changed.
    pub listing: Option<std::path::PathBuf>,
    /// The first fault of any of its games.
    pub fault: RefCell<Option<Fault>>,
}

/// Embeds files of `src/` as `(path in the repository, text)`.
macro_rules! embed {
    ($($path:literal),* $(,)?) => {
        &[$((concat!("src/", $path), include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/", $path)))),*]
    };
}
pub(crate) use embed;

/// In reading order.
pub const JUEGO_FILES: &[(&str, &str)] = embed![
    "juego/mod.rs",
    "juego/tablas.rs",
    "juego/dibujo.rs",
    "juego/pantallas.rs",
    "juego/pieza.rs",
    "juego/movimiento.rs",
    "juego/giros.rs",
    "juego/lineas.rs"
];

/// The fingerprint of their code as we ship it, without comments or spaces.
const AS_SHIPPED: u32 = 0x802840f0;

thread_local! {
    static CURRENT: RefCell<Rc<Port>> = RefCell::new(Rc::new(Port::built_in()));
}

impl Port {
    pub fn built_in() -> Self {
        let log = |detailed| {
            if detailed {
                Log::detailed()
            } else {
                Log::default()
            }
        };
        Self {
            begin: Box::new(move |deal, detailed| Box::new(Juego::dealt(deal, log(detailed)))),
            pieces: Forma::TODAS.map(|forma| forma as u8).into(),
            sources: JUEGO_FILES.into(),
            listing: None,
            fault: RefCell::default(),
        }
    }

    pub fn current() -> Rc<Self> {
        CURRENT.with_borrow(Rc::clone)
    }

    /// Has every game that begins from now on, in this thread, be played by this port.
    pub fn install(self) {
        CURRENT.set(Rc::new(self));
    }

    /// An error if any game has stopped with a fault.
    pub fn check() -> Result<()> {
        let fault = Self::current().fault.borrow().clone();
        fault.map_or(Ok(()), |fault| Err(fault.message()))
    }

    /// Whether nobody has changed its code. Only then is it known which keys mean nothing.
    pub fn is_as_shipped(&self) -> bool {
        self.fingerprint() == AS_SHIPPED
    }

    fn fingerprint(&self) -> u32 {
        let lines = self.sources.iter().flat_map(|(_, text)| text.lines());
        let code = lines
            .filter(|line| !line.trim_start().starts_with("//"))
            .flat_map(str::bytes);
        crate::tools::text::fingerprint(code.filter(|byte| !byte.is_ascii_whitespace()))
    }

    /// What is doubtful in a game file of this name. A piece that this game cannot have is an error.
    pub fn doubts(&self, game: &GameFile, file: &str) -> Result<Vec<Message>> {
        let mut doubts = Vec::from_iter(game.warnings().map(|(line, doubt)| doubt.at(file, line)));
        let is_missing = |piece: &&u8| game.rules == Rules::Logo && !self.pieces.contains(piece);
        if let Some(&piece) = game.pieces.iter().filter(is_missing).max() {
            let name = letter(piece);
            if piece > 6 {
                return Err(message!(
                    "este juego no tiene la pieza {name}; indica con --project el proyecto que la tiene",
                    "this game has no piece {name}; name the project that has it with --project"
                ).about(file));
            }
            doubts.push(
                message!(
                    "la pieza {name} no está en `TODAS`, así que saldrá otra",
                    "the piece {name} is not in `TODAS`, so another will fall"
                )
                .about(file),
            );
        }
        Ok(doubts)
    }

    /// The 10,000 pieces that `--seed` stands for.
    pub fn seeded_pieces(&self, seed: u64) -> Vec<u8> {
        seeded_pieces(seed, &self.pieces)
    }
}

/// 10,000 of these pieces. They must never change, because classes share seeds. Any after the
/// seventh are slipped in by other dice, so the first seven keep their order.
pub fn seeded_pieces(seed: u64, pieces: &[u8]) -> Vec<u8> {
    let (mut dice, mut other_dice) = (Dice::new(seed, 54), Dice::new(seed, 57));
    let next = |_| match other_dice.roll(pieces.len()) {
        ..7 => pieces[dice.roll(pieces.len().min(7))],
        added => pieces[added],
    };
    (0..10_000).map(next).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seed_42_follows_the_published_pcg32_sequence_whatever_is_added() {
        // What the PCG reference program prints for seed 42 and stream 54.
        let published = [
            0xa15c02b7_u32,
            0x7b47f409,
            0xba1d3330,
            0x83d2f293,
            0xbfa4784b,
            0xcbed606e,
        ];
        let seven = Port::built_in().seeded_pieces(42);
        assert_eq!(
            (seven.len(), &seven[..6]),
            (10_000, &published.map(|n| (n % 7) as u8)[..])
        );
        let mut eight = seeded_pieces(42, &[0, 1, 2, 3, 4, 5, 6, 12]);
        eight.retain(|&piece| piece != 12);
        // 8,750 are expected, with a standard deviation of 33.
        assert!((8650..8850).contains(&eight.len()) && seven.starts_with(&eight));
    }

    #[test]
    fn the_game_is_as_shipped() {
        let found = Port::built_in().fingerprint();
        assert!(
            found == AS_SHIPPED,
            "the game has changed; if no key has gained a meaning, set AS_SHIPPED to {found:#x}"
        );
    }
}

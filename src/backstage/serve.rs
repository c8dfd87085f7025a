//! A student's game as a program of its own, which the installed `logo-tetris` drives over a pipe.
//!
//! A project keeps its copy of this file for years, so version 1 of the exchange must always be
//! understood. Games have numbers, and words are written as in [`wire`].
//!
//! | Line on standard input | Meaning |
//! |---|---|
//! | `deal GAME DETAILED N PIECE… N X Y COLOUR…` | A new game, with its pieces and its board |
//! | `copy GAME NEW`, `drop GAME` | A saved moment of a game; its end |
//! | `start GAME`, `key GAME CODE`, `fall GAME`, `block GAME X Y TAKEN` | A [`Request`] |
//!
//! Only a request is answered: with its events, then `tabla` and `tablacolor` (`WIDTH CELL…`) if
//! they have changed, then `standing SCREEN DRAWN`, whose variables and pose are the last two events.
//! Or else it is `fault KIND FUNCTION TEXT FILE LINE`, and the program ends. Each line of ours on
//! standard output begins with [`MARK`], and the first is `hello VERSION N PIECE…`. Any other text
//! there is the student's `println!`.

use super::exchange::{Deal, Request};
use super::pipe::wire;
use super::pipe::wire::{Reader, Wire, Words};
use crate::juego::{Casilla, Forma, Juego, Pantalla};
use crate::turtle::Color;
use crate::turtle::events::{Command, Event, Log, Site, What};
use std::collections::HashMap;
use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{panic, process, thread};

pub const VERSION: u32 = 1;
pub const MARK: &str = "\u{1}=";
/// The most events from one request. A cascade in a full well makes a quarter of these.
const MOST_EVENTS: usize = 250_000;
/// The tenths of a second that one request may take. Counting them leaves out any suspension.
const MOST_TENTHS: u32 = 30;

/// Marking counts the processor's time instead. It sets this variable, and when the time is up it
/// makes a file of the same name.
pub const TIME_IS_UP: &str = "LOGO_TETRIS_TIME_IS_UP";

/// The events of the request in hand, and how long it has taken. `None` between requests.
static STORY: Mutex<Option<(Vec<Event>, u32)>> = Mutex::new(None);

fn story() -> MutexGuard<'static, Option<(Vec<Event>, u32)>> {
    STORY.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Answers requests until its input ends.
#[allow(dead_code, reason = "only a student's project calls it")]
pub fn main() -> ! {
    panic::set_hook(Box::new(|panic| {
        let (text, at) = (super::pipe::panic_text(panic), panic.location());
        // A line of the backstage or of Rust's library would tell the student nothing.
        let at = at.filter(|at| at.file().starts_with("src") && !at.file().contains("backstage"));
        fail(
            "panic",
            text,
            at.map(|at| Site {
                file: at.file().to_owned().leak(),
                line: at.line(),
            }),
        )
    }));
    let pieces = Forma::TODAS
        .map(|forma| format!(" {}", forma as u8))
        .concat();
    say(&format!("hello {VERSION} {}{pieces}\n", Forma::TODAS.len()));
    // With so large a stack, a procedure that calls itself for ever meets `MOST_EVENTS` first.
    let _ = thread::Builder::new().stack_size(256 << 20).spawn(|| {
        let (mut games, mut reader) = (HashMap::new(), Reader::default());
        for line in io::stdin().lines().map_while(Result::ok) {
            if reader
                .parse(&line, |words| obey(words, &mut games))
                .is_err()
            {
                process::exit(2);
            }
        }
        process::exit(0)
    });
    loop {
        thread::sleep(Duration::from_millis(100));
        let tenths = story()
            .as_mut()
            .map(|(_, tenths)| std::mem::replace(tenths, *tenths + 1));
        let is_up = match std::env::var_os(TIME_IS_UP) {
            Some(_) => tenths.is_some() && std::path::Path::new(TIME_IS_UP).exists(),
            None => tenths >= Some(MOST_TENTHS),
        };
        if is_up {
            fail("endless", "", None);
        }
    }
}

/// Each game, and whether its every event is wanted.
type Games = HashMap<u32, (Juego, bool)>;

fn obey(words: &mut Words, games: &mut Games) -> Option<()> {
    let (kind, game) = (words.word()?, words.number()?);
    let cell = |words: &mut Words| {
        Some(Casilla {
            x: words.number()?,
            y: words.number()?,
        })
    };
    let request = match kind {
        "start" => Request::Start,
        "key" => Request::Key(char::from_u32(words.number()?)?),
        "fall" => Request::Fall,
        "block" => Request::Block(cell(words)?, words.flag()?),
        "copy" => return Some(_ = games.insert(words.number()?, games.get(&game)?.clone())),
        "drop" => return Some(_ = games.remove(&game)),
        "deal" => {
            let (detailed, pieces) = (words.flag()?, words.list(Words::number)?);
            let board =
                words.list(|words| Some((cell(words)?, Color::from_number(words.number()?)?)))?;
            let juego = Juego::dealt(&Deal { pieces, board }, Log::with(true, 0, tell));
            return Some(_ = games.insert(game, (juego, detailed)));
        }
        _ => return None,
    };
    let (juego, detailed) = games.get_mut(&game)?;
    let before = juego.standing();
    *story() = Some((Vec::new(), 0));
    juego.obey(request);
    let (mut events, after, at) = (story().take()?.0, juego.standing(), Site::caller());
    events.retain(|event| *detailed || !event.what.is_detail());
    let last = [
        What::Variables(after.variables),
        What::Turtle(Command::Penup, after.pose),
    ];
    let mut lines = String::new();
    for event in events
        .into_iter()
        .chain(last.map(|what| Event { what, at }))
    {
        wire::write(&event, &mut lines);
    }
    for (name, old, new) in [
        ("tabla", before.tabla, after.tabla),
        ("tablacolor", before.tablacolor, after.tablacolor),
    ] {
        if old != new {
            let cells: String = new
                .rows()
                .flatten()
                .map(|cell| format!(" {cell}"))
                .collect();
            lines += &format!("{name} {}{cells}\n", new.width());
        }
    }
    // Any screen of a student's own waits for a key, as the last one does.
    let screen = [Pantalla::Inicio, Pantalla::Partida]
        .iter()
        .position(|known| *known == after.pantalla);
    say(&format!(
        "{lines}standing {} {}\n",
        screen.unwrap_or(2),
        after.drawn
    ));
    Some(())
}

/// Puts each event where the thread that watches the time can see it.
fn tell(events: &mut Vec<Event>) {
    let count = story().as_mut().map_or(0, |(story, _)| {
        story.append(events);
        story.len()
    });
    events.clear();
    if count > MOST_EVENTS {
        fail("flood", "", None);
    }
}

fn say(lines: &str) {
    let marked: String = lines
        .split_inclusive('\n')
        .flat_map(|line| [MARK, line])
        .collect();
    let mut out = io::stdout().lock();
    if out
        .write_all(marked.as_bytes())
        .and_then(|()| out.flush())
        .is_err()
    {
        process::exit(0);
    }
}

/// Says what went wrong and where, and ends the program.
fn fail(kind: &str, text: &str, at: Option<Site>) -> ! {
    let events = story().take().map(|(events, _)| events).unwrap_or_default();
    // Each open procedure, where it began, and the last line of its own that is known to have run.
    let mut open: Vec<(&str, usize, Site)> = Vec::new();
    for (index, event) in events.iter().enumerate() {
        match (&event.what, open.last_mut()) {
            (What::Call(name), _) => open.push((name, index, event.at)),
            (What::Return, _) => _ = open.pop(),
            (What::Variables(_), _) | (_, None) => {}
            (_, Some((.., last))) => *last = event.at,
        }
    }
    let kind = if open.len() > 100 { "recursion" } else { kind };
    if kind == "flood" {
        // The endless loop is in the innermost procedure that has been open for most of these
        // events.
        open.retain(|(_, began, _)| *began < events.len() / 2);
    }
    let (name, _, last) = open.pop().unwrap_or((
        "",
        0,
        Site {
            file: "src/juego/pantallas.rs",
            line: 0,
        },
    ));
    say(&format!(
        "fault {kind} {} {} {}\n",
        Wire(name),
        Wire(text),
        Wire(at.unwrap_or(last))
    ));
    process::exit(1)
}

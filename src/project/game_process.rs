//! A game that runs in a process of its own, as [`serve`] describes. It may panic, loop for ever or
//! overflow its stack, and none of those takes this program with it.

use super::files::{Files, GAME};
use crate::backstage::exchange::{Deal, Request, Standing};
use crate::backstage::pipe::wire::{Reader, Words};
use crate::backstage::serve::MARK;
use crate::backstage::{Numbers, serve};
use crate::confinement::{Next, Running};
use crate::juego::Pantalla;
use crate::play::engine::Engine;
use crate::play::port::{Begin, Purpose};
use crate::play::{Fault, Port};
use crate::source::embedded::JUEGO_FILES;
use crate::turtle::events::{Event, Site, What};
use crate::words::files;
use crate::words::message::{Message, Result, message};
use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

/// A game that stops itself after computing for less than this was stalled, and not in a loop.
const LEAST_LOOP: Duration = Duration::from_millis(250);
/// The most lines of one answer, and the most printed lines that are shown of it.
const MOST_LINES: usize = 300_000;
const MOST_PRINTED: usize = 200;

pub const NEWER: Message = Message::new(
    "este proyecto es de un logo-tetris más nuevo; instala la última versión",
    "this project comes from a newer logo-tetris; install the latest",
);

/// Starts the program with its input piped. It is told whether someone is going to play it.
pub type Start = Rc<dyn Fn(bool) -> Result<Running>>;

/// How to start the program, and where the lines that it prints go.
pub struct Launch {
    start: Start,
    /// The path and text of each file of its game: ours in reading order, and then the student's own.
    files: SourceFiles,
    printed: Rc<dyn Fn(&str)>,
}

type SourceFiles = Rc<[(&'static str, &'static str)]>;

struct Connection {
    files: SourceFiles,
    program: Running,
    reader: Reader,
    printed: Rc<dyn Fn(&str)>,
    games: u32,
    /// Whether it has been told that its time is up.
    is_late: bool,
}

impl Launch {
    /// `own` are the files that the program was built from.
    pub fn new(start: Start, own: &Files, printed: Rc<dyn Fn(&str)>) -> Self {
        let game = own.rust().filter(|(path, _)| path.starts_with(GAME));
        let mut files = Vec::from_iter(game.map(|(path, bytes)| {
            // Not tidied as other text is, since the compiler has counted these very lines.
            let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n");
            (
                &*path.clone().leak(),
                text.leak().trim_start_matches('\u{feff}'),
            )
        }));
        files.sort_by_key(|(name, _)| {
            let place = JUEGO_FILES.iter().position(|(ours, _)| ours == name);
            place.unwrap_or(usize::MAX)
        });
        Self {
            start,
            files: files.into(),
            printed,
        }
    }

    /// Starts it, and gives the pieces that it has.
    fn open(&self, is_live: bool) -> Result<(Connection, Vec<u8>), Fault> {
        let mut connection = Connection {
            program: (self.start)(is_live).map_err(Fault::Ours)?,
            files: self.files.clone(),
            reader: Reader::default(),
            printed: self.printed.clone(),
            games: 0,
            is_late: false,
        };
        // None of the student's code has run yet.
        let hello = connection.line(&mut 0).map_err(|fault| match fault {
            Fault::Crashed => Fault::Ours(message!(
                "el juego se ha cerrado antes de empezar; puede haberlo impedido un antivirus",
                "the game closed before it began; an antivirus may have prevented it"
            )),
            fault => fault,
        })?;
        if hello
            .split(' ')
            .nth(1)
            .and_then(|version| version.parse::<u32>().ok())
            > Some(serve::VERSION)
        {
            return Err(Fault::Ours(NEWER));
        }
        let pieces = connection.parse(&hello, |words| {
            (words.word()? == "hello").then(|| words.word())?;
            words
                .list(Words::number)
                .filter(|pieces| !pieces.is_empty())
        })?;
        Ok((connection, pieces))
    }

    /// The port whose games this program plays.
    pub fn port(self, listing: Option<PathBuf>) -> Result<Port> {
        let (_, pieces) = self.open(false).map_err(|fault| fault.message())?;
        let files = self.files.to_vec();
        let begin: Begin =
            Box::new(move |deal, purpose| Box::new(GameProcess::new(&self, deal, purpose)));
        Ok(Port::new(begin, pieces, files, listing))
    }
}

impl Connection {
    fn say(&mut self, line: String) {
        self.program.patience.renew();
        self.program.say(line);
    }

    /// Tells it that its time is up, so that it says where it is.
    fn call_time(&mut self) -> Result<(), Fault> {
        let folder = self.program.folder.as_ref().ok_or(Fault::Crashed)?;
        files::write(&folder.path().join(serve::TIME_IS_UP), b"", true).map_err(Fault::Ours)?;
        self.is_late = true;
        self.program.patience.renew();
        Ok(())
    }

    /// Its next line for us. What it has printed on the way is passed on, and counted.
    fn line(&mut self, printed: &mut usize) -> Result<String, Fault> {
        loop {
            let line = match self.program.next().map_err(Fault::Ours)? {
                Next::Line(line) => line,
                Next::Endless if !self.is_late => {
                    self.call_time()?;
                    continue;
                }
                _ => return Err(Fault::Crashed),
            };
            let (text, ours) = line
                .split_once(MARK)
                .map_or((&*line, None), |(text, ours)| (text, Some(ours)));
            if !text.is_empty() {
                *printed += 1;
                let plain: String = text
                    .trim_end()
                    .chars()
                    .take(500)
                    .map(|letter| if letter.is_control() { ' ' } else { letter })
                    .collect();
                match *printed {
                    ..=MOST_PRINTED => (self.printed)(&plain),
                    count if count == MOST_PRINTED + 1 => (self.printed)("…"),
                    count if count > 100 * MOST_LINES => return Err(Fault::Crashed),
                    _ => {}
                }
            }
            if let Some(ours) = ours {
                return Ok(ours.into());
            }
        }
    }

    fn parse<T>(
        &mut self,
        line: &str,
        take: impl FnOnce(&mut Words) -> Option<T>,
    ) -> Result<T, Fault> {
        self.reader
            .parse(line, |words| take(words))
            .map_err(|trouble| Fault::Ours(trouble.into()))
    }

    /// Reads one answer. `tables` are as they were, and are brought up to date.
    fn answer(
        &mut self,
        events: &mut Vec<Event>,
        tables: &mut [Numbers; 2],
    ) -> Result<Standing, Fault> {
        let mut printed = 0;
        while events.len() < MOST_LINES {
            let line = self.line(&mut printed)?;
            let (kind, rest) = line.split_once(' ').unwrap_or_default();
            match kind {
                "tabla" | "tablacolor" => {
                    tables[usize::from(kind != "tabla")] = self.parse(rest, table)?
                }
                "fault"
                    if rest.starts_with("endless")
                        && !self.is_late
                        && self.program.patience.busy() < LEAST_LOOP =>
                {
                    return Err(Fault::Ours(self.program.patience.stalled()));
                }
                "fault" => {
                    let files = self.files.clone();
                    return Err(self.parse(rest, |words| fault(words, &files))?);
                }
                "standing" => {
                    return self.parse(rest, |words| {
                        let pantalla = *[Pantalla::Inicio, Pantalla::Partida, Pantalla::Fin]
                            .get(words.number::<usize>()?)?;
                        let (What::Turtle(_, pose), What::Variables(variables)) =
                            (events.pop()?.what, events.pop()?.what)
                        else {
                            return None;
                        };
                        let [tabla, tablacolor] = tables.clone();
                        Some(Standing {
                            pantalla,
                            variables,
                            tabla,
                            tablacolor,
                            pose,
                            drawn: words.number()?,
                        })
                    });
                }
                _ => events.push(self.parse(&line, |words| words.event())?),
            }
        }
        Err(Fault::Crashed)
    }
}

fn table(words: &mut Words) -> Option<Numbers> {
    let (width, mut numbers) = (
        words.number::<i32>().filter(|&width| width > 0)?,
        Numbers::default(),
    );
    for (at, cell) in (0..).zip(std::iter::from_fn(|| words.number())) {
        numbers
            .set(at % width + 1, at / width + 1, cell)
            .then_some(())?;
    }
    Some(numbers)
}

fn fault(words: &mut Words, files: &SourceFiles) -> Option<Fault> {
    let plain = |text: String| {
        text.replace(char::is_control, " ")
            .chars()
            .take(300)
            .collect()
    };
    let (kind, name, text, at) = (
        words.word()?,
        plain(words.text()?),
        plain(words.text()?),
        words.site()?,
    );
    Some(match kind {
        "panic" => Fault::Panic(at, text),
        "recursion" => Fault::Recursion(at, name),
        "endless" => Fault::Endless(next_loop(at, files).unwrap_or(at), name),
        _ => Fault::Endless(at, name),
    })
}

/// A loop that reports nothing comes after the last line that did, and most often in its function.
fn next_loop(at: Site, files: &SourceFiles) -> Option<Site> {
    let file = at.file.replace('\\', "/");
    let (_, text) = files.iter().find(|(name, _)| *name == file)?;
    for (line, code) in (1..)
        .zip(text.lines())
        .skip(at.line.checked_sub(1)? as usize)
    {
        for word in code.split("//").next()?.split([' ', '\t', '{']) {
            match word {
                "loop" | "while" => return Some(Site { line, ..at }),
                "fn" => return None,
                _ => {}
            }
        }
    }
    None
}

/// A game and its saved moments share a process.
struct GameProcess {
    connection: Result<Rc<RefCell<Connection>>, Fault>,
    game: u32,
    tables: [Numbers; 2],
}

impl GameProcess {
    fn new(launch: &Launch, Deal { pieces, board }: &Deal, purpose: Purpose) -> Self {
        let connection = launch
            .open(purpose == Purpose::Playing)
            .map(|(mut connection, _)| {
                let numbers: String = pieces.iter().map(|piece| format!(" {piece}")).collect();
                let squares: String = board
                    .iter()
                    .map(|(cell, color)| format!(" {} {} {}", cell.x, cell.y, color.number()))
                    .collect();
                connection.say(format!(
                    "deal 0 {} {}{numbers} {}{squares}",
                    u8::from(purpose == Purpose::Stepping),
                    pieces.len(),
                    board.len()
                ));
                Rc::new(connection.into())
            });
        Self {
            connection,
            game: 0,
            tables: Default::default(),
        }
    }
}

impl Engine for GameProcess {
    fn ask(&mut self, request: Request, events: &mut Vec<Event>) -> Result<Standing, Fault> {
        let (mut connection, game) = (
            self.connection.as_ref().map_err(Fault::clone)?.borrow_mut(),
            self.game,
        );
        connection.say(match request {
            Request::Start => format!("start {game}"),
            Request::Key(key) => format!("key {game} {}", u32::from(key)),
            Request::Fall => format!("fall {game}"),
            Request::Block(cell, taken) => {
                format!("block {game} {} {} {}", cell.x, cell.y, u8::from(taken))
            }
        });
        events.clear();
        connection.answer(events, &mut self.tables)
    }

    fn fork(&self) -> Box<dyn Engine> {
        let game = self.connection.as_ref().map_or(0, |connection| {
            let mut connection = connection.borrow_mut();
            connection.games += 1;
            let new = connection.games;
            connection.say(format!("copy {} {new}", self.game));
            new
        });
        Box::new(Self {
            connection: self.connection.clone(),
            game,
            tables: self.tables.clone(),
        })
    }
}

impl Drop for GameProcess {
    fn drop(&mut self) {
        if let Ok(connection) = &self.connection {
            connection.borrow_mut().say(format!("drop {}", self.game));
        }
    }
}

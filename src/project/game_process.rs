//! A game that runs in a process of its own, as [`serve`] describes. It may panic, loop for ever or
//! overflow its stack, and none of those takes this program with it.

use crate::backstage::exchange::{Deal, Request, Standing};
use crate::backstage::pipe::wire::{LONGEST_LINE, Reader, Words};
use crate::backstage::serve::MARK;
use crate::backstage::{Numbers, serve};
use crate::juego::Pantalla;
use crate::play::engine::Engine;
use crate::play::port::Begin;
use crate::play::{Fault, Port};
use crate::turtle::events::{Event, Site, What};
use crate::words::message::{Result, message};
use std::cell::RefCell;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// How long to wait for an answer. A game that loops stops itself much sooner, unless its library
/// was changed.
const PATIENCE: Duration = Duration::from_secs(20);
/// The most lines of one answer, and the most printed lines that are shown of it.
const MOST_LINES: usize = 300_000;
const MOST_PRINTED: usize = 200;

/// How to start the program, and where the lines that it prints go.
#[derive(Clone)]
pub struct Launch {
    pub program: PathBuf,
    /// The path and text of each file that it was built from.
    pub files: SourceFiles,
    pub printed: Rc<dyn Fn(&str)>,
}

type SourceFiles = Rc<[(&'static str, &'static str)]>;

struct Connection {
    files: SourceFiles,
    child: Child,
    input: ChildStdin,
    /// Its output, as many whole lines at a time as have come.
    output: Receiver<Vec<String>>,
    lines: std::vec::IntoIter<String>,
    reader: Reader,
    printed: Rc<dyn Fn(&str)>,
    games: u32,
}

impl Launch {
    /// Starts it, and gives the pieces that it has.
    fn open(&self) -> Result<(Connection, Vec<u8>), Fault> {
        let failed = |error| {
            Fault::Ours(
                message!(
                    "no se puede ejecutar el juego del proyecto",
                    "cannot run the project's game"
                )
                .because(error),
            )
        };
        let mut command = Command::new(&self.program);
        command.stdin(Stdio::piped());
        let (mut child, output) = super::compile::start(command).map_err(failed)?;
        let (sender, receiver) = mpsc::sync_channel(16);
        thread::spawn(move || {
            let (mut output, mut lines) = (BufReader::with_capacity(1 << 16, output), Vec::new());
            loop {
                let mut line = Vec::new();
                let read = (&mut output)
                    .take(LONGEST_LINE as u64)
                    .read_until(b'\n', &mut line);
                lines.push(String::from_utf8_lossy(&line).into_owned());
                let is_over = !matches!(read, Ok(1..));
                let is_due = is_over || !output.buffer().contains(&b'\n');
                let is_unwanted = is_due && sender.send(std::mem::take(&mut lines)).is_err();
                if is_over || is_unwanted {
                    return;
                }
            }
        });
        let mut connection = Connection {
            input: child.stdin.take().expect("it was piped"),
            child,
            files: self.files.clone(),
            output: receiver,
            lines: Vec::new().into_iter(),
            reader: Reader::default(),
            printed: self.printed.clone(),
            games: 0,
        };
        let hello = connection.line(&mut 0)?;
        if hello
            .split(' ')
            .nth(1)
            .and_then(|version| version.parse::<u32>().ok())
            > Some(serve::VERSION)
        {
            return Err(Fault::Ours(message!(
                "este proyecto es de un logo-tetris más nuevo; instala la última versión",
                "this project comes from a newer logo-tetris; install the latest"
            )));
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
        let (_, pieces) = self.open().map_err(|fault| fault.message())?;
        let files = self.files.to_vec();
        let begin: Begin =
            Box::new(move |deal, detailed| Box::new(GameProcess::new(&self, deal, detailed)));
        Ok(Port::new(begin, pieces, files, listing))
    }
}

impl Connection {
    /// Sends a line. If the program has ended, the next read reports that.
    fn say(&mut self, line: String) {
        let _ = self.input.write_all((line + "\n").as_bytes());
    }

    /// Its next line for us. What it has printed on the way is passed on, and counted.
    fn line(&mut self, printed: &mut usize) -> Result<String, Fault> {
        // Counted in short waits, so that time spent suspended does not count.
        let mut waits = 0;
        loop {
            let Some(line) = self.lines.next() else {
                match self.output.recv_timeout(PATIENCE / 100) {
                    Ok(lines) => self.lines = lines.into_iter(),
                    Err(RecvTimeoutError::Timeout) if waits < 100 => waits += 1,
                    Err(_) => return Err(Fault::Crashed),
                }
                continue;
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

impl Drop for Connection {
    fn drop(&mut self) {
        // Both fail only if it has ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A game and its saved moments share a process.
struct GameProcess {
    connection: Result<Rc<RefCell<Connection>>, Fault>,
    game: u32,
    tables: [Numbers; 2],
}

impl GameProcess {
    fn new(launch: &Launch, Deal { pieces, board }: &Deal, detailed: bool) -> Self {
        let connection = launch.open().map(|(mut connection, _)| {
            let numbers: String = pieces.iter().map(|piece| format!(" {piece}")).collect();
            let squares: String = board
                .iter()
                .map(|(cell, color)| format!(" {} {} {}", cell.x, cell.y, color.number()))
                .collect();
            connection.say(format!(
                "deal 0 {} {}{numbers} {}{squares}",
                u8::from(detailed),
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

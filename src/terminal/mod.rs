//! Either game in a terminal. It drives a [`Session`] and shows its screen, as the window does.
//!
//! Start at [`play`]. [`input`] reads keys, [`layout`] sets the screen out, and [`tty`] writes it.

mod grid;
mod input;
mod layout;
mod pascal_screen;
pub mod student_output;
mod tty;
mod well;

use crate::play::live::Session;
use crate::play::theme::Theme;
use crate::words::language;
use crate::words::message::{Message, Result, message};
use grid::Grid;
use input::Happening;
use layout::Layout;
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};
use tty::Tty;

/// The longest sleep. A terminal can go away without a signal, so it is checked this often.
const WATCH: Duration = Duration::from_secs(1);

/// Why there is no terminal to play in, or `None` if there is one.
pub fn missing() -> Option<Message> {
    if !io::stdin().is_terminal() {
        Some(message!("la entrada no lo es", "the input is not one"))
    } else if !io::stdout().is_terminal() {
        Some(message!("la salida no lo es", "the output is not one"))
    } else if cfg!(unix) && std::env::var_os("TERM").is_some_and(|name| name == "dumb") {
        Some(message!(
            "este no puede mover el cursor (TERM=dumb)",
            "this one cannot move its cursor (TERM=dumb)"
        ))
    } else {
        None
    }
}

/// Plays until the player leaves. A `note` is on show until the first key, and again afterwards.
pub fn play(mut session: Session, theme: Theme, note: Option<Message>) -> Result<u8> {
    let lang = language::for_class();
    let note = note.map(|note| note.get(lang).to_owned());
    if let Some(note) = &note {
        let _ = writeln!(io::stderr(), "{note}");
    }
    let colored = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let layout = Layout {
        lang,
        theme: colored.then_some(theme),
        note,
    };
    let ended = student_output::holding_prints(|| {
        Terminal::open(layout).and_then(|mut terminal| terminal.run(&mut session))
    });
    let recorded = session.finish();
    if missing().is_some() {
        // The terminal has gone, and with it anywhere to report to.
        return Ok(input::HUNG_UP);
    }
    recorded?;
    ended.map_err(|error| {
        message!("no se puede usar el terminal", "cannot use the terminal").because(error)
    })
}

struct Terminal {
    tty: Tty,
    inputs: Receiver<Happening>,
    layout: Layout,
    /// What is on the screen, if that is known.
    shown: Option<Grid>,
    size: (usize, usize),
}

impl Terminal {
    fn open(layout: Layout) -> io::Result<Self> {
        let (tty, inputs) = input::listen(Tty::open)?;
        Ok(Self {
            tty,
            inputs,
            layout,
            shown: None,
            size: tty::size(),
        })
    }

    /// Returns the exit code.
    fn run(&mut self, session: &mut Session) -> io::Result<u8> {
        self.draw(session)?;
        session.start(Instant::now());
        while !session.game().is_finished() {
            if !layout::fits(session.game(), self.size) {
                session.pause(Instant::now());
            }
            if session.take_changed() | student_output::take_has_printed() || self.shown.is_none() {
                self.draw(session)?;
            }
            let left = session
                .deadline()
                .map(|due| due.saturating_duration_since(Instant::now()));
            let input = self.inputs.recv_timeout(left.unwrap_or(WATCH).min(WATCH));
            session.advance(Instant::now());
            match input {
                Ok(Happening::Quit(code)) => return Ok(code),
                Ok(Happening::Failed(error)) => return Err(error),
                Ok(input) => self.obey(input, session)?,
                Err(_) if missing().is_some() => break,
                Err(_) => {}
            }
        }
        Ok(0)
    }

    fn obey(&mut self, input: Happening, session: &mut Session) -> io::Result<()> {
        let now = Instant::now();
        match input {
            // A key must not play, or end a pause, while the game cannot be seen.
            Happening::Key(key) if layout::fits(session.game(), self.size) => {
                session.press(key, now);
                if self.layout.note.take().is_some() {
                    self.draw(session)?;
                }
            }
            Happening::FocusLost => session.focus_lost(now),
            Happening::Redraw => self.forget_screen(),
            #[cfg(unix)]
            Happening::Suspend => {
                session.pause(now);
                self.tty.suspend()?;
                self.forget_screen();
            }
            #[cfg(unix)]
            Happening::Continued => {
                session.pause(now);
                self.tty.continued()?;
                self.forget_screen();
            }
            _ => {}
        }
        Ok(())
    }

    fn forget_screen(&mut self) {
        (self.shown, self.size) = (None, tty::size());
    }

    fn draw(&mut self, session: &Session) -> io::Result<()> {
        let grid = self.layout.picture(session, self.size);
        self.tty.show(&grid, self.shown.as_ref())?;
        self.shown = Some(grid);
        Ok(())
    }
}

#[cfg(all(test, unix))]
mod tests;

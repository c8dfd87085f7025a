//! Either game in a terminal. It drives a [`Session`] and shows its canvas, as the window does.

mod console;
mod grid;
mod input;
mod tty;
mod view;
mod well;

use crate::{lang::Lang, live::Session, theme::Theme};
use anyhow::{Context, Result};
use grid::Grid;
use input::Input;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};
use tty::Tty;
use view::View;

/// The longest sleep. A terminal can go away without a signal, and only looking tells.
const WATCH: Duration = Duration::from_secs(1);

/// Why there is no terminal to play in, or `None` if there is one.
pub fn missing() -> Option<&'static str> {
    if !io::stdin().is_terminal() {
        Some("the input is not one")
    } else if !io::stdout().is_terminal() {
        Some("the output is not one")
    } else if cfg!(unix) && std::env::var_os("TERM").is_some_and(|name| name == "dumb") {
        Some("this one cannot move its cursor (TERM=dumb)")
    } else {
        None
    }
}

/// Plays until the player leaves. A `note` is on show until the first key, and again afterwards.
pub fn play(
    mut session: Session,
    lang: Lang,
    theme: Theme,
    note: Option<String>,
) -> Result<ExitCode> {
    if let Some(note) = &note {
        let _ = writeln!(io::stderr(), "{note}");
    }
    let colored = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let view = View {
        lang,
        theme: colored.then_some(theme),
        note,
    };
    let ended = Terminal::open(view).and_then(|mut terminal| terminal.run(&mut session));
    let recorded = session.finish();
    if missing().is_some() {
        // The terminal has gone, and with it anywhere to report to.
        return Ok(ExitCode::from(input::HUNG_UP));
    }
    recorded?;
    ended.map(ExitCode::from).context("cannot use the terminal")
}

struct Terminal {
    tty: Tty,
    inputs: Receiver<Input>,
    view: View,
    /// What is on the screen, if that is known.
    shown: Option<Grid>,
    size: (usize, usize),
}

impl Terminal {
    fn open(view: View) -> io::Result<Self> {
        let (tty, inputs) = input::listen(Tty::open)?;
        Ok(Self {
            tty,
            inputs,
            view,
            shown: None,
            size: tty::size(),
        })
    }

    /// Returns the exit code.
    fn run(&mut self, session: &mut Session) -> io::Result<u8> {
        self.draw(session)?;
        session.start(Instant::now());
        while !session.game().is_finished() {
            if !view::fits(session.game(), self.size) {
                session.pause(Instant::now());
            }
            if session.take_changed() || self.shown.is_none() {
                self.draw(session)?;
            }
            let left = session
                .deadline()
                .map(|due| due.saturating_duration_since(Instant::now()));
            let input = self.inputs.recv_timeout(left.unwrap_or(WATCH).min(WATCH));
            session.advance(Instant::now());
            match input {
                Ok(Input::Quit(code)) => return Ok(code),
                Ok(Input::Failed(error)) => return Err(error),
                Ok(input) => self.obey(input, session)?,
                Err(_) if missing().is_some() => break,
                Err(_) => {}
            }
        }
        Ok(0)
    }

    fn obey(&mut self, input: Input, session: &mut Session) -> io::Result<()> {
        let now = Instant::now();
        match input {
            // A key must not play, or end a pause, while the game cannot be seen.
            Input::Key(key) if view::fits(session.game(), self.size) => {
                session.press(key, now);
                if self.view.note.take().is_some() {
                    self.draw(session)?;
                }
            }
            Input::FocusLost => session.focus_lost(now),
            Input::Redraw => self.forget_screen(),
            #[cfg(unix)]
            Input::Suspend => {
                session.pause(now);
                self.tty.suspend()?;
                self.forget_screen();
            }
            #[cfg(unix)]
            Input::Continued => {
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
        let grid = self.view.picture(session, self.size);
        self.tty.show(&grid, self.shown.as_ref())?;
        self.shown = Some(grid);
        Ok(())
    }
}

#[cfg(all(test, unix))]
mod tests;

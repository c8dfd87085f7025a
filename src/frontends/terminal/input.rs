//! Keys, resizes and signals as one queue, so that the game can sleep until any of them comes.

use crate::tools::live::Key;
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use std::sync::mpsc::{self, Receiver, Sender};
use std::{io, thread};

/// The exit code when the terminal has gone: what a shell reports for SIGHUP.
pub const HUNG_UP: u8 = 129;

#[derive(Debug)]
pub enum Happening {
    Key(Key),
    FocusLost,
    /// The size has changed, or the player asks for a clean screen.
    Redraw,
    /// Leave with this exit code.
    Quit(u8),
    Failed(io::Error),
    /// Ctrl-Z.
    #[cfg(unix)]
    Suspend,
    /// The program was stopped, and others may have used the terminal since.
    #[cfg(unix)]
    Continued,
}

/// Starts listening, around `open`: signals are caught before it changes the terminal, and keys are
/// read only after.
pub fn listen<T>(open: fn() -> io::Result<T>) -> io::Result<(T, Receiver<Happening>)> {
    let (sender, receiver) = mpsc::channel();
    #[cfg(unix)]
    catch_signals(sender.clone())?;
    let opened = open()?;
    // The first poll is what makes crossterm notice resizes.
    event::poll(std::time::Duration::ZERO)?;
    thread::Builder::new().spawn(move || read_events(&sender))?;
    Ok((opened, receiver))
}

#[cfg(unix)]
fn catch_signals(sender: Sender<Happening>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let input = |signal| match signal {
        SIGCONT => Happening::Continued,
        _ => Happening::Quit(128 + signal as u8),
    };
    thread::Builder::new().spawn(move || {
        signals
            .forever()
            .try_for_each(|signal| sender.send(input(signal)))
    })?;
    Ok(())
}

fn read_events(sender: &Sender<Happening>) {
    loop {
        let input = event::read().map_or_else(|error| Some(Happening::Failed(error)), meaning);
        let failed = matches!(input, Some(Happening::Failed(_)));
        if input.is_some_and(|input| sender.send(input).is_err()) || failed {
            return;
        }
    }
}

fn meaning(event: Event) -> Option<Happening> {
    match event {
        // Windows reports releases too.
        Event::Key(key) if key.kind != KeyEventKind::Release => key_meaning(key),
        Event::FocusLost => Some(Happening::FocusLost),
        Event::Resize(..) => Some(Happening::Redraw),
        _ => None,
    }
}

fn key_meaning(event: KeyEvent) -> Option<Happening> {
    // Windows reports AltGr as Ctrl and Alt together.
    let held = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
    Some(Happening::Key(match event.code {
        KeyCode::Char(letter) if held == KeyModifiers::CONTROL => match letter.to_ascii_lowercase()
        {
            'c' => return Some(Happening::Quit(0)),
            'l' => return Some(Happening::Redraw),
            #[cfg(unix)]
            'z' => return Some(Happening::Suspend),
            // A line feed, which some terminals send for Enter.
            'j' => Key::Enter,
            _ => return None,
        },
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Tab => Key::Char('\t'),
        KeyCode::Backspace => Key::Char('\u{8}'),
        _ => return None,
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(letter: char, held: KeyModifiers, kind: KeyEventKind) -> Option<Happening> {
        meaning(Event::Key(KeyEvent::new_with_kind(
            KeyCode::Char(letter),
            held,
            kind,
        )))
    }

    #[test]
    fn a_key_counts_when_pressed_or_held_and_not_when_released() {
        for kind in [KeyEventKind::Press, KeyEventKind::Repeat] {
            let input = key('o', KeyModifiers::NONE, kind);
            assert!(matches!(input, Some(Happening::Key(Key::Char('o')))));
        }
        assert!(key('o', KeyModifiers::NONE, KeyEventKind::Release).is_none());
    }

    #[test]
    fn altgr_is_not_ctrl() {
        let input = key(
            'c',
            KeyModifiers::CONTROL | KeyModifiers::ALT,
            KeyEventKind::Press,
        );
        assert!(matches!(input, Some(Happening::Key(Key::Char('c')))));
    }
}

//! Keys, resizes and signals as one queue, so that the game can sleep until any of them comes.

use crate::play::live::Key;
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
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
    event::poll(Duration::ZERO)?;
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
    let mut space = SpaceBar::default();
    loop {
        // A Space that was kept back counts as a fresh press if a pause or another key follows it.
        let is_silent = space.is_in_doubt && matches!(event::poll(REPEAT), Ok(false));
        let input = match is_silent {
            true => None,
            false => match event::read().map(meaning) {
                Ok(None) => continue,
                Ok(input) => input,
                Err(error) => Some(Happening::Failed(error)),
            },
        };
        let failed = matches!(input, Some(Happening::Failed(_)));
        let mut inputs = space.sift(input, Instant::now()).into_iter().flatten();
        if inputs.any(|input| sender.send(input).is_err()) || failed {
            return;
        }
    }
}

/// The longest that a keyboard waits before it repeats a held key, and between two repeats.
const FIRST_REPEAT: Duration = Duration::from_millis(1100);
const REPEAT: Duration = Duration::from_millis(120);

/// Lets only fresh presses of Space through, since each drops a piece. A terminal does not say
/// when a key is let go, but repeats come faster than a finger can.
#[derive(Default)]
struct SpaceBar {
    last: Option<Instant>,
    /// The last Space is kept back: it was a second press, or else the first repeat.
    is_in_doubt: bool,
    is_held: bool,
}

impl SpaceBar {
    /// What to pass on after an input, or after a silence as long as [`REPEAT`].
    fn sift(&mut self, input: Option<Happening>, now: Instant) -> [Option<Happening>; 2] {
        const SPACE: Key = Key::Char(' ');
        let was_in_doubt = std::mem::take(&mut self.is_in_doubt);
        if !matches!(input, Some(Happening::Key(SPACE))) {
            if matches!(input, Some(Happening::Key(_))) {
                *self = Self::default();
            }
            return [was_in_doubt.then_some(Happening::Key(SPACE)), input];
        }
        let gap = self
            .last
            .replace(now)
            .map_or(Duration::MAX, |last| now - last);
        self.is_held = was_in_doubt || (self.is_held && gap <= REPEAT);
        self.is_in_doubt = !self.is_held && gap <= FIRST_REPEAT;
        [None, input.filter(|_| gap > FIRST_REPEAT)]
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

    /// The keys that get through, when these come at these milliseconds.
    fn sifted(typed: impl IntoIterator<Item = (u64, char)>) -> String {
        let (mut space, start, mut passed) = (SpaceBar::default(), Instant::now(), Vec::new());
        let mut before = start;
        for (at, letter) in typed {
            let now = start + Duration::from_millis(at);
            if now - before > REPEAT {
                passed.extend(space.sift(None, before + REPEAT));
            }
            passed.extend(space.sift(Some(Happening::Key(Key::Char(letter))), now));
            before = now;
        }
        passed.extend(space.sift(None, before + REPEAT));
        let letter = |input| match input {
            Some(Happening::Key(Key::Char(letter))) => Some(letter),
            _ => None,
        };
        passed.into_iter().filter_map(letter).collect()
    }

    #[test]
    fn a_held_space_counts_once_and_every_tap_counts() {
        for (delay, step) in [(250, 33), (660, 40), (1000, 90)] {
            let held = |key| {
                [0].into_iter()
                    .chain((delay..2000).step_by(step))
                    .map(move |at| (at, key))
            };
            assert_eq!(sifted(held(' ')), " ");
            assert_eq!(sifted(held(' ').chain([(2300, ' ')])), "  ");
            assert_eq!(sifted(held('o')).len(), held('o').count());
        }
        assert_eq!(sifted([0, 200, 400, 600].map(|at| (at, ' '))), "    ");
        assert_eq!(
            sifted([(0, ' '), (200, ' '), (210, 'o'), (220, ' ')]),
            "  o "
        );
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

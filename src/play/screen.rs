//! What a game has on show.

use super::grid::PITCH;
use super::pascal_screen;
use super::theme::Theme;
use crate::backstage::Lang;
use crate::juego::Pantalla;
use crate::pascal::Console;
use crate::turtle::events::{Event, What};
use crate::turtle::{Bounds, Canvas, Inks};
use crate::words::message::Message;
use std::borrow::Cow;
use std::collections::VecDeque;
use std::time::Duration;

#[derive(Clone, Copy)]
pub enum Screen<'a> {
    /// The LOGO game's drawing, and which of its screens that is.
    Turtle(&'a Canvas, Pantalla),
    /// The Pascal game's text.
    Console(&'a Console),
}

impl<'a> Screen<'a> {
    /// As strokes and labels, for a view that is not made of letters.
    pub fn canvas(self) -> Cow<'a, Canvas> {
        match self {
            Self::Turtle(canvas, _) => Cow::Borrowed(canvas),
            Self::Console(text) => Cow::Owned(pascal_screen::draw(text)),
        }
    }

    /// The part of the canvas that must be in view.
    pub fn bounds(self) -> Bounds {
        let (left, right, bottom, top) = match self {
            Self::Turtle(_, Pantalla::Inicio) => (-215.0, 195.0, -60.0, 195.0),
            // Centred on the well, from the last label of `fin` up to row 28.
            Self::Turtle(..) => (-104.0, 258.0, -96.0, 324.0),
            Self::Console(_) => return pascal_screen::BOUNDS,
        };
        let usual = Bounds {
            left,
            right,
            bottom,
            top,
        };
        let Self::Turtle(canvas, _) = self else {
            return usual;
        };
        // A student's game may draw beyond that. Growing by four cells at a time, it seldom moves.
        let (all, step) = (
            canvas.extent().map_or(usual, |ink| ink.and(usual)),
            4.0 * PITCH as f32,
        );
        let grown = |edge: f32, ink: f32| {
            edge + (((ink - edge).abs().min(1000.0) / step).ceil() * step).copysign(ink - edge)
        };
        Bounds {
            left: grown(left, all.left),
            right: grown(right, all.right),
            bottom: grown(bottom, all.bottom),
            top: grown(top, all.top),
        }
    }

    pub fn inks(self, theme: Theme) -> Inks {
        match self {
            Self::Turtle(..) => theme.inks(),
            Self::Console(_) => pascal_screen::inks(theme),
        }
    }
}

/// The original's labels, and what stands in their place in English.
static LABELS: [Message; 6] = [
    Message::new("Videojuego Tetris", "Tetris video game"),
    Message::new(
        "teclas o p para mover y tecla q para rotar",
        "Press o or p to move, and q to turn",
    ),
    Message::new(
        "Elige 1 juego facil o 2 juego dificil",
        "Press 1 for easy or 2 for hard",
    ),
    Message::new("Puntos", "Points"),
    Message::new("FIN DE LA PARTIDA", "GAME OVER"),
    Message::new("Pulsa una tecla para empezar", "Press a key to start"),
];

/// A label of the LOGO game as it is shown. The game itself always writes Spanish.
pub fn translate(label: &str, lang: Lang) -> &str {
    let known = LABELS.iter().find(|known| known.get(Lang::Es) == label);
    known.map_or(label, |known| known.get(lang))
}

/// The rectangle outside which two lists of marks look the same, or `None` if they are the same.
/// The turtle adds at the end, so one pass matches the marks that stayed.
pub fn changed_part<T: PartialEq>(
    old: &[T],
    new: &[T],
    extent: fn(&T) -> Bounds,
) -> Option<Bounds> {
    let mut added = new.iter().peekable();
    let erased = old.iter().filter(|mark| added.next_if_eq(mark).is_none());
    let erased = erased.map(extent).reduce(Bounds::and);
    erased
        .into_iter()
        .chain(added.map(extent))
        .reduce(Bounds::and)
}

/// Takes the events as far as the next `wait`, and gives them with how long that is.
pub fn until_wait(unseen: &mut VecDeque<Event>) -> (Vec<Event>, Option<Duration>) {
    let wait = unseen
        .iter()
        .enumerate()
        .find_map(|(at, event)| match event.what {
            What::Wait(sixtieths) => Some((at + 1, Duration::from_secs(sixtieths.into()) / 60)),
            _ => None,
        });
    let events = unseen.drain(..wait.map_or(unseen.len(), |(end, _)| end));
    (events.collect(), wait.map(|(_, wait)| wait))
}

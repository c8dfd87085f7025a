//! Runs the program with no window and no pauses, and with keys that were written down before.

use super::{Program, Said, answer, draw};
use crate::backstage::pipe::wire;
use crate::turtle::Canvas;
use crate::words::message::{Message, Result, message};
use std::time::{Duration, Instant};

/// The most bytes of events that are kept.
const MOST_KEPT: usize = 64 << 20;

pub struct Run {
    pub canvas: Canvas,
    /// Each event's line, if they are wanted.
    pub events: Option<String>,
}

impl Run {
    /// Follows the program to its end, or until it wants more keys than there are, and then returns
    /// a remark. In `keys`, a dot is one `keyp` that finds none.
    pub fn follow(
        &mut self,
        mut program: Program,
        keys: &str,
        limit: Duration,
    ) -> Result<Option<Message>> {
        let (mut keys, start) = (keys.chars().peekable(), Instant::now());
        while let Some(left) = limit.checked_sub(start.elapsed()) {
            let answered = match program.next(left)? {
                Some(Said::Event(event)) => {
                    if let Some(events) = &mut self.events {
                        wire::write(&event, events);
                        if events.len() > MOST_KEPT {
                            return Err(program.blame(message!(
                                "las órdenes de la tortuga pasan de 64 MiB. ¿Hay un bucle sin fin?",
                                "the turtle's commands pass 64 MiB. Is there an endless loop?"
                            )));
                        }
                    }
                    draw(&mut self.canvas, &event)?;
                    continue;
                }
                Some(Said::Keyp(_)) if keys.next_if_eq(&'.').is_some() => Some(0),
                Some(Said::Keyp(_)) => keys.peek().map(|_| 1),
                Some(Said::Rc(_)) => keys.find(|&key| key != '.').map(u32::from),
                Some(Said::Ready(_)) => Some(0),
                Some(Said::End) => return Ok(None),
                _ => continue,
            };
            let Some(number) = answered else {
                return Ok(Some(program.blame(message!(
                    "el programa se ha parado aquí, esperando una tecla; --keys se las da",
                    "the program was stopped here, waiting for a key; --keys gives it some"
                ))));
            };
            answer(number);
        }
        let seconds = limit.as_secs();
        Err(program.blame(message!(
            "el programa no ha acabado en {seconds} s, y esta es su última orden a la tortuga. ¿Hay un bucle sin fin? Si no, dale más tiempo con --time-limit",
            "the program did not end in {seconds} s, and this is its last turtle command. Is there an endless loop? If not, give it longer with --time-limit"
        )))
    }
}

//! Runs the program with no window and no pauses, and with keys that were written down before.

use super::{Program, Said, answer, draw};
use crate::turtle::Canvas;
use crate::words::message::{Message, Result, message};
use std::time::{Duration, Instant};

/// Follows the program to its end, or until it wants more keys than there are, and then returns a
/// remark. In `keys`, a dot is one `keyp` that finds none.
pub fn follow(
    mut program: Program,
    canvas: &mut Canvas,
    keys: &str,
    limit: Duration,
) -> Result<Option<Message>> {
    let (mut keys, start) = (keys.chars().peekable(), Instant::now());
    while let Some(left) = limit.checked_sub(start.elapsed()) {
        let answered = match program.next(left)? {
            Some(Said::Event(event)) => {
                draw(canvas, &event)?;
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

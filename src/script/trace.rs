//! Prints a game as a trace: one line for each call, stroke, label and state.

use super::{Cursor, GameFile, Input, Player};
use crate::events::{Event, What};
use crate::juego::{Juego, Pantalla};
use crate::turtle::Point;
use std::io::{Result, Write};
use std::{ops::Range, sync::LazyLock};

/// Writes the trace as the game is played, so memory does not grow with the game.
pub fn write_trace(game: &GameFile, out: &mut dyn Write) -> Result<()> {
    let (mut player, mut cursor) = (Player::new(game), Cursor::default());
    let mut text = Vec::new();
    events(&mut text, player.events())?;
    while let Some(input) = cursor.step(&game.keys, &mut player) {
        match input {
            Input::Key(key) => writeln!(text, "key {}", char::from(key))?,
            Input::Fall => writeln!(text, "fall")?,
        }
        events(&mut text, player.events())?;
        if player.called("comienzo") || player.called("parapieza") {
            rows(&mut text, player.juego());
        }
        if player.juego().pantalla != Pantalla::Inicio {
            state(&mut text, player.juego())?;
        }
        if text.len() > 1 << 15 {
            out.write_all(&text)?;
            text.clear();
        }
    }
    writeln!(text, "end")?;
    out.write_all(&text)?;
    out.flush()
}

fn events(text: &mut Vec<u8>, events: &[Event]) -> Result<()> {
    let mut staging = false;
    let mut last_end: Option<(Point, Range<usize>)> = None;
    for event in events {
        match &event.what {
            What::Staging(begun) => staging = *begun,
            _ if staging => {}
            What::Call(name) if *name != "juego" => {
                text.extend_from_slice(b"call ");
                text.extend_from_slice(name.as_bytes());
                text.push(b'\n');
            }
            What::Line(stroke) => {
                text.extend_from_slice(b"line ");
                // Most strokes begin where the last one ended, and that point is written already.
                match last_end.take().filter(|(end, _)| *end == stroke.from) {
                    Some((_, written)) => text.extend_from_within(written),
                    None => point(text, stroke.from),
                }
                let start = text.len();
                point(text, stroke.to);
                last_end = Some((stroke.to, start..text.len()));
                number(text, stroke.color.number());
                text.push(b'\n');
            }
            What::Label(label) => {
                text.extend_from_slice(b"label ");
                point(text, label.at);
                writeln!(text, "{} {}", label.color.number(), label.text)?;
            }
            What::Clear => writeln!(text, "clear")?,
            What::Wait(sixtieths) => writeln!(text, "wait {sixtieths}")?,
            _ => {}
        }
    }
    Ok(())
}

fn rows(text: &mut Vec<u8>, juego: &Juego) {
    let (tabla, tablacolor) = (juego.tabla.numbers(), juego.tablacolor.numbers());
    for row in (0..tabla.len())
        .rev()
        .filter(|&row| tabla[row].iter().any(|&cell| cell != 0))
    {
        text.extend_from_slice(b"row ");
        number(text, row as u8 + 1);
        for cells in [tabla[row], tablacolor[row]] {
            text.push(b' ');
            cells.into_iter().for_each(|cell| number(text, cell));
        }
        text.push(b'\n');
    }
}

fn state(text: &mut Vec<u8>, juego: &Juego) -> Result<()> {
    let variables = juego.variables();
    write!(text, "state {} {}", variables.pieza, variables.giro)?;
    for (x, y) in variables.squares {
        write!(text, " {x} {y}")?;
    }
    writeln!(text, " {}", variables.puntos)
}

/// The text of each coordinate from 0.0 to 329.9 with a space after it, padded, and its length.
/// Nearly all of a trace is such coordinates, and formatting each would be most of its cost.
static COORDINATES: LazyLock<Vec<([u8; 8], usize)>> = LazyLock::new(|| {
    let entry = |tenths| {
        let (text, mut padded) = (coordinate(tenths), [0; 8]);
        padded[..text.len()].copy_from_slice(text.as_bytes());
        (padded, text.len())
    };
    (0..3300).map(entry).collect()
});

fn coordinate(tenths: i32) -> String {
    let (sign, size) = (if tenths < 0 { "-" } else { "" }, tenths.unsigned_abs());
    format!("{sign}{}.{} ", size / 10, size % 10)
}

#[inline]
fn point(text: &mut Vec<u8>, point: Point) {
    let (known, (x, y)) = (&*COORDINATES, point.tenths());
    for tenths in [x, y] {
        if let Some((padded, length)) = known.get(tenths as usize) {
            let end = text.len() + length;
            text.extend_from_slice(padded);
            text.truncate(end);
        } else {
            text.extend_from_slice(coordinate(tenths).as_bytes());
        }
    }
}

/// A colour, a row or a cell: at most two digits.
fn number(text: &mut Vec<u8>, value: u8) {
    if value >= 10 {
        text.push(b'0' + value / 10);
    }
    text.push(b'0' + value % 10);
}

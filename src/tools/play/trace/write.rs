//! Writes the port's trace.

use crate::juego::{Casilla, Juego, Pantalla};
use crate::tools::play::{Cursor, Input, Player};
use crate::turtle::events::{Event, What};
use crate::{tools::game_file::GameFile, turtle::Point};
use std::io::{Result, Write};
use std::{ops::Range, sync::LazyLock};

/// Writes the trace as the game is played, so memory does not grow with the game.
pub fn write(game: &GameFile, out: &mut dyn Write) -> Result<Player> {
    let (mut player, mut cursor) = (Player::new(game), Cursor::default());
    let mut text = Vec::new();
    events(&mut text, player.events())?;
    while let Some(input) = cursor.step(&game.keys, &mut player) {
        self::input(&mut text, input, &player)?;
        if text.len() > 1 << 15 {
            out.write_all(&text)?;
            text.clear();
        }
    }
    writeln!(text, "end")?;
    out.write_all(&text)?;
    out.flush().map(|()| player)
}

/// The lines for an input that `player` has just played.
pub fn input(text: &mut Vec<u8>, input: Input, player: &Player) -> Result<()> {
    match input {
        Input::Key(key) => writeln!(text, "key {}", char::from(key))?,
        Input::Fall => writeln!(text, "fall")?,
    }
    events(text, player.events())?;
    if player.called("comienzo") || player.called("parapieza") {
        rows(text, player.juego(), false);
    }
    if player.juego().pantalla != Pantalla::Inicio {
        state(text, player.juego())?;
    }
    Ok(())
}

/// How a game stands, as the lines that [`outcome`](super::outcome) reads. Empty if none has begun.
pub fn standing(player: &Player) -> Result<Vec<u8>> {
    let mut text = Vec::new();
    if player.outcome().is_some() {
        rows(&mut text, player.juego(), true);
        state(&mut text, player.juego())?;
    }
    Ok(text)
}

pub fn events(text: &mut Vec<u8>, events: &[Event]) -> Result<()> {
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

/// A colour above 9 has two digits, so only a note `with_colors` says where in its row it is.
fn rows(text: &mut Vec<u8>, juego: &Juego, with_colors: bool) {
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
        if with_colors {
            text.extend_from_slice(b"\n# colors");
            text.extend(
                tablacolor[row]
                    .iter()
                    .flat_map(|cell| format!(" {cell}").into_bytes()),
            );
        }
        text.push(b'\n');
    }
}

pub fn state(text: &mut Vec<u8>, juego: &Juego) -> Result<()> {
    write!(
        text,
        "state {} {}",
        juego.pieza.forma as u8, juego.pieza.giro
    )?;
    for Casilla { x, y } in juego.pieza.casillas {
        write!(text, " {x} {y}")?;
    }
    writeln!(text, " {}", juego.puntos)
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

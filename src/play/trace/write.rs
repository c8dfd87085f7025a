//! Writes the port's trace.

use crate::backstage::exchange::Standing;
use crate::backstage::{Lang, WIDTH};
use crate::juego::Pantalla;
use crate::play::game_file::{GameFile, Move};
use crate::play::{Cursor, Player, Port};
use crate::turtle::Point;
use crate::turtle::events::{Event, What};
use std::io::{Result, Write};
use std::ops::Range;
use std::sync::LazyLock;

/// Writes the trace as the game is played, so memory does not grow with the game.
pub fn write(port: &Port, game: &GameFile, out: &mut dyn Write) -> Result<Player> {
    let (mut player, mut cursor) = (Player::new(port, game), Cursor::default());
    let mut text = Vec::new();
    events(&mut text, player.events())?;
    while let Some(input) = cursor.step(&game.keys, &mut player) {
        self::input(&mut text, input, &player)?;
        if text.len() > 1 << 15 {
            out.write_all(&text)?;
            text.clear();
        }
    }
    match player.fault() {
        // A trace is the same in every language.
        Some(fault) => writeln!(text, "error {}", fault.message().get(Lang::En))?,
        None => writeln!(text, "end")?,
    }
    out.write_all(&text)?;
    out.flush().map(|()| player)
}

/// The lines for an input that `player` has just played.
pub fn input(text: &mut Vec<u8>, input: Move, player: &Player) -> Result<()> {
    match (input, input.odd_key()) {
        (_, Some(key)) => writeln!(text, "key <{}>", u32::from(key))?,
        (Move::Key(key), _) => writeln!(text, "key {key}")?,
        _ => writeln!(text, "fall")?,
    }
    events(text, player.events())?;
    if player.called("comienzo") || player.called("parapieza") {
        rows(text, player.standing(), false);
    }
    if player.standing().pantalla != Pantalla::Inicio && player.fault().is_none() {
        state(text, player.standing())?;
    }
    Ok(())
}

/// How a game stands, as the lines that [`outcome`](super::outcome) reads. Empty if none has begun.
#[cfg(feature = "window")]
pub fn standing(player: &Player) -> Result<Vec<u8>> {
    let mut text = Vec::new();
    if player.outcome().is_some() {
        rows(&mut text, player.standing(), true);
        state(&mut text, player.standing())?;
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
fn rows(text: &mut Vec<u8>, standing: &Standing, with_colors: bool) {
    let rows = standing.tabla.rows().enumerate().rev();
    for (cells, y) in rows.map(|(at, cells)| (cells, at as i32 + 1)) {
        let Some(last) = cells.iter().rposition(|&cell| cell != 0) else {
            continue;
        };
        let columns = 1..=WIDTH.max(last as i32 + 1);
        text.extend_from_slice(b"row ");
        number(text, y as u8);
        for table in [&standing.tabla, &standing.tablacolor] {
            text.push(b' ');
            columns
                .clone()
                .for_each(|x| number(text, table.get(x, y).unwrap_or(0)));
        }
        if with_colors {
            text.extend_from_slice(b"\n# colors");
            text.extend(columns.flat_map(|x| {
                format!(" {}", standing.tablacolor.get(x, y).unwrap_or(0)).into_bytes()
            }));
        }
        text.push(b'\n');
    }
}

pub fn state(text: &mut Vec<u8>, Standing { variables, .. }: &Standing) -> Result<()> {
    write!(
        text,
        "state {} {}",
        variables.get("pieza"),
        variables.get("giro")
    )?;
    for (x, y) in variables.squares() {
        write!(text, " {x} {y}")?;
    }
    writeln!(text, " {}", variables.get("puntos"))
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

/// A colour, a row or a cell.
fn number(text: &mut Vec<u8>, value: u8) {
    if value >= 10 {
        number(text, value / 10);
    }
    text.push(b'0' + value % 10);
}

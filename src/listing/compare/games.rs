//! The built-in games, and what the port does with a game that has blocked cells.

use crate::events::What;
use crate::juego::{Casilla, Dentro, Forma, Juego, Pieza};
use crate::listing::ucblogo::Scene;
use crate::script::{Board, GameFile, Input, Player, letter};
use anyhow::Result;

const FILES: [(&str, &str); 10] = [
    (
        "high-line",
        include_str!("../../../logo/games/high-line.game"),
    ),
    ("screens", include_str!("../../../logo/games/screens.game")),
    (
        "rotations",
        include_str!("../../../logo/games/rotations.game"),
    ),
    ("walls", include_str!("../../../logo/games/walls.game")),
    (
        "wall-top",
        include_str!("../../../logo/games/wall-top.game"),
    ),
    (
        "left-edge",
        include_str!("../../../logo/games/left-edge.game"),
    ),
    (
        "four-lines",
        include_str!("../../../logo/games/four-lines.game"),
    ),
    ("cascade", include_str!("../../../logo/games/cascade.game")),
    ("counter", include_str!("../../../logo/games/counter.game")),
    (
        "counter-easy",
        include_str!("../../../logo/games/counter-easy.game"),
    ),
];

/// A set of games that reaches every procedure and branch, each with its name.
pub fn built_in() -> Result<Vec<(String, Scene)>> {
    let mut games = Vec::new();
    for piece in Forma::TODAS {
        games.push((
            format!("blocked-{} (built in)", letter(piece)),
            blocked(piece),
        ));
    }
    for (number, cell) in (1..).zip(Pieza::new(Forma::O).casillas) {
        games.push((format!("no-room-{number} (built in)"), no_room(cell)));
    }
    for (name, text) in FILES {
        games.push((
            format!("{name} (built in)"),
            Scene::new(GameFile::parse(name, text)?),
        ));
    }
    Ok(games)
}

/// A game that is over at once, because one of the first piece's cells is taken.
fn no_room(cell: Casilla) -> Scene {
    let row = |y| std::array::from_fn(|x| u8::from(cell == Casilla { x: x as i32 + 2, y }));
    let board = Board::from_floor((2..=cell.y).map(row));
    Scene::new(GameFile {
        board,
        keys: b"1".into(),
        ..GameFile::new(vec![Forma::O])
    })
}

/// Tries each of a piece's turns five times: with a square on each cell that the turn needs, and
/// then with none. A turn that tests any wrong cell goes through where it should be refused.
///
/// No `board` could do this, since a turn often needs a cell that the piece itself is on. The O,
/// which has no turns, does the same for its steps to the left and right.
pub fn blocked(piece: Forma) -> Scene {
    let mut scene = Scene::new(GameFile {
        keys: b"1....".into(),
        ..GameFile::new(vec![piece])
    });
    let mut player = Player::play_through(&scene.game, |_| {});
    let keys = if piece == Forma::O { b"opop" } else { b"qqqq" };
    for &key in keys {
        player.apply(Input::Key(key));
        for cell in player.juego().pieza.casillas {
            scene.blocks.push((scene.game.keys.len(), cell));
            scene.game.keys.push(key);
        }
        scene.game.keys.push(key);
        if player.juego().pieza.giro == 0 && key != b'o' {
            break;
        }
    }
    scene
}

/// Whether a line of a trace is of a kind that [`outline`] writes.
pub fn is_in_outline(line: &str) -> bool {
    !["label ", "row ", "clear", "wait "]
        .iter()
        .any(|kind| line.starts_with(kind))
}

/// The calls, strokes and states of a scene made by [`blocked`]. `press` plays one key.
pub fn outline(scene: &Scene, mut press: impl FnMut(&mut Juego, u8)) -> String {
    let player = Player::new(&scene.game);
    let (mut juego, mut events) = (player.juego().clone(), Vec::new());
    let mut text = String::from("call inicio\n");
    for (at, &key) in scene.game.keys.iter().enumerate() {
        text += &if key == b'.' {
            "fall\n".into()
        } else {
            format!("key {}\n", char::from(key))
        };
        let set = |juego: &mut Juego, cell: Option<Casilla>, to| {
            cell.map(|cell| juego.tabla.mdsetitem(cell, to))
        };
        set(&mut juego, scene.block_at(at), Dentro::Parado);
        press(&mut juego, key);
        set(&mut juego, scene.block_at(at), Dentro::Vacio);
        juego.tortuga.log().drain_into(&mut events);
        text.extend(events.iter().filter_map(|event| line(&event.what)));
        let now = juego.variables();
        let squares = now.squares.map(|(x, y)| format!("{x} {y}")).join(" ");
        text += &format!(
            "state {} {} {squares} {}\n",
            now.pieza, now.giro, now.puntos
        );
    }
    text + "end\n"
}

/// Plays one key of a game file, other than `!`, in the port.
pub fn press(juego: &mut Juego, key: u8) {
    if key == b'.' {
        juego.contador = 1;
        juego.juego(None);
    } else {
        juego.pulsa(key.into());
    }
}

fn line(what: &What) -> Option<String> {
    match what {
        What::Call(name) if *name != "juego" => Some(format!("call {name}\n")),
        What::Line(stroke) => {
            let ends = [stroke.from, stroke.to].map(|point| point.tenths());
            let [from, to] =
                ends.map(|(x, y)| format!("{:.1} {:.1}", x as f64 / 10.0, y as f64 / 10.0));
            Some(format!("line {from} {to} {}\n", stroke.color.number()))
        }
        _ => None,
    }
}

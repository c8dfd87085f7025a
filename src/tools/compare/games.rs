//! The built-in games, and what the port does with a game that has blocked cells.

use crate::juego::{Casilla, Dentro, Forma, Juego, Pieza};
use crate::tools::game_file::{Board, GameFile, letter};
use crate::tools::listing::tracer::Experiment;
use crate::tools::message::Result;
use crate::tools::play::{Input, Player, trace};

macro_rules! files {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../logo/games/", $name, ".game")))),*]
    };
}

const FILES: [(&str, &str); 10] = files!(
    "high-line",
    "screens",
    "rotations",
    "walls",
    "wall-top",
    "left-edge",
    "four-lines",
    "cascade",
    "counter",
    "counter-easy"
);

/// A set of games that reaches every procedure and branch, each with its name.
pub fn built_in() -> Result<Vec<(String, Experiment)>> {
    let mut games = Vec::new();
    for piece in Forma::TODAS {
        games.push((format!("blocked-{}", letter(piece)), blocked(piece)));
    }
    for (number, cell) in (1..).zip(Pieza::new(Forma::O).casillas) {
        games.push((format!("no-room-{number}"), no_room(cell)));
    }
    for (name, text) in FILES {
        games.push((name.into(), Experiment::new(GameFile::parse(name, text)?)));
    }
    Ok(games)
}

/// A game that is over at once, because one of the first piece's cells is taken.
fn no_room(cell: Casilla) -> Experiment {
    let row = |y| std::array::from_fn(|x| u8::from(cell == Casilla { x: x as i32 + 2, y }));
    let board = Board::from_floor((2..=cell.y).map(row));
    Experiment::new(GameFile {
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
pub fn blocked(piece: Forma) -> Experiment {
    let mut experiment = Experiment::new(GameFile {
        keys: b"1....".into(),
        ..GameFile::new(vec![piece])
    });
    let mut player = Player::play_through(&experiment.game, |_| {});
    let keys = if piece == Forma::O { b"opop" } else { b"qqqq" };
    for &key in keys {
        player.apply(Input::Key(key));
        for cell in player.juego().pieza.casillas {
            experiment.blocks.push((experiment.game.keys.len(), cell));
            experiment.game.keys.push(key);
        }
        experiment.game.keys.push(key);
        if player.juego().pieza.giro == 0 && key != b'o' {
            break;
        }
    }
    experiment
}

/// Whether a line of a trace is of a kind that [`outline`] writes.
pub fn is_in_outline(line: &str) -> bool {
    !["label ", "row ", "clear", "wait "]
        .iter()
        .any(|kind| line.starts_with(kind))
}

/// The calls, strokes and states of a experiment made by [`blocked`]. `press` plays one key.
pub fn outline(experiment: &Experiment, mut press: impl FnMut(&mut Juego, u8)) -> String {
    let player = Player::new(&experiment.game);
    let (mut juego, mut events) = (player.juego().clone(), Vec::new());
    let mut text = Vec::from("call inicio\n");
    for (at, &key) in experiment.game.keys.iter().enumerate() {
        text.extend(match key {
            b'.' => b"fall\n".to_vec(),
            _ => [b"key ", &[key, b'\n'][..]].concat(),
        });
        let set = |juego: &mut Juego, cell: Option<Casilla>, to| {
            cell.map(|cell| juego.tabla.mdsetitem(cell, to))
        };
        set(&mut juego, experiment.block_at(at), Dentro::Parado);
        press(&mut juego, key);
        set(&mut juego, experiment.block_at(at), Dentro::Vacio);
        juego.tortuga.log().drain_into(&mut events);
        // Writing to memory cannot fail.
        let _ = trace::events(&mut text, &events).and(trace::state(&mut text, &juego));
    }
    let text = String::from_utf8_lossy(&text) + "end\n";
    text.split_inclusive('\n')
        .filter(|line| is_in_outline(line))
        .collect()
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

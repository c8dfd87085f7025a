//! The built-in games, and what the port does with a game that has blocked cells.

use crate::backstage::HEIGHT;
use crate::backstage::exchange::Request;
use crate::juego::Casilla;
use crate::play::game_file::{Board, GameFile, Move, letter};
use crate::play::{Player, Port, trace};
use crate::ucblogo::tracer::Experiment;
use crate::words::message::Result;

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
pub fn built_in(port: &Port) -> Result<Vec<(String, Experiment)>> {
    let mut games = Vec::new();
    for &piece in port.pieces() {
        games.push((format!("blocked-{}", letter(piece)), blocked(port, piece)));
    }
    let first = Player::play_through(port, &started(0, "1"), |_| {});
    for (number, (x, y)) in (1..).zip(first.standing().variables.squares()) {
        games.push((format!("no-room-{number}"), no_room(Casilla { x, y })));
    }
    for (name, text) in FILES {
        games.push((name.into(), Experiment::new(GameFile::parse(name, text)?)));
    }
    Ok(games)
}

fn started(piece: u8, keys: &str) -> GameFile {
    GameFile {
        keys: Move::all(keys),
        ..GameFile::new(vec![piece])
    }
}

/// A game that is over at once, because one of the first piece's cells is taken.
fn no_room(cell: Casilla) -> Experiment {
    let row = |y| std::array::from_fn(|x| u8::from(cell == Casilla { x: x as i32 + 2, y }));
    let board = Board::from_floor((2..=cell.y.min(HEIGHT)).map(row));
    Experiment::new(GameFile {
        board,
        ..started(0, "1")
    })
}

/// Tries each of a piece's turns five times: with a square on each cell that the turn needs, and
/// then with none. A turn that tests any wrong cell goes through where it should be refused.
///
/// No `board` could do this, since a turn often needs a cell that the piece itself is on. The O,
/// which has no turns, does the same for its steps to the left and right.
pub fn blocked(port: &Port, piece: u8) -> Experiment {
    let mut experiment = Experiment::new(started(piece, "1...."));
    let mut player = Player::play_through(port, &experiment.game, |_| {});
    let keys = if piece == 0 { "opop" } else { "qqqq" };
    for key in Move::all(keys) {
        player.apply(key);
        for (x, y) in player.standing().variables.squares() {
            experiment
                .blocks
                .push((experiment.game.keys.len(), Casilla { x, y }));
            experiment.game.keys.push(key);
        }
        experiment.game.keys.push(key);
        if player.standing().variables.get("giro") == 0 && key != Move::Key('o') {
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

/// The calls, strokes and states of an experiment made by [`blocked`], from a new player.
pub fn outline(experiment: &Experiment, mut player: Player) -> String {
    let mut text = Vec::from("call inicio\n");
    for (at, &key) in experiment.game.keys.iter().enumerate() {
        let cell = experiment.block_at(at);
        cell.inspect(|&cell| player.ask(Request::Block(cell, true)));
        player.apply(key);
        // Writing to memory cannot fail.
        let _ = trace::input(&mut text, key, &player);
        cell.inspect(|&cell| player.ask(Request::Block(cell, false)));
    }
    let text = String::from_utf8_lossy(&text) + "end\n";
    text.split_inclusive('\n')
        .filter(|line| is_in_outline(line))
        .collect()
}

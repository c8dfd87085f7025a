//! What holds for every game, tried on seeded random ones.

use super::game_file::{Board, GameFile, Move, Written};
use super::{Player, grid, trace};
use crate::juego::Pantalla;
use crate::play::Port;
use crate::turtle::{Canvas, Color};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Random keys on a nearly full random board, so that lines, cascades and game over all happen.
pub fn games() -> impl Strategy<Value = GameFile> {
    let cell = prop_oneof![1 => Just(0), 6 => 1..=9_u8];
    let rows = prop::collection::vec(prop::array::uniform10(cell), 0..=25);
    let pieces = prop::collection::vec(0..7_u8, 1..9);
    let moves = [
        "o", "p", "q", "Q", "ooooo", "ppppppp", "qq", ".", "!", "!", "1", "2", "~",
    ];
    let keys = prop::collection::vec(prop::sample::select(moves.to_vec()), 0..40);
    (rows, pieces, keys).prop_map(|(rows, pieces, keys)| GameFile {
        board: Board::from_floor(rows),
        keys: Move::all(&format!("1{}", keys.concat())),
        ..GameFile::new(pieces)
    })
}

fn settled(player: &Player) -> u32 {
    player
        .standing()
        .tabla
        .rows()
        .flatten()
        .filter(|&&cell| cell == 6)
        .count() as u32
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_keys_play_to_the_end(game in games(), keys in "[12opqOPQ.!]{0,60}[!-~]{0,60}") {
        let mut text = Vec::new();
        trace::write(&Port::built_in(), &GameFile { keys: Move::all(&keys), ..game }, &mut text).unwrap();
        prop_assert!(text.ends_with(b"\nend\n"));
    }

    #[test]
    fn squares_are_conserved(game in games()) {
        let mut laid = game.board.squares().len() as u32;
        let mut entered = 0;
        Player::play_through(&Port::built_in(), &game, |player| {
            if player.called("comienzo") {
                entered = std::mem::take(&mut laid);
            }
            if player.called("parapieza") {
                entered += 4;
            }
            // A line takes 10 squares and gives 10 points.
            assert_eq!(settled(player) + player.standing().variables.get("puntos") as u32, entered);
        });
    }

    #[test]
    fn the_canvas_shows_the_tables_and_the_piece_and_nothing_else(game in games()) {
        let mut canvas = Canvas::default();
        Player::play_through(&Port::built_in(), &game, |player| {
            canvas.apply(player.events());
            let juego = player.standing();
            if juego.pantalla == Pantalla::Inicio {
                return assert!(canvas.strokes().is_empty());
            }
            let (tabla, tablacolor) = (&juego.tabla, &juego.tablacolor);
            let mut squares = 0;
            for (x, y) in (1..=15).flat_map(|x| (1..=30).map(move |y| (x, y))) {
                let falling = player.in_play() && juego.variables.squares().contains(&(x, y));
                let expected = match tabla.get(x, y).unwrap() {
                    _ if falling => Color::from_number(juego.variables.get("c") as u8),
                    5 => Some(Color::Grey),
                    6 => Color::from_number(tablacolor.get(x, y).unwrap()),
                    _ => None,
                };
                assert_eq!(grid::square(&canvas, x, y), expected, "cell {x},{y}");
                squares += usize::from(expected.is_some());
            }
            assert_eq!(grid::squares(&canvas).len(), squares);
            // Four sides and two diagonals each.
            assert_eq!(canvas.strokes().len(), squares * 6);
            assert!(canvas.labels().len() <= 4);
        });
    }

    #[test]
    fn a_recording_is_whole_after_every_key(mut game in games(), typed in "[.!#ñ «»0-9x]{0,9}", added in 7..=255_u8) {
        game.keys.extend(typed.chars().map(Move::Key));
        game.pieces.push(added);
        let (mut written, mut text) = (Written::default(), String::new());
        for count in 0..=game.keys.len() {
            let so_far = GameFile { keys: game.keys[..count].to_vec(), ..game.clone() };
            text += &written.advance(&so_far, count * 3);
            let read = GameFile::parse("recorded", &text).unwrap();
            prop_assert_eq!((&read.keys, &read.board), (&so_far.keys, &so_far.board));
            prop_assert!(read.pieces.len() > count * 3);
            prop_assert!(read.pieces.iter().zip(game.pieces.iter().cycle()).all(|(a, b)| a == b));
        }
    }
}

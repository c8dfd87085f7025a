use super::games::outline;
use super::*;
use crate::backstage::exchange::{Request, Standing};
use crate::backstage::{PROCEDURES, is_turn};
use crate::juego::Juego;
use crate::play::engine::Engine;
use crate::play::game_file::GameFile;
use crate::play::{Fault, Player, Port, deal, trace};
use crate::turtle::events::{Event, Log};
use crate::words::message::Result;

fn built_in_traces() -> String {
    let mut traces = Vec::new();
    for (_, experiment) in built_in(&Port::built_in()).unwrap() {
        trace::write(&Port::built_in(), &experiment.game, &mut traces).unwrap();
    }
    String::from_utf8(traces).unwrap()
}

#[test]
fn the_built_in_games_reach_every_procedure() {
    let traces = built_in_traces();
    // A trace has no line for `juego`, but only `juego` takes a fall.
    assert!(traces.contains("\nfall\n"));
    for name in PROCEDURES.into_iter().filter(|&name| name != "juego") {
        assert!(traces.contains(&format!("call {name}\n")), "{name}");
    }
}

/// A turn that states its offsets twice, as the original's do, with a slip in one of the halves.
#[derive(Clone)]
struct Mutant {
    juego: Juego,
    turn: &'static str,
    in_tested_half: bool,
    square: usize,
    slip: (i32, i32),
}

impl Engine for Mutant {
    fn fork(&self) -> Box<dyn Engine> {
        Box::new(self.clone())
    }

    fn ask(&mut self, request: Request, events: &mut Vec<Event>) -> Result<Standing, Fault> {
        let juego = &mut self.juego;
        let (pieza, giro) = (juego.pieza.forma as u8, juego.pieza.giro);
        if request != Request::Key('q')
            || self.turn != format!("p{pieza}{}", char::from(b'a' + giro))
        {
            return juego.ask(request, events);
        }
        // The true offsets are read off a turn in a game that has no walls yet.
        let mut free = Juego::dealt(&deal(&GameFile::new(vec![0])), Log::default());
        free.pieza = juego.pieza;
        free.girar(free.pieza.casillas);
        let (mut tested, mut moved) = (free.pieza, free.pieza);
        let wrong = if self.in_tested_half {
            &mut tested
        } else {
            &mut moved
        };
        wrong.casillas[self.square].x += self.slip.0;
        wrong.casillas[self.square].y += self.slip.1;
        juego.copia();
        juego.borrapieza();
        let _calls = [juego.call("girar"), juego.call(self.turn)];
        if !juego.choque(tested.casillas) {
            juego.pieza = moved;
        }
        juego.pintapieza();
        juego.tortuga.log().drain_into(events);
        Ok(juego.standing())
    }
}

#[test]
fn every_slip_in_either_half_of_every_turn_is_blamed_on_that_turn() {
    let mut caught = 0;
    for turn in PROCEDURES.into_iter().filter(|name| is_turn(name)) {
        let (_, experiment) =
            &built_in(&Port::built_in()).unwrap()[usize::from(turn.as_bytes()[1] - b'0')];
        let port = outline(experiment, Player::new(&Port::built_in(), &experiment.game));
        let port: Vec<_> = port.lines().collect();
        let blamed = |in_tested_half, square, slip| {
            let mutant = Mutant {
                juego: Juego::dealt(&deal(&experiment.game), Log::default()),
                turn,
                in_tested_half,
                square,
                slip,
            };
            let logo = outline(experiment, Player::of(&Port::built_in(), Box::new(mutant)));
            match judge(
                &Port::built_in(),
                experiment,
                &port,
                &logo.lines().collect::<Vec<_>>(),
                None,
                &mut Agreed::default(),
            ) {
                Comparison::Different(difference) => Some(difference.procedure),
                _ => None,
            }
        };
        assert_eq!(blamed(true, 0, (0, 0)), None, "{turn} without a slip");
        for (half, square) in [true, false]
            .into_iter()
            .flat_map(|half| (0..4).map(move |square| (half, square)))
        {
            for slip in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
                assert_eq!(
                    blamed(half, square, slip).as_deref(),
                    Some(turn),
                    "tested: {half}, square {square}, {slip:?}"
                );
                caught += 1;
            }
        }
    }
    assert_eq!(caught, 18 * 8 * 2 * 2);
}

#[test]
fn only_the_one_move_at_the_left_wall_is_the_known_departure() {
    let before = |state| [state, "key o", "call tecla_o", "call choque"];
    let error = ["error item doesn't like 0 as input in mditem"];
    assert!(is_known_departure(
        &before("state 2 2 2 25 2 26 2 27 1 27 0"),
        &error
    ));
    assert!(!is_known_departure(
        &before("state 2 2 2 20 2 21 2 22 1 22 0"),
        &error
    ));
    assert!(!is_known_departure(
        &before("state 2 2 2 25 2 26 2 27 1 27 0"),
        &["error c1 has no value in choque"]
    ));
}

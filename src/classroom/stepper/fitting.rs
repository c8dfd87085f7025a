//! Fits a scene, which was written for our game, to a student's.

use crate::play::alignment::{self, Aligned};
use crate::play::game_file::GameFile;
use crate::play::{Player, Port};
use crate::turtle::events::What;

/// The keys that tell the scene's story in this game, and true; or else the nearest, and false.
pub fn fit(port: &Port, game: GameFile) -> (Aligned, bool) {
    let mut first = None;
    Player::play_through(port, &game, |player| {
        first = first.or_else(|| player.outcome()?.piece);
    });
    let shift = first.and_then(|cells| alignment::shift((game.pieces[0], cells)));
    let walked = alignment::aligned(&game, shift.unwrap_or(0), &[]);
    let added = Vec::new();
    let plain = Aligned { game, added };
    let ours = story(&Port::built_in(), &plain);
    // Some scenes go the same way in any column, and a pile that is to end the game must stay under
    // the new pieces.
    if story(port, &plain) == ours {
        return (plain, true);
    }
    let is_alike = story(port, &walked) == ours;
    (walked, is_alike)
}

/// What each of the scene's own inputs leads to, leaving out colours and columns. The strokes count
/// only in a scene that is about the turtle.
fn story(port: &Port, Aligned { game, added }: &Aligned) -> Vec<impl PartialEq + use<>> {
    let shown = game.note("show");
    let is_about_turtle = shown.is_some_and(|(_, panels)| panels.contains("turtle"));
    let (mut story, mut inputs) = (Vec::new(), 0..);
    Player::play_through(port, game, |player| {
        if inputs.next().is_some_and(|input| added.contains(&input)) {
            return;
        }
        story.push(player.outcome().map(|outcome| {
            let rows = outcome.board.rows().iter();
            let squares = rows.map(|row| row.iter().filter(|&&color| color != 0).count());
            let heights = outcome.piece.map(|cells| cells.map(|(_, y)| y));
            let moves = (player.called("borrapieza"), player.in_play());
            let events = player.events().iter();
            let strokes = events.filter(|it| is_about_turtle && matches!(it.what, What::Line(_)));
            (
                Vec::from_iter(squares),
                heights,
                moves,
                outcome.points,
                strokes.count(),
            )
        }));
    });
    story
}

#[cfg(test)]
mod tests {
    use super::super::{Demo, SCENES, Scene};
    use super::*;
    use crate::backstage::exchange::{Request, Standing};
    use crate::juego::Juego;
    use crate::play::Fault;
    use crate::play::engine::Engine;
    use crate::source::embedded::JUEGO_FILES;
    use crate::turtle::events::{Event, Log};

    /// Our game, with each new piece moved by this offset.
    #[derive(Clone)]
    struct Moved(Juego, i32, i32);

    impl Engine for Moved {
        fn ask(&mut self, request: Request, events: &mut Vec<Event>) -> Result<Standing, Fault> {
            let Self(juego, right, up) = self;
            if juego.azar.drawn() < juego.ask(request, events)?.drawn {
                juego.pieza.casillas = juego.pieza.casillas.map(|it| it.mas(*right, *up));
            }
            Ok(juego.standing())
        }

        fn fork(&self) -> Box<dyn Engine> {
            Box::new(self.clone())
        }
    }

    fn demo(scene: &Scene, right: i32, up: i32) -> Demo {
        let begin = move |deal: &_, _| -> Box<dyn Engine> {
            Box::new(Moved(Juego::dealt(deal, Log::detailed()), right, up))
        };
        let port = Port::new(
            Box::new(begin),
            Vec::from_iter(0..7),
            JUEGO_FILES.into(),
            None,
        );
        scene.demo(&port, 0)
    }

    #[test]
    fn in_any_column_a_scene_opens_at_the_same_step_over_the_same_well() {
        for name in ["giros", "choque", "linea", "cascada", "muro"] {
            let facts = |right| {
                let demo = demo(Scene::named(name).unwrap(), right, 0);
                let piece = demo.tour.moment().state.variables.squares();
                (
                    demo.caveat,
                    demo.tour.position().1,
                    demo.tour.moment().state.tables,
                    piece,
                )
            };
            assert_eq!([facts(1), facts(-2)], [facts(0), facts(0)], "{name}");
        }
        assert!(SCENES.iter().all(|it| demo(it, 0, 0).caveat.is_none()));
    }

    #[test]
    fn a_scene_that_goes_otherwise_says_so_and_asks_only_if_it_reaches_its_moment() {
        let lower = demo(Scene::named("linea").unwrap(), 0, -3);
        assert!(lower.caveat.is_some() && lower.question.is_some());
        let missed = demo(Scene::named("cascada").unwrap(), 1, -3);
        assert!(missed.caveat.is_some() && missed.question.is_none());
        assert!(!missed.tour.is_at_start_screen());
    }
}

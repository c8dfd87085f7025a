//! Plays a game file and shows each moment worth a frame.
//!
//! The LOGO game runs a whole cascade within one key, so its moments are cut from its events.

use crate::backstage::{Lang, Numbers};
use crate::juego::Pantalla;
use crate::pascal::Console;
use crate::play::game_file::{GameFile, Move, Rules};
use crate::play::{Cursor, PascalPlayer, Player, Port, Screen, Tables};
use crate::turtle::Canvas;
use crate::turtle::events::{Event, What};
use std::time::Duration;

/// How long an animation rests between two keys.
const KEY_PAUSE: Duration = Duration::from_millis(120);

/// One moment of a game.
pub struct Shot<'a> {
    pub screen: Screen<'a>,
    /// The start screen and the Pascal game have none.
    pub tables: Option<&'a Tables>,
    /// The port whose tables they are.
    pub port: &'a Port,
}

/// What has just happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// A key or a fall has been played, and this long passes before the next.
    Input(Duration),
    /// `haylinea` is about to remove a row.
    RowFull,
    RowGone,
    /// `caehasta` has moved one square.
    SquareFell,
    /// `caer` has ended.
    AllFell,
}

impl Cause {
    /// How long an animation rests on it.
    pub fn pause(self) -> Duration {
        match self {
            Self::Input(pause) => pause,
            Self::RowFull | Self::RowGone | Self::AllFell => Duration::from_millis(350),
            Self::SquareFell => Duration::from_millis(50),
        }
    }
}

/// Shows the moment when the keys run out.
pub fn last<T>(port: &Port, game: &GameFile, lang: Lang, show: impl FnOnce(&Shot) -> T) -> T {
    if game.rules != Rules::Logo {
        let mut last = Console::default();
        PascalPlayer::play_through(game, lang, |picture, _| last = picture);
        return show(&console(port, &last));
    }
    let mut screen = ScreenState::new(port);
    let player = Player::play_through(port, game, |player| {
        _ = screen.canvas.apply(player.events())
    });
    screen.tables = Tables::of(player.standing());
    show(&screen.shot(player.standing().pantalla))
}

/// Shows every moment in order: at least one.
pub fn play(port: &Port, game: &GameFile, lang: Lang, show: &mut dyn FnMut(&Shot, Cause)) {
    match game.rules {
        Rules::Logo => play_logo(port, game, show),
        Rules::Pascal { .. } => play_pascal(port, game, lang, show),
    }
}

fn play_pascal(port: &Port, game: &GameFile, lang: Lang, show: &mut dyn FnMut(&Shot, Cause)) {
    PascalPlayer::play_through(game, lang, |picture, wait| {
        let pause = if wait == 0 {
            KEY_PAUSE
        } else {
            Duration::from_millis(wait)
        };
        show(&console(port, &picture), Cause::Input(pause));
    });
}

fn console<'a>(port: &'a Port, console: &'a Console) -> Shot<'a> {
    Shot {
        screen: Screen::Console(console),
        tables: None,
        port,
    }
}

/// The opening screen is left out if a game follows.
fn play_logo(port: &Port, game: &GameFile, show: &mut dyn FnMut(&Shot, Cause)) {
    let mut player = Player::detailed(port, game);
    let (mut screen, mut cursor) = (ScreenState::new(port), Cursor::default());
    loop {
        screen.follow(player.events(), show);
        let next = cursor.peek(&game.keys, &player);
        let pause = match next {
            _ if !player.in_play() => Duration::from_secs(2),
            _ if player.called("comienzo") => Duration::from_millis(800),
            Some(Move::Drop) => Duration::from_millis(30),
            Some(Move::Fall) => Duration::from_millis(200),
            _ => KEY_PAUSE,
        };
        if player.standing().drawn > 0 || next.is_none() {
            show(
                &screen.shot(player.standing().pantalla),
                Cause::Input(pause),
            );
        }
        if cursor.step(&game.keys, &mut player).is_none() {
            return;
        }
    }
}

/// The LOGO game's picture and tables, as its events have left them.
struct ScreenState<'a> {
    port: &'a Port,
    canvas: Canvas,
    tables: Tables,
}

impl<'a> ScreenState<'a> {
    fn new(port: &'a Port) -> Self {
        Self {
            port,
            canvas: Canvas::default(),
            tables: Tables::default(),
        }
    }

    fn shot(&self, pantalla: Pantalla) -> Shot<'_> {
        Shot {
            screen: Screen::Turtle(&self.canvas, pantalla),
            tables: (pantalla != Pantalla::Inicio).then_some(&self.tables),
            port: self.port,
        }
    }

    /// Takes in the events of one input, and shows the steps of any cascade among them.
    fn follow(&mut self, events: &[Event], show: &mut dyn FnMut(&Shot, Cause)) {
        // Each procedure in progress, with `tabla` as it found it.
        let mut calls: Vec<(&str, Numbers)> = Vec::new();
        for event in events {
            self.canvas.apply(std::slice::from_ref(event));
            self.tables.follow(&event.what);
            let mut cause = None;
            match event.what {
                What::Call(name) => {
                    calls.push((name, self.tables.tabla.clone()));
                    cause = (name == "haylinea").then_some(Cause::RowFull);
                }
                // The last screen's own wait is the pause after its input.
                What::Wait(sixtieths) if calls.last().is_none_or(|(name, _)| *name != "fin") => {
                    cause = Some(Cause::Input(Duration::from_secs(sixtieths.into()) / 60));
                }
                What::Return => {
                    cause = match calls.pop() {
                        Some((_, before)) if before == self.tables.tabla => None,
                        Some(("haylinea", _)) => Some(Cause::RowGone),
                        Some(("caehasta", _)) => Some(Cause::SquareFell),
                        Some(("caer", _)) => Some(Cause::AllFell),
                        _ => None,
                    }
                }
                _ => {}
            }
            if let Some(cause) = cause {
                show(&self.shot(Pantalla::Partida), cause);
            }
        }
    }
}

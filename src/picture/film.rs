//! Plays a game file and shows each moment worth a frame.
//!
//! The LOGO game runs a whole cascade within one key, so its moments are cut from its events.

use super::drawing::Rgb;
use crate::backstage::{HEIGHT, WIDTH};
use crate::events::{Cell, Event, Log, What};
use crate::juego::Pantalla;
use crate::lang::Lang;
use crate::live::logo_bounds;
use crate::pascal;
use crate::script::{Cursor, GameFile, Player, Rules};
use crate::theme::Theme;
use crate::turtle::{Bounds, Canvas, Color};
use std::time::Duration;

/// How long an animation rests between two keys.
const KEY_PAUSE: Duration = Duration::from_millis(120);

/// A table as LOGO's numbers, row 1 first.
pub type Numbers = [[u8; WIDTH as usize]; HEIGHT as usize];

#[derive(Default)]
pub struct Tables {
    pub tabla: Numbers,
    pub tablacolor: Numbers,
}

pub struct Moment<'a> {
    pub canvas: &'a Canvas,
    pub bounds: Bounds,
    pub ink: fn(Theme, Color) -> Rgb,
    /// The start screen and the Pascal game have none.
    pub tables: Option<&'a Tables>,
}

/// What has just happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Beat {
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

impl Beat {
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
pub fn last<T>(game: &GameFile, lang: Lang, show: impl FnOnce(&Moment) -> T) -> T {
    if game.rules != Rules::Logo {
        let (canvas, bounds) = pascal::picture(game, lang);
        return show(&console(&canvas, bounds));
    }
    let mut screen = Screen::default();
    let player = Player::play_through(game, |player| _ = screen.canvas.apply(player.events()));
    screen.tables = Tables {
        tabla: player.juego().tabla.numbers(),
        tablacolor: player.juego().tablacolor.numbers(),
    };
    show(&screen.moment(player.juego().pantalla))
}

/// Shows every moment in order: at least one.
pub fn play(game: &GameFile, lang: Lang, show: &mut dyn FnMut(&Moment, Beat)) {
    match game.rules {
        Rules::Logo => play_logo(game, show),
        Rules::Pascal { .. } => play_pascal(game, lang, show),
    }
}

fn play_pascal(game: &GameFile, lang: Lang, show: &mut dyn FnMut(&Moment, Beat)) {
    let (mut player, mut canvas) = (pascal::Player::of_file(game, lang), Canvas::default());
    let mut keys = game.keys.iter();
    loop {
        for frame in player.take_frames() {
            canvas.apply(&frame.events);
            let pause = if frame.wait.is_zero() {
                KEY_PAUSE
            } else {
                frame.wait
            };
            show(&console(&canvas, pascal::BOUNDS), Beat::Input(pause));
        }
        match keys.next() {
            Some(&key) if player.screen() == pascal::Ekran::Gra => player.play(key),
            _ => return,
        }
    }
}

fn console(canvas: &Canvas, bounds: Bounds) -> Moment<'_> {
    Moment {
        canvas,
        bounds,
        ink: pascal::ink,
        tables: None,
    }
}

/// The opening screen is left out if a game follows.
fn play_logo(game: &GameFile, show: &mut dyn FnMut(&Moment, Beat)) {
    let mut player = Player::reporting_to(Log::detailed(), game);
    let (mut screen, mut cursor) = (Screen::default(), Cursor::default());
    loop {
        screen.follow(player.events(), show);
        let next = cursor.peek(&game.keys, &player);
        let pause = match next {
            _ if !player.in_play() => Duration::from_secs(2),
            _ if player.called("comienzo") => Duration::from_millis(800),
            Some(b'!') => Duration::from_millis(30),
            Some(b'.') => Duration::from_millis(200),
            _ => KEY_PAUSE,
        };
        if player.juego().azar.drawn() > 0 || next.is_none() {
            show(&screen.moment(player.juego().pantalla), Beat::Input(pause));
        }
        if cursor.step(&game.keys, &mut player).is_none() {
            return;
        }
    }
}

/// The LOGO game's picture and tables, as its events have left them.
#[derive(Default)]
struct Screen {
    canvas: Canvas,
    tables: Tables,
}

impl Screen {
    fn moment(&self, pantalla: Pantalla) -> Moment<'_> {
        Moment {
            canvas: &self.canvas,
            bounds: logo_bounds(pantalla),
            ink: Theme::rgb,
            tables: (pantalla != Pantalla::Inicio).then_some(&self.tables),
        }
    }

    /// Takes in the events of one input, and shows the steps of any cascade among them.
    fn follow(&mut self, events: &[Event], show: &mut dyn FnMut(&Moment, Beat)) {
        // Each procedure in progress, with `tabla` as it found it.
        let mut calls: Vec<(&str, Numbers)> = Vec::new();
        for event in events {
            self.canvas.apply(std::slice::from_ref(event));
            let mut beat = None;
            match event.what {
                What::Clear => self.tables = Tables::default(),
                What::Write(cell) => self.write(cell),
                What::Call(name) => {
                    calls.push((name, self.tables.tabla));
                    beat = (name == "haylinea").then_some(Beat::RowFull);
                }
                What::Return => {
                    beat = match calls.pop() {
                        Some((_, before)) if before == self.tables.tabla => None,
                        Some(("haylinea", _)) => Some(Beat::RowGone),
                        Some(("caehasta", _)) => Some(Beat::SquareFell),
                        Some(("caer", _)) => Some(Beat::AllFell),
                        _ => None,
                    }
                }
                _ => {}
            }
            if let Some(beat) = beat {
                show(&self.moment(Pantalla::Partida), beat);
            }
        }
    }

    fn write(&mut self, cell: Cell) {
        let table = match cell.table {
            "tabla" => &mut self.tables.tabla,
            _ => &mut self.tables.tablacolor,
        };
        table[cell.y as usize - 1][cell.x as usize - 1] = cell.value;
    }
}

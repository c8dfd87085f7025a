//! The page's two games, each in a [`Session`] as on the desktop.

use super::{Reply, unknown};
use crate::backstage::Lang;
use crate::book::drawing;
use crate::juego::Pantalla;
use crate::picture::film::Shot;
use crate::picture::{Drawing, Style};
use crate::play::game_file::{GameFile, Rules, Written};
use crate::play::live::clock::Instant;
use crate::play::live::{Game, Key, LogoGame, PascalGame, Session};
use crate::play::theme::Theme;
use crate::play::{Port, Screen};
use crate::words::message::{Message, Result, message};
use crate::words::quote::excerpt;

const NOT_BEGUN: Message = Message::new(
    "Aún no ha pasado nada: empieza una partida.",
    "Nothing has happened yet: start a game.",
);

#[derive(Default)]
pub struct Games {
    logo: Option<Session>,
    pascal: Option<Session>,
}

impl Games {
    /// Does one thing to a game, and answers with how it stands.
    pub fn obey(&mut self, which: &str, wish: &[&str], now: Instant, lang: Lang) -> Result<Reply> {
        let is_logo = which == "logo";
        let slot = if is_logo {
            &mut self.logo
        } else {
            &mut self.pascal
        };
        if let ["new", seed] = wish {
            let seed = seed_of(seed)?;
            *slot = match is_logo {
                true => started(
                    LogoGame::new(
                        &Port::built_in(),
                        GameFile::new(Port::built_in().seeded_pieces(seed)),
                    ),
                    now,
                ),
                false => started(PascalGame::new(seed, 1, 0, lang), now),
            };
        }
        let session = slot.as_mut().ok_or(NOT_BEGUN)?;
        session.advance(now);
        match *wish {
            ["key", name] => session.press(key(name)?, now),
            ["leave"] => session.focus_lost(now),
            ["pause"] => session.pause(now),
            ["save"] => {
                let (game, drawn) = history(session)?;
                return Ok(vec![(
                    "text",
                    Written::default().advance(game, drawn) + "\n",
                )]);
            }
            _ => {}
        }
        Ok(view(session, now, lang))
    }

    /// Returns which game the file is for.
    pub fn replay(&mut self, game: GameFile, now: Instant, lang: Lang) -> &'static str {
        if game.rules == Rules::Logo {
            self.logo = started(LogoGame::replay(&Port::built_in(), game), now);
            "logo"
        } else {
            self.pascal = started(PascalGame::replay(game, lang), now);
            "pascal"
        }
    }

    /// Hands the LOGO game to the player, paused, after the keys of `game`.
    pub fn play_on(&mut self, game: GameFile, now: Instant) {
        if let Some(session) = &mut self.logo {
            session.replace(Box::new(LogoGame::new(&Port::built_in(), game)), now);
        }
    }

    /// The LOGO game so far.
    pub fn played(&self) -> Result<GameFile> {
        Ok(history(self.logo.as_ref().ok_or(NOT_BEGUN)?)?.0.clone())
    }
}

fn started(game: impl Game + 'static, now: Instant) -> Option<Session> {
    let mut session = Session::new(Box::new(game), 1.0, None);
    session.start(now);
    Some(session)
}

fn history(session: &Session) -> Result<(&GameFile, usize)> {
    let history = session.game().history();
    history
        .filter(|(game, _)| !game.keys.is_empty())
        .ok_or(NOT_BEGUN)
}

fn seed_of(word: &str) -> Result<u64> {
    word.trim().parse().map_err(|_| {
        let (word, most) = (excerpt(word), u64::MAX);
        message!(
            "La semilla del enlace, `{word}`, no es un número entero de 0 a {most}.",
            "The link's seed, `{word}`, is not a whole number from 0 to {most}."
        )
    })
}

/// From a browser's name for it.
fn key(name: &str) -> Result<Key> {
    Ok(match name {
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "ArrowUp" => Key::Up,
        "ArrowDown" => Key::Down,
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        _ => Key::Char(name.parse().map_err(|_| unknown(name))?),
    })
}

fn view(session: &mut Session, now: Instant, lang: Lang) -> Reply {
    let (changed, game) = (session.take_changed(), session.game());
    let phase = match game.screen() {
        _ if game.is_finished() => "finished",
        _ if session.is_paused() => "paused",
        _ if game.is_running() && game.is_replay() => "replay",
        _ if game.is_running() => "play",
        Screen::Turtle(_, Pantalla::Inicio) => "start",
        _ => "still",
    };
    let mut answer = vec![
        ("phase", phase.into()),
        ("notice", session.notice(lang).unwrap_or_default()),
        ("hints", game.hints(lang).join(" · ")),
    ];
    let wait = session.deadline().map(|due| due.max(now) - now);
    answer.extend(wait.map(|wait| ("wait", wait.as_micros().div_ceil(1000).to_string())));
    answer.extend(changed.then(|| ("screen", picture(game.screen(), lang))));
    answer
}

pub fn picture(screen: Screen, lang: Lang) -> String {
    let style = Style {
        theme: Theme::Light,
        lang,
        overlay: None,
    };
    let drawn = Drawing::of(
        &Shot {
            screen,
            tables: None,
            port: &Port::built_in(),
        },
        style,
    );
    let (class, title) = match screen {
        Screen::Turtle(_, Pantalla::Inicio) => (
            "turtle",
            lang.pick("La pantalla de inicio", "The start screen"),
        ),
        Screen::Turtle(..) => ("turtle", lang.pick("El pozo", "The well")),
        Screen::Console(_) => ("console", lang.pick("La consola", "The console")),
    };
    let words = Vec::from_iter(drawn.texts.iter().map(|text| text.words.trim())).join(" ");
    drawing::whole(&drawn, class, &format!("{title}: {words}"))
}

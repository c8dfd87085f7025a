//! The LOGO game in real time, played by a person or replayed from a file.
//!
//! Whatever a player does becomes a game file's key first, so a recording cannot differ from the
//! game that was seen.

use super::{Game, Key, Next, pause_hint, replay_hints};
use crate::backstage::Lang;
use crate::play::game_file::{GameFile, Move};
use crate::play::{Cursor, Fault, Player, Port, Screen, until_wait};
use crate::turtle::Canvas;
use crate::turtle::events::Event;
use crate::words::message::Result;
use std::collections::VecDeque;
use std::time::Duration;

/// One turn of `juego`.
const TURN: Duration = Duration::from_millis(1);
/// In a replay: the time before a key in play, a row of a `!`, and a key on a waiting screen.
pub(super) const REPLAY_KEY: Duration = Duration::from_millis(120);
const REPLAY_DROP: Duration = Duration::from_millis(25);
const REPLAY_SCREEN: Duration = Duration::from_millis(800);

pub struct LogoGame {
    player: Player,
    canvas: Canvas,
    /// The keys played so far.
    history: GameFile,
    /// The keys of a replay, and how far it has got.
    script: Option<(Vec<Move>, Cursor)>,
    /// What has been played but is not on show yet, because a `wait` comes first.
    unseen: VecDeque<Event>,
    /// The `wait` that the picture is at.
    waiting: Option<Duration>,
    /// Keys pressed during a `wait` in play. They have their turn after it, as in LOGO.
    typed: VecDeque<Key>,
    changed: bool,
}

impl LogoGame {
    /// Plays the keys of `game` at once, and hands over to the player from there.
    pub fn new(port: &Port, game: GameFile) -> Self {
        Self::of(Player::live(port, &game), game)
    }

    fn of(player: Player, game: GameFile) -> Self {
        let mut canvas = Canvas::default();
        let player = player.after(&game.keys, |player| _ = canvas.apply(player.events()));
        Self {
            player,
            canvas,
            history: game,
            script: None,
            unseen: VecDeque::new(),
            waiting: None,
            typed: VecDeque::new(),
            changed: true,
        }
    }

    /// Plays the keys of `game` at a pace that can be watched.
    pub fn replay(port: &Port, mut game: GameFile) -> Self {
        let script = Some((std::mem::take(&mut game.keys), Cursor::default()));
        Self {
            script,
            ..Self::of(Player::new(port, &game), game)
        }
    }

    /// A replay that has already shown so many inputs.
    pub fn replay_after(port: &Port, game: GameFile, inputs: usize) -> Self {
        let mut replay = Self::replay(port, game);
        for _ in 0..inputs {
            replay.replay_one();
            while replay.waiting.is_some() {
                replay.show();
            }
        }
        replay
    }

    /// Plays one move. Returns whether the piece's time starts again.
    fn play(&mut self, key: Move) -> bool {
        let (mut cursor, mut restart) = (Cursor::default(), false);
        while cursor.step(&[key], &mut self.player).is_some() {
            self.unseen.extend(self.player.events().iter().cloned());
            restart |= self.player.called("bajapieza") || self.player.called("comienzo");
        }
        self.history.keys.push(key);
        self.show();
        restart || self.waiting.is_some() || !self.player.in_play()
    }

    fn replay_one(&mut self) {
        if let Some((keys, cursor)) = &mut self.script {
            self.history
                .keys
                .extend(cursor.step(keys, &mut self.player));
            self.unseen.extend(self.player.events().iter().cloned());
            self.show();
        }
    }

    /// Shows what has been played, as far as the next `wait`.
    fn show(&mut self) {
        let (events, wait) = until_wait(&mut self.unseen);
        self.changed |=
            self.canvas.apply(&events) | self.replay_is_over() | self.player.fault().is_some();
        self.waiting = wait;
    }

    fn next(&mut self) -> Next {
        let turns = self.player.standing().variables.get("contadorinicio");
        let row_time = TURN * turns.clamp(1, i32::MAX.into()) as u32;
        let next = self
            .script
            .as_mut()
            .map(|(keys, cursor)| cursor.peek(keys, &self.player));
        match (self.waiting, next) {
            // The game-over screen is for reading, at any speed.
            (Some(wait), None) if !self.player.in_play() => Next::Hold(wait),
            (Some(wait), _) => Next::After(wait),
            (_, Some(None)) => Next::Never,
            (_, Some(_)) if !self.player.in_play() => Next::After(REPLAY_SCREEN),
            (_, None) if !self.player.in_play() => Next::Never,
            (_, None | Some(Some(Move::Fall))) => Next::After(row_time),
            (_, Some(Some(Move::Drop))) => Next::After(REPLAY_DROP),
            (_, Some(_)) => Next::After(REPLAY_KEY),
        }
    }

    /// The move for a key pressed now. A character reaches the game, and its recording, as it was typed.
    fn translate(&self, key: Key) -> Move {
        let typed = match key {
            Key::Char(' ') if self.player.in_play() => return Move::Drop,
            Key::Down if self.player.in_play() => return Move::Fall,
            Key::Char(letter) => letter,
            _ if !self.player.in_play() => '\n',
            Key::Left => 'o',
            Key::Right => 'p',
            Key::Up => 'q',
            _ => '\n',
        };
        Move::Key(typed)
    }

    fn replay_is_over(&self) -> bool {
        self.script
            .as_ref()
            .is_some_and(|(keys, cursor)| { *cursor }.peek(keys, &self.player).is_none())
    }
}

impl Game for LogoGame {
    fn start(&mut self) -> Next {
        self.next()
    }

    fn press(&mut self, key: Key) -> Next {
        match self.waiting {
            _ if self.script.is_some() || self.player.fault().is_some() => {}
            Some(_) => self.typed.extend(self.player.in_play().then_some(key)),
            None => {
                if self.play(self.translate(key)) {
                    return self.next();
                }
            }
        }
        Next::Unchanged
    }

    fn tick(&mut self) -> Next {
        if self.waiting.is_some() {
            self.show();
            while let Some(key) = self
                .waiting
                .is_none()
                .then(|| self.typed.pop_front())
                .flatten()
            {
                // Keys still queued when the game ends are dropped, or one would dismiss the
                // game-over screen.
                if self.player.in_play() {
                    self.play(self.translate(key));
                }
            }
        } else if self.script.is_some() {
            self.replay_one();
        } else {
            self.play(Move::Fall);
        }
        self.next()
    }

    fn fault(&self) -> Option<&Fault> {
        self.player.fault()
    }

    fn check(&self) -> Result<()> {
        self.player.port().check()
    }

    fn is_pause(&self, key: Key) -> bool {
        let space_in_replay = key == Key::Char(' ') && self.script.is_some();
        self.is_running() && (matches!(key, Key::Enter | Key::Escape) || space_in_replay)
    }

    fn is_replay(&self) -> bool {
        self.script.is_some()
    }

    fn is_running(&self) -> bool {
        if self.script.is_some() {
            !self.replay_is_over()
        } else {
            self.player.in_play()
        }
    }

    fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.changed)
    }

    fn screen(&self) -> Screen<'_> {
        Screen::Turtle(&self.canvas, self.player.standing().pantalla)
    }

    fn hints(&self, lang: Lang) -> Vec<&'static str> {
        if self.script.is_some() {
            replay_hints(lang, self.replay_is_over())
        } else {
            let moves = lang.pick(
                ["← → mover", "↑ girar", "↓ bajar", "Espacio soltar"],
                ["← → move", "↑ turn", "↓ down", "Space drop"],
            );
            [&moves[..], &[pause_hint(lang)]].concat()
        }
    }

    fn history(&self) -> Option<(&GameFile, usize)> {
        Some((&self.history, self.player.standing().drawn))
    }

    #[cfg(feature = "window")]
    fn replayed(&self) -> Option<GameFile> {
        let (keys, _) = self.script.as_ref()?;
        Some(GameFile {
            keys: keys.clone(),
            ..self.history.clone()
        })
    }
}

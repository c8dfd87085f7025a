//! The LOGO game in real time, played by a person or replayed from a file.
//!
//! Whatever a player does becomes a game file's key first, so a recording cannot differ from the
//! game that was seen.

use super::{Game, Key, Next, pause_hint, replay_hints};
use crate::tools::play::{Cursor, Player, Screen};
use crate::turtle::events::{Event, What};
use crate::{backstage::Lang, tools::game_file::GameFile, turtle::Canvas};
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
    script: Option<(Vec<u8>, Cursor)>,
    /// True during the `wait` of `fin`, when keys are dropped.
    waiting: bool,
    changed: bool,
}

impl LogoGame {
    /// Plays the keys of `game` at once, and hands over to the player from there.
    pub fn new(game: GameFile) -> Self {
        let mut canvas = Canvas::default();
        let player = Player::play_through(&game, |player| _ = canvas.apply(player.events()));
        Self {
            player,
            canvas,
            history: game,
            script: None,
            waiting: false,
            changed: true,
        }
    }

    /// Plays the keys of `game` at a pace that can be watched.
    pub fn replay(mut game: GameFile) -> Self {
        let script = Some((std::mem::take(&mut game.keys), Cursor::default()));
        Self {
            script,
            ..Self::new(game)
        }
    }

    /// A replay that has already shown so many inputs.
    pub fn replay_after(game: GameFile, inputs: usize) -> Self {
        let mut replay = Self::replay(game);
        (0..inputs).for_each(|_| _ = replay.tick());
        replay
    }

    /// Plays one key of a game file. Returns whether the piece's time starts again.
    fn play(&mut self, key: u8) -> bool {
        let (mut cursor, mut restart) = (Cursor::default(), false);
        while cursor.step(&[key], &mut self.player).is_some() {
            self.changed |= self.canvas.apply(self.player.events());
            restart |= self.player.called("bajapieza") || self.player.called("comienzo");
        }
        // Every letter reaches the game, so that one which a student gives a meaning works too.
        let is_call = |event: &Event| matches!(event.what, What::Call(name) if name != "juego" && name != "inicio");
        let means_something =
            b"opqOPQ12.!".contains(&key) || self.player.events().iter().any(is_call);
        self.history
            .keys
            .push(if means_something { key } else { b'x' });
        restart
    }

    fn row_time(&self) -> Duration {
        TURN * self.player.juego().contadorinicio.max(1).unsigned_abs()
    }

    fn next(&mut self) -> Next {
        let wait = self
            .player
            .events()
            .iter()
            .find_map(|event| match event.what {
                What::Wait(sixtieths) => Some(Duration::from_secs(sixtieths.into()) / 60),
                _ => None,
            });
        let row_time = self.row_time();
        if let Some((keys, cursor)) = &mut self.script {
            return match cursor.peek(keys, &self.player) {
                None => Next::Never,
                Some(_) if !self.player.in_play() => Next::After(wait.unwrap_or(REPLAY_SCREEN)),
                Some(b'.') => Next::After(row_time),
                Some(b'!') => Next::After(REPLAY_DROP),
                Some(_) => Next::After(REPLAY_KEY),
            };
        }
        self.waiting = wait.is_some();
        match wait {
            Some(wait) => Next::Hold(wait),
            None if self.player.in_play() => Next::After(row_time),
            None => Next::Never,
        }
    }

    /// The game file's key for a key pressed now.
    fn translate(&self, key: Key) -> u8 {
        match key {
            Key::Char(key) if key.is_ascii_alphanumeric() => key as u8,
            _ if !self.player.in_play() => b'x',
            Key::Left => b'o',
            Key::Right => b'p',
            Key::Up => b'q',
            Key::Down => b'.',
            Key::Char(' ') => b'!',
            _ => b'x',
        }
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
        if self.script.is_none() && !self.waiting && self.play(self.translate(key)) {
            return self.next();
        }
        Next::Unchanged
    }

    fn tick(&mut self) -> Next {
        if let Some((keys, cursor)) = &mut self.script {
            self.history
                .keys
                .extend(cursor.step(keys, &mut self.player).map(|input| input.key()));
            self.changed |= self.canvas.apply(self.player.events()) | self.replay_is_over();
        } else if std::mem::take(&mut self.waiting) {
            return Next::Never;
        } else {
            self.play(b'.');
        }
        self.next()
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
        Screen::Turtle(&self.canvas, self.player.juego().pantalla)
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
        Some((&self.history, self.player.juego().azar.drawn()))
    }

    fn replayed(&self) -> Option<GameFile> {
        let (keys, _) = self.script.as_ref()?;
        Some(GameFile {
            keys: keys.clone(),
            ..self.history.clone()
        })
    }
}

//! Feeds keys to the Pascal game, and collects what it draws.

use super::{Frame, Los};
use crate::lang::Lang;
use crate::pascal::{Ekran, Klawisz, Tetris};
use crate::script::{Board, GameFile, Outcome, Rules};
use std::time::Duration;

/// One round of `brak_miejsca`.
const TICK: Duration = Duration::from_millis(8);

pub struct Player {
    tetris: Tetris,
}

impl Player {
    /// Shows the title page. The choice screen will offer the level of `game`, and `fill`.
    pub fn at_title(game: &GameFile, seed: u64, fill: u8, lang: Lang) -> Self {
        let mut tetris = Tetris::new(Los::new(game, Some(seed)), level(game), fill.into(), lang);
        tetris.strona_tytulowa();
        Self { tetris }
    }

    /// Starts the one game of a file. Its keys are left to the caller.
    pub fn of_file(game: &GameFile, lang: Lang) -> Self {
        let tetris = Tetris::new(Los::new(game, None), level(game), 0, lang);
        let mut player = Self { tetris };
        player.step(None);
        player
    }

    /// Presses a key, on whichever screen is showing.
    pub fn press(&mut self, key: Klawisz) {
        self.tetris.program(Some(key));
    }

    /// Plays one of a game file's keys. After the end of its game they do nothing.
    pub fn play(&mut self, key: u8) {
        let key = match key.to_ascii_lowercase() {
            b'o' => Klawisz::Lewo,
            b'p' => Klawisz::Prawo,
            b'q' => Klawisz::Gora,
            // An idle tick only counts down, so this key does what waiting would.
            b'.' => Klawisz::Dol,
            b'!' => Klawisz::Spacja,
            _ => Klawisz::Inny,
        };
        if self.screen() == Ekran::Gra {
            self.step(Some(key));
        }
    }

    /// A file's game has no question after it.
    fn step(&mut self, key: Option<Klawisz>) {
        if self.tetris.gra(key) {
            self.tetris.koniec_gry();
            self.tetris.ekran = Ekran::Koniec;
        }
    }

    /// What has been drawn since this was last asked.
    pub fn take_frames(&mut self) -> Vec<Frame> {
        self.tetris.konsola.take_frames()
    }

    pub fn screen(&self) -> Ekran {
        self.tetris.ekran
    }

    pub fn level(&self) -> u8 {
        self.tetris.poziom as u8
    }

    /// The time from one row to the next.
    pub fn row_time(&self) -> Duration {
        TICK * self.tetris.lc
    }

    /// Whether the last key left the figure with a whole row's time: it is new, or has just fallen.
    pub fn has_whole_row_time(&self) -> bool {
        self.tetris.li == self.tetris.lc
    }

    /// How many figures have been drawn, the next one included.
    pub fn drawn(&self) -> usize {
        self.tetris.los.drawn()
    }

    pub fn outcome(&self) -> Outcome {
        let Tetris {
            pole_gry,
            kolory,
            punkty,
            ..
        } = &self.tetris;
        let number = |x: usize, y: usize| match pole_gry[y][x] {
            'X' => kolory[y][x].number(),
            _ => 0,
        };
        let rows = (0..22)
            .rev()
            .map(|y| std::array::from_fn(|x| number(x + 2, y)));
        Outcome {
            points: *punkty,
            board: Board::from_floor(rows),
            piece: None,
        }
    }
}

fn level(game: &GameFile) -> u32 {
    match game.rules {
        Rules::Pascal { level } => level.into(),
        Rules::Logo => 1,
    }
}

/// Plays a whole game file, handing `watch` what is drawn.
fn play_through(game: &GameFile, lang: Lang, mut watch: impl FnMut(Frame)) -> Player {
    let mut player = Player::of_file(game, lang);
    player.take_frames().into_iter().for_each(&mut watch);
    for &key in &game.keys {
        player.play(key);
        player.take_frames().into_iter().for_each(&mut watch);
    }
    player
}

/// How a `rules pascal` game file stands when its keys run out.
pub fn outcome(game: &GameFile) -> anyhow::Result<Outcome> {
    Ok(play_through(game, Lang::En, drop).outcome())
}

/// The picture when a `rules pascal` game file's keys run out. Colour it with [`ink`](super::ink).
#[cfg(any(test, feature = "handout"))]
pub fn picture(game: &GameFile, lang: Lang) -> (crate::turtle::Canvas, crate::turtle::Bounds) {
    let mut canvas = crate::turtle::Canvas::default();
    play_through(game, lang, |frame| _ = canvas.apply(&frame.events));
    (canvas, super::BOUNDS)
}

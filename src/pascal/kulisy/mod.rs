//! Backstage: what Pascal gives the game for free, and a way to watch it run.

mod konsola;
mod los;

pub use konsola::{COLUMNS, Console, Konsola, ROWS};
pub use los::Los;

use super::{Ekran, Klawisz, Tetris};
use crate::backstage::Lang;

/// A game as those outside it drive it and see it.
pub struct Machine(Tetris);

impl Machine {
    /// The choice screen will offer `level` and `fill`.
    pub fn new(los: Los, level: u8, fill: u8, lang: Lang) -> Self {
        Self(Tetris::new(los, level.into(), fill.into(), lang))
    }

    pub fn show_title(&mut self) {
        self.0.strona_tytulowa();
    }

    /// Presses a key, on whichever screen is showing.
    pub fn press(&mut self, key: Klawisz) {
        self.0.program(Some(key));
    }

    /// Plays one tick of a game that stands alone, with no question after it.
    pub fn play_alone(&mut self, key: Option<Klawisz>) {
        if self.0.gra(key) {
            self.0.koniec_gry();
            self.0.ekran = Ekran::Koniec;
        }
    }

    /// The console at each wait since this was last asked, with its milliseconds, and then as it is.
    pub fn take_pictures(&mut self) -> Vec<(Console, u64)> {
        self.0.konsola.take_pictures()
    }

    pub fn screen(&self) -> Ekran {
        self.0.ekran
    }

    pub fn level(&self) -> u8 {
        self.0.poziom as u8
    }

    pub fn points(&self) -> u32 {
        self.0.punkty
    }

    /// The ticks left until the figure goes down, and the ticks of a whole row.
    pub fn ticks(&self) -> (u32, u32) {
        (self.0.li, self.0.lc)
    }

    /// How many figures have been drawn, the next one included.
    pub fn drawn(&self) -> usize {
        self.0.los.drawn()
    }

    /// The colour of each settled square, and 0 where there is none, from the floor upwards.
    pub fn settled(&self) -> impl Iterator<Item = [u8; 10]> {
        let number = |x: usize, y: usize| match self.0.pole_gry[y][x] {
            'X' => self.0.kolory[y][x].number(),
            _ => 0,
        };
        (0..22)
            .rev()
            .map(move |y| std::array::from_fn(|x| number(x + 2, y)))
    }
}

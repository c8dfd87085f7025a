//! Full rows. The rows above a full one move down whole, so a hole stays a hole.

use super::Tetris;
use super::plansza::PUSTY;
use crate::turtle::Color;

impl Tetris {
    /// Removes every full row, scores them, and raises the level when it is time.
    ///
    /// Pascal: Usuwanie Pełnych Wierszy, called by `brak_miejsca`, `upuszczenie`.
    ///
    /// From his text: the rows above shift down, and 50 rows raise the level for 1000 points, which
    /// level 9 still pays. Rust compares and copies a whole row as it would a number.
    ///
    /// From his companion page: 50, 150, 300 or 600 points for one to four rows at once. Ours: the
    /// level rises at every multiple of 50. Dividing whole numbers drops the remainder, so the
    /// result changes just then.
    ///
    /// Variables: `licznik wierszy` → `licznik`, `i` → `y`, `j` → `wyzej`.
    pub fn usuwanie_pelnych_wierszy(&mut self) {
        let mut licznik = 0;
        for y in 0..22 {
            if self.pole_gry[y] == ['X'; 14] {
                for wyzej in (0..y).rev() {
                    self.pole_gry[wyzej + 1] = self.pole_gry[wyzej];
                    self.kolory[wyzej + 1] = self.kolory[wyzej];
                }
                self.pole_gry[0] = PUSTY;
                self.przesun_okno(y);
                licznik += 1;
            }
        }
        self.punkty += match licznik {
            0 => 0,
            1 => 50,
            2 => 150,
            3 => 300,
            _ => 600,
        };
        if (self.wiersze + licznik) / 50 > self.wiersze / 50 {
            self.punkty += 1000;
            if self.poziom < 9 {
                self.poziom += 1;
            }
        }
        self.wiersze += licznik;
    }

    /// Makes the screen follow the field, from the top down to the row that was removed.
    ///
    /// Pascal: Przesuń Okno, called by `usuwanie_pelnych_wierszy`.
    ///
    /// In his text the console slides that part of its window down. Ours has no such command, so
    /// it paints those rows again.
    fn przesun_okno(&mut self, usuniety: usize) {
        for y in 0..=usuniety {
            for x in 2..12 {
                if self.pole_gry[y][x] == 'X' {
                    self.maluj(x, y, self.kolory[y][x]);
                } else {
                    self.maluj(x, y, Color::Black);
                }
            }
        }
    }
}

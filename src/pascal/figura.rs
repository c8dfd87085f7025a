//! The life of a figure: it is drawn by lot, falls, and becomes part of the field.
//!
//! The LOGO game remembers where each of a piece's four squares is. This one remembers a figure, a
//! turn and one corner, and looks the squares up in `ZESTAW` whenever it needs them.

use super::zestaw::segmenty;
use super::{Klawisz, Tetris};
use crate::turtle::Color;

impl Tetris {
    /// Makes the next figure the current one, and draws a new next figure by lot.
    ///
    /// Pascal: Losowanie figury, called by `gra`.
    ///
    /// From his text, where the colour is drawn by lot too and says nothing about the shape. Where
    /// the figure starts is ours: in the top row and the fourth column of the ten, in turn 1.
    pub fn losowanie_figury(&mut self) {
        self.obecny = self.nastepny;
        self.obecny_kolor = self.nastepny_kolor;
        (self.nastepny, self.nastepny_kolor) = self.los.figura();
        self.nastepna_figura();
        self.obecny_x = 5;
        self.obecny_y = 0;
        self.obecny_obrot = 1;
    }

    /// Brings in a new figure, or gives the falling one a tick. It is true if there is no room.
    ///
    /// Pascal: Brak Miejsca, called by `gra`.
    ///
    /// From his text: a new figure that collides is shown, and ends the game. Otherwise each tick
    /// obeys a key and counts `li` down, and at 0 the figure moves down. His loop waits 8
    /// milliseconds in each round; here the clock calls once for each round.
    ///
    /// From his companion page: a key moves the figure down one row. Ours: the formula for `lc`,
    /// which gives 0.8 seconds a row at level 1 and about 0.1 at level 9, and that a figure settles
    /// when a move down fails.
    pub fn brak_miejsca(&mut self, klawisz: Option<Klawisz>) -> bool {
        if !self.spada {
            self.pokaz_figure(true);
            if self.kolizja(self.obecny, self.obecny_obrot, self.obecny_x, self.obecny_y) {
                return true;
            }
            self.lc = 111 - 11 * self.poziom;
            self.li = self.lc;
            self.spada = true;
            return false;
        }
        match klawisz {
            Some(Klawisz::Lewo) => self.ruch_w_lewo(),
            Some(Klawisz::Prawo) => self.ruch_w_prawo(),
            Some(Klawisz::Gora) => self.obrot(),
            // The count is cut short, so that it ends in this tick.
            Some(Klawisz::Dol) => self.li = 1,
            Some(Klawisz::Spacja) => {
                self.upuszczenie();
                return false;
            }
            _ => {}
        }
        self.li -= 1;
        if self.li == 0 {
            self.li = self.lc;
            if !self.ruch_w_dol() {
                self.osiadanie();
            }
        }
        false
    }

    /// Tells whether a figure, in this turn and at this place, would lie on an `X` of the field.
    ///
    /// Pascal: Kolizja, called by `brak_miejsca`, `ruch_w_lewo`, `ruch_w_prawo`, `obrot`,
    /// `ruch_w_dol`.
    ///
    /// From his text. Ours: outside the array counts as `X`. An I that lies on the floor and tries
    /// to stand up reaches past the last row, and Rust would stop the program rather than read
    /// there. `||` is "or", and it does not go on once it has found something true.
    ///
    /// Variables: `i` → `wiersz`, `j` → `kolumna`.
    pub fn kolizja(&self, figura: usize, obrot: usize, x: usize, y: usize) -> bool {
        for (kolumna, wiersz) in segmenty(figura, obrot, x, y) {
            if wiersz >= 24 || kolumna >= 14 || self.pole_gry[wiersz][kolumna] == 'X' {
                return true;
            }
        }
        false
    }

    /// Paints the falling figure if `widoczna` is true, and erases it if not.
    ///
    /// Pascal: Pokaż Figurę, called by `brak_miejsca`, `ruch_w_lewo`, `ruch_w_prawo`, `obrot`,
    /// `ruch_w_dol`.
    ///
    /// From his text. The LOGO game has two procedures for this, and he has one with an argument.
    /// In Rust an `if` can give a value, here the colour.
    pub fn pokaz_figure(&mut self, widoczna: bool) {
        let kolor = if widoczna {
            self.obecny_kolor
        } else {
            Color::Black
        };
        for (x, y) in segmenty(self.obecny, self.obecny_obrot, self.obecny_x, self.obecny_y) {
            self.maluj(x, y, kolor);
        }
    }

    /// Writes the figure into the field, where it will stop the figures that follow.
    ///
    /// Pascal: Wpisz, called by `brak_miejsca`, `upuszczenie`.
    ///
    /// From his text. Until now the figure was only on the screen, which is why it never collided
    /// with itself.
    fn wpisz(&mut self) {
        for (x, y) in segmenty(self.obecny, self.obecny_obrot, self.obecny_x, self.obecny_y) {
            self.postaw(x, y, self.obecny_kolor);
        }
    }

    /// Settles the figure, removes any full rows, and scores the 5 points that his text gives.
    pub fn osiadanie(&mut self) {
        self.wpisz();
        self.usuwanie_pelnych_wierszy();
        self.punkty += 5;
        self.poziom_i_punkty();
        self.spada = false;
    }
}

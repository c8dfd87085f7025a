//! Moving the figure. Every move has the same steps: ask `kolizja` about the new place, and only if
//! it is free, erase the figure, change one variable and paint it again.

use super::Tetris;

impl Tetris {
    /// Moves the figure one column to the left, if it fits there.
    ///
    /// Pascal: Ruch w lewo, called by `brak_miejsca`.
    ///
    /// From his text. A `usize`, the kind of number that picks from an array, cannot go below 0.
    /// The box of an upright I can reach column 0, so that is checked before subtracting.
    pub fn ruch_w_lewo(&mut self) {
        if self.obecny_x == 0 {
            return;
        }
        let x = self.obecny_x - 1;
        if !self.kolizja(self.obecny, self.obecny_obrot, x, self.obecny_y) {
            self.pokaz_figure(false);
            self.obecny_x = x;
            self.pokaz_figure(true);
        }
    }

    /// Moves the figure one column to the right, if it fits there.
    ///
    /// Pascal: Ruch w prawo, called by `brak_miejsca`.
    ///
    /// From his text. One number changes, where the LOGO game changes four.
    pub fn ruch_w_prawo(&mut self) {
        let x = self.obecny_x + 1;
        if !self.kolizja(self.obecny, self.obecny_obrot, x, self.obecny_y) {
            self.pokaz_figure(false);
            self.obecny_x = x;
            self.pokaz_figure(true);
        }
    }

    /// Turns the figure a quarter turn, if it fits that way.
    ///
    /// Pascal: Obrót, called by `brak_miejsca`.
    ///
    /// From his text; his companion page says that it goes anticlockwise. Nothing is worked out:
    /// the next picture in the table is used. `%` is LOGO's `remainder`, so after 4 comes 1.
    pub fn obrot(&mut self) {
        let obrot = self.obecny_obrot % 4 + 1;
        if !self.kolizja(self.obecny, obrot, self.obecny_x, self.obecny_y) {
            self.pokaz_figure(false);
            self.obecny_obrot = obrot;
            self.pokaz_figure(true);
        }
    }

    /// Lowers the figure one row if it can, and tells whether it could.
    ///
    /// Pascal: Ruch w dół, called by `brak_miejsca`, `upuszczenie`.
    ///
    /// From his text. Rows count from the top, so going down adds 1. In the LOGO game it takes 1
    /// away.
    pub fn ruch_w_dol(&mut self) -> bool {
        let y = self.obecny_y + 1;
        if self.kolizja(self.obecny, self.obecny_obrot, self.obecny_x, y) {
            return false;
        }
        self.pokaz_figure(false);
        self.obecny_y = y;
        self.pokaz_figure(true);
        true
    }

    /// Drops the figure as far as it will go, and settles it.
    ///
    /// Pascal: Upuszczenie, called by `brak_miejsca`.
    ///
    /// From his text: each row of the drop gives 1 point and takes 10 milliseconds. The test of the
    /// `while` is the move itself, so the loop ends at the first move that fails.
    pub fn upuszczenie(&mut self) {
        while self.ruch_w_dol() {
            self.punkty += 1;
            self.poziom_i_punkty();
            self.konsola.czekaj(10);
        }
        self.osiadanie();
    }
}

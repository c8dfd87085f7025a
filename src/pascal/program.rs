//! From screen to screen: the title, the choice of level, the game, and the question at the end.
//!
//! In Pascal each of these is a loop that keeps the computer until it is done. A window must keep
//! answering, so here each function does one round of its loop and returns. `ekran` remembers which
//! loop the game is in, and a function that finds another screen there knows it is just starting.

use super::Tetris;
use crate::turtle::Color;

/// Where the game is waiting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ekran {
    /// On the title page.
    Tytul,
    /// On the choice of level.
    Wybor,
    /// In play, between two ticks.
    Gra,
    /// At the question whether to finish.
    Pytanie,
    /// Nowhere: the player has left.
    Koniec,
}

/// A key: the four arrows, space, Enter, Escape, yes, no, or any other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Klawisz {
    Lewo,
    Prawo,
    Gora,
    Dol,
    Spacja,
    Enter,
    Escape,
    Tak,
    Nie,
    Inny,
}

/// The game's name, in squares.
const NAPIS: [&str; 5] = [
    "XXX XXX XXX XX  XXX XXX",
    " X  X    X  X X  X  X  ",
    " X  XX   X  XX   X  XXX",
    " X  X    X  X X  X    X",
    " X  XXX  X  X X XXX XXX",
];

impl Tetris {
    /// Takes the game one step on, with the key that was pressed or with `None` for a tick.
    ///
    /// Pascal: the main program.
    ///
    /// From his text: title page, choice of level, game, and round again until the player wants to
    /// finish. Ours: Escape on the first two screens goes straight to the question.
    pub fn program(&mut self, klawisz: Option<Klawisz>) {
        let koniec = match self.ekran {
            Ekran::Tytul | Ekran::Wybor if klawisz == Some(Klawisz::Escape) => true,
            // `&&` goes on to start the game only if the choice has been made.
            Ekran::Tytul | Ekran::Wybor => self.wybor_poziomu(klawisz) && self.gra(None),
            Ekran::Gra => self.gra(klawisz),
            Ekran::Pytanie => true,
            Ekran::Koniec => false,
        };
        if koniec {
            match self.czy_koniec(klawisz) {
                Some(true) => self.ekran = Ekran::Koniec,
                Some(false) => self.strona_tytulowa(),
                None => {}
            }
        }
    }

    /// Shows the title page.
    ///
    /// Pascal: Strona tytułowa, called by `program`.
    ///
    /// His text asks for one. How it looks is ours, and so is waiting there for a key.
    pub fn strona_tytulowa(&mut self) {
        self.ekran = Ekran::Tytul;
        self.napis();
        let tekst = self.jezyk.pick(
            ["El juego en Pascal de Jerzy Wałaszek", "Pulsa una tecla"],
            ["Jerzy Wałaszek's Pascal game", "Press a key"],
        );
        self.konsola.pisz(11, 10, tekst[0]);
        self.konsola.wyroznij(11, 14, tekst[1]);
    }

    /// Lets the player choose the level and the filled rows, and tells whether Enter was pressed.
    ///
    /// Pascal: Wybór Poziomu, called by `program`.
    ///
    /// From his text: levels 1 to 9, 0 to 15 rows, and Enter to accept. Ours: they start at 1 and
    /// 0, the arrows change them, and they stop at their ends. An `if` inside a `match` lets that
    /// line count only when the test is true.
    ///
    /// Variables: `klawisz` → `klawisz`.
    fn wybor_poziomu(&mut self, klawisz: Option<Klawisz>) -> bool {
        if self.ekran != Ekran::Wybor {
            self.ekran = Ekran::Wybor;
            (self.poziom, self.zapelnienie) = self.na_poczatek;
            self.napis();
        } else {
            match klawisz {
                Some(Klawisz::Lewo) if self.poziom > 1 => self.poziom -= 1,
                Some(Klawisz::Prawo) if self.poziom < 9 => self.poziom += 1,
                Some(Klawisz::Dol) if self.zapelnienie > 0 => self.zapelnienie -= 1,
                Some(Klawisz::Gora) if self.zapelnienie < 15 => self.zapelnienie += 1,
                Some(Klawisz::Enter) => return true,
                _ => {}
            }
        }
        let tekst = self.jezyk.pick(
            [
                "← →  Nivel (1-9)",
                "↑ ↓  Filas rellenas (0-15)",
                "Pulsa Intro para jugar",
            ],
            [
                "← →  Level (1-9)",
                "↑ ↓  Filled rows (0-15)",
                "Press Enter to play",
            ],
        );
        self.konsola.pisz(11, 10, tekst[0]);
        self.konsola.wyroznij(41, 10, self.poziom);
        self.konsola.pisz(11, 12, tekst[1]);
        self.konsola.wyroznij(41, 12, self.zapelnienie);
        self.konsola.wyroznij(11, 15, tekst[2]);
        false
    }

    /// Plays one tick of the game, and tells whether the game is over.
    ///
    /// Pascal: Gra, called by `program`.
    ///
    /// From his text: set up the screen, then bring in one figure after another until one has no
    /// room or the player presses Escape. He then throws away the keys that are waiting, so that
    /// none answers the question by accident. Here whoever reads the keyboard does that.
    pub fn gra(&mut self, klawisz: Option<Klawisz>) -> bool {
        if self.ekran != Ekran::Gra {
            self.ekran = Ekran::Gra;
            self.plansza();
        }
        if klawisz == Some(Klawisz::Escape) {
            return true;
        }
        if self.spada {
            self.brak_miejsca(klawisz);
        }
        // If that figure has just settled, the next one comes in at once.
        if !self.spada {
            self.losowanie_figury();
            return self.brak_miejsca(None);
        }
        false
    }

    /// Asks whether to finish, and gives the answer if this key is one.
    ///
    /// Pascal: the question at the end, called by `program`.
    ///
    /// His text asks the question; its words and keys are ours. `Option<bool>` has three values:
    /// yes, no, and `None` for no answer yet.
    fn czy_koniec(&mut self, klawisz: Option<Klawisz>) -> Option<bool> {
        let pytanie = self.jezyk.pick("¿Quieres salir? (S/N)", "Quit? (Y/N)");
        match (self.ekran, klawisz) {
            (Ekran::Pytanie, Some(Klawisz::Tak)) => return Some(true),
            (Ekran::Pytanie, Some(Klawisz::Nie)) => return Some(false),
            (Ekran::Pytanie, _) => {}
            (Ekran::Gra, _) => {
                self.koniec_gry();
                self.konsola.wyroznij(0, 18, pytanie);
            }
            _ => {
                self.napis();
                self.konsola.wyroznij(11, 12, pytanie);
            }
        }
        self.ekran = Ekran::Pytanie;
        None
    }

    /// Says, beside the field, that the game is over.
    pub fn koniec_gry(&mut self) {
        let tekst = self.jezyk.pick("FIN DE LA PARTIDA", "GAME OVER");
        self.konsola.wyroznij(0, 16, tekst);
    }

    /// Clears the screen and paints the game's name in squares, one colour for each letter.
    fn napis(&mut self) {
        use Color::{Blue, Cyan, Green, Magenta, Red, Yellow};
        let kolory = [Red, Yellow, Green, Cyan, Blue, Magenta];
        self.konsola.wyczysc();
        for (i, wiersz) in NAPIS.iter().enumerate() {
            for (j, znak) in wiersz.chars().enumerate() {
                if znak == 'X' {
                    self.konsola.kwadrat(11 + 2 * j, 3 + i, kolory[j / 4]);
                }
            }
        }
    }
}

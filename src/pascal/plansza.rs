//! The field and what is around it.
//!
//! The console counts columns of letters from the left and rows from the top, both from 0. A square
//! is two letters wide.
//!
//! ```text
//! column 0               24                     48
//!        opis           ┌────────────────────┐  logo
//!                       │                    │
//!                       │      pole_gry      │  nastepna_figura
//!                       │                    │
//!                       └────────────────────┘  poziom_i_punkty
//! ```

use super::Tetris;
use super::zestaw::segmenty;
use crate::turtle::Color;

/// A row of the field with nothing in it but the two barriers.
pub const PUSTY: [char; 14] = [
    'X', 'X', ' ', ' ', ' ', ' ', ' ', ' ', ' ', ' ', ' ', ' ', 'X', 'X',
];

impl Tetris {
    /// Sets up a new game and paints its screen.
    ///
    /// Pascal: Plansza, called by `gra`.
    ///
    /// From his text: the keys on the left, the field in the middle, and on the right the name, the
    /// next figure and the score. He works from the top down: this procedure only names the parts,
    /// and a smaller one does each.
    pub fn plansza(&mut self) {
        self.punkty = 0;
        self.wiersze = 0;
        self.spada = false;
        (self.nastepny, self.nastepny_kolor) = self.los.figura();
        self.pole_gry();
        self.opis();
        self.logo();
        self.nastepna_figura();
        self.poziom_i_punkty();
    }

    /// Empties the field, paints it, and scatters squares over its lowest rows.
    ///
    /// Pascal: Pole Gry, called by `plansza`.
    ///
    /// From his text: 22 rows of 10 cells, white and framed, with a barrier of `X` two cells thick
    /// at the sides and below. The barrier stops a figure as a settled square would, so no move
    /// needs a rule about edges.
    ///
    /// Ours: a cell is filled one time in four, and no row gets all ten. A game file brings its own
    /// squares instead.
    ///
    /// ```text
    /// row  0   XX          XX
    ///          :            :
    /// row 21   XX X   XX   XX
    /// row 22   XXXXXXXXXXXXXX
    /// row 23   XXXXXXXXXXXXXX
    /// ```
    ///
    /// Variables: `i` → `y`, `j` → `x`.
    fn pole_gry(&mut self) {
        self.pole_gry = [PUSTY; 24];
        self.pole_gry[22] = ['X'; 14];
        self.pole_gry[23] = ['X'; 14];
        self.konsola.wyczysc();
        self.konsola.ramka(24, 1, 10, 22);
        for y in 22 - self.zapelnienie..22 {
            let mut ile = 0;
            for x in 2..12 {
                if self.los.random(4) == 0 && ile < 9 {
                    let kolor = self.los.kolor();
                    self.postaw(x, y, kolor);
                    ile += 1;
                }
            }
        }
        for (x, y, kolor) in self.los.gotowe_kwadraty() {
            self.postaw(x, y, kolor);
        }
    }

    /// Lists the keys, to the left of the field.
    ///
    /// Pascal: Opis, called by `plansza`.
    ///
    /// His text says where the list goes. Which keys they are is ours: the arrows, and the three
    /// letters of the LOGO game.
    fn opis(&mut self) {
        let klawisze = self.jezyk.pick(
            [
                "← O      izquierda",
                "→ P      derecha",
                "↑ Q      girar",
                "↓        bajar",
                "Espacio  soltar",
                "Intro    pausa",
                "Esc      terminar",
            ],
            [
                "← O      left",
                "→ P      right",
                "↑ Q      turn",
                "↓        down",
                "Space    drop",
                "Enter    pause",
                "Esc      end game",
            ],
        );
        self.konsola
            .wyroznij(0, 1, self.jezyk.pick("TECLAS", "KEYS"));
        for (i, tekst) in klawisze.iter().enumerate() {
            self.konsola.pisz(0, 3 + i, tekst);
        }
    }

    /// Writes the name of the game and its author in the top right corner.
    ///
    /// Pascal: Logo, called by `plansza`.
    ///
    /// From his text. This logo is an emblem, and has nothing to do with the language.
    fn logo(&mut self) {
        let autor = self
            .jezyk
            .pick("según Jerzy Wałaszek", "after Jerzy Wałaszek");
        self.konsola.wyroznij(48, 1, "T E T R I S");
        self.konsola.pisz(48, 3, autor);
    }

    /// Shows the figure that comes next, to the right of the field.
    ///
    /// Pascal: Następna Figura, called by `plansza`, `losowanie_figury`.
    ///
    /// From his text. The small frame is ours: in its first turn, every figure fits in two rows.
    ///
    /// Variables: `i` → `y`, `j` → `x`.
    pub fn nastepna_figura(&mut self) {
        self.konsola
            .pisz(48, 7, self.jezyk.pick("Siguiente", "Next"));
        self.konsola.ramka(49, 9, 6, 4);
        for (x, y) in segmenty(self.nastepny, 1, 1, 1) {
            self.konsola.kwadrat(49 + 2 * x, 9 + y, self.nastepny_kolor);
        }
    }

    /// Writes the level, the points and the rows removed.
    ///
    /// Pascal: Poziom i Punkty, called by `plansza`, `brak_miejsca`, `upuszczenie`.
    ///
    /// Level and points are from his text. The count of rows is ours: it shows how near the next
    /// level is.
    pub fn poziom_i_punkty(&mut self) {
        let tekst = self
            .jezyk
            .pick(["Nivel", "Puntos", "Filas"], ["Level", "Points", "Rows"]);
        let liczby = [self.poziom, self.punkty, self.wiersze];
        for i in 0..3 {
            self.konsola.pisz(48, 16 + 2 * i, tekst[i]);
            self.konsola.wyroznij(56, 16 + 2 * i, liczby[i]);
        }
    }

    /// Puts a settled square in a cell of the field, and paints it.
    pub fn postaw(&mut self, x: usize, y: usize, kolor: Color) {
        self.pole_gry[y][x] = 'X';
        self.kolory[y][x] = kolor;
        self.maluj(x, y, kolor);
    }

    /// Paints one cell of the field. As in LOGO, painting in black erases.
    pub fn maluj(&mut self, x: usize, y: usize, kolor: Color) {
        self.konsola.kwadrat(20 + 2 * x, 1 + y, kolor);
    }
}

//! The second game: the console Tetris that Jerzy Wałaszek describes for Pascal, with one Rust
//! function for each of its procedures.
//!
//! He published a description, and left the details to his readers. So each annotation says where
//! its rules come from: **his text**, his **companion page** about how the game is played, or
//! **ours**, where we filled a gap. The names are his, in Polish. Read the files in this order:
//!
//! | File | What it is about | Procedures |
//! |---|---|---|
//! | [`zestaw`] | The table of shapes | |
//! | [`program`] | From screen to screen | `program` `strona_tytulowa` `wybor_poziomu` `gra` `czy_koniec` |
//! | [`plansza`] | The field and what is around it | `plansza` `pole_gry` `opis` `logo` `nastepna_figura` `poziom_i_punkty` |
//! | [`figura`] | The life of a figure | `losowanie_figury` `brak_miejsca` `kolizja` `pokaz_figure` `wpisz` |
//! | [`ruchy`] | Moving it | `ruch_w_lewo` `ruch_w_prawo` `obrot` `ruch_w_dol` `upuszczenie` |
//! | [`wiersze`] | Full rows | `usuwanie_pelnych_wierszy` `przesun_okno` |
//!
//! Pascal gives a program a console to write on and `Random` to throw dice. Here they are
//! `self.konsola` and `self.los`. Both live in `kulisy`, "backstage", which nobody needs to read to
//! follow the game.
//!
//! # A little Polish
//!
//! | | | | |
//! |---|---|---|---|
//! | *gra* game | *pole* field | *wiersz* row | *kwadrat* square |
//! | *obecny* current | *następny* next | *obrót* turn | *ruch* move |
//! | *poziom* level | *punkty* points | *klawisz* key | *pisz* write |

mod figura;
mod kulisy;
mod plansza;
mod program;
mod ruchy;
mod wiersze;
mod zestaw;

pub use kulisy::*;
pub use program::{Ekran, Klawisz};

use crate::backstage::Lang;
use crate::turtle::Color;

/// Everything that the game remembers. In Pascal these would be global variables.
pub struct Tetris {
    /// The field: 24 rows of 14 cells, each an `X` or a space. Row 0 is at the top.
    ///
    /// Pascal: `pole_gry`.
    pole_gry: [[char; 14]; 24],
    /// The colour of each settled square. He leaves that to the console's own memory.
    kolory: [[Color; 14]; 24],
    /// The level, from 1 to 9.
    ///
    /// Pascal: `poziom`.
    poziom: u32,
    /// How many rows begin with random squares in them, from 0 to 15.
    ///
    /// Pascal: `zapelnienie`.
    zapelnienie: usize,
    /// The level and the rows that the choice screen offers first.
    na_poczatek: (u32, usize),
    /// The score.
    ///
    /// Pascal: `punkty`.
    punkty: u32,
    /// How many full rows have gone in this game.
    ///
    /// Pascal: `wiersze`.
    wiersze: u32,
    /// Which figure is falling, from 1 to 7.
    ///
    /// Pascal: `obecny`.
    obecny: usize,
    /// The colour of the falling figure.
    ///
    /// Pascal: `obecny_kolor`.
    obecny_kolor: Color,
    /// The column of the top left corner of the figure's box.
    ///
    /// Pascal: `obecny_x`.
    obecny_x: usize,
    /// The row of the top left corner of the figure's box.
    ///
    /// Pascal: `obecny_y`.
    obecny_y: usize,
    /// Which way the figure is turned, from 1 to 4.
    ///
    /// Pascal: `obecny_obrot`.
    obecny_obrot: usize,
    /// Which figure comes next, from 1 to 7.
    ///
    /// Pascal: `nastepny`.
    nastepny: usize,
    /// The colour of the next figure.
    ///
    /// Pascal: `nastepny_kolor`.
    nastepny_kolor: Color,
    /// Ticks of 8 milliseconds from one row to the next.
    ///
    /// Pascal: `lc`.
    lc: u32,
    /// Ticks left until the figure goes down a row.
    ///
    /// Pascal: `li`.
    li: u32,
    /// Whether a figure is on its way down.
    spada: bool,
    /// Which screen is showing.
    ekran: Ekran,
    /// Where the game writes and paints.
    konsola: Konsola,
    /// Where figures, colours and dice come from.
    los: Los,
    /// The player's language. `pick` takes a Spanish text and an English one, and gives one back.
    jezyk: Lang,
}

impl Tetris {
    /// Makes a game that is ready for its title page.
    ///
    /// Rust asks for every value up front, even those that `plansza` will set again.
    fn new(los: Los, poziom: u32, zapelnienie: usize, jezyk: Lang) -> Tetris {
        Tetris {
            pole_gry: [[' '; 14]; 24],
            kolory: [[Color::Black; 14]; 24],
            poziom,
            zapelnienie,
            na_poczatek: (poziom, zapelnienie),
            punkty: 0,
            wiersze: 0,
            obecny: 1,
            obecny_kolor: Color::Black,
            obecny_x: 0,
            obecny_y: 0,
            obecny_obrot: 1,
            nastepny: 1,
            nastepny_kolor: Color::Black,
            lc: 0,
            li: 0,
            spada: false,
            ekran: Ekran::Tytul,
            konsola: Konsola::new(),
            los,
            jezyk,
        }
    }
}

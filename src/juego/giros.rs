//! Turning.
//!
//! There is no geometry here: each turn is four offsets, one for each square. Rust writes them as
//! `(right, up)`, and `gira_si_cabe` tests the new place and moves there. A turn is named after its
//! piece and its step: `p4a` is piece 4, the T, making its first turn.
//!
//! Published listing: each turn spells out its offsets twice, to test the new place and then to
//! move, so a slip in either half is a bug.

use super::tablas::desplaza;
use super::{Casilla, Forma, Juego};

impl Juego {
    /// Makes a copy of the piece's four squares, for a turn to try its offsets on.
    ///
    /// LOGO: `copia`, called by `juego`.
    ///
    /// In Rust an array is copied just by naming it, because `Casilla` is `Copy`. Changing the copy
    /// leaves the piece as it was.
    ///
    /// Published listing: it copies eight variables into eight others.
    pub fn copia(&self) -> [Casilla; 4] {
        let _call = self.call("copia");
        self.pieza.casillas
    }

    /// Chooses the turn that suits this piece and the way it is facing.
    ///
    /// LOGO: `girar`, called by `juego`.
    ///
    /// `match` looks at both values at once and takes the first line that fits; `_` fits anything.
    /// Rust makes us say that the O does not turn, where LOGO just leaves it out. And Rust hands
    /// the copy on as an argument, where in LOGO it is global.
    ///
    /// Published listing: it asks for the piece first, and then nests `ifelse` up to three deep.
    pub fn girar(&mut self, copia: [Casilla; 4]) {
        let _call = self.call("girar");
        match (self.pieza.forma, self.pieza.giro) {
            (Forma::O, _) => {}
            (Forma::I, 0) => self.p1a(copia),
            (Forma::I, _) => self.p1b(copia),
            (Forma::L, 0) => self.p2a(copia),
            (Forma::L, 1) => self.p2b(copia),
            (Forma::L, 2) => self.p2c(copia),
            (Forma::L, _) => self.p2d(copia),
            (Forma::J, 0) => self.p3a(copia),
            (Forma::J, 1) => self.p3b(copia),
            (Forma::J, 2) => self.p3c(copia),
            (Forma::J, _) => self.p3d(copia),
            (Forma::T, 0) => self.p4a(copia),
            (Forma::T, 1) => self.p4b(copia),
            (Forma::T, 2) => self.p4c(copia),
            (Forma::T, _) => self.p4d(copia),
            (Forma::S, 0) => self.p5a(copia),
            (Forma::S, _) => self.p5b(copia),
            (Forma::Z, 0) => self.p6a(copia),
            (Forma::Z, _) => self.p6b(copia),
        }
    }

    /// Moves each square by its offset and notes the new `giro`, unless something is in the way.
    fn gira_si_cabe(&mut self, copia: [Casilla; 4], pasos: [(i32, i32); 4], giro: u8) {
        let destino = desplaza(copia, pasos);
        if !self.choque(destino) {
            self.pieza.casillas = destino;
            self.pieza.giro = giro;
        }
    }

    /// Turns the I from standing to lying.
    ///
    /// LOGO: `p1a`, called by `girar`.
    ///
    /// ```text
    /// 4 . . .        . . . .
    /// 3 . . .   ->   . . . .
    /// 2 . . .        . . . .
    /// 1 . . .        1 2 3 4
    /// ```
    fn p1a(&mut self, copia: [Casilla; 4]) {
        let _call = self.call("p1a");
        self.gira_si_cabe(copia, [(0, 0), (1, -1), (2, -2), (3, -3)], 1);
    }

    /// Turns the I from lying to standing.
    ///
    /// LOGO: `p1b`, called by `girar`.
    ///
    /// ```text
    /// . . . .        4 . . .
    /// . . . .   ->   3 . . .
    /// . . . .        2 . . .
    /// 1 2 3 4        1 . . .
    /// ```
    fn p1b(&mut self, copia: [Casilla; 4]) {
        let _call = self.call("p1b");
        self.gira_si_cabe(copia, [(0, 0), (-1, 1), (-2, 2), (-3, 3)], 0);
    }

    /// Turns the L so that its foot points down.
    ///
    /// LOGO: `p2a`, called by `girar`.
    ///
    /// ```text
    /// 3 . .        . . .
    /// 2 . .   ->   1 2 3
    /// 1 4 .        4 . .
    /// ```
    fn p2a(&mut self, copia: [Casilla; 4]) {
        let _call = self.call("p2a");
        self.gira_si_cabe(copia, [(0, 1), (1, 0), (2, -1), (-1, 0)], 1);
    }

    /// Turns the L so that its foot points left.
    ///
    /// LOGO: `p2b`, called by `girar`.
    ///
    /// ```text
    /// . . .        4 3 .
    /// 1 2 3   ->   . 2 .
    /// 4 . .        . 1 .
    /// ```
    fn p2b(&mut self, copia: [Casilla; 4]) {
        let _call = self.call("p2b");
        self.gira_si_cabe(copia, [(1, -1), (0, 0), (-1, 1), (0, 2)], 2);
    }

    /// Turns the L so that its foot points up.
    ///
    /// LOGO: `p2c`, called by `girar`.
    ///
    /// ```text
    /// 4 3 .        . . .
    /// . 2 .   ->   . . 4
    /// . 1 .        1 2 3
    /// ```
    fn p2c(&mut self, copia: [Casilla; 4]) {
        let _call = self.call("p2c");
        self.gira_si_cabe(copia, [(-1, 0), (0, -1), (1, -2), (2, -1)], 3);
    }

    /// Turns the L so that its foot points right again.
    ///
    /// LOGO: `p2d`, called by `girar`.
    ///
    /// ```text
    /// . . .        3 . .
    /// . . 4   ->   2 . .
    /// 1 2 3        1 4 .
    /// ```
    fn p2d(&mut self, copia: [Casilla; 4]) {
        let _call = self.call("p2d");
        self.gira_si_cabe(copia, [(0, 0), (-1, 1), (-2, 2), (-1, -1)], 0);
    }

    /// Turns the J so that its foot points up.
    ///
    /// LOGO: `p3a`, called by `girar`.
    ///
    /// ```text
    /// . 4 .        . . .
    /// . 3 .   ->   1 . .
    /// 1 2 .        2 3 4
    /// ```
    fn p3a(&mut self, copia: [Casilla; 4]) {
        let _call = self.call("p3a");
        self.gira_si_cabe(copia, [(0, 1), (-1, 0), (0, -1), (1, -2)], 1);
    }

    /// Turns the J so that its foot points right.
    ///
    /// LOGO: `p3b`, called by `girar`.
    ///
    /// ```text
    /// . . .        2 1 .
    /// 1 . .   ->   3 . .
    /// 2 3 4        4 . .
    /// ```
    fn p3b(&mut self, copia: [Casilla; 4]) {
        let _call = self.call("p3b");
        self.gira_si_cabe(copia, [(1, 1), (0, 2), (-1, 1), (-2, 0)], 2);
    }

    /// Turns the J so that its foot points down.
    ///
    /// LOGO: `p3c`, called by `girar`.
    ///
    /// ```text
    /// 2 1 .        . . .
    /// 3 . .   ->   4 3 2
    /// 4 . .        . . 1
    /// ```
    fn p3c(&mut self, copia: [Casilla; 4]) {
        let _call = self.call("p3c");
        self.gira_si_cabe(copia, [(1, -2), (2, -1), (1, 0), (0, 1)], 3);
    }

    /// Turns the J so that its foot points left again.
    ///
    /// LOGO: `p3d`, called by `girar`.
    ///
    /// ```text
    /// . . .        . 4 .
    /// 4 3 2   ->   . 3 .
    /// . . 1        1 2 .
    /// ```
    fn p3d(&mut self, copia: [Casilla; 4]) {
        let _call = self.call("p3d");
        self.gira_si_cabe(copia, [(-2, 0), (-1, -1), (0, 0), (1, 1)], 0);
    }

    /// Turns the T from pointing up to pointing right.
    ///
    /// LOGO: `p4a`, called by `girar`.
    ///
    /// ```text
    /// . . .        3 . .
    /// . 4 .   ->   2 4 .
    /// 1 2 3        1 . .
    /// ```
    fn p4a(&mut self, copia: [Casilla; 4]) {
        let _call = self.call("p4a");
        self.gira_si_cabe(copia, [(0, 0), (-1, 1), (-2, 2), (0, 0)], 1);
    }

    /// Turns the T from pointing right to pointing down.
    ///
    /// LOGO: `p4b`, called by `girar`.
    ///
    /// ```text
    /// 3 . .        . . .
    /// 2 4 .   ->   1 2 3
    /// 1 . .        . 4 .
    /// ```
    fn p4b(&mut self, copia: [Casilla; 4]) {
        let _call = self.call("p4b");
        self.gira_si_cabe(copia, [(0, 1), (1, 0), (2, -1), (0, -1)], 2);
    }

    /// Turns the T from pointing down to pointing left.
    ///
    /// LOGO: `p4c`, called by `girar`.
    ///
    /// ```text
    /// . . .        . 3 .
    /// 1 2 3   ->   4 2 .
    /// . 4 .        . 1 .
    /// ```
    fn p4c(&mut self, copia: [Casilla; 4]) {
        let _call = self.call("p4c");
        self.gira_si_cabe(copia, [(1, -1), (0, 0), (-1, 1), (-1, 1)], 3);
    }

    /// Turns the T from pointing left to pointing up.
    ///
    /// LOGO: `p4d`, called by `girar`.
    ///
    /// ```text
    /// . 3 .        . . .
    /// 4 2 .   ->   . 4 .
    /// . 1 .        1 2 3
    /// ```
    fn p4d(&mut self, copia: [Casilla; 4]) {
        let _call = self.call("p4d");
        self.gira_si_cabe(copia, [(-1, 0), (0, -1), (1, -2), (1, 0)], 0);
    }

    /// Turns the S from lying to standing.
    ///
    /// LOGO: `p5a`, called by `girar`.
    ///
    /// ```text
    /// . . .        4 . .
    /// . 3 4   ->   3 2 .
    /// 1 2 .        . 1 .
    /// ```
    fn p5a(&mut self, copia: [Casilla; 4]) {
        let _call = self.call("p5a");
        self.gira_si_cabe(copia, [(1, 0), (0, 1), (-1, 0), (-2, 1)], 1);
    }

    /// Turns the S from standing to lying.
    ///
    /// LOGO: `p5b`, called by `girar`.
    ///
    /// ```text
    /// 4 . .        . . .
    /// 3 2 .   ->   . 3 4
    /// . 1 .        1 2 .
    /// ```
    fn p5b(&mut self, copia: [Casilla; 4]) {
        let _call = self.call("p5b");
        self.gira_si_cabe(copia, [(-1, 0), (0, -1), (1, 0), (2, -1)], 0);
    }

    /// Turns the Z from lying to standing.
    ///
    /// LOGO: `p6a`, called by `girar`.
    ///
    /// ```text
    /// . . .        . 2 .
    /// 3 4 .   ->   4 1 .
    /// . 1 2        3 . .
    /// ```
    fn p6a(&mut self, copia: [Casilla; 4]) {
        let _call = self.call("p6a");
        self.gira_si_cabe(copia, [(0, 1), (-1, 2), (0, -1), (-1, 0)], 1);
    }

    /// Turns the Z from standing to lying.
    ///
    /// LOGO: `p6b`, called by `girar`.
    ///
    /// ```text
    /// . 2 .        . . .
    /// 4 1 .   ->   3 4 .
    /// 3 . .        . 1 2
    /// ```
    fn p6b(&mut self, copia: [Casilla; 4]) {
        let _call = self.call("p6b");
        self.gira_si_cabe(copia, [(0, -1), (1, -2), (0, 1), (1, 0)], 0);
    }
}

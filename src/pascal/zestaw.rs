//! The table of shapes. Where the LOGO game has 18 procedures for turning, this one has a picture
//! of every figure in every turn.

/// The seven figures, each in its four turns, in boxes of 4 by 4.
///
/// Pascal: `zestaw`.
///
/// The first turn of each follows his picture, and his companion page says that turns go
/// anticlockwise. His own table is not available: the other turns agree with another Pascal Tetris
/// that seems to come from his, except those of the T and the O, which are ours.
#[rustfmt::skip]
const ZESTAW: [[[&str; 4]; 4]; 7] = [
    // turn 1  turn 2  turn 3  turn 4
    [["XXXX", ".X..", "....", "..X."], // 1: I
     ["....", ".X..", "....", "..X."],
     ["....", ".X..", "XXXX", "..X."],
     ["....", ".X..", "....", "..X."]],

    [["XXX.", "X...", "....", ".XX."], // 2: L
     ["X...", "X...", "..X.", "..X."],
     ["....", "XX..", "XXX.", "..X."],
     ["....", "....", "....", "...."]],

    [["XXX.", "XX..", "....", "..X."], // 3: J
     ["..X.", "X...", "X...", "..X."],
     ["....", "X...", "XXX.", ".XX."],
     ["....", "....", "....", "...."]],

    [["XXX.", "X...", "....", "..X."], // 4: T
     [".X..", "XX..", ".X..", ".XX."],
     ["....", "X...", "XXX.", "..X."],
     ["....", "....", "....", "...."]],

    [[".XX.", "X...", ".XX.", "X..."], // 5: S
     ["XX..", "XX..", "XX..", "XX.."],
     ["....", ".X..", "....", ".X.."],
     ["....", "....", "....", "...."]],

    [["XX..", ".X..", "XX..", ".X.."], // 6: Z
     [".XX.", "XX..", ".XX.", "XX.."],
     ["....", "X...", "....", "X..."],
     ["....", "....", "....", "...."]],

    [["XX..", "XX..", "XX..", "XX.."], // 7: O
     ["XX..", "XX..", "XX..", "XX.."],
     ["....", "....", "....", "...."],
     ["....", "....", "....", "...."]],
];

/// Lists the four cells that a figure covers when the corner of its box is at `x`, `y`.
///
/// Four of his procedures go through the box with the same two loops. Here the loops are written
/// once. Figures and turns count from 1 and Rust's arrays from 0, which is why 1 is taken away.
pub fn segmenty(figura: usize, obrot: usize, x: usize, y: usize) -> Vec<(usize, usize)> {
    let mut lista = Vec::new();
    for (i, wiersz) in ZESTAW[figura - 1].iter().enumerate() {
        let ksztalt = wiersz[obrot - 1];
        for (j, znak) in ksztalt.chars().enumerate() {
            if znak == 'X' {
                lista.push((x + j, y + i));
            }
        }
    }
    lista
}

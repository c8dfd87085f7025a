//! Decides whether a game did what a case expects. Only behaviour counts, never the code.
//!
//! Each check gives what is not as expected, in indented lines, or `None`.

use super::dots::{Dots, Square};
use super::exercise::Case;
use crate::backstage::Lang;
use crate::juego::Forma;
use crate::play::game_file::wells::{LetterWell, Rows};
use crate::play::game_file::{Board, Expect, Outcome, color, wells};

pub fn titles(lang: Lang) -> [&'static str; 2] {
    lang.pick(["esperado", "obtenido"], ["expected", "actual"])
}

/// The points, the settled squares and the falling piece. With `any_colors`, the pieces that the
/// case deals may have colours of the student's choosing.
pub fn tables(case: &Case, outcome: &Outcome, any_colors: bool, lang: Lang) -> Option<String> {
    let points = Expect {
        points: case.game.expect.points,
        ..Expect::default()
    };
    let well = well(case, outcome, any_colors, lang).unwrap_or_default();
    Some(points.misses(Some(outcome), lang) + &well).filter(|text| !text.is_empty())
}

/// The expected piece and the actual, if one is expected. How its squares are numbered is left free.
fn pieces(expect: &Expect, outcome: &Outcome) -> [Vec<(i32, i32)>; 2] {
    [expect.piece, expect.piece.and(outcome.piece)].map(|piece| {
        let mut cells: Vec<_> = piece.into_iter().flatten().collect();
        cells.sort_unstable();
        cells
    })
}

pub fn has_piece(expect: &Expect, outcome: &Outcome) -> bool {
    let [wanted, got] = pieces(expect, outcome);
    wanted == got
}

/// `actual`, with each square in the expected colour wherever that is one of these pieces'.
fn recolored(actual: &Board, expected: &Board, pieces: &[u8]) -> Board {
    let dealt = Forma::TODAS.into_iter();
    let dealt = dealt.filter(|&forma| pieces.contains(&(forma as u8)));
    let free = Vec::from_iter(dealt.map(|forma| color(forma).number()));
    Board::from_floor(actual.rows().iter().enumerate().map(|(y, row)| {
        let wanted = expected.rows().get(y).unwrap_or(row);
        std::array::from_fn(|x| match row[x] != 0 && free.contains(&wanted[x]) {
            true => wanted[x],
            false => row[x],
        })
    }))
}

fn well(case: &Case, outcome: &Outcome, any_colors: bool, lang: Lang) -> Option<String> {
    let [wanted, got] = pieces(&case.game.expect, outcome);
    let board = case.game.expect.board.as_ref().unwrap_or(&outcome.board);
    let free = if any_colors { &*case.game.pieces } else { &[] };
    let actual = recolored(&outcome.board, board, free);
    if wanted == got && *board == actual {
        return None;
    }
    let both =
        [(board, &wanted), (&actual, &got)].map(|(board, piece)| LetterWell::new(board, piece));
    let mut text = wells::beside(both, titles(lang), Rows::Numbered);
    if wanted != got {
        text += lang.pick(
            "  # es la pieza que cae. Sus casillas, como columna,fila:\n",
            "  # is the falling piece. Its cells, as column,row:\n",
        );
        for (title, cells) in titles(lang).into_iter().zip([wanted, got]) {
            let cells: String = cells.iter().map(|(x, y)| format!(" {x},{y}")).collect();
            text += &format!("     {title:8} {cells}\n");
        }
    }
    Some(text)
}

/// How the falling piece is drawn.
pub fn looks(case: &Case, outcome: &Outcome, screen: &Dots, lang: Lang) -> Option<String> {
    let piece = outcome.piece?;
    if let Some(color) = case.color
        && !piece.iter().all(|&cell| screen.has(cell, color))
    {
        return Some(lang.pick(
            format!("  La pieza que cae no está pintada con el color {color}.\n"),
            format!("  The falling piece is not drawn in colour {color}.\n"),
        ));
    }
    let (wanted, drawn) = (case.square.as_ref()?, piece.map(|cell| screen.square(cell)));
    let got = drawn.iter().find(|&square| square != wanted)?;
    Some(squares([wanted, got], titles(lang)))
}

/// Each dot is two characters wide, so that a square looks square.
fn squares([left, right]: [&Square; 2], [first, second]: [&str; 2]) -> String {
    let wide = |row: &str| row.replace('#', "# ").replace('.', "  ");
    let rows = left.iter().zip(right).map(|(left, right)| {
        let mark = if left == right { "" } else { " <" };
        format!("     {}    {}{mark}", wide(left), wide(right))
            .trim_end()
            .to_owned()
            + "\n"
    });
    format!("     {first:26}{second}\n") + &rows.collect::<String>()
}

/// The colour of the settled square in a cell, or 0.
fn settled(board: &Board, (x, y): (i32, i32)) -> u8 {
    let index = |cell: i32| usize::try_from(cell.checked_sub(2)?).ok();
    let color = || board.rows().get(index(y)?)?.get(index(x)?).copied();
    color().unwrap_or(0)
}

/// Where the piece would land, which is where a game with a ghost piece draws it.
fn landing(board: &Board, piece: &[(i32, i32)]) -> Vec<(i32, i32)> {
    let lowered = |rows| piece.iter().map(move |&(x, y)| (x, y.saturating_sub(rows)));
    let fits = |&rows: &i32| lowered(rows).all(|cell| cell.1 >= 2 && settled(board, cell) == 0);
    lowered((1..30).take_while(fits).last().unwrap_or(0)).collect()
}

/// The ink in the well against what the game remembers. The falling piece may have any colour, and
/// may be drawn where it would land too.
pub fn drawing(outcome: &Outcome, screen: &Dots, lang: Lang) -> Option<String> {
    let piece: Vec<_> = outcome
        .piece
        .into_iter()
        .flatten()
        .filter(|_| !screen.is_over)
        .collect();
    let seen: Vec<_> = piece
        .iter()
        .copied()
        .filter(|&cell| screen.color(cell) != 0)
        .collect();
    let ghost = landing(&outcome.board, &piece);
    let ink = |cell| match settled(&outcome.board, cell) {
        0 if piece.contains(&cell) || ghost.contains(&cell) => 0,
        color if color != 0 && screen.has(cell, color) => color,
        _ => screen.color(cell),
    };
    let drawn =
        Board::from_floor((2..=30).map(|y| std::array::from_fn(|x| ink((x as i32 + 2, y)))));
    if drawn == outcome.board && seen == piece {
        return None;
    }
    let both = [(&outcome.board, &piece), (&drawn, &seen)]
        .map(|(board, piece)| LetterWell::new(board, piece));
    let cause = lang.pick(
        "  Las tablas están bien, pero el dibujo no: falta borrar o pintar algo.\n",
        "  The tables are right, but not the picture: something is not erased or drawn.\n",
    );
    let titles = lang.pick(
        ["en las tablas", "en la pantalla"],
        ["in the tables", "on the screen"],
    );
    Some(cause.to_owned() + &wells::beside(both, titles, Rows::Numbered))
}

/// The points must be among the numbers on the screen.
pub fn score(outcome: &Outcome, screen: &Dots, lang: Lang) -> Option<String> {
    let points = outcome.points;
    let shown = screen
        .numbers()
        .last()
        .map_or("-".into(), |score| score.to_string());
    screen.numbers().all(|number| number != points).then(|| {
        lang.pick(
            format!("  Hay {points} puntos, pero el marcador dice {shown}: escríbelo después de sumar.\n"),
            format!("  There are {points} points, but the screen says {shown}: write the score after adding.\n"),
        )
    })
}

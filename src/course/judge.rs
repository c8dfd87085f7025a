//! Decides whether a game did what a case expects. Only behaviour counts, never the code.

use super::dots::{Dots, Square};
use super::exercise::Case;
use crate::backstage::Lang;
use crate::play::game_file::wells::{LetterWell, Rows};
use crate::play::game_file::{Board, Expect, Outcome, wells};

/// Shows, in indented lines, the first thing that is not as the case expects.
pub fn miss(case: &Case, screen: &Dots, outcome: Option<&Outcome>, lang: Lang) -> Option<String> {
    let Some(outcome) = outcome else {
        return Some(case.game.expect.misses(None, lang));
    };
    let points = Expect {
        points: case.game.expect.points,
        ..Expect::default()
    };
    let text = points.misses(Some(outcome), lang) + &well(case, outcome, lang).unwrap_or_default();
    Some(text)
        .filter(|text| !text.is_empty())
        .or_else(|| square(case, outcome, screen, lang))
        .or_else(|| case.checks_screen.then(|| drawing(outcome, screen, lang))?)
        .or_else(|| case.checks_screen.then(|| score(outcome, screen, lang))?)
}

pub fn titles(lang: Lang) -> [&'static str; 2] {
    lang.pick(["esperado", "obtenido"], ["expected", "actual"])
}

/// The settled squares and the falling piece. How the piece's squares are numbered is left free.
fn well(case: &Case, outcome: &Outcome, lang: Lang) -> Option<String> {
    let expect = &case.game.expect;
    let [wanted, got] = [expect.piece, expect.piece.and(outcome.piece)].map(|piece| {
        let mut cells: Vec<_> = piece.into_iter().flatten().collect();
        cells.sort_unstable();
        cells
    });
    let board = expect.board.as_ref().unwrap_or(&outcome.board);
    if wanted == got && *board == outcome.board {
        return None;
    }
    let both = [(board, &wanted), (&outcome.board, &got)]
        .map(|(board, piece)| LetterWell::new(board, piece));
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

fn square(case: &Case, outcome: &Outcome, screen: &Dots, lang: Lang) -> Option<String> {
    let wanted = case.square.as_ref()?;
    let drawn = outcome.piece?.map(|cell| screen.square(cell));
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

/// The ink in the well against what the game remembers. The falling piece may have any colour.
fn drawing(outcome: &Outcome, screen: &Dots, lang: Lang) -> Option<String> {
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
    let settled = |cell| {
        if piece.contains(&cell) {
            0
        } else {
            screen.color(cell)
        }
    };
    let drawn =
        Board::from_floor((2..=30).map(|y| std::array::from_fn(|x| settled((x as i32 + 2, y)))));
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

fn score(outcome: &Outcome, screen: &Dots, lang: Lang) -> Option<String> {
    let points = outcome.points;
    let shown = screen.score.map_or("-".into(), |score| score.to_string());
    (screen.score != Some(points)).then(|| {
        lang.pick(
            format!("  Hay {points} puntos, pero el marcador dice {shown}: escríbelo después de sumar.\n"),
            format!("  There are {points} points, but the screen says {shown}: write the score after adding.\n"),
        )
    })
}

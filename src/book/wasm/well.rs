//! The well at one step: its indices, a table laid over it, the piece, the cells tested and the turtle.

use super::{BETWEEN, playing};
use crate::backstage::{HEIGHT, Lang, WIDTH};
use crate::book::drawing;
use crate::classroom::stepper::{Action, Demo, Moment, Stride};
use crate::juego::Pantalla;
use crate::play::theme::Theme;
use crate::play::{Screen, grid, translate};
use crate::turtle::{Bounds, Pose, Stroke};
use crate::words::quote::escape;

const RIGHT_WALL: i32 = 12;

/// The picture, and the words that the turtle has written. At most so many `rows` are shown,
/// around the place where the step happens.
pub fn picture(demo: &Demo, moment: &Moment, rows: i32, lang: Lang) -> (String, String) {
    let (tour, state) = (&demo.tour, &moment.state);
    let (step, focus) = (tour.step(), moment.focus(tour.episode()));
    let mut strokes = state.canvas.strokes();
    if tour.is_at_start_screen() && strokes.is_empty() {
        let screen = Screen::Turtle(&state.canvas, Pantalla::Inicio);
        return (playing::picture(screen, lang), String::new());
    }
    let in_square = tour.episode().procedure(step) == "cuadrado";
    let is_drawing = in_square || matches!(step.action, Action::Turtle(..));
    // From one square to the next, it is the whole drawing that matters.
    let is_near = in_square && !matches!(demo.stride, Stride::Call(_));
    let table = demo.panels.table.filter(|_| !is_near);
    let ((x, y), rows) = (focus.cell, rows.clamp(5, HEIGHT));
    let middle = (focus.rows.start() + focus.rows.end()) / 2;
    let lowest = (middle - rows / 2).clamp(1, HEIGHT - rows + 1);
    // The table goes on past the right wall, where little ever happens.
    let last = (*focus.columns.end()).clamp(RIGHT_WALL, WIDTH);
    let (low, high) = match is_near {
        true => ((x - 1, y - 1), (x + 1, y + 1)),
        false => ((1, lowest), (last, lowest + rows - 1)),
    };
    let in_view =
        |(x, y): (i32, i32)| (low.0..=high.0).contains(&x) && (low.1..=high.1).contains(&y);

    // A square's diagonals would cross out its number.
    let is_side = |it: &Stroke| {
        it.from.tenths().0 == it.to.tenths().0 || it.from.tenths().1 == it.to.tenths().1
    };
    strokes.retain(|it| in_view(grid::cell_at(it.from)) && (table.is_none() || is_side(it)));
    strokes
        .iter_mut()
        .for_each(|it| it.size *= if is_near { 0.4 } else { 0.8 });
    let looks = if is_drawing { &[] } else { &moment.probes[..] };
    let looks = looks.iter().copied().chain(step.action.cell());
    let mut tested = String::new();
    for cell in looks.filter(|cell| in_view((cell.x, cell.y))) {
        let at = grid::point(cell.x, cell.y + 1, -0.5);
        let class = if cell.value == 0 {
            "look"
        } else {
            "look taken"
        };
        tested += &format!(
            r#"<rect class="{class}" x="{}" y="{}" width="11" height="11"/>"#,
            at.x, -at.y
        );
    }

    let piece = Some(state.squares()).filter(|_| state.has_piece && !is_drawing);
    let squares = piece.as_ref().map_or(&[][..], |squares| squares);
    let columns = (low.0..=high.0).map(|x| ((x, low.1 - 1), x));
    let indices = columns.chain((low.1..=high.1).map(|y| ((0, y), y)));
    let indices = numbers("index", indices.filter(|_| !is_near));
    let cells = table
        .iter()
        .flat_map(|name| state.tables.named(name).rows())
        .zip(1..);
    let cells = cells.flat_map(|(row, y)| {
        row.iter()
            .zip(1..)
            .map(move |(&value, x)| ((x, y), value.into()))
    });
    let cells = cells.filter(|(cell, _)| in_view(*cell));
    let (empty, taken): (Vec<_>, Vec<_>) = cells.partition(|(_, value)| *value == 0);
    let mut marks = String::new();
    for (&square, n) in squares.iter().zip(1..).filter(|(it, _)| in_view(**it)) {
        // Over a table, the middle of the cell is for its value.
        let (shift, size) = if table.is_some() {
            (3.4, 0.62)
        } else {
            (0.0, 1.0)
        };
        let at = grid::point(square.0, square.1, grid::SIDE / 2.0);
        let (x, y) = (at.x - shift, -at.y - shift);
        marks += &format!(
            r#"<g class="square" transform="translate({x} {y}) scale({size})"><circle r="4"/><text y="2.4">{n}</text></g>"#
        );
    }
    if is_drawing {
        marks += &turtle(state.pose, if is_near { 1.3 } else { 2.6 });
    }

    let margin = i32::from(!is_near);
    let corner = grid::point(low.0 - margin, low.1 - margin, 0.0);
    let bounds = Bounds::around(corner, grid::point(high.0, high.1, grid::SIDE), 1.5);
    let places = Vec::from_iter(squares.iter().map(|(x, y)| format!("({x}, {y})"))).join(", ");
    let says = match piece {
        Some(_) => lang.pick(
            format!("El pozo, con la pieza en {places}."),
            format!("The well, with the piece at {places}."),
        ),
        None => lang.pick(
            format!("El pozo, junto a la casilla ({x}, {y})."),
            format!("The well, around cell ({x}, {y})."),
        ),
    };
    let labels = state.canvas.labels().iter();
    let labels = Vec::from_iter(labels.map(|label| escape(translate(&label.text, lang)))).join(" ");
    // Each layer is a picture of its own, so that those that a step leaves alone are not painted again.
    let layers = [
        tested,
        drawing::strokes(&strokes, Theme::Light.inks()),
        indices,
        zeros(empty.into_iter().map(|(cell, _)| cell)),
        numbers("value", taken.into_iter()),
    ];
    let view = drawing::view_box(bounds);
    let below = layers.map(|layer| {
        format!(r#"<svg class="turtle" aria-hidden="true" viewBox="{view}">{layer}</svg>{BETWEEN}"#)
    });
    let top = drawing::frame(bounds, "turtle", &says, &marks);
    (below.concat() + &top, labels)
}

/// Most of a table is zeros, and rings are much quicker to lay out than text.
fn zeros(cells: impl Iterator<Item = (i32, i32)>) -> String {
    let rings = cells.map(|(x, y)| {
        let at = grid::point(x, y, grid::SIDE / 2.0);
        format!(
            "M{} {}m0-2.3c-1.9 0-1.9 4.6 0 4.6s1.9-4.6 0-4.6",
            at.x, -at.y
        )
    });
    format!(r#"<path class="zero" d="{}"/>"#, rings.collect::<String>())
}

/// Numbers in the middle of their cells. One text that places each digit is quick to lay out.
fn numbers(class: &str, cells: impl Iterator<Item = ((i32, i32), i32)>) -> String {
    let (mut xs, mut ys, mut digits) = (String::new(), String::new(), String::new());
    for ((x, y), number) in cells {
        let (at, number) = (grid::point(x, y, grid::SIDE / 2.0), number.to_string());
        for place in 0..number.len() {
            let shift = (2 * place + 1) as f32 - number.len() as f32;
            xs += &format!("{} ", at.x + 2.0 * shift);
            ys += &format!("{} ", 2.5 - at.y);
        }
        digits += &number;
    }
    format!(r#"<text class="{class}" x="{xs}" y="{ys}">{digits}</text>"#)
}

/// It is filled while its pen is down.
fn turtle(pose: Pose, size: f32) -> String {
    let (x, y, heading) = (pose.position.x, -pose.position.y, pose.heading);
    let class = if pose.pen_down { "pen down" } else { "pen" };
    format!(
        r#"<path class="{class}" d="M0-2L1.2 1H-1.2z" transform="translate({x} {y}) rotate({heading}) scale({size})"/>"#
    )
}

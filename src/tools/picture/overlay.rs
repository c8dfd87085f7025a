//! Writes a table's numbers on the cells that they describe.
//!
//! The original's author did this with two debugging procedures, `comprueba` and `compruebacolor`.

use super::drawing::{Drawing, Style, Text};
use crate::backstage::{HEIGHT, Lang, WIDTH};
use crate::juego::{Dentro, Forma, Pieza};
use crate::tools::game_file::letter;
use crate::tools::play::{Tables, grid};
use crate::turtle::{Bounds, Color, Point, Stroke};

const DIGIT_SIZE: f32 = 9.0;
const INDEX_SIZE: f32 = 7.0;
const LEGEND_SIZE: f32 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overlay {
    Tabla,
    TablaColor,
}

impl Overlay {
    /// Room for all 30 rows, their indices, the legend and the labels under the well.
    pub const BOUNDS: Bounds = Bounds {
        left: -14.0,
        right: 330.0,
        bottom: -96.0,
        top: 352.0,
    };

    pub(super) fn add_to(self, drawing: &mut Drawing, tables: &Tables, style: Style) {
        // A square's diagonals would cross out its number.
        drawing.strokes.retain(is_side);
        let mut write = |at, size, color, words| {
            let rgb = style.theme.rgb(color);
            drawing.texts.push(Text {
                at,
                size,
                rgb,
                words,
            });
        };
        let columns = (1..=WIDTH).map(|x| (x, 0, x));
        for (x, y, index) in columns.chain((1..=HEIGHT).map(|y| (0, y, y))) {
            let index = index.to_string();
            let at = centred(x, y, INDEX_SIZE, &index);
            write(at, INDEX_SIZE, Color::Orange, index);
        }
        for (line, (color, words)) in self.legend(style.lang).into_iter().enumerate() {
            let y = 329.0 - 14.0 * line as f32;
            write(Point { x: 190.0, y }, LEGEND_SIZE, color, words);
        }
        let numbers = match self {
            Self::Tabla => &tables.tabla,
            Self::TablaColor => &tables.tablacolor,
        };
        for (row, y) in numbers.iter().zip(1..) {
            for (&number, x) in row.iter().zip(1..) {
                let digits = number.to_string();
                let size = if number == 0 || number > 9 {
                    INDEX_SIZE
                } else {
                    DIGIT_SIZE
                };
                write(centred(x, y, size, &digits), size, self.ink(number), digits);
            }
        }
    }

    fn ink(self, number: u8) -> Color {
        match (self, number) {
            (_, 0) => Color::Grey,
            (Self::Tabla, _) => Color::White,
            (Self::TablaColor, _) => Color::from_number(number).unwrap_or(Color::White),
        }
    }

    fn legend(self, lang: Lang) -> Vec<(Color, String)> {
        let entry = |number: u8, meaning: &str| (self.ink(number), format!("{number} {meaning}"));
        let (title, entries) = match self {
            Self::Tabla => {
                let meanings = [
                    (Dentro::Vacio, lang.pick("vacío", "empty")),
                    (Dentro::Pared, lang.pick("pared", "wall")),
                    (
                        Dentro::Parado,
                        lang.pick("cuadrado parado", "settled square"),
                    ),
                ];
                let entries = meanings.map(|(dentro, meaning)| entry(dentro as u8, meaning));
                (":tabla", entries.to_vec())
            }
            Self::TablaColor => {
                let mut pieces = Forma::TODAS.map(Pieza::new);
                pieces.sort_by_key(|piece| piece.color.number());
                let of = lang.pick("color de la", "colour of the");
                let mut entries = vec![entry(0, lang.pick("vacío o pared", "empty or wall"))];
                entries.extend(pieces.map(|piece| {
                    let meaning = format!("{of} {}", letter(piece.forma));
                    entry(piece.color.number(), &meaning)
                }));
                (":tablacolor", entries)
            }
        };
        let indices = lang.pick("columnas y filas", "columns and rows");
        let note = lang.pick(
            ["La pieza que cae no", "está en la tabla."],
            ["The falling piece is", "not in the table."],
        );
        let mut legend = vec![(Color::White, title.into())];
        legend.extend(entries);
        legend.extend([(Color::Orange, format!("1… {indices}"))]);
        legend.extend(["", note[0], note[1]].map(|line| (Color::Grey, line.into())));
        legend
    }
}

fn is_side(line: &Stroke) -> bool {
    let (from, to) = (line.from.tenths(), line.to.tenths());
    from.0 == to.0 || from.1 == to.1
}

/// Where a text must start for its digits to sit in the middle of a cell's square.
fn centred(x: i32, y: i32, size: f32, digits: &str) -> Point {
    let middle = grid::point(x, y, grid::SIDE / 2.0);
    Point {
        x: middle.x - digits.len() as f32 * size * Text::ADVANCE / 2.0,
        y: middle.y - size * 0.54,
    }
}

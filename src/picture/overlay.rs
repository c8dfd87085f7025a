//! Writes a table's numbers on the cells that they describe.
//!
//! The original's author did this with two debugging procedures, `comprueba` and `compruebacolor`.

use super::drawing::{Drawing, Style, Text};
use crate::backstage::Lang;
use crate::juego::Dentro;
use crate::play::game_file::letter;
use crate::play::{Port, Tables, grid};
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
    /// Room for all the cells, their indices, the legend and the labels under the well.
    pub fn bounds(tables: &Tables) -> Bounds {
        let corner = grid::point(tables.tabla.width(), tables.tabla.height(), 0.0);
        Bounds {
            left: -14.0,
            right: corner.x + 165.0,
            bottom: -96.0,
            top: corner.y + 22.0,
        }
    }

    pub(super) fn add_to(self, drawing: &mut Drawing, tables: &Tables, port: &Port, style: Style) {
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
        let (width, height) = (tables.tabla.width(), tables.tabla.height());
        let columns = (1..=width).map(|x| (x, 0, x));
        for (x, y, index) in columns.chain((1..=height).map(|y| (0, y, y))) {
            let index = index.to_string();
            let at = centred(x, y, INDEX_SIZE, &index);
            write(at, INDEX_SIZE, Color::Orange, index);
        }
        for (line, (color, words)) in self.legend(port, style.lang).into_iter().enumerate() {
            let y = 329.0 - 14.0 * line as f32;
            write(
                Point {
                    x: grid::point(width, 0, 25.0).x,
                    y,
                },
                LEGEND_SIZE,
                color,
                words,
            );
        }
        let numbers = match self {
            Self::Tabla => &tables.tabla,
            Self::TablaColor => &tables.tablacolor,
        };
        for y in 1..=height {
            for x in 1..=width {
                let number = numbers.get(x, y).unwrap_or(0);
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

    fn legend(self, port: &Port, lang: Lang) -> Vec<(Color, String)> {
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
                let mut pieces = port.colors().to_vec();
                pieces.sort_unstable();
                let of = lang.pick("color de la", "colour of the");
                let mut entries = vec![entry(0, lang.pick("vacío o pared", "empty or wall"))];
                entries.extend(pieces.into_iter().map(|(color, piece)| {
                    let meaning = format!("{of} {}", letter(piece));
                    entry(color, &meaning)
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

//! Writes a table's numbers on the cells that they describe.
//!
//! The original's author did this with two debugging procedures, `comprueba` and `compruebacolor`.

use super::drawing::{Drawing, Style, Text};
use super::well::{Form, NumberedWell, Role, View, WellShape};
use crate::backstage::Lang;
use crate::juego::Dentro;
use crate::play::game_file::letter;
use crate::play::{Port, Tables, grid};
use crate::turtle::{Bounds, Color, Point};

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
        let corner = grid::point(tables.tabla.width(), tables.tabla.height(), grid::SIDE);
        let bounds = Bounds::around(grid::point(1, 1, 0.0), corner, 0.5);
        let well = NumberedWell {
            view: View { bounds, text: 5.0 },
            width: tables.tabla.width(),
            table: Some(match self {
                Self::Tabla => &tables.tabla,
                Self::TablaColor => &tables.tablacolor,
            }),
            ..NumberedWell::default()
        };
        drawing.strokes = well.strokes(std::mem::take(&mut drawing.strokes));
        let mut write = |x, y, size, color, words| {
            let (at, rgb) = (Point { x, y }, style.theme.rgb(color));
            drawing.texts.push(Text {
                at,
                size,
                rgb,
                words,
            });
        };
        for WellShape(form, at, size, role) in well.shapes() {
            // With no piece, test or turtle, every shape is a text.
            let Form::Text(words) = form else { continue };
            let (color, size) = match role {
                Role::Index => (Color::Orange, size),
                // LOGO has no colour fainter than the walls' grey, so zeros are made small.
                Role::Zero => (self.ink(0), size * 0.75),
                _ => (self.ink(words.parse().unwrap_or(0)), size),
            };
            let x = at.x - words.len() as f32 * size * Text::ADVANCE / 2.0;
            write(x, at.y - size * 0.54, size, color, words);
        }
        for ((color, words), line) in self.legend(port, style.lang).into_iter().zip(0_u8..) {
            let y = 329.0 - 14.0 * f32::from(line);
            write(corner.x + 15.0, y, 10.0, color, words);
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
        let mut legend = Vec::new();
        if self == Self::Tabla {
            let settled = lang.pick("cuadrado parado", "settled square");
            legend.push((Color::White, ":tabla".into()));
            legend.push(entry(Dentro::Vacio as u8, lang.pick("vacío", "empty")));
            legend.push(entry(Dentro::Pared as u8, lang.pick("pared", "wall")));
            legend.push(entry(Dentro::Parado as u8, settled));
        } else {
            legend.push((Color::White, ":tablacolor".into()));
            legend.push(entry(0, lang.pick("vacío o pared", "empty or wall")));
            let mut pieces = port.colors().to_vec();
            pieces.sort_unstable();
            let of = lang.pick("color de la", "colour of the");
            for (color, piece) in pieces {
                legend.push(entry(color, &format!("{of} {}", letter(piece))));
            }
        }
        let indices = lang.pick("columnas y filas", "columns and rows");
        let note = lang.pick(
            ["La pieza que cae no", "está en la tabla."],
            ["The falling piece is", "not in the table."],
        );
        legend.push((Color::Orange, format!("1… {indices}")));
        legend.extend(["", note[0], note[1]].map(|line| (Color::Grey, line.into())));
        legend
    }
}

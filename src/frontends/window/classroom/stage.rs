//! The well, with its indices, a table laid over it, and the piece and the cells being tested.

use super::layout::Look;
use crate::tools::play::{grid, translate};
use crate::tools::stepper::{Action, Lesson, Moment};
use crate::turtle::{Bounds, Color};
use crate::{backstage::WIDTH, frontends::window::camera::Camera, frontends::window::gpu::Easel};
use crate::{frontends::window::sheet::Marks, tools::play::grid::PITCH};
use nannou_egui::egui::{Align2, Color32, FontId, Painter, Rect, Ui, vec2};

const CELL: f32 = PITCH as f32;
const COLUMNS: i32 = WIDTH;
/// No piece ever reaches higher.
const ROWS: i32 = 28;

/// Those cells, and the indices to their left and below them.
const BOUNDS: Bounds = Bounds {
    left: -0.5 * CELL,
    right: (COLUMNS as f32 + 1.1) * CELL,
    bottom: 0.0,
    top: (ROWS as f32 + 1.1) * CELL,
};

/// The size of the text under the well, and the room for four lines of it.
fn footer(size: f32) -> (f32, f32) {
    let small = (size * 0.88).round();
    (small, small * 5.5)
}

/// The width that suits a well as tall as the screen.
pub fn width(screen: Rect, size: f32) -> f32 {
    let scale = (screen.height() - footer(size).1) / (BOUNDS.top - BOUNDS.bottom);
    (scale * (BOUNDS.right - BOUNDS.left))
        .ceil()
        .min(screen.width() * 0.4)
        .max(1.0)
}

/// Where the well goes in the stage's area, and where its footer goes.
fn layout(area: Rect, size: f32, pixels_per_point: f32) -> (Camera, Rect) {
    let (well, foot) = area.split_top_bottom_at_y(area.bottom() - footer(size).1);
    (Camera::fit(BOUNDS, well, pixels_per_point), foot)
}

pub fn draw(ui: &Ui, easel: &mut Easel, moment: &Moment, lesson: &Lesson, look: Look) {
    let (camera, foot) = layout(ui.max_rect(), look.size, ui.ctx().pixels_per_point());
    let stage = Stage {
        painter: ui.painter(),
        camera,
        look,
    };
    let state = &moment.state;
    let labels: Vec<_> = state
        .canvas
        .labels()
        .iter()
        .map(|label| translate(&label.text, look.lang))
        .collect();
    let step = lesson.tour.step();
    if lesson.tour.episode().procedure(step) == "inicio"
        && state.canvas.strokes().is_empty()
        && !state.has_piece
    {
        // The start screen is far wider than the well.
        let text = stage.painter.layout(
            labels.join("\n\n"),
            FontId::monospace(look.size),
            look.palette.ink,
            foot.width() - 2.0 * look.size,
        );
        return stage.painter.galley(
            Align2::CENTER_CENTER
                .align_size_within_rect(text.size(), ui.max_rect())
                .min,
            text,
        );
    }

    let marks = Marks {
        labels: Vec::new(),
        ..Marks::of(&state.canvas, look.theme.inks())
    };
    easel.show("stage", stage.painter, camera, marks);
    stage.indices();
    if let Some(table) = lesson.panels.table {
        stage.table(moment, table);
    }
    // While the turtle is being watched, numbers would hide its strokes.
    let drawing = lesson.tour.episode().procedure(step) == "cuadrado"
        || matches!(step.action, Action::Turtle(..));
    if !drawing {
        stage.piece_and_probes(moment);
    }
    match step.action {
        Action::Read(cell) | Action::Write(cell) if moment.probes.is_empty() => {
            stage.outline(cell.x, cell.y)
        }
        Action::Turtle(..) => {
            let (pose, palette) = (state.pose, look.palette);
            camera.point_out(stage.painter, pose, 7.0, palette.accent, palette.paper);
        }
        _ => {}
    }

    // A line may break between two labels, but not inside one.
    let labels: Vec<_> = labels
        .iter()
        .map(|label| label.replace(' ', "\u{a0}"))
        .collect();
    let (labels, font) = (labels.join("  "), FontId::proportional(footer(look.size).0));
    let mut corner = foot.min + vec2(look.size / 2.0, 0.0);
    for (text, color) in [
        (labels.as_str(), look.palette.ink),
        (
            &legend(lesson.panels.table, Some(moment).filter(|_| !drawing), look),
            look.palette.quiet,
        ),
    ] {
        let text = stage.painter.layout(
            text.into(),
            font.clone(),
            color,
            foot.width() - look.size * 0.7,
        );
        corner.y += text.size().y;
        stage
            .painter
            .galley(corner - vec2(0.0, text.size().y), text);
    }
}

/// `marked` is the moment, if its piece and tested cells are on show.
fn legend(table: Option<&str>, marked: Option<&Moment>, look: Look) -> String {
    let pick = |es, en| look.lang.pick(es, en);
    let table = table.map(|table| match table {
        "tabla" => pick(
            "comprueba: 0 vacía, 5 pared, 6 parado",
            "comprueba: 0 empty, 5 wall, 6 settled",
        ),
        _ => "compruebacolor: 1=O 2=S 3=Z 4=I 5=L 7=J 8=T",
    });
    let marks = marked
        .filter(|moment| moment.state.has_piece)
        .map(|moment| {
            if moment.probes.is_empty() {
                pick(
                    "● cuadrados 1 a 4 de la pieza",
                    "● squares 1 to 4 of the piece",
                )
            } else {
                pick(
                    "● pieza    □ casilla mirada    ! ocupada",
                    "● piece    □ cell tested    ! taken",
                )
            }
        });
    table
        .into_iter()
        .chain(marks)
        .collect::<Vec<_>>()
        .join("\n")
}

struct Stage<'a> {
    painter: &'a Painter,
    camera: Camera,
    look: Look,
}

impl Stage<'_> {
    fn cell(&self, x: i32, y: i32) -> Rect {
        let corner = |side| self.camera.place(grid::point(x, y, side));
        Rect::from_two_pos(corner(0.0), corner(grid::SIDE))
    }

    /// Writes in a cell, in letters that are this fraction of it.
    fn write(&self, cell: Rect, text: impl ToString, fraction: f32, color: Color32) {
        let font = FontId::monospace((self.camera.length(CELL) * fraction).round().max(2.0));
        self.painter
            .text(cell.center(), Align2::CENTER_CENTER, text, font, color);
    }

    fn indices(&self) {
        let (quiet, nudge) = (self.look.palette.quiet, vec2(-self.camera.length(2.0), 0.0));
        (1..=COLUMNS).for_each(|x| self.write(self.cell(x, 0), x, 0.62, quiet));
        (1..=ROWS).for_each(|y| self.write(self.cell(0, y).translate(nudge), y, 0.62, quiet));
    }

    fn table(&self, moment: &Moment, table: &str) {
        let (state, palette) = (&moment.state, self.look.palette);
        let numbers = state.tables.named(table);
        for (x, y) in (1..=COLUMNS).flat_map(|x| (1..=ROWS).map(move |y| (x, y))) {
            let (cell, value) = (self.cell(x, y), numbers[y as usize - 1][x as usize - 1]);
            // The number covers the diagonals, and leaves the square's outline to be seen.
            self.painter
                .rect_filled(cell.shrink(self.camera.length(0.8)), 0.0, palette.paper);
            if value == 0 {
                self.write(cell, 0, 0.55, palette.quiet.linear_multiply(0.75));
            } else {
                self.write(cell, value, 0.78, palette.ink);
            }
        }
    }

    fn outline(&self, x: i32, y: i32) {
        self.painter.rect_stroke(
            self.cell(x, y),
            0.0,
            (self.camera.length(1.7), self.look.palette.accent),
        );
    }

    fn piece_and_probes(&self, moment: &Moment) {
        let (variables, palette) = (&moment.state.variables, self.look.palette);
        let squares = moment.state.squares();
        let squares = if moment.state.has_piece {
            &squares[..]
        } else {
            &[]
        };
        for (probe, number) in moment.probes.iter().zip(1..) {
            let cell = self.cell(probe.x, probe.y);
            self.painter.rect_filled(cell, 0.0, palette.glow);
            self.outline(probe.x, probe.y);
            self.write(cell, number, 0.72, palette.ink);
        }
        let color = Color::from_number(variables.get("c") as u8)
            .map_or(palette.ink, |color| self.look.ink(color));
        for (&(x, y), number) in squares.iter().zip(1..) {
            let cell = self.cell(x, y);
            self.painter.circle(
                cell.center(),
                self.camera.length(4.1),
                palette.ink,
                (self.camera.length(0.5), color),
            );
            self.write(cell, number, 0.68, palette.paper);
        }
        for probe in moment.probes.iter().filter(|probe| probe.value != 0) {
            let cell = self.cell(probe.x, probe.y);
            self.painter.rect_filled(cell, 0.0, palette.accent);
            self.write(cell, '!', 0.95, palette.paper);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use nannou_egui::egui::Pos2;

    #[test]
    fn a_projector_shows_rows_1_to_28_in_cells_of_22_pixels() {
        // Full screen, and under a title bar.
        for height in [768.0, 745.0] {
            let screen = Rect::from_min_size(Pos2::ZERO, vec2(1024.0, height));
            let area = Rect::from_min_size(Pos2::ZERO, vec2(width(screen, 18.0), height));
            let (camera, _) = layout(area, 18.0, 1.0);
            assert!(camera.length(CELL) >= 22.0);
            assert!(area.contains(camera.place(grid::point(0, 28, grid::SIDE))));
        }
    }
}

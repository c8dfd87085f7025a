//! The well, close on the step: its indices, a table laid over it, the piece and the cells tested.

use super::layout::Look;
use super::viewport::Nearness;
use super::{Classroom, viewport};
use crate::backstage::{LARGEST, Numbers};
use crate::classroom::stepper::{Action, Moment};
use crate::play::grid::PITCH;
use crate::play::{grid, translate};
use crate::turtle::Pose;
use crate::turtle::events::{Cell, What};
use crate::window::camera::Camera;
use crate::window::gpu::Easel;
use crate::window::sheet::Marks;
use egui::{Align2, Color32, FontId, Painter, Rect, Shape, Ui, pos2, vec2};

/// The size of a table's numbers, as a part of the cell. A digit is 0.73 of that high.
const DIGIT: f32 = 0.88;

/// Where the cells go in the stage's area. Indices lie to their left, and the footer below.
fn cells_area(area: Rect, size: f32) -> Rect {
    let mut cells = area.shrink(3.0);
    cells.min.x += size * 1.9;
    cells.max.y -= size * 6.2;
    Rect::from_min_size(cells.min, cells.size().max(vec2(1.0, 1.0)))
}

impl Classroom {
    fn nearness(&self) -> Nearness {
        let (step, panels) = (self.demo.tour.step(), self.demo.panels);
        let is_turtle = matches!(step.action, Action::Turtle(..));
        match self.playback.deadline() {
            _ if self.whole_well => Nearness::WholeWell,
            _ if panels.turtle
                && (is_turtle || self.demo.tour.episode().procedure(step) == "cuadrado") =>
            {
                Nearness::Turtle
            }
            // A view that followed each stroke would never be still.
            Some(_) => Nearness::WholeWell,
            None if step.action == Action::Done && panels.table.is_none() => Nearness::WholeWell,
            None => Nearness::Step,
        }
    }

    pub(super) fn draw_stage(&self, ui: &Ui, easel: &mut Easel, moment: &Moment, look: Look) {
        let (tour, state, palette) = (&self.demo.tour, &moment.state, look.palette);
        let labels = state
            .canvas
            .labels()
            .iter()
            .map(|label| translate(&label.text, look.lang));
        let (labels, all): (Vec<_>, _) = (labels.collect(), ui.max_rect());
        if tour.is_at_start_screen() && state.canvas.strokes().is_empty() {
            // The start screen is far wider than the well.
            let font = FontId::monospace(look.size);
            let text = ui.painter().layout(
                labels.join("\n\n"),
                font,
                palette.ink,
                all.width() - 2.0 * look.size,
            );
            return ui.painter().galley(
                Align2::CENTER_CENTER
                    .align_size_within_rect(text.size(), all)
                    .min,
                text,
            );
        }

        let (area, nearness) = (cells_area(all, look.size), self.nearness());
        let bounds = viewport::bounds(
            &moment.focus(tour.episode()),
            nearness,
            self.zoom,
            area.size(),
            viewport::size(state),
        );
        let camera = Camera::fit(bounds, area.expand(0.5), ui.ctx().pixels_per_point());
        let stage = Stage {
            painter: ui.painter_at(area),
            camera,
            look,
            area,
        };
        let mut marks = Marks::of(&state.canvas, look.theme.inks());
        marks.labels.clear();
        // Seen from near, a pen one step wide would blot the square out.
        let pen = (3.0 / camera.length(1.0)).min(1.0);
        marks
            .strokes
            .iter_mut()
            .for_each(|stroke| stroke.size *= pen);
        let table = self
            .demo
            .panels
            .table
            .filter(|_| nearness != Nearness::Turtle);
        if table.is_some() {
            // A square's diagonals would cross out its number.
            marks.strokes.retain(|stroke| {
                stroke.from.tenths().0 == stroke.to.tenths().0
                    || stroke.from.tenths().1 == stroke.to.tenths().1
            });
        }
        easel.show("stage", &stage.painter, camera, marks);
        stage.indices(ui.painter());

        // While the turtle is being watched, numbers would hide its strokes.
        let step = tour.step();
        let is_drawing = tour.episode().procedure(step) == "cuadrado"
            || matches!(step.action, Action::Turtle(..));
        let touched = step.action.cell().filter(|_| moment.probes.is_empty());
        let probes = if is_drawing { &[] } else { &moment.probes[..] };
        let piece = Some(state.squares()).filter(|_| state.has_piece && !is_drawing);
        stage.cells(
            table.map(|name| state.tables.named(name)),
            piece,
            probes,
            touched,
        );
        if is_drawing {
            let last = tour.episode().events[..step.events]
                .last()
                .map(|event| &event.what);
            stage.turtle(state.pose, last.filter(|_| nearness == Nearness::Turtle));
        }

        // A line may break between two labels, but not inside one.
        let labels: Vec<_> = labels
            .iter()
            .map(|label| label.replace(' ', "\u{a0}"))
            .collect();
        let legend = match is_drawing {
            true if table.is_none() => turtle_facts(state.pose, look),
            _ => legend(table, piece.is_some(), !probes.is_empty(), look),
        };
        let mut corner = pos2(
            all.left() + look.size / 2.0,
            area.bottom() + look.size * 1.7,
        );
        for (text, color) in [(labels.join("  "), palette.ink), (legend, palette.quiet)] {
            let text = ui.painter().layout(
                text,
                FontId::proportional(look.size),
                color,
                all.width() - look.size * 0.7,
            );
            let height = text.size().y;
            ui.painter().galley(corner, text);
            corner.y += height;
        }
    }
}

fn turtle_facts(pose: Pose, look: Look) -> String {
    let (heading, color) = (pose.heading, pose.color.number());
    let pen = usize::from(pose.pen_down);
    look.lang.pick(
        format!(
            "rumbo {heading}°    lápiz {}    color {color}",
            ["arriba", "abajo"][pen]
        ),
        format!(
            "heading {heading}°    pen {}    colour {color}",
            ["up", "down"][pen]
        ),
    )
}

fn legend(table: Option<&str>, has_piece: bool, has_probes: bool, look: Look) -> String {
    let pick = |es, en| look.lang.pick(es, en);
    let table = table.map(|table| match table {
        "tabla" => pick(
            "tabla: 0 vacía, 5 pared, 6 parado",
            "tabla: 0 empty, 5 wall, 6 settled",
        ),
        _ => pick(
            "tablacolor: el color de cada cuadrado",
            "tablacolor: each square's colour",
        ),
    });
    let marks = has_piece.then_some(match has_probes {
        true => pick(
            "● la pieza    ■ casilla mirada    ! ocupada",
            "● the piece    ■ cell looked at    ! taken",
        ),
        false => pick(
            "● cuadrados 1 a 4 de la pieza",
            "● squares 1 to 4 of the piece",
        ),
    });
    table
        .into_iter()
        .chain(marks)
        .collect::<Vec<_>>()
        .join("\n")
}

struct Stage {
    painter: Painter,
    camera: Camera,
    look: Look,
    area: Rect,
}

impl Stage {
    fn cell(&self, (x, y): (i32, i32)) -> Rect {
        let corner = |side| self.camera.place(grid::point(x, y, side));
        Rect::from_two_pos(corner(0.0), corner(grid::SIDE))
    }

    fn pitch(&self) -> f32 {
        self.camera.length(PITCH as f32)
    }

    fn write(
        &self,
        painter: &Painter,
        place: Rect,
        text: impl ToString,
        size: f32,
        color: Color32,
    ) {
        let font = FontId::monospace(size.round().clamp(2.0, 120.0));
        painter.text(place.center(), Align2::CENTER_CENTER, text, font, color);
    }

    fn indices(&self, painter: &Painter) {
        let (area, size) = (self.area, (self.pitch() * 0.66).min(self.look.size * 1.35));
        let write = |at, number: i32| {
            self.write(
                painter,
                Rect::from_min_max(at, at),
                number,
                size,
                self.look.palette.quiet,
            )
        };
        for number in 0..=LARGEST {
            let middle = self.cell((number, number)).center();
            if number > 0 && area.x_range().contains(middle.x) {
                write(
                    pos2(middle.x, area.bottom() + self.look.size * 0.85),
                    number,
                );
            }
            if number > 0 && area.y_range().contains(middle.y) {
                write(pos2(area.left() - self.look.size, middle.y), number);
            }
        }
    }

    /// A cell's value has its middle. The number of a square or of a look keeps to a corner.
    fn cells(
        &self,
        table: Option<&Numbers>,
        piece: Option<[(i32, i32); 4]>,
        probes: &[Cell],
        touched: Option<Cell>,
    ) {
        let (palette, pitch) = (self.look.palette, self.pitch());
        for cell in probes.iter().chain(&touched) {
            let place = self.cell((cell.x, cell.y));
            if table.is_some() {
                self.painter.rect_filled(place, 0.0, palette.glow);
            }
            self.painter
                .rect_stroke(place, 0.0, ((pitch / 14.0).clamp(2.0, 4.0), palette.accent));
        }
        let looks: Vec<_> = probes.iter().map(|cell| (cell.x, cell.y)).collect();
        let squares = piece.as_ref().map_or(&[][..], |squares| squares);
        for (x, y) in (1..=LARGEST).flat_map(|x| (1..=LARGEST).map(move |y| (x, y))) {
            let (Some(table), place) = (table, self.cell((x, y))) else {
                break;
            };
            if let Some(value) = table
                .get(x, y)
                .filter(|_| self.area.contains(place.center()))
            {
                let is_marked = squares.contains(&(x, y)) || looks.contains(&(x, y));
                let color = if value != 0 || is_marked {
                    palette.ink
                } else {
                    palette.quiet.linear_multiply(0.6)
                };
                let size = (pitch * DIGIT).min(self.look.size * 1.9).max(pitch * 0.52)
                    * if value > 9 { 0.8 } else { 1.0 };
                let aside = if is_marked {
                    vec2(0.0, pitch * 0.1)
                } else {
                    vec2(0.0, 0.0)
                };
                self.write(&self.painter, place.translate(aside), value, size, color);
            }
        }
        let side = pitch * if table.is_some() { 0.36 } else { 0.5 };
        let corner = |cell, align: Align2| {
            align.align_size_within_rect(vec2(side, side), self.cell(cell).expand(pitch * 0.05))
        };
        for (&square, number) in squares.iter().zip(1..) {
            // A piece is erased while it turns.
            if table.is_none() && !looks.contains(&square) {
                self.painter
                    .rect_stroke(self.cell(square).shrink(3.0), 0.0, (1.0, palette.quiet));
            }
            let badge = corner(square, Align2::LEFT_TOP);
            self.painter
                .circle_filled(badge.center(), side * 0.56, palette.ink);
            self.write(&self.painter, badge, number, side, palette.paper);
        }
        for (probe, number) in probes.iter().zip(1..) {
            let badges = [
                (Align2::RIGHT_TOP, format!("{number}")),
                (Align2::RIGHT_BOTTOM, "!".into()),
            ];
            for (align, text) in badges
                .into_iter()
                .take(if probe.value == 0 { 1 } else { 2 })
            {
                let badge = corner((probe.x, probe.y), align).shrink2(vec2(side * 0.08, 0.0));
                self.painter.rect_filled(badge, 0.0, palette.accent);
                self.write(&self.painter, badge, text, side, palette.paper);
            }
        }
    }

    /// `last` is the latest event, when the view is near enough to show the stroke just made.
    fn turtle(&self, pose: Pose, last: Option<&What>) {
        let (camera, palette) = (self.camera, self.look.palette);
        // It is dashed over, so that one in black, or one walked twice, shows too.
        if let Some(What::Line(stroke)) = last {
            let ends = [camera.place(stroke.from), camera.place(stroke.to)];
            self.painter
                .extend(Shape::dashed_line(&ends, (6.0, palette.accent), 12.0, 9.0));
        }
        let fill = if pose.pen_down {
            palette.accent
        } else {
            palette.paper
        };
        let steps = (self.look.size * 1.8 / camera.length(1.0)).min(7.0);
        camera.point_out(&self.painter, pose, steps, fill, palette.ink);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classroom::stepper::{SCENES, Stride, Way};
    use egui::Pos2;

    #[test]
    fn on_a_projector_every_main_step_is_in_view_with_digits_24_pixels_high() {
        // Full screen, and under a title bar.
        for (height, scene) in [768.0, 745.0]
            .into_iter()
            .flat_map(|height| SCENES.iter().map(move |scene| (height, scene)))
        {
            let area = cells_area(
                Rect::from_min_size(Pos2::ZERO, vec2(1024.0 * 0.44, height)),
                18.0,
            );
            let mut tour = scene.demo(&crate::play::Port::built_in(), 0).tour;
            for _ in 0..15 {
                let focus = tour.moment().focus(tour.episode());
                let camera = |zoom| {
                    Camera::fit(
                        viewport::bounds(&focus, Nearness::Step, zoom, area.size(), (15, 28)),
                        area.expand(0.5),
                        1.0,
                    )
                };
                let pitch = camera(0).length(PITCH as f32);
                assert!(
                    (pitch * DIGIT).min(18.0 * 1.9).round() * 0.73 >= 24.0,
                    "{}: {pitch} {focus:?}",
                    scene.name
                );
                for corner in [
                    grid::point(*focus.columns.start(), *focus.rows.start(), 1.0),
                    grid::point(*focus.columns.end(), *focus.rows.end(), 9.0),
                ] {
                    assert!(
                        area.contains(camera(0).place(corner)),
                        "{}: {focus:?}",
                        scene.name
                    );
                }
                assert!(camera(1).length(PITCH as f32) > pitch);
                tour.go(Stride::Main, Way::Forwards);
            }
        }
    }
}

//! Paints the turtle's canvas, with its strokes on whole pixels at any size.

use crate::lang::Lang;
use crate::turtle::{Bounds, Canvas, Color, Label, Point, Stroke};
use nannou_egui::egui::{self, Align2, Color32, FontId, Painter, Pos2, Rect, Shape, pos2, vec2};

/// Steps from one cell of the well to the next.
pub const CELL: f32 = 11.0;

/// Where the turtle's screen falls in the window.
#[derive(Clone, Copy)]
pub struct Camera {
    /// The turtle's (0, 0), in pixels.
    origin: Pos2,
    /// Pixels in a step.
    scale: f32,
    pixels_per_point: f32,
}

impl Camera {
    /// Centres `bounds` in `area`, as large as fits. A cell gets a whole number of pixels, so that
    /// all squares look alike.
    pub fn fit(bounds: Bounds, area: Rect, pixels_per_point: f32) -> Self {
        let room = area.size() * pixels_per_point
            / vec2(bounds.right - bounds.left, bounds.top - bounds.bottom);
        let scale = (room.min_elem() * CELL).floor().max(1.0) / CELL;
        let middle = vec2(bounds.left + bounds.right, -bounds.bottom - bounds.top) / 2.0;
        let origin = (area.center().to_vec2() * pixels_per_point - middle * scale)
            .round()
            .to_pos2();
        Self {
            origin,
            scale,
            pixels_per_point,
        }
    }

    /// A place on the turtle's screen, in the window's points.
    pub fn place(self, point: Point) -> Pos2 {
        self.points(self.pixels(point))
    }

    /// A length in steps, in the window's points.
    pub fn length(self, steps: f32) -> f32 {
        steps * self.scale / self.pixels_per_point
    }

    fn pixels(self, point: Point) -> Pos2 {
        let (x, y) = point.tenths();
        self.origin + vec2(x as f32, -(y as f32)) / 10.0 * self.scale
    }

    fn points(self, pixels: Pos2) -> Pos2 {
        pos2(
            pixels.x / self.pixels_per_point,
            pixels.y / self.pixels_per_point,
        )
    }

    /// The pixels that the pen's square tip covers at a point. A thin pen is equally wide
    /// everywhere; a thick one ends where its edges fall, so that neighbours leave no seam.
    fn tip(self, point: Point, size: f32) -> Rect {
        // A nudge, so that an exact half rounds the same way in every cell.
        let (centre, width) = (self.pixels(point) + vec2(0.01, -0.01), size * self.scale);
        if size > 2.0 {
            let half = vec2(width, width) / 2.0;
            return Rect::from_min_max((centre - half).round(), (centre + half).round());
        }
        let side = egui::Vec2::splat(width.round().max(1.0));
        Rect::from_min_size(centre.round() - (side / 2.0).floor(), side)
    }

    pub fn stroke(self, stroke: Stroke, color: Color32) -> Shape {
        let (from, to) = (
            self.tip(stroke.from, stroke.size),
            self.tip(stroke.to, stroke.size),
        );
        if from.min.x == to.min.x || from.min.y == to.min.y {
            let (covered, mut mesh) = (from.union(to), egui::Mesh::default());
            mesh.add_colored_rect(
                Rect::from_min_max(self.points(covered.min), self.points(covered.max)),
                color,
            );
            return Shape::mesh(mesh);
        }
        let ((x1, y1), (x2, y2)) = (stroke.from.tenths(), stroke.to.tenths());
        if x1.abs_diff(x2) == y1.abs_diff(y2) {
            return self.diagonal(from, to, color);
        }
        // A slanted line looks heavier than a straight one of its width.
        let width = (from.width() * 0.8).max(1.0) / self.pixels_per_point;
        Shape::line_segment(
            [self.points(from.center()), self.points(to.center())],
            (width, color),
        )
    }

    /// A stroke at 45 degrees as an even staircase. Smoothing it would blur it, and would take most
    /// of a frame's time on a PC without a graphics card.
    fn diagonal(self, from: Rect, to: Rect, color: Color32) -> Shape {
        let (start, span) = (from.center(), to.center() - from.center());
        let end = start + vec2(span.y.abs().copysign(span.x), span.y);
        let (half, mut mesh) = (
            vec2((from.width() * 1.2).round() / 2.0, 0.0),
            egui::Mesh::default(),
        );
        for corner in [start - half, start + half, end - half, end + half] {
            mesh.colored_vertex(self.points(corner), color);
        }
        mesh.indices = vec![0, 1, 2, 2, 1, 3];
        Shape::mesh(mesh)
    }

    pub fn strokes(self, painter: &Painter, canvas: &Canvas, ink: impl Fn(Color) -> Color32) {
        painter.extend(
            canvas
                .strokes()
                .into_iter()
                .map(|stroke| self.stroke(stroke, ink(stroke.color))),
        );
    }

    pub fn labels(
        self,
        painter: &Painter,
        canvas: &Canvas,
        lang: Lang,
        ink: impl Fn(Color) -> Color32,
    ) {
        // Capped, because the letters of one size must fit in egui's font texture.
        let size = (Label::SIZE * self.scale).floor().clamp(2.0, 200.0) / self.pixels_per_point;
        for label in canvas.labels() {
            painter.text(
                self.place(label.at),
                Align2::LEFT_BOTTOM,
                lang.label(&label.text),
                FontId::monospace(size),
                ink(label.color),
            );
        }
    }
}

/// The turtle as LOGO draws it: a triangle that points along its heading.
pub fn turtle(painter: &Painter, at: Pos2, heading: f32, size: f32, fill: Color32, edge: Color32) {
    let ahead = egui::Vec2::angled((heading - 90.0).to_radians()) * size;
    let side = ahead.rot90() * 0.45;
    painter.add(Shape::convex_polygon(
        vec![at + ahead, at - side, at + side],
        fill,
        (size / 12.0 + 0.5, edge),
    ));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{juego::Pantalla, live::logo_bounds};

    #[test]
    fn at_any_size_the_well_is_in_view_and_its_squares_are_alike() {
        for (width, height, density) in [
            (640.0, 720.0, 1.0),
            (1023.0, 301.0, 1.0),
            (90.0, 900.0, 2.0),
            (1920.0, 1080.0, 1.25),
        ] {
            let area = Rect::from_min_size(Pos2::ZERO, vec2(width, height));
            let camera = Camera::fit(logo_bounds(Pantalla::Partida), area, density);
            let corners = |cell: f32| {
                [0.0, 10.0].map(|side| Point {
                    x: cell.min(12.0) * CELL + side,
                    y: cell * CELL + side,
                })
            };
            let size = |cell: f32| {
                Rect::from_points(&corners(cell).map(|corner| camera.tip(corner, 1.0).min)).size()
            };
            for cell in (1..=28).map(|cell| cell as f32) {
                assert!(
                    corners(cell)
                        .iter()
                        .all(|&corner| area.contains(camera.place(corner)))
                );
                assert_eq!(size(cell), egui::Vec2::splat(size(1.0).x));
            }
        }
    }
}

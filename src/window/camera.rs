//! Where the turtle's screen falls in the window. Both of egui's measures count from the top left:
//! pixels, and the points that a dense screen has fewer of.

use crate::play::grid::PITCH;
use crate::turtle::{Bounds, Point, Pose};
use egui::{Color32, Painter, Pos2, Rect, Shape, pos2, vec2};

#[derive(Clone, Copy, PartialEq)]
pub struct Camera {
    /// The part of the window that it shows in, and the turtle's (0, 0), in whole pixels.
    area: Rect,
    origin: Pos2,
    /// Pixels in a step.
    zoom: f32,
    pixels_per_point: f32,
}

impl Camera {
    /// Centres `bounds` in `area`, as large as fits. A cell gets a whole number of pixels, so that
    /// all squares look alike.
    pub fn fit(bounds: Bounds, area: Rect, pixels_per_point: f32) -> Self {
        let [min, max] =
            [area.min, area.max].map(|at| (at.to_vec2() * pixels_per_point).round().to_pos2());
        let (area, pitch) = (Rect::from_min_max(min, max), PITCH as f32);
        let room = area.size() / vec2(bounds.right - bounds.left, bounds.top - bounds.bottom);
        // A drawing too wide for one pixel a cell is no well.
        let cell = room.min_elem().max(1e-6) * pitch;
        let zoom = if cell < 1.0 { cell } else { cell.floor() } / pitch;
        let middle = vec2(bounds.left + bounds.right, -bounds.bottom - bounds.top) / 2.0;
        let origin = (area.center() - middle * zoom).round();
        Self {
            area,
            origin,
            zoom,
            pixels_per_point,
        }
    }

    /// Its area, in pixels.
    pub fn pixels(self) -> Rect {
        self.area
    }

    pub fn origin(self) -> Pos2 {
        self.origin
    }

    pub fn zoom(self) -> f32 {
        self.zoom
    }

    pub fn pixels_per_point(self) -> f32 {
        self.pixels_per_point
    }

    /// A part of the turtle's screen, in pixels.
    pub fn pixels_of(self, part: Bounds) -> Rect {
        let pixel = |x: f32, y: f32| self.origin + vec2(x, -y) * self.zoom;
        Rect::from_min_max(pixel(part.left, part.top), pixel(part.right, part.bottom))
    }

    pub fn points(self, pixels: Rect) -> Rect {
        let point = |at: Pos2| pos2(at.x / self.pixels_per_point, at.y / self.pixels_per_point);
        Rect::from_min_max(point(pixels.min), point(pixels.max))
    }

    /// A place on the turtle's screen, in points.
    pub fn place(self, point: Point) -> Pos2 {
        self.points(self.pixels_of(Bounds::around(point, point, 0.0)))
            .min
    }

    /// A length in steps, in points.
    pub fn length(self, steps: f32) -> f32 {
        steps * self.zoom / self.pixels_per_point
    }

    /// Marks where the turtle is, over whatever else has been laid on its drawing.
    pub fn point_out(
        self,
        painter: &Painter,
        pose: Pose,
        steps: f32,
        fill: Color32,
        edge: Color32,
    ) {
        let corners = pose.triangle(steps).map(|corner| self.place(corner));
        painter.add(Shape::convex_polygon(
            corners.into(),
            fill,
            (self.length(steps) / 12.0 + 0.5, edge),
        ));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::juego::Pantalla;
    use crate::play::{Screen, grid};
    use crate::turtle::Canvas;

    #[test]
    fn at_any_size_the_well_is_in_view_and_each_cell_is_whole_pixels() {
        for (width, height, density) in [
            (640.0, 720.0, 1.0),
            (1023.0, 301.0, 1.0),
            (90.0, 900.0, 2.0),
            (1920.0, 1080.0, 1.25),
        ] {
            let area = Rect::from_min_size(Pos2::ZERO, vec2(width, height));
            let bounds = Screen::Turtle(&Canvas::default(), Pantalla::Partida).bounds();
            let camera = Camera::fit(bounds, area, density);
            for corner in [grid::point(1, 1, 0.0), grid::point(12, 28, 11.0)] {
                assert!(area.contains(camera.place(corner)));
                let pixel = camera.place(corner).to_vec2() * density;
                assert!((pixel - pixel.round()).length() < 0.01, "{pixel:?}");
            }
        }
    }
}

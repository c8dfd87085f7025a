//! Shows what a turtle has drawn on its own, outside any game.

use super::paint::{self, Camera};
use super::{View, shell, style};
use crate::turtle::{Bounds, Canvas, Color, Label, Point, Pose, Turtle};
use crate::{lang::Lang, theme::Theme};
use nannou_egui::egui;

/// Shows a turtle's drawing in a window, scaled to fit, and ends the program when it is closed.
///
/// If no window can open, it says why and ends the program with exit code 2.
pub fn show(turtle: Turtle) -> ! {
    let (mut events, mut canvas) = (Vec::new(), Canvas::default());
    turtle.log().drain_into(&mut events);
    canvas.apply(&events);
    let (unavailable, _) = shell::run(
        [640.0, 640.0],
        Figure {
            canvas,
            pose: turtle.pose(),
        },
    );
    eprintln!("error: {unavailable}");
    std::process::exit(crate::cli::ERROR.into())
}

struct Figure {
    canvas: Canvas,
    pose: Pose,
}

impl Figure {
    /// Everything drawn and the turtle, with a margin.
    fn bounds(&self) -> Bounds {
        let strokes = self
            .canvas
            .strokes()
            .into_iter()
            .flat_map(|stroke| [stroke.from, stroke.to]);
        let labels = self
            .canvas
            .labels()
            .iter()
            .flat_map(|Label { at, text, .. }| {
                [
                    *at,
                    Point {
                        x: at.x + Label::ADVANCE * text.chars().count() as f32,
                        y: at.y + Label::SIZE,
                    },
                ]
            });
        let points: Vec<_> = strokes
            .chain(labels)
            .chain([self.pose.position])
            .map(|point| egui::pos2(point.x, point.y))
            .collect();
        let all = egui::Rect::from_points(&points).expand(40.0);
        Bounds {
            left: all.min.x,
            right: all.max.x,
            bottom: all.min.y,
            top: all.max.y,
        }
    }
}

impl View for Figure {
    fn draw(&mut self, context: &egui::Context) {
        let painter = context.layer_painter(egui::LayerId::background());
        let camera = Camera::fit(
            self.bounds(),
            context.screen_rect(),
            context.pixels_per_point(),
        );
        let ink = |color| style::rgb(Theme::Dark.rgb(color));
        camera.strokes(&painter, &self.canvas, ink);
        camera.labels(&painter, &self.canvas, Lang::Es, ink);
        if self.pose.shown {
            paint::turtle(
                &painter,
                camera.place(self.pose.position),
                self.pose.heading,
                20.0,
                ink(Color::Black),
                ink(Color::White),
            );
        }
    }
}

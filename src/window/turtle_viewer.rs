//! Shows what a turtle has drawn on its own, outside any game.

use super::camera::Camera;
use super::gpu::Easel;
use super::sheet::Marks;
use super::shell;
use super::shell::Content;
use crate::turtle::{Bounds, Inks, Turtle};
use crate::words::output;

/// Shows a turtle's drawing in a window, scaled to fit, and ends the program when it is closed.
///
/// If no window can open, it says why and ends the program with exit code 2.
pub fn show(turtle: Turtle) -> ! {
    let (unavailable, _) = shell::run([640.0, 640.0], TurtleViewer(turtle));
    std::process::exit(output::error(&unavailable.message()).into())
}

struct TurtleViewer(Turtle);

impl Content for TurtleViewer {
    fn draw(&mut self, context: &egui::Context, easel: &mut Easel) {
        draw(&self.0, context, easel);
    }
}

/// Fills the window with everything drawn and the turtle.
pub fn draw(turtle: &Turtle, context: &egui::Context, easel: &mut Easel) {
    let pose = turtle.pose();
    let marks = Marks {
        turtle: pose.shown.then_some(pose),
        ..Marks::of(&turtle.canvas(), Inks::LOGO)
    };
    let spot = Bounds::around(pose.position, pose.position, 0.0);
    let drawn = turtle.canvas().extent().unwrap_or(spot);
    let bounds = drawn.and(spot).widened(40.0);
    let camera = Camera::fit(bounds, context.screen_rect(), context.pixels_per_point());
    easel.show(
        "figure",
        &context.layer_painter(egui::LayerId::background()),
        camera,
        marks,
    );
}

//! A turtle in an ordinary nannou sketch: `cargo run --release --example sketch`.

use logo_tetris::turtle::{Color, Turtle};
use nannou::prelude::*;

const SIDES: u32 = 120;

/// What the sketch remembers from one frame to the next.
struct Model {
    turtle: Turtle,
    sides: u32,
}

fn main() {
    nannou::app(model).update(update).run();
}

/// Runs once, at the start.
fn model(app: &App) -> Model {
    // Old graphics cards cannot smooth a whole window, and the turtle does not need it.
    let window = app
        .new_window()
        .title("sketch")
        .size(640, 640)
        .msaa_samples(1);
    window.view(view).build().expect("a window");
    Model {
        turtle: Turtle::new(),
        sides: 0,
    }
}

/// Runs before each frame. The turtle adds one side to a spiral.
fn update(app: &App, model: &mut Model, _: Update) {
    if model.sides == SIDES {
        // Finished: rest until something happens to the window.
        app.set_loop_mode(LoopMode::Wait);
        return;
    }
    let colors = [Color::Red, Color::Yellow, Color::Green, Color::Cyan];
    model.turtle.setpencolor(colors[model.sides as usize % 4]);
    model.sides += 1;
    model.turtle.fd(model.sides * 3);
    model.turtle.rt(89);
}

/// Paints each frame. Whatever else nannou can draw may go here too.
fn view(app: &App, model: &Model, frame: Frame) {
    let draw = app.draw();
    draw.background().color(BLACK);
    model.turtle.draw(&draw);
    draw.to_frame(app, &frame).expect("a frame");
}

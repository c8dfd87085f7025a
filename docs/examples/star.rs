//! The turtle on its own: `cargo run --release --example star`.

use logo_tetris::turtle::{Color, Turtle};

fn main() {
    let mut turtle = Turtle::new();
    turtle.setpencolor(Color::Yellow);
    for _ in 0..5 {
        turtle.fd(200);
        turtle.rt(144);
    }
    logo_tetris::show(turtle);
}

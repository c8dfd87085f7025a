use logo_tetris::turtle::Turtle;

fn espiral(t: &mut Turtle, tramos: i32, lados: i32) -> f64 {
    todo!()
}

fn main() {
    let mut t = Turtle::new();
    let total = espiral(&mut t, 60, 7);
    println!("{total}");
}

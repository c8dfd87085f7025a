use logo_tetris::turtle::Turtle;

fn angulo(lados: i32) -> f64 {
    todo!()
}

fn poligono(t: &mut Turtle, lados: i32, largo: i32) {
}

fn main() {
    let mut t = Turtle::new();
    poligono(&mut t, 6, 80);
}

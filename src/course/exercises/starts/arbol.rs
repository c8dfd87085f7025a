use logo_tetris::turtle::Turtle;

fn arbol(t: &mut Turtle, largo: f64, niveles: i32) {
}

fn main() {
    let mut t = Turtle::new();
    arbol(&mut t, 90.0, 7);
}

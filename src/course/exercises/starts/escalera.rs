use logo_tetris::turtle::Turtle;

fn escalera(t: &mut Turtle) {
}

fn main() {
    let mut t = Turtle::new();
    escalera(&mut t);
}

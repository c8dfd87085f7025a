use logo_tetris::turtle::Turtle;

fn casa(t: &mut Turtle, lado: i32) {
}

fn main() {
    let mut t = Turtle::new();
    casa(&mut t, 100);
}

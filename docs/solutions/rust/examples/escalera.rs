use logo_tetris::turtle::Turtle;

fn escalera(t: &mut Turtle) {
    for _ in 0..5 {
        t.fd(30);
        t.rt(90);
        t.fd(40);
        t.lt(90);
    }
}

fn main() {
    let mut t = Turtle::new();
    escalera(&mut t);
}

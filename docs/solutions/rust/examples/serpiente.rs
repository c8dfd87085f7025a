use logo_tetris::turtle::Turtle;

fn dentro(t: &Turtle) -> bool {
    t.xcor().abs() < 100.0 && t.ycor().abs() < 100.0
}

fn main() {
    let mut t = Turtle::new();
    t.pu();
    t.setxy(-100, -100);
    t.pd();
    for _ in 0..4 {
        t.fd(200);
        t.rt(90);
    }
    t.pu();
    t.home();
    t.pd();
    let mut rastro = Vec::new();
    while dentro(&t) && !rastro.contains(&t.pos()) {
        rastro.push(t.pos());
        t.wait(10);
        if t.keyp() {
            match t.rc() {
                'o' => t.lt(90),
                'p' => t.rt(90),
                _ => {}
            }
        }
        t.fd(10);
    }
    t.pu();
    t.setxy(-100, 110);
    t.label(rastro.len());
}

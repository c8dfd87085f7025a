use logo_tetris::turtle::Turtle;

fn arbol(t: &mut Turtle, largo: f64, niveles: i32) {
    if niveles == 0 {
        return;
    }
    t.fd(largo);
    t.lt(25);
    arbol(t, largo * 0.7, niveles - 1);
    t.rt(65);
    arbol(t, largo * 0.6, niveles - 1);
    t.lt(40);
    t.bk(largo);
}

fn main() {
    let mut t = Turtle::new();
    arbol(&mut t, 90.0, 7);
}

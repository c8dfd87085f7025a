use logo_tetris::turtle::Turtle;

pub fn cuadrado(t: &mut Turtle, lado: i32) {
    for _ in 0..4 {
        t.fd(lado);
        t.rt(90);
    }
}

pub fn triangulo(t: &mut Turtle, lado: i32) {
    for _ in 0..3 {
        t.fd(lado);
        t.rt(120);
    }
}

mod formas;

use logo_tetris::turtle::Turtle;

fn casa(t: &mut Turtle, lado: i32) {
    formas::cuadrado(t, lado);
    t.fd(lado);
    t.rt(30);
    formas::triangulo(t, lado);
}

fn main() {
    let mut t = Turtle::new();
    casa(&mut t, 100);
}

use logo_tetris::turtle::Turtle;

trait Figura {
    fn dibuja(&self, t: &mut Turtle);
}

struct Cuadrado {
    lado: i32,
}

struct Triangulo {
    lado: i32,
}

fn roseta(t: &mut Turtle, figura: &impl Figura) {
}

fn main() {
    let mut t = Turtle::new();
    roseta(&mut t, &Cuadrado { lado: 100 });
}

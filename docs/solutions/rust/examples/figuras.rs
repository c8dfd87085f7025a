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

impl Figura for Cuadrado {
    fn dibuja(&self, t: &mut Turtle) {
        for _ in 0..4 {
            t.fd(self.lado);
            t.rt(90);
        }
    }
}

impl Figura for Triangulo {
    fn dibuja(&self, t: &mut Turtle) {
        for _ in 0..3 {
            t.fd(self.lado);
            t.rt(120);
        }
    }
}

fn roseta(t: &mut Turtle, figura: &impl Figura) {
    for _ in 0..5 {
        figura.dibuja(t);
        t.rt(72);
    }
}

fn main() {
    let mut t = Turtle::new();
    roseta(&mut t, &Cuadrado { lado: 100 });
}

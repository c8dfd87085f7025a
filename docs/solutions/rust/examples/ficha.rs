use logo_tetris::turtle::Turtle;

struct Ficha {
    x: i32,
    y: i32,
}

impl Ficha {
    fn new(columna: i32, fila: i32) -> Ficha {
        Ficha { x: columna, y: fila }
    }

    fn mueve(&mut self, dx: i32, dy: i32) {
        self.x += dx;
        self.y += dy;
    }

    fn dibuja(&self, t: &mut Turtle) {
        t.pu();
        t.setxy(self.x * 20, self.y * 20);
        t.pd();
        for _ in 0..4 {
            t.fd(20);
            t.rt(90);
        }
    }
}

fn main() {
    let mut t = Turtle::new();
    let mut ficha = Ficha::new(1, 2);
    ficha.dibuja(&mut t);
    ficha.mueve(2, -1);
    ficha.dibuja(&mut t);
}

use logo_tetris::turtle::Turtle;

struct Ficha {
}

impl Ficha {
    fn new(columna: i32, fila: i32) -> Ficha {
        todo!()
    }

    fn mueve(&mut self, dx: i32, dy: i32) {
    }

    fn dibuja(&self, t: &mut Turtle) {
    }
}

fn main() {
    let mut t = Turtle::new();
    let mut ficha = Ficha::new(1, 2);
    ficha.dibuja(&mut t);
    ficha.mueve(2, -1);
    ficha.dibuja(&mut t);
}

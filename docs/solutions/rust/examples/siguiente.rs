use logo_tetris::turtle::Turtle;

fn siguiente(cola: &Vec<char>) -> Option<char> {
    if cola.len() < 2 {
        return None;
    }
    Some(cola[1])
}

fn muestra(t: &mut Turtle, pieza: Option<char>) {
    match pieza {
        None => t.label("FIN"),
        Some(letra) => {
            for _ in 0..4 {
                t.fd(40);
                t.rt(90);
            }
            t.pu();
            t.setxy(15, 10);
            t.label(letra);
        }
    }
}

fn main() {
    let mut t = Turtle::new();
    muestra(&mut t, siguiente(&vec!['I', 'T', 'O']));
}

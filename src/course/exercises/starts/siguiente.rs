use logo_tetris::turtle::Turtle;

fn siguiente(cola: &Vec<char>) -> Option<char> {
    todo!()
}

fn muestra(t: &mut Turtle, pieza: Option<char>) {
}

fn main() {
    let mut t = Turtle::new();
    muestra(&mut t, siguiente(&vec!['I', 'T', 'O']));
}

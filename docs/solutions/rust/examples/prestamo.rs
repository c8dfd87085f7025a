use logo_tetris::turtle::Turtle;

fn alarga(pasos: &mut Vec<i32>) {
    for paso in pasos.clone() {
        pasos.push(paso / 2);
    }
}

fn camino(t: &mut Turtle, mut pasos: Vec<i32>) {
    alarga(&mut pasos);
    for paso in pasos {
        t.fd(paso);
        t.rt(90);
    }
}

fn main() {
    let mut t = Turtle::new();
    camino(&mut t, vec![120, 100, 80]);
}

use logo_tetris::turtle::Turtle;

fn barras(t: &mut Turtle, alturas: Vec<i32>) {
    for altura in alturas {
        t.fd(altura);
        t.rt(90);
        t.fd(20);
        t.rt(90);
        t.fd(altura);
        t.lt(180);
    }
}

fn altas(alturas: Vec<i32>, minimo: i32) -> Vec<i32> {
    let mut lista = Vec::new();
    for altura in alturas {
        if altura >= minimo {
            lista.push(altura);
        }
    }
    lista
}

fn main() {
    let mut t = Turtle::new();
    barras(&mut t, vec![40, 90, 10, 60]);
    println!("{:?}", altas(vec![40, 90, 10, 60], 50));
}

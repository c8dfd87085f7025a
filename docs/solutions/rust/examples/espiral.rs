use logo_tetris::turtle::Turtle;

fn espiral(t: &mut Turtle, tramos: i32, lados: i32) -> f64 {
    let mut total = 0.0;
    for n in 1..=tramos {
        let largo = n as f64 * 2.5;
        t.fd(largo);
        t.rt(360.0 / lados as f64);
        total += largo;
    }
    total
}

fn main() {
    let mut t = Turtle::new();
    let total = espiral(&mut t, 60, 7);
    println!("{total}");
}

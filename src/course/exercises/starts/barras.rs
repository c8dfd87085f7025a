use logo_tetris::turtle::Turtle;

fn barras(t: &mut Turtle, alturas: Vec<i32>) {
}

fn altas(alturas: Vec<i32>, minimo: i32) -> Vec<i32> {
    todo!()
}

fn main() {
    let mut t = Turtle::new();
    barras(&mut t, vec![40, 90, 10, 60]);
    println!("{:?}", altas(vec![40, 90, 10, 60], 50));
}

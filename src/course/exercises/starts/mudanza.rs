fn suma(puntos: Vec<i32>) -> i32 {
    let mut total = 0;
    for n in puntos {
        total += n;
    }
    total
}

fn media(puntos: Vec<i32>) -> f64 {
    let total = suma(puntos);
    total as f64 / puntos.len() as f64
}

fn main() {
    println!("{}", media(vec![10, 30, 80]));
}

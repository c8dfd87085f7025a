fn columna(texto: &str) -> Result<i32, String> {
    todo!()
}

fn salto(de: &str, a: &str) -> Result<i32, String> {
    todo!()
}

fn main() {
    println!("{:?}", columna("7"));
    println!("{:?}", salto("3", "hola"));
}

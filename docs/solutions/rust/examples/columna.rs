fn columna(texto: &str) -> Result<i32, String> {
    match texto.parse::<i32>() {
        Err(_) => Err(String::from("letras")),
        Ok(n) => {
            if n < 2 || n > 11 {
                return Err(String::from("fuera"));
            }
            Ok(n)
        }
    }
}

fn salto(de: &str, a: &str) -> Result<i32, String> {
    let uno = columna(de)?;
    let dos = columna(a)?;
    Ok(dos - uno)
}

fn main() {
    println!("{:?}", columna("7"));
    println!("{:?}", salto("3", "hola"));
}

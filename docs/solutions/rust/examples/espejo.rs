fn rotulo(nombre: &str, puntos: i32) -> String {
    format!("{nombre}:{puntos}")
}

fn espejo(teclas: &str) -> String {
    let mut texto = String::new();
    for letra in teclas.chars() {
        match letra {
            'o' => texto.push('p'),
            'p' => texto.push('o'),
            _ => texto.push(letra),
        }
    }
    texto
}

fn main() {
    println!("{}", rotulo("Ana", 30));
    println!("{}", espejo("ooqp"));
}

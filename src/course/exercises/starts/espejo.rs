fn rotulo(nombre: &str, puntos: i32) -> String {
    todo!()
}

fn espejo(teclas: &str) -> String {
    todo!()
}

fn main() {
    println!("{}", rotulo("Ana", 30));
    println!("{}", espejo("ooqp"));
}

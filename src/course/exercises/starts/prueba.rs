fn dentro(x: i32, y: i32) -> bool {
    x >= 2 && x <= 11 && y >= 2
}

#[test]
fn los_bordes_del_pozo() {
}

fn main() {
    println!("{}", dentro(5, 25));
}

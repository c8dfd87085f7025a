fn dentro(x: i32, y: i32) -> bool {
    x >= 2 && x <= 11 && y >= 2
}

#[test]
fn los_bordes_del_pozo() {
    assert_eq!(dentro(2, 2), true);
    assert_eq!(dentro(11, 2), true);
    assert_eq!(dentro(1, 2), false);
    assert_eq!(dentro(12, 2), false);
    assert_eq!(dentro(2, 1), false);
}

fn main() {
    println!("{}", dentro(5, 25));
}

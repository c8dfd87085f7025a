//! The names that the game reports as it runs.

/// The game's 38 procedures, in an order that teaches.
#[rustfmt::skip]
pub const PROCEDURES: [&str; 38] = [
    "cuadrado", "campo", "pintapieza", "borrapieza",
    "inicio", "comienzo", "fin", "eligepieza",
    "juego", "tecla_o", "tecla_p", "choque", "bajapieza", "parapieza",
    "copia", "girar", "p1a", "p1b", "p2a", "p2b", "p2c", "p2d",
    "p3a", "p3b", "p3c", "p3d", "p4a", "p4b", "p4c", "p4d", "p5a", "p5b", "p6a", "p6b",
    "lineasiono", "haylinea", "caer", "caehasta",
];

/// Whether a procedure is one of the 18 turns.
pub fn is_turn(name: &str) -> bool {
    name.len() == 3 && name.starts_with('p') && PROCEDURES.contains(&name)
}

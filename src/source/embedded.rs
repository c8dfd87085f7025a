//! The text of `src/juego/`, as this program was built from it.

/// Embeds files of `src/` as `(path in the repository, text)`.
macro_rules! embed {
    ($($path:literal),* $(,)?) => {
        &[$((concat!("src/", $path), include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/", $path)))),*]
    };
}
pub(crate) use embed;

/// In reading order.
pub const JUEGO_FILES: &[(&str, &str)] = embed![
    "juego/mod.rs",
    "juego/tablas.rs",
    "juego/dibujo.rs",
    "juego/pantallas.rs",
    "juego/pieza.rs",
    "juego/movimiento.rs",
    "juego/giros.rs",
    "juego/lineas.rs"
];

//! Exercises that mark themselves. `docs/exercises.md` describes them for teachers.
//!
//! An [`Exercise`] is a task and some cases, and each case is a game file, or else tries a file of
//! the student's [`own`]. [`mark`] judges what an answer did with them, and [`report`] puts the
//! result into words.

pub mod compiler;
pub mod dots;
mod exercise;
pub mod figure;
mod judge;
pub mod mark;
mod notes;
pub mod own;
pub mod report;

pub use exercise::Exercise;

macro_rules! built_in {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../exercises/", $name, ".txt")))),*]
    };
}

/// The name and text of each built-in exercise, from easy to hard.
#[rustfmt::skip]
pub const BUILT_IN: [(&str, &str); 25] = built_in!(
    "color", "salida", "escalera", "poligono", "estrella", "muro", "espiral", "deslizar", "arbol",
    "ficha", "barras", "errata", "alreves", "puntos", "espejo", "mudanza", "prestamo", "siguiente",
    "columna", "figuras", "casa", "prueba", "rebote", "gravedad", "serpiente"
);

/// Those that can be asked for by a number, from 1.
#[rustfmt::skip]
pub const NUMBERED: [&str; 10] = [
    "color", "salida", "estrella", "deslizar", "muro", "errata", "alreves", "puntos", "rebote",
    "gravedad",
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_text_is_in_both_languages() {
        for (name, text) in BUILT_IN {
            for part in text.split("\n---\n") {
                for note in notes::TEXTS {
                    let has = |suffix| part.contains(&format!("# {note}{suffix}:"));
                    assert!(has(".es") == has(".en") && !has(""), "{name}: {note}");
                }
                assert!(
                    part.contains("# task.es:") || part.contains("# hint.es:"),
                    "{name}"
                );
            }
        }
    }
}

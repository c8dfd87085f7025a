//! The annotated source that this program was built from, embedded and parsed.
//!
//! The classroom, the handout and `docs/procedures.md` all read it, so none can show other code
//! than the code that runs. An annotation is a doc comment of this shape:
//!
//! ```text
//! One sentence that says what the function does.
//!
//! LOGO: `name`, called by `this`, `that`.        (or "Pascal: ..."; helpers have no such line)
//!
//! What Rust does differently, and why. It must be true beside our edition and beside the
//! published listing. A diagram goes in a `text` block.
//!
//! Published listing: what holds for that one alone, as do the variables below.
//!
//! Variables: `:ii` `:jj` → `casilla`, `:k` → `debajo`.
//! ```
//!
//! The Spanish of the summary and the notes is in the project's `es/`, under a heading with the function's name
//! and a fingerprint of the English that it translates.

pub mod highlight;
mod parse;
#[cfg(test)]
mod reference;

use crate::backstage::Lang;
use std::sync::LazyLock;

/// Embeds files of `src/` as `(path in the repository, text)`.
macro_rules! embed {
    ($($path:literal),* $(,)?) => {
        &[$((concat!("src/", $path), include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/", $path)))),*]
    };
}
#[cfg(test)]
use embed;

type Files = &'static [(&'static str, &'static str)];

const JUEGO_FILES: Files = embed![
    "juego/mod.rs",
    "juego/tablas.rs",
    "juego/dibujo.rs",
    "juego/pantallas.rs",
    "juego/pieza.rs",
    "juego/movimiento.rs",
    "juego/giros.rs",
    "juego/lineas.rs"
];

const PASCAL_FILES: Files = embed![
    "pascal/mod.rs",
    "pascal/zestaw.rs",
    "pascal/program.rs",
    "pascal/plansza.rs",
    "pascal/figura.rs",
    "pascal/ruchy.rs",
    "pascal/wiersze.rs"
];

/// `src/juego/`, in reading order.
pub static JUEGO: LazyLock<Book> =
    LazyLock::new(|| parse::book(JUEGO_FILES, include_str!("../../../es/juego.md")));
/// `src/pascal/`, in reading order.
pub static PASCAL: LazyLock<Book> =
    LazyLock::new(|| parse::book(PASCAL_FILES, include_str!("../../../es/pascal.md")));

/// The source of one game.
pub struct Book {
    /// Each file's path and text.
    pub files: Files,
    pub functions: Vec<Function>,
    /// Documented constants and fields.
    pub values: Vec<Value>,
}

pub struct Function {
    pub name: String,
    pub file: &'static str,
    /// The line of its `fn`, counted from 1.
    pub line: usize,
    /// From `fn` to the closing brace, moved to the left margin.
    pub code: String,
    /// The annotation's `LOGO:` or `Pascal:` line, without that word. Helpers have none.
    pub origin: Option<String>,
    /// The functions and methods that its body names, each with its line, in the order written.
    pub calls: Vec<(String, usize)>,
    /// The original's variables, and the Rust name that takes their place.
    pub variables: Vec<(Vec<String>, String)>,
    /// The annotation's `text` block.
    #[cfg_attr(
        not(test),
        expect(dead_code, reason = "only the cross-reference shows it")
    )]
    pub diagram: Option<String>,
    english: Prose,
    spanish: Option<Prose>,
}

/// An annotation's words in one language, as Markdown.
pub struct Prose {
    pub summary: String,
    /// One paragraph each.
    pub notes: Vec<String>,
    /// What holds only for the listing that the author published.
    pub published: Option<String>,
}

/// A constant or a field that stands for variables of the original.
#[cfg_attr(
    not(test),
    expect(dead_code, reason = "only the cross-reference shows them")
)]
pub struct Value {
    /// Such as `Juego::puntos`.
    pub name: String,
    pub file: &'static str,
    pub line: usize,
    pub summary: String,
    pub originals: Vec<String>,
}

impl Function {
    /// A student's new function has no Spanish yet, so English stands in. A test covers ours.
    pub fn prose(&self, lang: Lang) -> &Prose {
        lang.pick(self.spanish.as_ref(), None)
            .unwrap_or(&self.english)
    }

    pub fn is_procedure(&self) -> bool {
        self.origin.is_some()
    }

    pub fn lines(&self) -> std::ops::Range<usize> {
        self.line..self.line + self.code.lines().count()
    }
}

impl Book {
    /// The function of this name. One inside an `impl` of another type than the game's is named
    /// with it, as in `Pieza::new`.
    pub fn function(&self, name: &str) -> Option<&Function> {
        self.functions.iter().find(|function| function.name == name)
    }

    /// The helpers that a function uses, directly or through other helpers.
    pub fn helpers<'a>(&'a self, function: &'a Function) -> Vec<&'a Function> {
        self.reached(function)
            .into_iter()
            .filter(|found| !found.is_procedure())
            .collect()
    }

    fn reached<'a>(&'a self, function: &'a Function) -> Vec<&'a Function> {
        let mut reached: Vec<&Function> = Vec::new();
        let second_half = (function.name == "inicio").then_some("elige_juego");
        let names =
            |function: &'a Function| function.calls.iter().rev().map(|(name, _)| name.as_str());
        let mut waiting: Vec<&str> = second_half.into_iter().chain(names(function)).collect();
        while let Some(name) = waiting.pop() {
            if let Some(found) = self
                .function(name)
                .filter(|_| reached.iter().all(|seen| seen.name != name))
            {
                reached.push(found);
                if !found.is_procedure() {
                    waiting.extend(names(found));
                }
            }
        }
        reached
    }
}

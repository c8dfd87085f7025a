//! How to say in Rust what you would say in LOGO. Every snippet is a quotation from our edition or
//! from `src/juego/`, in which `…` stands for something left out.

use super::index::Index;
use super::markup::{code, prose};
use crate::backstage::Lang;
use crate::source::highlight::Language;
use crate::source::spanish::translate_source;
use crate::words::message::Message;

/// LOGO, Rust, and the meaning.
#[rustfmt::skip]
static PHRASES: [(&str, &str, Message); 21] = [
    ("to caer … end", "fn caer(&mut self) { … }",
        Message::new("Definir un procedimiento.", "Define a procedure.")),
    ("to haylinea :y", "fn haylinea(&mut self, y: i32)",
        Message::new("Cada dato lleva su tipo.", "Each input has a type.")),
    ("comienzo 500", "self.comienzo(500)",
        Message::new("Los datos van entre paréntesis.", "Inputs go in brackets.")),
    ("to choque :destino\n  …\n  output :haychoque\nend", "fn choque(…) -> bool {\n    …\n    haychoque\n}",
        Message::new("La última línea, sin `;`, es el resultado.", "The last line, with no `;`, is the result.")),
    ("stop", "return;",
        Message::new("Salir antes de acabar.", "Leave before the end.")),
    ("fd 10 rt 90", "tortuga.fd(10);\ntortuga.rt(90);",
        Message::new("Cada orden dice quién la obedece y acaba en `;`.", "A command says who obeys it, and ends in `;`.")),
    ("setpencolor 15", "tortuga.setpencolor(Color::Grey);",
        Message::new("Los colores tienen nombre.", "Colours have names.")),
    ("local \"haychoque\nmake \"haychoque \"false", "let mut haychoque = false;",
        Message::new("Variable local; `mut` permite cambiarla.", "A local variable; `mut` lets it change.")),
    ("make \"puntos 0", "self.puntos = 0;",
        Message::new("Las globales viven en `self`.", "Globals live in `self`.")),
    ("make \"puntos :puntos + 10", "self.puntos += 10;",
        Message::new("Sumar a una variable.", "Add to a variable.")),
    ("if :cuenta = 10 [ … ]", "if cuenta == 10 { … }",
        Message::new("`==` compara y `=` asigna.", "`==` compares and `=` assigns.")),
    ("if not choque …", "if !self.choque(…)",
        Message::new("Negar. «Distinto de» es `!=`.", "Negate. “Not equal to” is `!=`.")),
    ("ifelse choque … [ … ] [ … ]", "if self.choque(…) { … } else { … }",
        Message::new("Elegir entre dos caminos.", "Choose one way of two.")),
    ("if :tecla = 1 [ … ]\nif :tecla = 2 [ … ]", "match tecla {\n    '1' => …\n    '2' => …\n    _ => …\n}",
        Message::new("Elegir un caso entre varios; `_` es cualquier otro.", "Choose one case of many; `_` is any other.")),
    ("repeat 4 [ … ]", "for _ in 0..4 { … }",
        Message::new("`0..4` es 0, 1, 2 y 3.", "`0..4` is 0, 1, 2 and 3.")),
    ("for [x 2 11] [ … ]", "for x in 2..=11 { … }",
        Message::new("`..=` incluye el último.", "`..=` includes the last.")),
    ("for [n 1 4] [ … item :n :destino … ]", "for casilla in destino { … }",
        Message::new("Recorrer una lista.", "Visit each item of a list.")),
    ("while [ … = 0] [ … ]", "while … == Dentro::Vacio { … }",
        Message::new("Repetir mientras se cumpla.", "Repeat while a test is true.")),
    ("list :x :y", "Casilla { x, y }",
        Message::new("Juntar valores.", "Keep values together.")),
    ("mditem :casilla :tabla\nmdsetitem :casilla :tabla 5", "self.tabla.mditem(casilla)\nself.tabla.mdsetitem(casilla, …);",
        Message::new("Leer y cambiar una casilla.", "Read and change a cell.")),
    ("; Home again.", "// Home again.",
        Message::new("Un comentario.", "A comment.")),
];

pub fn table(index: &Index, lang: Lang) -> String {
    let said = |path, snippet: &str| lang.pick(translate_source(path, snippet), snippet.into());
    let rows = PHRASES.each_ref().map(|(logo, rust, meaning)| {
        format!(
            "<tr><td class=\"logo\">{}</td><td class=\"rust\">{}</td><td>{}</td></tr>\n",
            code(&said("logo/tetris.lg", logo), Language::Logo),
            code(&said("src/juego/dibujo.rs", rust), Language::Rust),
            prose(meaning.get(lang), index)
        )
    });
    format!(
        "<table>\n<tr><th class=\"logo\">LOGO</th><th class=\"rust\">Rust</th><th>{}</th></tr>\n{}</table>\n",
        lang.pick("Qué significa", "What it means"),
        rows.concat()
    )
}

#[cfg(test)]
mod tests {
    use super::PHRASES;
    use crate::source::JUEGO;
    use crate::ucblogo::listing::EDITION;

    /// Whether the parts of a snippet come in this order in a text, whatever the white space.
    fn quotes(text: &str, snippet: &str) -> bool {
        let squeeze = |text: &str| text.split_whitespace().collect::<String>();
        let text = squeeze(text);
        let after = |from: usize, part: &str| Some(from + text[from..].find(part)? + part.len());
        squeeze(snippet).split('…').try_fold(0, after).is_some()
    }

    #[test]
    fn every_phrase_is_in_the_real_code() {
        assert!(!quotes("if a { b }", "if … { c }"));
        for (logo, rust, _) in &PHRASES {
            // Lines that do not open or close anything may come from different places.
            let whole = rust.contains("{\n");
            let parts = |snippet: &'static str| snippet.split(if whole { '\0' } else { '\n' });
            assert!(parts(logo).all(|part| quotes(EDITION, part)), "{logo}");
            let is_real = |part| JUEGO.files.iter().any(|(_, text)| quotes(text, part));
            assert!(parts(rust).all(is_real), "{rust}");
        }
    }
}

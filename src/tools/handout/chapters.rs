//! The order of the page: a chapter for each file of `src/juego/`, and then the rest.

use super::entry::Writer;
use super::index::{Entry, Index};
use super::markup::{link, prose};
use super::{data, figures, phrasebook};
use crate::backstage::Lang;

pub struct Chapter {
    pub id: &'static str,
    pub title: &'static str,
    /// Links to its procedures, for the contents.
    pub links: Vec<String>,
    pub body: String,
}

/// Each file's name, and the title and opening words of its chapter.
fn files(lang: Lang) -> [(&'static str, [&'static str; 2]); 6] {
    let drawing = lang.pick(
        [
            "Dibujar",
            "Todo lo que ves en el pozo es la tortuga recorriendo `cuadrado`.",
        ],
        [
            "Drawing",
            "Everything that you see in the well is the turtle walking `cuadrado`.",
        ],
    );
    let screens = lang.pick(
        [
            "Empezar y terminar",
            "En LOGO, `rc` detiene el programa hasta que llega una tecla. Una ventana no puede \
             detenerse, así que en Rust cada función termina, la partida recuerda en qué pantalla \
             está y `pulsa` sigue desde ahí.",
        ],
        [
            "Starting and ending",
            "In LOGO, `rc` halts the program until a key arrives. A window cannot halt, so in Rust \
             each function returns, the game remembers which screen it is on, and `pulsa` carries \
             on from there.",
        ],
    );
    let pieces = lang.pick(
        [
            "Las siete piezas",
            "Una pieza son cuatro cuadrados numerados y un color.",
        ],
        [
            "The seven pieces",
            "A piece is four numbered squares and a colour.",
        ],
    );
    let moves = lang.pick(
        [
            "Teclas y gravedad",
            "Todo movimiento tiene tres pasos: calcular adónde iría la pieza, preguntar a `choque` \
             si cabe y, solo entonces, moverla.",
        ],
        [
            "Keys and gravity",
            "Every move has three steps: work out where the piece would go, ask `choque` whether \
             it fits, and only then move it.",
        ],
    );
    let turns = lang.pick(
        [
            "Girar",
            "Aquí no hay geometría: un giro son cuatro desplazamientos, uno por cuadrado, escritos \
             como `(derecha, arriba)`. El nombre dice la pieza y el paso: `p4a` es el primer giro \
             de la pieza 4, la T.",
        ],
        [
            "Turning",
            "There is no geometry here: a turn is four offsets, one for each square, written as \
             `(right, up)`. Its name gives the piece and the step: `p4a` is the first turn of \
             piece 4, the T.",
        ],
    );
    let lines = lang.pick(
        [
            "Líneas y cascadas",
            "En casi todos los Tetris, las filas de encima de una línea bajan enteras. En este \
             cada cuadrado cae por su cuenta, lo que puede llenar más filas y hacer que todo \
             vuelva a caer.",
        ],
        [
            "Lines and cascades",
            "In most Tetris games the rows above a line move down whole. In this one each square \
             falls by itself, which may fill more rows and make everything fall again.",
        ],
    );
    [
        ("dibujo", drawing),
        ("pantallas", screens),
        ("pieza", pieces),
        ("movimiento", moves),
        ("giros", turns),
        ("lineas", lines),
    ]
}

pub fn all(index: &Index, lang: Lang) -> Vec<Chapter> {
    let mut pages = Pages {
        index,
        lang,
        writer: Writer::new(index, lang),
        shown: Vec::new(),
    };
    let title = lang.pick("Lo que recuerda el juego", "What the game remembers");
    let mut chapters = vec![
        pages.chapter("data", title, data::body(index, lang), |entry| {
            entry.is_in("/tablas.rs") || entry.is_in("/mod.rs")
        }),
    ];
    for (file, [title, words]) in files(lang) {
        let (opening, name) = (opening(words, index), format!("/{file}.rs"));
        chapters.push(pages.chapter(file, title, opening, |entry| entry.is_in(&name)));
    }
    if pages.shown.len() < index.entries.len() {
        let title = lang.pick("Otros procedimientos", "Other procedures");
        chapters.push(pages.chapter("others", title, String::new(), |_| true));
    }
    chapters.push(pascal(lang));
    chapters.push(Chapter {
        id: "phrasebook",
        title: lang.pick("Cómo se dice en Rust", "LOGO-to-Rust phrasebook"),
        links: Vec::new(),
        body: phrasebook::table(index, lang),
    });
    chapters
}

fn opening(words: &str, index: &Index) -> String {
    format!("<header>{}</header>\n", prose(words, index))
}

/// Shows each entry of the LOGO game once.
struct Pages<'a> {
    index: &'a Index,
    lang: Lang,
    writer: Writer<'a>,
    shown: Vec<&'a Entry>,
}

impl Pages<'_> {
    /// A chapter of the entries that belong in it, with each procedure followed by the helpers
    /// that it is the first to use.
    fn chapter(
        &mut self,
        id: &'static str,
        title: &'static str,
        mut body: String,
        belongs: impl Fn(&Entry) -> bool,
    ) -> Chapter {
        let mut links = Vec::new();
        for entry in self.index.entries.iter().filter(|entry| belongs(entry)) {
            if self.shown.contains(&entry) {
                continue;
            }
            links.extend(entry.is_procedure().then(|| link(entry)));
            let mut helpers = self.index.reaches(entry);
            helpers.retain(|found| entry.is_procedure() && !found.is_procedure());
            for entry in std::iter::once(entry).chain(helpers) {
                if !self.shown.contains(&entry) {
                    self.shown.push(entry);
                    let figure = figures::of(&entry.id, self.index, self.lang);
                    body += &self.writer.article(entry, &figure);
                }
            }
        }
        Chapter {
            id,
            title,
            links,
            body,
        }
    }
}

fn pascal(lang: Lang) -> Chapter {
    let index = Index::of_pascal();
    let words = lang.pick(
        "El mismo problema con otro diseño. Jerzy Wałaszek describió un Tetris en Pascal en el que \
         una figura no son cuatro cuadrados que se desplazan, sino un dibujo que se busca en una \
         tabla, y en el que las filas bajan enteras. No tenemos su listado, así que aquí solo hay \
         Rust, con sus nombres en polaco. Para jugar: `logo-tetris pascal`.",
        "The same problem with another design. Jerzy Wałaszek described a Pascal Tetris in which a \
         figure is not four squares that shift but a picture looked up in a table, and in which \
         rows move down whole. We do not have his listing, so there is only Rust here, with his \
         Polish names. To play it: `logo-tetris pascal`.",
    );
    let writer = Writer::new(&index, lang);
    let articles = index.entries.iter().map(|entry| writer.article(entry, ""));
    let procedures = index.entries.iter().filter(|entry| entry.is_procedure());
    Chapter {
        id: "pascal",
        title: lang.pick("El juego de Pascal", "The Pascal game"),
        links: procedures.map(link).collect(),
        body: [
            opening(words, &index),
            figures::console(lang),
            data::pascal(&index, lang),
            articles.collect(),
        ]
        .concat(),
    }
}

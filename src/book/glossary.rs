//! The index of variables and primitives: what each is, and which procedures have it.

use super::index::{Entry, Index};
use crate::backstage::Lang;
use crate::source::highlight::{Kind, Language, tokens};
use crate::words::message::Message;
use crate::words::quote::escape;
use std::collections::BTreeMap;

/// Each primitive's names, and what it does.
#[rustfmt::skip]
static PRIMITIVES: [(&str, Message); 31] = [
    ("back bk", Message::new("La tortuga retrocede.", "The turtle moves backwards.")),
    ("clearscreen cs", Message::new("Borra el dibujo y devuelve la tortuga al centro.", "Wipes the drawing and sends the turtle home.")),
    ("fd forward", Message::new("La tortuga avanza.", "The turtle moves forwards.")),
    ("first", Message::new("El primer elemento de una lista.", "The first item of a list.")),
    ("for", Message::new("Repite contando de un número a otro.", "Repeats, counting from one number to another.")),
    ("hideturtle ht", Message::new("Oculta la tortuga, que sigue dibujando.", "Hides the turtle, which still draws.")),
    ("if", Message::new("Hace algo solo si se cumple la condición.", "Does something only if the test is true.")),
    ("ifelse", Message::new("Elige uno de dos caminos.", "Takes one way of two.")),
    ("item", Message::new("Un elemento de una lista, contando desde 1.", "An item of a list, counting from 1.")),
    ("keyp", Message::new("¿Hay una tecla esperando?", "Is a key waiting?")),
    ("label", Message::new("Escribe un texto donde está la tortuga.", "Writes a text where the turtle is.")),
    ("last", Message::new("El último elemento de una lista.", "The last item of a list.")),
    ("list", Message::new("Junta valores en una lista.", "Puts values together in a list.")),
    ("local", Message::new("Crea una variable que acaba con el procedimiento.", "Makes a variable that ends with its procedure.")),
    ("lt left", Message::new("La tortuga gira a la izquierda, en grados.", "The turtle turns left, in degrees.")),
    ("make", Message::new("Da un valor a una variable.", "Gives a variable a value.")),
    ("mdarray", Message::new("Crea una tabla con columnas y filas.", "Makes a table with columns and rows.")),
    ("mditem", Message::new("Lee una casilla de una tabla.", "Reads a cell of a table.")),
    ("mdsetitem", Message::new("Cambia una casilla de una tabla.", "Changes a cell of a table.")),
    ("output", Message::new("Termina el procedimiento con un resultado.", "Ends the procedure with a result.")),
    ("pendown pd", Message::new("Baja el lápiz: al moverse, dibuja.", "Lowers the pen, so that moving draws.")),
    ("penup pu", Message::new("Sube el lápiz: se mueve sin dibujar.", "Lifts the pen, so that moving leaves no line.")),
    ("random", Message::new("Un número al azar, desde 0.", "A number chosen by chance, from 0.")),
    ("rc", Message::new("Lee una tecla; si no hay ninguna, la espera.", "Reads a key, and waits if there is none.")),
    ("repeat", Message::new("Repite un número de veces.", "Repeats a number of times.")),
    ("rt right", Message::new("La tortuga gira a la derecha, en grados.", "The turtle turns right, in degrees.")),
    ("setpencolor setpc", Message::new("Elige el color del lápiz. El negro borra.", "Chooses the pen's colour. Black erases.")),
    ("setpensize", Message::new("Elige el grosor del lápiz.", "Chooses the pen's width.")),
    ("setxy", Message::new("Lleva la tortuga a un punto.", "Takes the turtle to a point.")),
    ("wait", Message::new("Espera, en sesentavos de segundo.", "Waits, in sixtieths of a second.")),
    ("while", Message::new("Repite mientras se cumpla la condición.", "Repeats for as long as the test is true.")),
];

/// The anchor of the primitive that a word of code is. In Rust, `if` and `for` are not LOGO's.
pub fn anchor(word: &str, kind: Kind, language: Language) -> Option<String> {
    if language == Language::Rust && kind != Kind::Primitive {
        return None;
    }
    let is_it = |names: &&str| names.split(' ').any(|name| name.eq_ignore_ascii_case(word));
    let names = PRIMITIVES.iter().map(|known| known.0).find(is_it)?;
    Some(format!("primitive-{}", names.split(' ').next()?))
}

pub fn body(index: &Index, lang: Lang) -> String {
    let mut variables: BTreeMap<String, Vec<&Entry>> = BTreeMap::new();
    let mut primitives: BTreeMap<String, Vec<&Entry>> = BTreeMap::new();
    for entry in &index.entries {
        let lines = entry.logo.iter().flat_map(|logo| logo.text.lines());
        let mut words: Vec<_> = lines.flat_map(|it| tokens(it, Language::Logo)).collect();
        words.retain(|(word, _)| !word.trim().is_empty());
        let mut before = "";
        for (word, kind) in words {
            let made = word.strip_prefix('"');
            let made = made.filter(|_| before.eq_ignore_ascii_case("make"));
            let users = match made.or(word.strip_prefix(':')) {
                Some(name) => Some(variables.entry(name.to_lowercase()).or_default()),
                None => {
                    anchor(word, kind, Language::Logo).map(|id| primitives.entry(id).or_default())
                }
            };
            if let Some(users) = users.filter(|users| users.last() != Some(&entry)) {
                users.push(entry);
            }
            before = word;
        }
    }
    let link = |entry: &&Entry| {
        let name = entry.logo.as_ref().map_or(&entry.name, |logo| &logo.name);
        format!(
            "<a href=\"#{}\"><code>{}</code></a> ",
            entry.id,
            escape(name)
        )
    };
    let links = |users: &[&Entry]| users.iter().map(link).collect::<String>();
    let variables = variables.iter().map(|(name, users)| {
        let (rust, name) = (in_rust(name, index), escape(name));
        let users = links(users);
        format!("<tr><th><code>:{name}</code></th><td>{rust}</td><td>{users}</td></tr>\n")
    });
    let primitives = PRIMITIVES.iter().map(|(names, meaning)| {
        let id = format!("primitive-{}", names.split(' ').next().unwrap_or_default());
        let users = links(primitives.get(&id).map_or(&[], Vec::as_slice));
        let (names, meaning) = (names.replace(' ', ", "), meaning.get(lang));
        format!(
            "<tr id=\"{id}\"><th><code>{names}</code></th><td>{meaning}</td><td>{users}</td></tr>\n"
        )
    });
    let table = |title: &str, middle: &str, rows: String| {
        let users = lang.pick("Aparece en", "Found in");
        format!(
            "<h3>{title}</h3>\n<table>\n<thead><tr><th>LOGO</th><th>{middle}</th><th>{users}</th></tr></thead>\n{rows}</table>\n"
        )
    };
    let title = lang.pick("Primitivas", "Primitives");
    let meaning = lang.pick("Qué hace", "What it does");
    let field = lang.pick("En Rust, si es global", "In Rust, if it is global");
    table("Variables", field, variables.collect()) + &table(title, meaning, primitives.collect())
}

/// A link to the field that stands for a global variable.
fn in_rust(name: &str, index: &Index) -> String {
    let name = format!(":{name}");
    let mut fields = index.book.values.iter();
    let field = fields.find(|field| field.originals.contains(&name));
    match field.and_then(|field| field.name.split_once("::")) {
        Some((owner, field)) => {
            format!("<a href=\"#type-{owner}\"><code>{owner}.{field}</code></a>")
        }
        None => String::new(),
    }
}

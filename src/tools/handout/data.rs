//! What each game remembers: the tables, and the types that the procedures use.

use super::{entry::column, index::Index};
use super::{figures, markup};
use crate::backstage::Lang;
use crate::tools::{book::Book, book::highlight::Language};

pub fn body(index: &Index, lang: Lang) -> String {
    let words = lang.pick(
        "El juego no mira la pantalla: mira dos tablas de 15 columnas por 30 filas. `tabla` dice \
         qué hay en cada casilla, y `tablacolor`, de qué color es cada cuadrado parado.\n\n\
         Columnas y filas se cuentan desde 1, como en LOGO, y la fila 1, abajo, es el suelo. Las \
         paredes son las columnas 1 y 12 y llegan hasta la fila 26. Así, el pozo mide 10 casillas \
         de ancho (columnas 2 a 11) y 25 de alto (filas 2 a 26).\n\n\
         En LOGO una variable puede guardar cualquier cosa. En Rust cada una tiene un *tipo*, y \
         el compilador no deja meter en ella nada más: `i32`, `u32` y `u8` son números enteros, \
         `bool` es `true` o `false`, y `char` es una letra. El juego añade los seis tipos que siguen.",
        "The game never looks at the screen: it looks at two tables of 15 columns by 30 rows. \
         `tabla` says what is in each cell, and `tablacolor` holds the colour of each settled \
         square.\n\n\
         Columns and rows count from 1, as in LOGO, and row 1, at the bottom, is the floor. The \
         walls are columns 1 and 12, and end at row 26. So the well is 10 cells wide (columns 2 to \
         11) and 25 high (rows 2 to 26).\n\n\
         A LOGO variable can hold anything. In Rust each has a *type*, and the compiler lets \
         nothing else into it: `i32`, `u32` and `u8` are whole numbers, `bool` is `true` or \
         `false`, and `char` is a letter. The game adds the six types that follow.",
    );
    let types = types(lang).map(|(name, words)| item(name, words, index));
    format!(
        "<div class=\"pair layout\"><div>{}</div>{}</div>\n{}",
        markup::prose(words, index),
        figures::table(lang),
        types.concat()
    )
}

/// The Pascal game's variables, and its table of shapes.
pub fn pascal(index: &Index, lang: Lang) -> String {
    let tetris = lang.pick(
        "Todo lo que recuerda este juego. El campo de juego es una tabla de 24 filas de 14 letras, con \
         la fila 0 arriba: una `X` es una casilla ocupada.\n\n\
         Un poco de polaco: *gra* es juego; *pole*, campo; *wiersz*, fila; *kwadrat*, cuadrado; \
         *obecny*, actual; *następny*, siguiente; *obrót*, giro; *ruch*, movimiento; *poziom*, \
         nivel; *punkty*, puntos; *klawisz*, tecla; y *pisz*, escribe.\n\n\
         Cada explicación dice de dónde sale la regla: de su texto, de otra página suya sobre el \
         juego, o de nosotros, donde había un hueco.",
        "Everything that this game remembers. The field is a table of 24 rows of 14 letters, with \
         row 0 at the top: an `X` is a cell that is taken.\n\n\
         A little Polish: *gra* is game, *pole* field, *wiersz* row, *kwadrat* square, *obecny* \
         current, *następny* next, *obrót* turn, *ruch* move, *poziom* level, *punkty* points, \
         *klawisz* key and *pisz* write.\n\n\
         Each explanation says where its rules come from: his text, his companion page about the \
         game, or us, where there was a gap.",
    );
    let zestaw = lang.pick(
        "Las siete figuras, cada una en sus cuatro giros, en cajas de 4 por 4. Esta tabla hace el \
         trabajo de los 18 procedimientos de giro de LOGO.\n\n\
         La primera columna sigue su dibujo. Las demás coinciden con otro Tetris en Pascal que \
         parece venir del suyo, salvo las de la T y la O, que son nuestras.",
        "The seven figures, each in its four turns, in boxes of 4 by 4. This table does the work \
         of LOGO's 18 procedures for turning.\n\n\
         The first column follows his picture. The others agree with another Pascal Tetris that \
         seems to come from his, except those of the T and the O, which are ours.",
    );
    item("Tetris", tetris, index) + &item("ZESTAW", zestaw, index)
}

/// A type or a constant, beside the words about it.
fn item(name: &str, words: &str, index: &Index) -> String {
    let (file, code) = definition(index.book, name).unwrap_or_default();
    let class = if code.lines().count() > 25 {
        "pair long"
    } else {
        "pair"
    };
    let code = column("Rust", file, &markup::code(&code, Language::Rust));
    let words = markup::prose(words, index);
    format!(
        "<article id=\"type-{name}\" class=\"{class}\"><div><h3><code>{name}</code></h3>{words}</div>{code}</article>\n"
    )
}

fn types(lang: Lang) -> [(&'static str, &'static str); 6] {
    let dentro = lang.pick(
        "Lo que hay en una casilla de `tabla`. LOGO guarda 0, 5 o 6 y tú debes recordar qué \
         significan. Un `enum` es una lista de posibilidades, cada una con su nombre.",
        "What is in a cell of `tabla`: nothing, a wall or a settled square. LOGO stores 0, 5 or 6, \
         and you must remember what they mean. An `enum` is a list of possibilities, each with a name.",
    );
    let casilla = lang.pick(
        "El lugar de una casilla: `x` es la columna e `y` es la fila. Un `struct` junta varios \
         valores en uno.",
        "The place of a cell: `x` is the column and `y` is the row. A `struct` keeps several \
         values together as one.",
    );
    let forma = lang.pick(
        "La forma de una pieza, con el número que LOGO guarda en `:pieza`.",
        "The shape of a piece, with the number that LOGO keeps in `:pieza`.",
    );
    let pieza = lang.pick(
        "La pieza que cae: `:pieza`, `:giro`, `:c` y de `:x1 :y1` a `:x4 :y4`, en un solo valor. \
         Rust cuenta desde 0, así que el cuadrado 1 es `casillas[0]`.",
        "The falling piece: `:pieza`, `:giro`, `:c` and `:x1 :y1` to `:x4 :y4`, in one value. Rust \
         counts from 0, so square 1 is `casillas[0]`.",
    );
    let pantalla = lang.pick(
        "Dónde espera el juego: en la pantalla de inicio, en plena partida o en la pantalla final.",
        "Where the game is waiting: on the start screen, in play or on the game-over screen.",
    );
    let juego = lang.pick(
        "Todo lo que en LOGO son variables globales: `:puntos` es aquí `self.puntos`. `contador` \
         son los turnos que faltan para que la pieza baje, y `contadorinicio`, los que hay de una \
         fila a la siguiente. De `azar` salen las piezas.",
        "Everything that LOGO keeps in global variables: `:puntos` is `self.puntos` here. \
         `contador` is the turns left until the piece goes down, and `contadorinicio` the turns \
         from one row to the next. The pieces come from `azar`.",
    );
    [
        ("Dentro", dentro),
        ("Casilla", casilla),
        ("Forma", forma),
        ("Pieza", pieza),
        ("Pantalla", pantalla),
        ("Juego", juego),
    ]
}

/// The file that defines a type or a constant, and the definition without its doc comments.
fn definition(book: &Book, name: &str) -> Option<(&'static str, String)> {
    let starts = [
        format!("enum {name} {{"),
        format!("struct {name} {{"),
        format!("const {name}:"),
    ];
    book.files.iter().find_map(|&(file, text)| {
        let opens = |line: &str| starts.iter().any(|start| line.contains(start));
        let lines = text.lines().filter(|line| !line.trim().starts_with("///"));
        let lines: Vec<&str> = lines.skip_while(|line| !opens(line)).collect();
        let last = lines.iter().position(|line| line.starts_with(['}', ']']))?;
        Some((file, lines[..=last].join("\n")))
    })
}

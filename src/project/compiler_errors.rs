//! What the compiler says when it refuses, and one sentence about it for a beginner.

use crate::backstage::Lang;
use crate::words::files;
use crate::words::message::{Message, Result, message};
use crate::words::wrap::wrap;
use std::path::Path;

/// What a build may need on the disk. With less free, that is why it has failed.
const ROOM: u64 = 32 << 20;
/// The errors for a library that is missing or spoilt.
const NO_LIBRARY: [&str; 5] = [
    "error: extern location",
    "error[E0460]",
    "error[E0463]",
    "error[E0514]",
    "error[E0786]",
];

/// What an error's text must hold, and its sentence. The first that fits is taken.
#[rustfmt::skip]
const SENTENCES: &[(&[&str], &str, &str)] = &[
    (&["unclosed delimiter"],
        "Una llave o un paréntesis se abre y no se cierra: mira lo último que has escrito, no la línea que dice.",
        "A brace or a bracket is never closed: look at what you last typed, not at the line that it names."),
    (&["closing delimiter"],
        "Sobra una llave o un paréntesis, o se cierra uno distinto del que se abrió.",
        "There is a brace or a bracket too many, or it is not of the kind that was opened."),
    (&["unknown start of token"],
        "Ese signo no es de Rust: escríbelo de nuevo con el teclado, sobre todo si son comillas pegadas de otro sitio.",
        "That sign is not Rust: type it afresh, above all if it is a quote pasted from elsewhere."),
    (&["valid UTF-8"],
        "El archivo no está guardado como UTF-8: elige esa codificación en «Guardar como».",
        "The file was not saved as UTF-8: choose that encoding in \"Save as\"."),
    (&["error[E0765]"],
        "Un texto se abre con `\"` y no se cierra: en Rust lleva comillas a los dos lados.",
        "A text opens with `\"` and is never closed: in Rust it has quotes at both ends."),
    (&["character literal may only"],
        "Las comillas simples son para una sola letra; un texto va entre comillas dobles.",
        "Single quotes are for one letter; a text goes in double quotes."),
    (&["error: expected `;`"],
        "Falta un `;` al final de una orden.",
        "A command has no `;` at its end."),
    (&["error: expected"],
        "Ahí, o justo antes, falta o sobra un signo: los datos van entre paréntesis y con comas, y cada orden acaba en `;`.",
        "A sign is missing or extra there, or just before: inputs go in round brackets with commas, and a command ends in `;`."),
    (&["cannot find macro"],
        "Ese nombre con `!` no existe: `println!`, `format!` y `vec!` lo llevan, y tus funciones no.",
        "There is no such name with a `!`: `println!`, `format!` and `vec!` have one, and your functions do not."),
    (&["error[E0004]"],
        "Un `match` tiene que cubrir todos los casos: añade el que falta, o termina con una rama `_ =>`.",
        "A `match` must cover every case: add the missing one, or end with a `_ =>` arm."),
    (&["error[E0046]"],
        "A este `impl` le falta una de las funciones que promete el trait.",
        "This `impl` lacks one of the functions that the trait promises."),
    (&["error[E0061]"],
        "Una llamada tiene que llevar tantos datos como su función; la tortuga también cuenta.",
        "A call must have as many inputs as its function; the turtle counts too."),
    (&["error[E0063]"],
        "Al crear un `struct` hay que dar un valor a todos sus campos.",
        "Making a `struct` takes a value for every one of its fields."),
    (&["error[E0106]"],
        "Un resultado o un campo con `&` es prestado, y no se sabe de quién: usa `String` o `Vec`, sin `&`.",
        "A result or a field with `&` is borrowed, and nothing says from whom: use `String` or `Vec`, with no `&`."),
    (&["error[E0277]", "{integer}", "{float}"], MIXED.0, MIXED.1),
    (&["error[E0277]", "error[E0277]: cannot"], MIXED.0, MIXED.1),
    (&["error[E0277]", "f64: From<"],
        "La tortuga no acepta ese tipo: si es un número, añádele `as f64`, y si es prestado, ponle `*` delante.",
        "The turtle does not take that type: if it is a number add `as f64`, and if it is borrowed put `*` before it."),
    (&["error[E0277]", "cannot be indexed"],
        "La posición en una lista es un `usize`: añade `as usize`; un texto se recorre con `.chars()`.",
        "A place in a list is a `usize`: add `as usize`; a text is gone through with `.chars()`."),
    (&["error[E0277]", "the `?` operator"],
        "`?` solo vale tras un `Result` o un `Option`, y en una función que dé eso mismo.",
        "`?` works only after a `Result` or an `Option`, in a function that gives the same."),
    (&["error[E0277]", "Display"],
        "Ese valor no se puede escribir con `{}`: para una lista o un `Option`, usa `{:?}`.",
        "That value cannot be written with `{}`: for a list or an `Option`, use `{:?}`."),
    (&["error[E0277]"],
        "Ese tipo no sabe hacer lo que le pides: o necesitas otro tipo, o le falta el `impl` de ese trait.",
        "That type cannot do what you ask: either you need another type, or it lacks the `impl` of that trait."),
    (&["error[E0282]"],
        "Rust no puede adivinar el tipo: escríbelo, como en `let lista: Vec<i32>`.",
        "Rust cannot guess the type: write it, as in `let lista: Vec<i32>`."),
    (&["error[E0308]", "expected `bool`, found `()`"],
        "Ahí hace falta `true` o `false`: `=` guarda un valor y `==` compara, y un resultado no lleva `;`.",
        "It needs `true` or `false` there: `=` stores a value and `==` compares, and a result has no `;`."),
    (&["error[E0308]", "found `()`"],
        "Falta el resultado: va en la última línea, sin `;`.",
        "The result is missing: it goes on the last line, with no `;`."),
    (&["error[E0308]", "expected `char`"],
        "Esperaba una sola letra, que va entre comillas simples: `'q'`.",
        "It expected one letter, which goes in single quotes: `'q'`."),
    (&["error[E0308]"],
        "Esperaba un tipo (`expected`) y ha encontrado otro (`found`): `2` no es `2.0`, ni `x` es `&x` o `Some(x)`.",
        "It expected one type and found another: `2` is not `2.0`, and `x` is not `&x` or `Some(x)`."),
    (&["error[E0317]"],
        "Un `if` que da un resultado necesita su `else`; para salir antes, usa `return`.",
        "An `if` that gives a result needs its `else`; to leave early, use `return`."),
    (&["error[E0369]"],
        "Ese signo no sirve con ese tipo: dos textos se juntan con `format!`, y de un `Option` hay que sacar antes el valor.",
        "That sign does not work on that type: texts are joined with `format!`, and an `Option` must be opened first."),
    (&["error[E0381]"],
        "Esa variable se usa antes de tener un valor: dáselo en su `let`.",
        "That variable is used before it has a value: give it one in its `let`."),
    (&["error[E0382]"],
        "Ese valor se ha mudado (`moved`) y ya no es tuyo: préstalo con `&`, o da una copia con `.clone()`.",
        "That value has moved and is no longer yours: lend it with `&`, or give a copy with `.clone()`."),
    (&["error[E0384]"],
        "Una variable que cambia se crea con `let mut`.",
        "A variable that changes is made with `let mut`."),
    (&["error[E0423]"],
        "Ese nombre no se usa así: `println!` lleva `!`, y tras un tipo va `::`, no un punto.",
        "That name is not used like that: `println!` has a `!`, and a type is followed by `::`, not a dot."),
    (&["error[E0424]"],
        "Aquí no hay `self`: solo lo tiene una función de un `impl` cuyo primer dato es `&self` o `&mut self`.",
        "There is no `self` here: only a function in an `impl` has one, if its first input is `&self` or `&mut self`."),
    (&["cannot find type"], UNKNOWN.0, UNKNOWN.1),
    (&["error[E0425]"],
        "No conoce ese nombre: mira cómo está escrito, y si le falta un `let`, o `self.` o la tortuga delante.",
        "It does not know that name: check its spelling, and whether it needs a `let`, or `self.` or the turtle before it."),
    (&["error[E0428]"],
        "Ese nombre está definido dos veces: borra una.",
        "That name is defined twice: delete one."),
    (&["error[E0432]"], UNKNOWN.0, UNKNOWN.1),
    (&["error[E0433]"], UNKNOWN.0, UNKNOWN.1),
    (&["error[E0499]"],
        "Eso ya está prestado con `&mut`, y no se presta dos veces a la vez: usa el nombre que lo tiene ahora.",
        "That is already lent with `&mut`, and cannot be lent twice at once: use the name that has it now."),
    (&["error[E0502]"],
        "No se puede cambiar algo mientras está prestado, por ejemplo a un `for`: recorre una copia, o cámbialo después.",
        "A thing cannot change while it is lent, to a `for`, say: go through a copy, or change it afterwards."),
    (&["error[E0507]"],
        "No puedes llevarte un valor de algo que es prestado: míralo con `&`, o cópialo con `.clone()`.",
        "You cannot take a value out of something borrowed: look at it with `&`, or copy it with `.clone()`."),
    (&["error[E0560]"], FIELD.0, FIELD.1),
    (&["error[E0583]"],
        "`mod` busca un archivo con ese nombre, acabado en .rs, en la misma carpeta, y no está.",
        "`mod` looks for a file of that name, ending in .rs, in the same folder, and there is none."),
    (&["error[E0594]"], FIXED.0, FIXED.1),
    (&["error[E0596]"], FIXED.0, FIXED.1),
    (&["error[E0599]"],
        "Ese tipo no tiene nada con ese nombre: mira cómo está escrito; los colores y las órdenes van en inglés.",
        "That type has nothing of that name: check its spelling; colours and commands have English names."),
    (&["error[E0601]"],
        "Un programa necesita su `fn main() { }`, que es por donde empieza.",
        "A program needs its `fn main() { }`, which is where it begins."),
    (&["error[E0603]"], PRIVATE.0, PRIVATE.1),
    (&["error[E0609]"], FIELD.0, FIELD.1),
    (&["error[E0615]"],
        "Una orden lleva paréntesis aunque no tenga datos: `t.pu();`.",
        "A command has round brackets even when it has no inputs: `t.pu();`."),
    (&["error[E0616]"], PRIVATE.0, PRIVATE.1),
    (&["error[E0624]"], PRIVATE.0, PRIVATE.1),
    (&["warning: unreachable pattern"],
        "Una rama de un `match` no se usa nunca, porque otra anterior se queda con su caso.",
        "An arm of a `match` is never used, because an earlier one takes its case."),
];

const MIXED: (&str, &str) = (
    "Rust no mezcla tipos en una cuenta: convierte uno con `as f64` o `as i32`, o escribe `2.0` en vez de `2`.",
    "Rust does not mix types in a sum: convert one with `as f64` or `as i32`, or write `2.0` for `2`.",
);
const UNKNOWN: (&str, &str) = (
    "No encuentra ese tipo o ese módulo: mira cómo está escrito, y si falta su `use` o su `mod` al principio del archivo.",
    "It cannot find that type or module: check its spelling, and whether the file lacks its `use` or its `mod`.",
);
const FIXED: (&str, &str) = (
    "Para cambiar eso hace falta `mut`: `let mut` si es tuyo, y `&mut` si es prestado.",
    "Changing that takes `mut`: `let mut` if it is yours, and `&mut` if it is borrowed.",
);
const FIELD: (&str, &str) = (
    "Ese `struct` no tiene un campo con ese nombre: mira cómo está escrito, o añádeselo.",
    "That `struct` has no field of that name: check its spelling, or add it.",
);
const PRIVATE: (&str, &str) = (
    "Eso es privado de su módulo: ponle `pub` delante, donde está definido.",
    "That is private to its module: put `pub` before it, where it is defined.",
);

/// Each error in the compiler's words, with its excerpt and its help.
pub fn errors(words: &str) -> impl Iterator<Item = &str> {
    let blocks = words.split("\n\n").map(|block| block.trim_matches('\n'));
    blocks.filter(|block| block.starts_with("error"))
}

/// The first error of a build in this folder, if it is about the code: the later ones often follow from
/// it. Any other failure, such as the linker's, is the PC's, and is an error here.
pub fn blamed<'a>(words: &'a str, folder: &Path) -> Result<&'a str> {
    let is_about_code = |error: &&str| {
        let is_library = NO_LIBRARY.iter().any(|code| error.starts_with(code));
        (place(error).is_some() || error.starts_with("error[E"))
            && (!is_library || error.contains("extern crate"))
    };
    match errors(words).next().filter(is_about_code) {
        Some(error) => Ok(error),
        None => files::expect_room(folder, ROOM).and(Err(trouble(words))),
    }
}

pub fn game_refused(error: &str) -> Message {
    let advice = advice(error);
    message!(
        "el proyecto no compila. {advice}",
        "the project does not compile. {advice}",
        advice
    )
}

/// The words of a build that went well, and a sentence for the warning that needs one.
pub fn warnings(words: &str, lang: Lang) -> String {
    let mut warnings = words.split("\n\n");
    let sentence = warnings
        .find(|it| it.starts_with("warning: unreachable"))
        .and_then(sentence);
    let sentence = sentence.map(|it| wrap("", it.get(lang)) + "\n");
    words.to_owned() + &sentence.unwrap_or_default()
}

/// The file and line that an error is about.
pub fn place(error: &str) -> Option<(&str, usize)> {
    let mut parts = error.split_once("--> ")?.1.lines().next()?.rsplitn(3, ':');
    let line = parts.nth(1)?.parse().ok()?;
    Some((parts.next()?, line))
}

fn sentence(error: &str) -> Option<Message> {
    let fits = |marks: &[&str]| marks.iter().all(|mark| error.contains(mark));
    let (_, es, en) = SENTENCES.iter().find(|(marks, ..)| fits(marks))?;
    Some(Message::new(es, en))
}

/// What to say when a build fails because of this PC, and not because of the code.
pub fn trouble(words: &str) -> Message {
    let from_error = &words[words.find("error").unwrap_or(0)..];
    // The linker's whole command is in there, in one long line.
    let lines = from_error.lines().map(str::trim);
    let is_filler = |line: &str| line.contains("are omitted") || line.contains(" previous error");
    let lines = lines.filter(|line| (2..400).contains(&line.len()) && !is_filler(line));
    let said = Vec::from_iter(lines.take(8)).join("\n  ");
    if said.starts_with("error: linker") && said.contains("not found") {
        return message!(
            "No es tu código: a Rust le falta el enlazador en este ordenador, y hay que completar su instalación.",
            "It is not your code: Rust has no linker on this PC, and its installation needs completing."
        );
    }
    message!(
        "Rust no ha podido terminar en este ordenador, y no señala ningún fallo en el código; `logo-tetris doctor` ayuda a ver por qué. Ha dicho:\n  {said}",
        "Rust could not finish on this PC, and points to no fault in the code; `logo-tetris doctor` helps to see why. It said:\n  {said}"
    )
}

/// The sentence for an error, or else where to look.
pub fn advice(error: &str) -> Message {
    sentence(error).unwrap_or(Message::new(
        "Lee el `error` de arriba: tras `-->` están el archivo y la línea, y `help` suele dar el arreglo.",
        "Read the `error` above: its file and line follow `-->`, and `help` often gives the cure.",
    ))
}

//! The files of a student's project. Those that are not copies of our source are in `template/`.

use crate::backstage::Lang;
use crate::tools::course::{BUILT_IN, Exercise};
use crate::tools::listing::Listing;
use crate::tools::message::Message;
use crate::tools::play::port::{JUEGO_FILES, embed};
use crate::tools::spanish::translate_source;

/// The name of its game's program, and of its first drawing.
pub const GAME: &str = "juego";
pub const DRAWING: &str = "dibujo";

/// What the game stands on, which goes in `lib/`.
const LIBRARY: &[(&str, &str)] = embed![
    "turtle/canvas.rs",
    "turtle/color.rs",
    "turtle/dice.rs",
    "turtle/events.rs",
    "turtle/flood.rs",
    "turtle/link.rs",
    "turtle/marks.rs",
    "turtle/mod.rs",
    "turtle/more.rs",
    "turtle/play.rs",
    "turtle/questions.rs",
    "turtle/short.rs",
    "turtle/wire.rs",
    "turtle/works.rs",
    "backstage/chance.rs",
    "backstage/exchange.rs",
    "backstage/lang.rs",
    "backstage/mod.rs",
    "backstage/procedures.rs",
    "backstage/serve.rs",
    "backstage/table.rs"
];

macro_rules! own {
    ($($path:literal),*) => {
        [$(($path, include_str!(concat!("../../template/", $path)))),*]
    };
}

const OWN: [(&str, &str); 4] = own![
    "examples/dibujo.rs",
    "programa.rs",
    "lib/lib.rs",
    "lib/main.rs"
];
/// How each exercise's own file begins. One that is not here begins blank.
#[rustfmt::skip]
const ANSWERS: &[(&str, &str)] = &own![
    "examples/escalera.rs", "examples/poligono.rs", "examples/espiral.rs", "examples/arbol.rs",
    "examples/ficha.rs", "examples/barras.rs", "examples/espejo.rs", "examples/mudanza.rs",
    "examples/prestamo.rs", "examples/siguiente.rs", "examples/columna.rs", "examples/figuras.rs",
    "examples/casa/main.rs", "examples/prueba.rs"
];
const README: Message = Message::new(
    include_str!("../../template/README.es.md"),
    include_str!("../../template/README.en.md"),
);
const MANIFEST: &str = include_str!("../../template/manifest.toml");

/// Each path and text, with the student's own files first. `home` is where `logo-tetris` is.
pub fn files(lang: Lang, home: &str) -> Vec<(String, String)> {
    let source = |path: &str, text: &str| {
        let text = text.replace("\r\n", "\n");
        lang.pick(translate_source(path, &text), text)
    };
    // The project has no features and none of our tests.
    let library = |text: String| {
        let kept = text.split_inclusive('\n').scan(false, |was_gate, line| {
            let is_gate = ["#[cfg(feature", "//! # #[cfg(feature", "#[cfg(test)]"]
                .iter()
                .any(|gate| line.starts_with(gate));
            Some((!std::mem::replace(was_gate, is_gate) && !is_gate).then_some(line))
        });
        kept.flatten().collect::<String>()
    };
    let mut files = Vec::new();
    files.extend(
        JUEGO_FILES
            .iter()
            .map(|(path, text)| (path.to_string(), source(path, text))),
    );
    files.extend(
        BUILT_IN
            .iter()
            .filter_map(|(name, text)| answer(name, text, lang)),
    );
    files.extend(OWN.map(|(path, text)| (path.into(), source(&format!("template/{path}"), text))));
    files.extend(LIBRARY.iter().map(|(path, text)| {
        (
            path.replacen("src/", "lib/", 1),
            library(source(path, text)),
        )
    }));
    let listing = Listing::edition().in_language(lang).text;
    let others = [
        (
            "lib/turtle/home.rs",
            format!("pub const HOME: Option<&str> = Some({home:?});\n"),
        ),
        ("logo/tetris.lg", listing),
        ("README.md", README.get(lang).into()),
        (
            "Cargo.toml",
            format!("{MANIFEST}lang = \"{}\"\n", lang.pick("es", "en")),
        ),
        (".gitignore", "/target\n".into()),
    ];
    files.extend(others.map(|(path, text)| (path.into(), text)));
    files
}

/// An exercise's own file, if it has one, under a comment with its command and its LOGO.
fn answer(name: &str, text: &str, lang: Lang) -> Option<(String, String)> {
    let exercise = Exercise::parse(name, &[(name.into(), text.into())]).ok()?;
    let (own, title) = (exercise.own?, exercise.title.get(lang));
    let how = lang.pick("Para leerlo y corregirlo", "To read it and mark it");
    let mut file = format!("// {title}. {how}:\n//   cargo run -- exercise {name}\n//\n");
    file.extend(own.logo.lines().map(|line| format!("// {line}\n")));
    let code = ANSWERS.iter().find(|(path, _)| *path == own.path);
    let code = code.map_or("", |(_, code)| code).replace("\r\n", "\n");
    Some((own.path, file + "\n" + &code))
}

/// The language of the project that has this `Cargo.toml`, or `None` if it is not one of ours.
pub fn language(manifest: &str) -> Option<Lang> {
    let (_, ours) = manifest.split_once("[package.metadata.logo-tetris]")?;
    Some(if ours.replace(' ', "").contains("lang=\"es\"") {
        Lang::Es
    } else {
        Lang::En
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_library_is_all_of_the_turtle_and_the_backstage() {
        const LEFT_OUT: [&str; 3] = ["home.rs", "nannou.rs", "tests.rs"];
        for folder in ["src/turtle", "src/backstage"] {
            let whole = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
            for entry in whole.read_dir().unwrap() {
                let name = entry.unwrap().file_name().into_string().unwrap();
                let is_wanted = name.ends_with(".rs") && !LEFT_OUT.contains(&&*name);
                let path = format!("{folder}/{name}");
                let is_listed = LIBRARY.iter().any(|(listed, _)| *listed == path);
                assert_eq!(is_listed, is_wanted, "{path}");
            }
        }
    }
}

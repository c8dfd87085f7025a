//! Source that is given at run time.

use super::spanish::translate_source;
use super::*;

#[test]
fn a_spanish_copy_reads_as_our_own_source_does_in_spanish() {
    for ours in [&*JUEGO, &*PASCAL] {
        let copy = |&(path, text): &(&'static str, &str)| {
            let saved = format!(
                "\u{feff}{}",
                translate_source(path, text).replace('\n', "\r\n")
            );
            (path, &*saved.leak())
        };
        let copy = Source::of(&ours.files.iter().map(copy).collect::<Vec<_>>()).unwrap();
        assert_eq!(copy.functions.len(), ours.functions.len());
        for (copy, ours) in copy.functions.iter().zip(&ours.functions) {
            let [theirs, es, en] = [
                copy.prose(Lang::En),
                ours.prose(Lang::Es),
                ours.prose(Lang::En),
            ];
            assert_eq!((&theirs.summary, &theirs.notes), (&es.summary, &es.notes));
            assert_eq!(
                (&theirs.published, es.published.is_some()),
                (&es.published, en.published.is_some())
            );
            assert_ne!(es.summary, en.summary);
            assert_eq!((&copy.name, &copy.variables), (&ours.name, &ours.variables));
            assert_eq!(copy.is_procedure(), ours.is_procedure());
            assert_eq!(copy.code, ours.code_in(Lang::Es));
            assert_eq!(copy.lines().len(), ours.lines().len());
        }
    }
    let square = JUEGO.function("cuadrado").unwrap();
    let line = |lang| square.code_in(lang).lines().nth(15).unwrap().trim();
    assert_eq!(
        [Lang::Es, Lang::En].map(line),
        ["// La otra diagonal.", "// The other diagonal."]
    );
}

#[test]
fn a_students_own_functions_need_no_annotation() {
    let text = "impl Juego {\n\tfn mía(&mut self) { self.caer() }\n}\nmod m {\n/// Suma.\n/// ```text\nfn\nsuma() {}\n}";
    let source = Source::of(&[("src/juego/mia.rs", text), ("src/juego/nada.rs", "")]).unwrap();
    let [mine, sum] = ["mía", "suma"].map(|name| source.function(name).unwrap());
    assert_eq!((mine.lines(), sum.lines()), (2..3, 7..9));
    assert_eq!(mine.calls, [("caer".into(), 2)]);
    assert_eq!(mine.code_in(Lang::Es), "fn mía(&mut self) { self.caer() }");
    assert!(!mine.is_procedure() && mine.prose(Lang::Es).summary.is_empty());
    assert!(sum.prose(Lang::Es).summary.starts_with("Suma."));
}

#[test]
fn a_fault_of_syntax_is_an_error_at_its_line() {
    for (text, line) in [
        ("fn a() {}\nfn b() {\n  let = 1;\n}\n", 3),
        ("fn a() {}\nfn b() {\n\n", 2),
        ("\nconst A: &str = \"a;\n\n", 2),
        ("fn a() {}\n\nfn b", 3),
    ] {
        let error = Source::of(&[("a.rs", text)]).err().unwrap();
        let error = error.get(Lang::Es);
        assert!(
            error.starts_with(&format!("a.rs:{line}: no se puede leer como Rust")),
            "{text}: {error}"
        );
    }
}

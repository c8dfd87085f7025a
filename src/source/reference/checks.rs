//! Checks the annotations against the code, the Spanish, the original and the stored page.

use super::*;
use crate::backstage::{PROCEDURES, is_turn};
use crate::play::game_file::GameFile;
use crate::play::{Player, Port};
use crate::source::highlight::{Language, tokens};
use crate::source::{JUEGO, PASCAL};
use crate::ucblogo::listing::Listing;
use std::collections::BTreeSet;
use std::path::Path;

fn repo(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[test]
fn the_page_is_up_to_date() {
    let path = repo("docs/procedures.md");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&path, page()).unwrap();
    }
    let stored = std::fs::read_to_string(path).unwrap();
    assert!(
        stored == page(),
        "docs/procedures.md is stale: run `UPDATE_DOCS=1 cargo test reference`"
    );
}

#[test]
fn each_procedure_has_its_function_which_reports_its_own_name() {
    assert_eq!(
        JUEGO
            .procedures()
            .map(|function| &function.name)
            .collect::<Vec<_>>(),
        PROCEDURES
    );
    for function in JUEGO.procedures() {
        let name = &function.name;
        assert!(
            function
                .origin
                .as_ref()
                .unwrap()
                .starts_with(&format!("`{name}`")),
            "{name}"
        );
        assert_eq!(
            function.code.lines().nth(1),
            Some(format!("    let _call = self.call(\"{name}\");").as_str())
        );
    }
}

#[test]
fn every_file_of_the_port_is_embedded() {
    for source in [&*JUEGO, &*PASCAL] {
        let modules = source.files[0]
            .1
            .lines()
            .filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'));
        let folder = source.files[0].0.trim_end_matches("mod.rs");
        let compiled: BTreeSet<_> = modules
            .filter(|name| *name != "kulisy")
            .chain(["mod"])
            .map(|name| format!("{folder}{name}.rs"))
            .collect();
        assert_eq!(
            compiled,
            source
                .files
                .iter()
                .map(|(path, _)| path.to_string())
                .collect()
        );
    }
}

#[test]
fn each_logo_helper_has_a_sentence_and_a_counterpart_that_is_in_the_rust() {
    let helpers = logo_helpers();
    assert_eq!(helpers.len(), 12);
    for (helper, sentence, rust) in helpers {
        let is_quoted = JUEGO.files.iter().any(|(_, text)| text.contains(&rust));
        assert!(
            sentence.ends_with('.')
                && !rust.is_empty()
                && (is_quoted || JUEGO.function(&rust).is_some()),
            "{}",
            helper.name
        );
    }
}

#[test]
fn a_note_names_no_variable_that_our_edition_lacks() {
    let edition: BTreeSet<_> = words(&Listing::edition().text).collect();
    for function in &JUEGO.functions {
        let notes = function.prose(Lang::En).notes.join(" ");
        assert!(
            !notes.contains("original"),
            "{}: say it under `Published listing:`",
            function.name
        );
        for name in quoted(&notes).iter().filter(|name| name.starts_with(':')) {
            assert!(edition.contains(name), "{}: {name}", function.name);
        }
    }
}

#[test]
fn the_annotations_name_the_callers_that_the_rust_has() {
    let returns = [("comienzo", "juego"), ("juego", "juego"), ("fin", "inicio")];
    for source in [&*JUEGO, &*PASCAL] {
        for function in source.procedures() {
            let in_code = source
                .callers(function)
                .into_iter()
                .map(|caller| caller.name.as_str());
            let returning = returns
                .iter()
                .filter(|(_, callee)| *callee == function.name)
                .map(|(caller, _)| *caller);
            let expected: BTreeSet<String> = in_code.chain(returning).map(String::from).collect();
            assert_eq!(
                BTreeSet::from_iter(annotated_callers(function)),
                expected,
                "{}",
                function.name
            );
        }
    }
}

/// The words of a listing, in lower case, without its comments and texts.
fn words(text: &str) -> impl Iterator<Item = String> {
    text.lines()
        .flat_map(|line| tokens(line, Language::Logo))
        .map(|(word, _)| word.to_lowercase())
}

#[test]
#[ignore = "needs the published original in ../shared"]
fn shared_original_has_the_annotated_calls_and_variables() {
    let text = std::fs::read_to_string(repo("../shared/original/tetris.lg")).unwrap();
    let original = Listing { path: None, text };
    for procedure in original.procedures() {
        let body = procedure.text.split_once('\n').unwrap().1;
        let called: BTreeSet<_> = words(body)
            .filter(|word| PROCEDURES.contains(&word.as_str()))
            .collect();
        let annotated = annotated_callees(&JUEGO, JUEGO.function(&procedure.name).unwrap());
        assert_eq!(BTreeSet::from_iter(annotated), called, "{}", procedure.name);
    }
    let page = page();
    let words: Vec<_> = words(&original.text).collect();
    let made: Vec<_> = words
        .windows(3)
        .filter(|three| three[0] == "make")
        .map(|three| &three[2][1..])
        .collect();
    assert!(made.len() > 100);
    for name in made {
        assert!(page.contains(&format!("`:{name}`")), "{name}");
    }
}

#[test]
fn each_turns_diagram_shows_what_the_turn_does() {
    for turn in JUEGO
        .procedures()
        .filter(|function| is_turn(&function.name))
    {
        let (piece, step) = (
            turn.name.as_bytes()[1] - b'0',
            turn.name.as_bytes()[2] - b'a',
        );
        let squares = |turns: u8| {
            let text = format!(
                "pieces {}\nkeys 1.....{}",
                char::from(b"OILJTSZ"[usize::from(piece)]),
                "q".repeat(turns.into())
            );
            Player::play_through(
                &Port::built_in(),
                &GameFile::parse("turn", &text).unwrap(),
                |_| {},
            )
            .outcome()
            .unwrap()
            .piece
            .unwrap()
        };
        let both = [squares(step), squares(step + 1)];
        let left = both
            .as_flattened()
            .iter()
            .map(|square| square.0)
            .min()
            .unwrap();
        let top = both
            .as_flattened()
            .iter()
            .map(|square| square.1)
            .max()
            .unwrap();
        let mut drawn = [[(0, 0); 4]; 2];
        for (line, down) in turn.diagram.as_ref().unwrap().lines().zip(0..) {
            let cells: Vec<_> = line
                .split_whitespace()
                .filter(|cell| *cell != "->")
                .collect();
            for (half, cells) in cells.chunks(cells.len() / 2).enumerate() {
                for (cell, across) in cells.iter().zip(0..) {
                    if let Ok(number) = cell.parse::<usize>() {
                        drawn[half][number - 1] = (left + across, top - down);
                    }
                }
            }
        }
        assert_eq!(drawn, both, "{}", turn.name);
    }
}

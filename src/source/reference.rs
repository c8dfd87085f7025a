//! Generates `docs/procedures.md` from the annotations, and checks them against the code.
//!
//! After changing an annotation, run `UPDATE_DOCS=1 cargo test reference` to write the page anew.

use super::parse::quoted;
use super::syntax::{Language, tokens};
use super::{Book, Files, Function, JUEGO, PASCAL, embed, parse};
use crate::lang::Lang;
use crate::listing::{Listing, PROCEDURES};
use crate::script::{GameFile, Player};
use std::collections::BTreeSet;
use std::path::Path;

const RUNTIME: Files = embed!["turtle/mod.rs", "backstage/mod.rs", "backstage/table.rs"];

impl Book {
    /// The functions that stand for a procedure of the original.
    fn procedures(&self) -> impl Iterator<Item = &Function> {
        self.functions
            .iter()
            .filter(|function| function.is_procedure())
    }

    /// The procedures that a function calls, directly or through helpers.
    fn callees<'a>(&'a self, function: &'a Function) -> Vec<&'a Function> {
        self.reached(function)
            .into_iter()
            .filter(|found| found.is_procedure())
            .collect()
    }

    /// The procedures that call this one. `elige_juego` is the second half of `inicio`, so its
    /// calls count as those of `inicio`.
    fn callers(&self, function: &Function) -> Vec<&Function> {
        let calls_it = |caller: &&Function| {
            self.callees(caller)
                .iter()
                .any(|callee| callee.name == function.name)
        };
        self.procedures().filter(calls_it).collect()
    }
}

fn link(name: &str, file: &str, line: usize) -> String {
    format!("[`{name}`](../{file}#L{line})")
}

fn link_to(function: &Function) -> String {
    link(&function.name, function.file, function.line)
}

fn summary(function: &Function) -> &str {
    &function.prose(Lang::En).summary
}

fn is_turn(name: &str) -> bool {
    name.len() == 3 && name.starts_with('p') && name.contains(char::is_numeric)
}

/// The callers that a procedure's annotation names.
fn annotated_callers(function: &Function) -> Vec<String> {
    let origin = function.origin.as_deref().unwrap_or_default();
    let callers = origin
        .split_once("called by")
        .map_or("", |(_, callers)| callers);
    let turns = PROCEDURES
        .into_iter()
        .filter(|name| is_turn(name) && callers.contains("the 18 turns"));
    quoted(callers)
        .into_iter()
        .chain(turns.map(String::from))
        .collect()
}

fn annotated_callees(book: &Book, function: &Function) -> Vec<String> {
    let callees = book
        .procedures()
        .filter(|callee| annotated_callers(callee).contains(&function.name));
    callees.map(|callee| callee.name.clone()).collect()
}

fn names(names: &[String]) -> String {
    let all_turns = names.iter().filter(|name| is_turn(name)).count() == 18;
    let listed = names
        .iter()
        .filter(|name| !(all_turns && is_turn(name)))
        .map(|name| format!("`{name}`"));
    listed
        .chain(all_turns.then(|| "the 18 turns".into()))
        .collect::<Vec<_>>()
        .join(", ")
}

fn table(titles: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut text = format!(
        "| {} |\n|{}\n",
        titles.join(" | "),
        "---|".repeat(titles.len())
    );
    for row in rows {
        text += &format!("| {} |\n", row.join(" | "));
    }
    text
}

fn procedures(book: &Book, title: &str, original: impl Fn(&Function) -> String) -> String {
    let row = |function: &Function| {
        vec![
            original(function),
            link_to(function),
            summary(function).into(),
            names(&annotated_callees(book, function)),
            names(&annotated_callers(function)),
        ]
    };
    table(
        &[title, "Rust", "What it does", "Calls", "Called by"],
        book.procedures().map(row),
    )
}

fn helpers(book: &Book) -> String {
    let row = |helper: &Function| {
        let uses_it = |function: &&Function| {
            book.helpers(function)
                .iter()
                .any(|used| used.name == helper.name)
        };
        let users: Vec<_> = book
            .procedures()
            .filter(uses_it)
            .map(|function| function.name.clone())
            .collect();
        vec![link_to(helper), summary(helper).into(), names(&users)]
    };
    table(
        &["Rust", "What it does", "Does part of"],
        book.functions
            .iter()
            .filter(|function| !function.is_procedure())
            .map(row),
    )
}

/// Each variable as (the original's names, Rust's name with its link, what or where it is).
fn variables(books: &[&Book]) -> Vec<(Vec<String>, String, String)> {
    let values = books.iter().flat_map(|book| &book.values);
    let fields = values.map(|value| {
        (
            value.originals.clone(),
            link(&value.name, value.file, value.line),
            value.summary.clone(),
        )
    });
    let locals = books
        .iter()
        .flat_map(|book| &book.functions)
        .flat_map(|function| {
            let row = |(old, new): &(Vec<String>, String)| {
                (
                    old.clone(),
                    link(new, function.file, function.line),
                    format!("Local to `{}`.", function.name),
                )
            };
            function.variables.iter().map(row)
        });
    fields.chain(locals).collect()
}

/// The same rows twice: in the order of the original's names, and then in that of Rust's.
fn both_ways(title: &str, mut rows: Vec<(Vec<String>, String, String)>) -> String {
    rows.sort();
    let there = table(
        &[title, "Rust", "Meaning"],
        rows.iter()
            .map(|(old, new, what)| vec![names(old), new.clone(), what.clone()]),
    );
    rows.sort_by_key(|(_, new, _)| new.to_lowercase());
    let back = table(
        &["Rust", title],
        rows.iter()
            .map(|(old, new, _)| vec![new.clone(), names(old)]),
    );
    format!("{there}\n<details><summary>From Rust to {title}</summary>\n\n{back}\n</details>\n")
}

fn primitives(runtime: &Book) -> String {
    let row = |function: &Function| {
        (
            quoted(function.origin.as_deref().unwrap_or_default()),
            link_to(function),
            summary(function).to_owned(),
        )
    };
    let phrases = JUEGO.files[0]
        .1
        .lines()
        .skip_while(|line| !line.contains("| LOGO | Rust |"));
    let phrases: String = phrases
        .map_while(|line| line.strip_prefix("//! "))
        .flat_map(|line| [line, "\n"])
        .collect();
    format!(
        "{}\nThe rest are part of the Rust language:\n\n{phrases}",
        both_ways("LOGO", runtime.procedures().map(row).collect())
    )
}

fn turns() -> String {
    let mut text = String::from("<table>\n");
    for (piece, letter) in "123456".chars().zip("ILJTSZ".chars()) {
        text += &format!("<tr><th>{letter}</th>\n");
        for turn in JUEGO
            .procedures()
            .filter(|turn| is_turn(&turn.name) && turn.name.contains(piece))
        {
            let diagram = turn
                .diagram
                .as_deref()
                .unwrap_or_default()
                .replace("        ", "    ")
                .replace("   ->   ", " -&gt; ");
            text += &format!(
                "<td><a href=\"../{}#L{}\">{}</a><pre>\n{diagram}\n</pre></td>\n",
                turn.file, turn.line, turn.name
            );
        }
        text += "</tr>\n";
    }
    text + "</table>\n"
}

fn page() -> String {
    let runtime = parse::book(RUNTIME, "");
    let edition = Listing::edition().procedures();
    let in_edition = |function: &Function| {
        let line = edition
            .iter()
            .find(|procedure| procedure.name == function.name)
            .map_or(1, |procedure| procedure.line);
        link(&function.name, "logo/tetris.lg", line)
    };
    let his_name = |function: &Function| {
        let origin = function.origin.as_deref().unwrap_or_default();
        origin
            .split(", called by")
            .next()
            .unwrap_or_default()
            .trim_end_matches('.')
            .to_owned()
    };
    let sections = [
        "# Cross-reference\n\nGenerated from the annotations in the source. To write it anew, run `UPDATE_DOCS=1 cargo test reference`.\n".into(),
        "## LOGO procedures\n\nEach Rust function has its procedure's name, so this table reads both ways. LOGO links lead to our own edition.\nThe calls are those of the LOGO. Three of them are returns in Rust: `comienzo` to `juego`, `juego` to `juego`, and `fin` to `inicio`.\n".into(),
        procedures(&JUEGO, "LOGO", in_edition),
        "These Rust functions have no procedure in the original:\n".into(),
        helpers(&JUEGO),
        "## The 18 turns\n\nEach shows squares 1 to 4 before and after. The O does not turn.\n".into(),
        turns(),
        "## LOGO variables\n\nThese are the variables of the published original.\n".into(),
        both_ways("LOGO", variables(&[&JUEGO, &runtime])),
        "## LOGO primitives\n".into(),
        primitives(&runtime),
        "## Pascal procedures\n\nThe names are those of Jerzy Wałaszek's description.\n".into(),
        procedures(&PASCAL, "Pascal", his_name),
        "These Rust functions have no procedure in that description:\n".into(),
        helpers(&PASCAL),
        "## Pascal variables\n".into(),
        both_ways("Pascal", variables(&[&PASCAL])),
    ];
    sections.join("\n")
}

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
    assert_eq!(
        repo("src/juego").read_dir().unwrap().count(),
        JUEGO.files.len()
    );
}

#[test]
fn every_annotation_has_its_spanish() {
    for function in JUEGO.functions.iter().chain(&PASCAL.functions) {
        let (english, spanish) = (&function.english, function.spanish.as_ref());
        let complete = |spanish: &super::Prose| {
            !spanish.summary.is_empty() && spanish.notes.len() == english.notes.len()
        };
        assert!(
            !english.summary.is_empty() && spanish.is_some_and(complete),
            "{}",
            function.name
        );
    }
}

#[test]
fn the_annotations_name_the_callers_that_the_rust_has() {
    let returns = [("comienzo", "juego"), ("juego", "juego"), ("fin", "inicio")];
    for book in [&*JUEGO, &*PASCAL] {
        for function in book.procedures() {
            let in_code = book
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
    let original = Listing::read(&repo("../shared/original/tetris.lg")).unwrap();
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
            Player::play_through(&GameFile::parse("turn", &text).unwrap(), |_| {})
                .juego()
                .variables()
                .squares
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

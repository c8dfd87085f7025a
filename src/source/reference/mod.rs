//! Generates `docs/procedures.md` from the annotations.
//!
//! After changing an annotation, run `UPDATE_DOCS=1 cargo test reference` to write the page anew.

mod checks;

use super::parse::quoted;
use super::{Function, JUEGO, PASCAL, Source, SourceFiles, ours};
use crate::backstage::{Lang, PROCEDURES, is_turn};
use crate::source::embedded::embed;
use crate::ucblogo::listing::{Listing, Procedure};

const RUNTIME: SourceFiles = embed!["turtle/mod.rs", "backstage/mod.rs", "backstage/table.rs"];

impl Source {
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

fn annotated_callees(source: &Source, function: &Function) -> Vec<String> {
    let callees = source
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

fn procedures(source: &Source, title: &str, original: impl Fn(&Function) -> String) -> String {
    let row = |function: &Function| {
        vec![
            original(function),
            link_to(function),
            summary(function).into(),
            names(&annotated_callees(source, function)),
            names(&annotated_callers(function)),
        ]
    };
    table(
        &[title, "Rust", "What it does", "Calls", "Called by"],
        source.procedures().map(row),
    )
}

fn helpers(source: &Source) -> String {
    let row = |helper: &Function| {
        let uses_it = |function: &&Function| {
            source
                .helpers(function)
                .iter()
                .any(|used| used.name == helper.name)
        };
        let users: Vec<_> = source
            .procedures()
            .filter(uses_it)
            .map(|function| function.name.clone())
            .collect();
        vec![link_to(helper), summary(helper).into(), names(&users)]
    };
    table(
        &["Rust", "What it does", "Does part of"],
        source
            .functions
            .iter()
            .filter(|function| !function.is_procedure())
            .map(row),
    )
}

/// Each procedure that our edition adds, with its sentence and its counterpart in Rust.
fn logo_helpers() -> Vec<(Procedure, String, String)> {
    let edition = Listing::edition();
    let mut helpers = edition.procedures();
    helpers.retain(|procedure| !PROCEDURES.contains(&procedure.name.as_str()));
    let describe = |helper| {
        let comment = edition.comment_on(&helper).join(" ");
        let (sentence, rust) = comment.split_once(" Rust: ").unwrap_or((&comment, ""));
        (helper, sentence.into(), rust.into())
    };
    helpers.into_iter().map(describe).collect()
}

fn edition_helpers() -> String {
    let row = |(helper, sentence, rust): (Procedure, String, String)| {
        let rust = JUEGO.function(&rust).map_or(format!("`{rust}`"), link_to);
        vec![
            link(&helper.name, "logo/tetris.lg", helper.line),
            rust,
            sentence,
        ]
    };
    table(
        &["LOGO", "Rust", "What it does"],
        logo_helpers().into_iter().map(row),
    )
}

fn published() -> String {
    let row = |function: &Function| {
        let note = function.prose(Lang::En).published.clone()?;
        Some(vec![link_to(function), note])
    };
    let turns = JUEGO.introduction("src/juego/giros.rs", Lang::En);
    let turns = turns.and_then(|turns| Some(vec!["The 18 turns".into(), turns.published.clone()?]));
    table(
        &["Procedure", "In the published listing"],
        JUEGO.procedures().filter_map(row).chain(turns),
    )
}

/// Each variable as (the original's names, Rust's name with its link, what or where it is).
fn variables(sources: &[&Source]) -> Vec<(Vec<String>, String, String)> {
    let values = sources.iter().flat_map(|source| &source.values);
    let fields = values.map(|value| {
        (
            value.originals.clone(),
            link(&value.name, value.file, value.line),
            value.summary.clone(),
        )
    });
    let locals = sources
        .iter()
        .flat_map(|source| &source.functions)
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

fn primitives(runtime: &Source) -> String {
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
    let runtime = ours(RUNTIME);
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
        "Nor have these procedures of our edition:\n".into(),
        edition_helpers(),
        "## Published listing\n\nWhere the author's text differs from our edition and from the Rust.\n".into(),
        published(),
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

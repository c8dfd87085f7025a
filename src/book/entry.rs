//! The part of the page for one procedure or helper.

use super::index::{Entry, Index};
use super::markup::{link, linked_code, prose};
use crate::backstage::{Lang, PROCEDURES, is_turn};
use crate::source::highlight::Language;
use crate::source::{Function, PASCAL};
use crate::ucblogo::listing::Procedure;
use crate::words::quote::escape;

/// Code of more lines than this may be split between two sheets of paper.
const SHORT: usize = 12;

/// Writes the entries of one game.
pub struct Writer<'a> {
    index: &'a Index,
    lang: Lang,
    /// What each entry of the index calls: a procedure also through its helpers.
    calls: Vec<Vec<&'a Entry>>,
}

impl<'a> Writer<'a> {
    pub fn new(index: &'a Index, lang: Lang) -> Self {
        let calls = |entry: &Entry| {
            let mut calls = index.uses(entry);
            if entry.is_procedure() {
                let mut further = index.reaches(entry);
                further.retain(|found| found.is_procedure() && !calls.contains(found));
                calls.extend(further);
            }
            calls
        };
        let calls = index.entries.iter().map(calls).collect();
        Self { index, lang, calls }
    }

    /// `figure` goes after the code.
    pub fn article(&self, entry: &Entry, figure: &str) -> String {
        let rust = entry.rust.map(|rust| rust.code.as_str());
        let logo = entry.logo.as_ref().map(|logo| logo.text.as_str());
        let is_long = |code: &str| code.lines().count() > SHORT || code.len() > SHORT * 50;
        let class = match rust.into_iter().chain(logo).any(is_long) {
            _ if is_turn(&entry.id) => " class=\"turn\"",
            false if figure.is_empty() => "",
            _ => " class=\"long\"",
        };
        format!(
            "<article id=\"{}\"{class}>\n<header>{}\n{}</header>\n<div class=\"pair\">{}{}</div>\n{figure}</article>\n",
            entry.id,
            self.heading(entry),
            self.explanation(entry) + &self.published(entry) + &self.links(entry),
            self.logo(entry),
            entry.rust.map(|rust| self.rust(rust)).unwrap_or_default(),
        )
    }

    fn heading(&self, entry: &Entry) -> String {
        let origin = entry.rust.and_then(|rust| rust.origin.as_deref());
        // A Polish name begins with a capital, unlike a LOGO name or a description in English.
        let polish = origin.filter(|origin| origin.starts_with(char::is_uppercase));
        let remark = match polish.and_then(|origin| origin.split([',', '.']).next()) {
            Some(name) => format!("<span lang=\"pl\">{}</span>", escape(name)),
            _ if entry.is_procedure() => String::new(),
            _ if entry.rust.is_none() => self.lang.pick("auxiliar de LOGO", "LOGO helper").into(),
            _ => self.lang.pick("auxiliar", "helper").into(),
        };
        let name = escape(&entry.name);
        format!("<h3><code>{name}</code> <small>{remark}</small></h3>")
    }

    fn explanation(&self, entry: &Entry) -> String {
        let Some(rust) = entry.rust else {
            return self.comment(entry);
        };
        let words = rust.prose(self.lang);
        let paragraphs = std::iter::once(&words.summary).chain(&words.notes);
        paragraphs.map(|text| prose(text, self.index)).collect()
    }

    /// A LOGO helper's own comment. It may be a user's, so it is never read as Markdown.
    fn comment(&self, entry: &Entry) -> String {
        let comment = escape(&entry.comment.join(" "));
        let label = self.lang.pick("En Rust", "In Rust");
        match comment.rsplit_once(" Rust: ") {
            Some((words, rust)) => format!("<p>{words} {label}: <code>{rust}</code>.</p>\n"),
            None if comment.is_empty() => comment,
            None => format!("<p>{comment}</p>\n"),
        }
    }

    /// What holds only for the author's own text, set apart.
    fn published(&self, entry: &Entry) -> String {
        let Some(rust) = entry.rust else {
            return String::new();
        };
        let variables = rust.variables.iter();
        let variables =
            variables.map(|(old, new)| format!("`{}`\u{a0}→\u{a0}`{new}`", old.join(" ")));
        let variables = variables.collect::<Vec<_>>().join(", ");
        let note = rust.prose(self.lang).published.as_deref();
        let words = match (note, variables.as_str()) {
            (None, "") => return String::new(),
            (Some(note), "") => note.into(),
            (Some(note), _) => format!("{note} Variables: {variables}."),
            (None, _) => format!("variables {variables}."),
        };
        published(&words, self.index, self.lang)
    }

    fn links(&self, entry: &Entry) -> String {
        let (mut callers, mut callees) = (Vec::new(), Vec::new());
        for (other, calls) in self.index.entries.iter().zip(&self.calls) {
            if other == entry {
                callees.extend(calls.iter().copied().map(link));
            }
            if calls.contains(&entry) {
                callers.push(link(other));
            }
        }
        let lists = [
            (self.lang.pick("Se llama desde", "Called by"), callers),
            (self.lang.pick("Llama a", "Calls"), callees),
        ];
        let lists = lists.iter().filter(|(_, items)| !items.is_empty());
        let lists = lists.map(|(title, items)| format!("{title}: {}. ", items.join(", ")));
        format!("<p class=\"links\">{}</p>", lists.collect::<String>())
    }

    fn logo(&self, entry: &Entry) -> String {
        let is_expected = PROCEDURES.contains(&entry.id.as_str());
        match &entry.logo {
            Some(Procedure { line, text, .. }) => {
                let target = |line, word: &str| self.index.logo_call(word).filter(|_| line > 0);
                let place = format!("{} {line}", self.lang.pick("línea", "line"));
                column("LOGO", &place, &linked_code(text, Language::Logo, &target))
            }
            None if is_expected => {
                let words = self.lang.pick(
                    "Este listado no tiene este procedimiento.",
                    "This listing does not have this procedure.",
                );
                column("LOGO", "", &format!("<p class=\"missing\">{words}</p>"))
            }
            None => String::new(),
        }
    }

    fn rust(&self, rust: &Function) -> String {
        let target = |line, word: &str| {
            let is_here = |(call, at): &&(String, usize)| {
                *at == rust.line + line && call.rsplit("::").next() == Some(word)
            };
            self.index.rust_call(&rust.calls.iter().find(is_here)?.0)
        };
        let code = linked_code(rust.code_in(self.lang), Language::Rust, &target);
        column("Rust", &format!("{}:{}", rust.file, rust.line), &code)
    }
}

/// Words about the text that the game's author published.
pub fn published(words: &str, index: &Index, lang: Lang) -> String {
    let title = match std::ptr::eq(index.book, &*PASCAL) {
        true => lang.pick("Su descripción", "His description"),
        false => lang.pick("Listado publicado", "Published listing"),
    };
    format!(
        "<aside>{}</aside>\n",
        prose(&format!("**{title}:** {words}"), index)
    )
}

/// One language's side of a pair.
pub fn column(language: &str, place: &str, code: &str) -> String {
    let class = language.to_lowercase();
    format!("<div class=\"{class}\"><h4>{language} <small>{place}</small></h4>{code}</div>")
}

//! Everything that the page shows code for, and what uses what.

use crate::backstage::PROCEDURES;
use crate::source::highlight::{Language, tokens};
use crate::source::{Function, JUEGO, PASCAL, Source};
use crate::ucblogo::listing::{Listing, Procedure};

/// Helpers that do the same job under different names, in Rust and in our edition.
const TWINS: [(&str, &str); 2] = [("Casilla::mas", "mas"), ("Pieza::new", "nueva.pieza")];

/// A Rust function, a LOGO procedure, or the two that match.
pub struct Entry {
    /// Its anchor, which never holds a user's text.
    pub id: String,
    pub name: String,
    pub rust: Option<&'static Function>,
    pub logo: Option<Procedure>,
    /// The comment above a procedure that is only in LOGO.
    pub comment: Vec<String>,
}

pub struct Index {
    pub book: &'static Source,
    pub entries: Vec<Entry>,
}

impl Entry {
    /// Whether it is one of the game's own procedures, as opposed to a helper.
    pub fn is_procedure(&self) -> bool {
        self.rust.is_some_and(Function::is_procedure)
    }

    pub fn is_in(&self, file: &str) -> bool {
        self.rust.is_some_and(|rust| rust.file.ends_with(file))
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Index {
    /// The 38 procedures in teaching order, and then the helpers of both languages.
    pub fn of_logo(listing: &Listing) -> Self {
        let mut index = Self::of(&JUEGO, "");
        let place = |entry: &Entry| PROCEDURES.iter().position(|name| *name == entry.name);
        index
            .entries
            .sort_by_key(|entry| place(entry).unwrap_or(usize::MAX));
        for procedure in listing.procedures() {
            let is_twin = |entry: &&mut Entry| {
                let names = (entry.name.as_str(), procedure.name.as_str());
                let dotted = !entry.is_procedure() && names.0 == names.1.replace('.', "_");
                entry.logo.is_none() && (names.0 == names.1 || dotted || TWINS.contains(&names))
            };
            match index.entries.iter_mut().find(is_twin) {
                Some(entry) => entry.logo = Some(procedure),
                None => index.entries.push(Entry {
                    id: format!("logo-{}", procedure.line),
                    name: procedure.name.clone(),
                    rust: None,
                    comment: listing
                        .comment_on(&procedure)
                        .into_iter()
                        .map(String::from)
                        .collect(),
                    logo: Some(procedure),
                }),
            }
        }
        index
    }

    pub fn of_pascal() -> Self {
        Self::of(&PASCAL, "pascal-")
    }

    fn of(book: &'static Source, prefix: &str) -> Self {
        let mut entries: Vec<Entry> = Vec::new();
        for function in &book.functions {
            let mut id = format!("{prefix}{}", function.name.replace("::", "-"));
            if entries.iter().any(|entry| entry.id == id) {
                id += &format!("-{}", entries.len());
            }
            entries.push(Entry {
                id,
                name: function.name.clone(),
                rust: Some(function),
                logo: None,
                comment: Vec::new(),
            });
        }
        Self { book, entries }
    }

    pub fn named(&self, name: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.name == name)
    }

    /// What a call in Rust leads to. A method is called without the name of its type.
    pub fn rust_call(&self, call: &str) -> Option<&Entry> {
        let functions = || self.entries.iter().filter(|entry| entry.rust.is_some());
        let method = format!("::{call}");
        functions()
            .find(|entry| entry.name == call)
            .or_else(|| functions().find(|entry| entry.name.ends_with(&method)))
    }

    /// What a word of LOGO leads to.
    pub fn logo_call(&self, word: &str) -> Option<&Entry> {
        let word = word.to_lowercase();
        let defines = |entry: &&Entry| entry.logo.as_ref().is_some_and(|logo| logo.name == word);
        self.entries.iter().find(defines)
    }

    /// What an entry calls by name, in either language.
    pub fn uses(&self, entry: &Entry) -> Vec<&Entry> {
        let calls = entry.rust.iter().flat_map(|rust| &rust.calls);
        let mut found: Vec<&Entry> = calls.filter_map(|call| self.rust_call(&call.0)).collect();
        if entry.name == "inicio" {
            // `elige_juego` is the second half of LOGO's `inicio`.
            found.extend(self.named("elige_juego"));
        }
        let lines = entry.logo.iter().flat_map(|logo| logo.text.lines().skip(1));
        let words = lines.flat_map(|line| tokens(line, Language::Logo));
        found.extend(words.filter_map(|(word, _)| self.logo_call(word)));
        let mut unique = Vec::new();
        for entry in found {
            if !unique.contains(&entry) {
                unique.push(entry);
            }
        }
        unique
    }

    /// What an entry calls, directly or through helpers.
    pub fn reaches(&self, entry: &Entry) -> Vec<&Entry> {
        let mut reached = self.uses(entry);
        let mut next = 0;
        while let Some(&found) = reached.get(next) {
            if !found.is_procedure() {
                let mut more = self.uses(found);
                more.retain(|entry| !reached.contains(entry));
                reached.extend(more);
            }
            next += 1;
        }
        reached
    }
}

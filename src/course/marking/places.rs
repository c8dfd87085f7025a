//! Where in a project a source file belongs.

use super::{file_name, has_extension, mentions};
use crate::backstage::Lang;
use crate::course::starter_files;
use crate::project::files::is_plain;
use crate::project::template;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::LazyLock;

/// The folders of a project that are the student's.
const FOLDERS: [&str; 2] = ["src/", "examples/"];

/// Each file that a project comes with, in each language.
static FRESH: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    [Lang::Es, Lang::En]
        .map(|lang| template::files(lang, "", starter_files::all(lang)))
        .concat()
});

/// The lines that only one of the student's files comes with, each with that file.
static TELLTALES: LazyLock<HashMap<&str, Option<&str>>> = LazyLock::new(|| {
    let mut lines = HashMap::new();
    for (path, text) in FRESH.iter().filter(|(path, _)| is_source(path)) {
        for line in text.lines().map(str::trim).filter(|line| line.len() > 12) {
            let only = lines.entry(line).or_insert(Some(path.as_str()));
            only.take_if(|only| only != path);
        }
    }
    lines
});

/// Whether a path in a project is a Rust file of the student's. It can then be written as it is,
/// on any system, without leaving the project.
pub fn is_source(path: &str) -> bool {
    FOLDERS.iter().any(|folder| path.starts_with(folder)) && path.ends_with(".rs") && is_plain(path)
}

/// The folder of the project that a Rust file is part of, if its path shows one.
pub fn project_of(path: &str) -> Option<&str> {
    let starts = path.match_indices('/').map(|(at, _)| at + 1);
    let is_in_it = |&at: &usize| FOLDERS.iter().any(|folder| path[at..].starts_with(folder));
    let at = [0].into_iter().chain(starts).find(is_in_it)?;
    has_extension(path, &["rs"]).then(|| &path[..at])
}

/// Whether a file has the code that it came with. Its comments may be those of an earlier version.
pub fn is_untouched(path: &str, text: &str) -> bool {
    fn code(text: &str) -> impl Iterator<Item = &str> {
        let lines = text.trim_end().lines();
        lines.filter(|line| !line.trim_start().starts_with("///") && !line.starts_with("//!"))
    }
    (FRESH.iter()).any(|(known, fresh)| known == path && code(fresh).eq(code(text)))
}

/// The place of a file that came alone: by its name, or else by what it holds.
pub fn of_bare(path: &str, text: &str) -> Option<&'static str> {
    let places = || {
        FRESH
            .iter()
            .map(|(place, _)| place.as_str())
            .filter(|place| is_source(place))
    };
    // `casa` for examples/casa/main.rs.
    let stem = |place: &'static str| {
        let mut parts = place.trim_end_matches(".rs").rsplit('/');
        parts
            .find(|part| !["main", "mod"].contains(part))
            .unwrap_or_default()
    };
    let name = file_name(path);
    let is_named =
        |&place: &&'static str| name.eq_ignore_ascii_case(&format!("{}.rs", stem(place)));
    let by_content = || {
        let mut votes = BTreeMap::<_, usize>::new();
        for line in text.lines().map(str::trim).collect::<HashSet<_>>() {
            if let Some(Some(place)) = TELLTALES.get(line) {
                *votes.entry(*place).or_default() += 1;
            }
        }
        for place in places().filter(|place| text.contains(&format!("fn {}(", stem(place)))) {
            *votes.entry(place).or_default() += 1;
        }
        let (place, count) = votes.into_iter().max_by_key(|(_, count)| *count)?;
        (count > 1).then_some(place)
    };
    (places().find(is_named))
        .or_else(by_content)
        .or_else(|| places().find(|place| mentions(name, stem(place))))
}

/// The place of a module of the student's own: beside the file that declares it.
pub fn of_module(path: &str, sources: &BTreeMap<String, String>) -> Option<String> {
    sources.iter().find_map(|(place, text)| {
        let module = text.lines().find_map(|line| {
            let module = line
                .trim()
                .trim_start_matches("pub ")
                .strip_prefix("mod ")?;
            Some(module.split_once(';')?.0).filter(|module| mentions(file_name(path), module))
        })?;
        Some(format!("{}/{module}.rs", place.rsplit_once('/')?.0)).filter(|place| is_source(place))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_file_of_a_project_is_known_by_its_content() {
        let is_written = |text: &str| text.contains("fn ");
        for (place, text) in FRESH
            .iter()
            .filter(|(place, text)| is_source(place) && is_written(text))
        {
            assert_eq!(of_bare("respuesta.txt", text), Some(place.as_str()));
        }
        assert_eq!(
            of_bare("Ana - Pieza (1).rs", "fn f() {}"),
            Some("src/juego/pieza.rs")
        );
        assert_eq!(of_bare("build.rs", "fn main() {}"), None);
    }

    #[test]
    fn only_plain_paths_under_the_students_folders_are_sources() {
        assert!(is_source("examples/casa/formas.rs") && is_source("src/juego/año.rs"));
        for path in [
            "build.rs",
            "lib/juego.rs",
            "src/../build.rs",
            "src/c:x.rs",
            "src/nul.rs",
            "src//a.rs",
        ] {
            assert!(!is_source(path), "{path}");
        }
    }
}

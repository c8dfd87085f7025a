//! Whose each file is, by the paths that Moodle, Google Classroom and people give them.

use super::file_name;
use crate::words::letters::{folded, turns_writing};
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Owner {
    pub name: String,
    /// What tells two of one name apart: Moodle's number, say.
    pub tag: String,
    /// Whether the name is only a file's, so that one inside the file is better.
    pub is_guess: bool,
}

/// Whether a system left this file or folder there, and not a person.
pub fn is_litter(path: &str) -> bool {
    let name = file_name(path).to_lowercase();
    path.split('/').any(|part| part == "__MACOSX")
        || [".ds_store", "thumbs.db", "desktop.ini", ".git"].contains(&&*name)
        || ["._", "~$", ".~lock."]
            .iter()
            .any(|start| name.starts_with(start))
}

/// A name in one line of modest length, with its accents as Windows writes them and not as macOS does.
pub fn tidy(name: &str) -> String {
    let is_unseen =
        |letter| turns_writing(letter) || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{feff}');
    let name = name.replace(char::is_control, " ").replace(is_unseen, "");
    name.trim().nfc().take(80).collect()
}

/// The student in a path of Moodle's, and the rest of it.
pub fn moodle(path: &str) -> Option<(Owner, &str)> {
    let (before, after) = path.split_once("_assignsubmission_")?;
    let (name, number) = file_name(before).rsplit_once('_')?;
    let rest = after.trim_start_matches(char::is_alphabetic);
    let rest = rest.strip_prefix('_').unwrap_or(rest);
    let owner = Owner {
        name: tidy(name),
        tag: number.into(),
        is_guess: false,
    };
    (number.parse::<u64>().is_ok()).then_some((owner, rest.trim_start_matches('/')))
}

/// The owner of each path in one folder or ZIP, called `whole`, and its path among that owner's
/// files. An empty folder's path ends in `/`.
pub fn assign<'a>(whole: &str, paths: &[&'a str]) -> Vec<(Owner, &'a str)> {
    let owner = |name: &str, tag: &str, is_guess| Owner {
        name: tidy(name),
        tag: tidy(tag),
        is_guess,
    };
    let (mut whole, mut inner) = (whole, paths.to_vec());
    let is_moodle = paths.iter().any(|path| moodle(path).is_some());
    let is_project = |paths: &[&str]| paths.iter().any(|path| path.starts_with("src/juego/"));
    // A folder that holds everything is the class's, unless it is a project.
    while let Some((folder, _)) = inner.first().and_then(|first| first.split_once('/')) {
        let inside = |path: &&'a str| {
            let rest = path.strip_prefix(folder)?.strip_prefix('/')?;
            Some(rest).filter(|rest| !rest.is_empty())
        };
        match inner.iter().map(inside).collect() {
            Some(rest) if !is_project(&inner) && !folder.contains("_assignsubmission_") => {
                (whole, inner) = (folder, rest);
            }
            _ => break,
        }
    }
    let is_one = is_project(&inner) && !is_moodle;
    let of = |path: &'a str| match (moodle(path), path.split_once('/')) {
        (Some(found), _) => found,
        _ if is_one => (owner(whole, whole, true), path),
        (_, Some((folder, rest))) => (owner(folder, &format!("{folder}/"), false), rest),
        _ => match path.split_once(" - ") {
            Some((name, title)) if is_full_name(name) && !title.starts_with(char::is_uppercase) => {
                (owner(name, "", false), path)
            }
            _ => (owner(path, path, true), path),
        },
    };
    inner.into_iter().map(of).collect()
}

/// The innermost folder that holds all these paths, with its `/`. It is empty if there is none.
pub fn common_folder<'a>(mut paths: impl Iterator<Item = &'a str> + Clone) -> String {
    let first = paths.next().unwrap_or_default();
    let mut folders = first.rmatch_indices('/').map(|(at, _)| &first[..=at]);
    let all = folders.find(|folder| paths.clone().all(|path| path.starts_with(folder)));
    all.unwrap_or_default().into()
}

/// Whether these are the paths that Moodle or Google Classroom gives a class's files.
pub fn is_download(paths: &[&str]) -> bool {
    let mut named = assign("", paths)
        .into_iter()
        .map(|(owner, _)| owner)
        .filter(|owner| !owner.is_guess && owner.tag.is_empty());
    let is_classroom = named
        .next()
        .is_some_and(|first| named.any(|other| other != first));
    is_classroom || paths.iter().any(|path| moodle(path).is_some())
}

/// Whether a text is a person's full name. In doubt it is not, since two rows for one student do less
/// harm than one row for two.
fn is_full_name(text: &str) -> bool {
    let is_capital = |word: &str| word.starts_with(char::is_uppercase);
    let words: Vec<_> = text.split(' ').collect();
    matches!(words[..], [first, .., last] if is_capital(first) && is_capital(last))
        && !text.contains(|letter: char| letter.is_numeric())
}

/// What orders a register: no case, and no accents but that of the ñ.
pub fn order(name: &str) -> String {
    folded(&name.to_lowercase().replace('ñ', "n~"))
}

/// Makes names differ, even where case does not count: by their tags, or else by numbers.
pub fn distinct(names: &[(String, String)]) -> Vec<String> {
    let mut taken = std::collections::HashSet::new();
    let one = |(name, tag): &(String, String)| {
        let is_shared = names.iter().filter(|(other, _)| other == name).count() > 1;
        let name = match is_shared && !tag.is_empty() && tag != name {
            true => format!("{name} ({tag})"),
            false => name.clone(),
        };
        let numbered = (2..).map(|number| format!("{name} ({number})"));
        let mut all = [name.clone()].into_iter().chain(numbered);
        all.find(|name| taken.insert(name.to_lowercase()))
            .unwrap_or_default()
    };
    names.iter().map(one).collect()
}

/// A name that any system accepts for a file, once it has an ending.
pub fn for_file(name: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || " -_(),".contains(letter);
    let letters = name.chars().take(60);
    let name: String = letters
        .map(|letter| if is_plain(letter) { letter } else { '_' })
        .collect();
    let (name, lower) = (name.trim(), name.trim().to_lowercase());
    let device = lower.trim_end_matches(char::is_numeric);
    match name.is_empty() || ["con", "prn", "aux", "nul", "com", "lpt"].contains(&device) {
        true => format!("_{name}"),
        false => name.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn owned(paths: &[&str]) -> Vec<String> {
        let all = assign("all.zip", paths).into_iter();
        all.map(|(owner, rest)| format!("{}|{rest}", owner.name))
            .collect()
    }

    #[test]
    fn every_layout_names_its_students() {
        let paths = [
            "3B/Ana_Mari Gil_12_assignsubmission_file/a.lg",
            "3B/Jose\u{301}_13_assignsubmission_file_/x/a.lg",
            "3B/Eva_14_assignsubmission_file_mi_juego.lg",
            "3B/Eva_14_assignsubmission_onlinetext_/onlinetext.html",
            "3B/Luis de Paz - color.lg",
            "3B/respuesta - Pía Sanz.lg",
            "3B/Mi Tetris - Leo.lg",
            "3B/pc07/",
        ];
        let owners = [
            "Ana_Mari Gil|a.lg",
            "José|x/a.lg",
            "Eva|mi_juego.lg",
            "Eva|onlinetext.html",
            "Luis de Paz|Luis de Paz - color.lg",
            "respuesta - Pía Sanz.lg|respuesta - Pía Sanz.lg",
            "Mi Tetris - Leo.lg|Mi Tetris - Leo.lg",
            "pc07|",
        ];
        assert_eq!(owned(&paths), owners);
        assert_eq!(owned(&paths[..1]), owners[..1]);
        assert_eq!(
            owned(&["src/juego/mod.rs", "a.lg"]),
            ["all.zip|src/juego/mod.rs", "all.zip|a.lg"]
        );
        assert_eq!(owned(&["ana/src/juego/mod.rs"]), ["ana|src/juego/mod.rs"]);
    }

    #[test]
    fn names_are_told_apart_and_fit_for_files() {
        let names = [("Ana", "1"), ("Ana", "2"), ("b", "b"), ("B", "B")];
        assert_eq!(
            distinct(&names.map(|(name, tag)| (name.into(), tag.into()))),
            ["Ana (1)", "Ana (2)", "b", "B (2)"]
        );
        assert_eq!(
            ["../Íñigo:", "COM1", ""].map(for_file),
            ["___Íñigo_", "_COM1", "_"]
        );
        assert!(order("Álex") < order("beto") && order("Nuria") < order("Ñaco"));
    }
}

//! A class's hand-ins, from files to grades. `docs/marking.md` describes it for teachers.
//!
//! Start at [`class`]. [`unpack`] reads folders and ZIPs, [`owners`] says whose each file is,
//! [`answers`] finds what can be marked among one student's files.
//! [`grades`] holds the scores, and [`reports`] writes them out. [`pack`] makes a student's hand-in.

pub mod answers;
pub mod class;
pub mod grades;
pub mod hand_in;
pub mod owners;
pub mod pack;
mod places;
pub mod reports;
pub mod unpack;

/// The last part of a path. In this module a path is text, with `/` between its parts.
fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

fn has_extension(path: &str, extensions: &[&str]) -> bool {
    let end = file_name(path).rsplit_once('.');
    end.is_some_and(|(_, end)| extensions.iter().any(|one| end.eq_ignore_ascii_case(one)))
}

/// Whether a name is one of the words of a path, as `color` is in `Ana - Color (2).lg`.
fn mentions(path: &str, name: &str) -> bool {
    let spaced = |text: &str| {
        let words = text
            .to_lowercase()
            .replace(|letter: char| !letter.is_alphabetic(), " ");
        format!(" {} ", words.trim())
    };
    spaced(path).contains(&spaced(name))
}

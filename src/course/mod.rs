//! Exercises that mark themselves. `docs/exercises.md` describes them for teachers.
//!
//! An [`Exercise`] is a task and some cases, and each case is a game file. [`mark`] plays the cases
//! through this very build or through a LOGO listing, and [`report`] puts the result into words.

mod exercise;
mod judge;
pub mod mark;
mod notes;
mod picture;
pub mod report;
mod screen;
mod table;
pub mod trial;
mod wrap;

pub use exercise::Exercise;
pub use table::Table;

use crate::{lang::Lang, text};
use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};

/// The folder where a teacher's own exercises are looked for.
const FOLDER: &str = "exercises";

macro_rules! built_in {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../exercises/", $name, ".txt")))),*]
    };
}

/// The name and text of each built-in exercise, from easy to hard.
const BUILT_IN: [(&str, &str); 10] = built_in!(
    "color", "salida", "estrella", "deslizar", "muro", "errata", "alreves", "puntos", "rebote",
    "gravedad"
);

/// An exercise that has not been read yet, so that a mistake in one does not hide the others.
pub struct Entry {
    name: String,
    source: Source,
}

enum Source {
    BuiltIn(&'static str),
    Disk(PathBuf),
}

impl Entry {
    fn at(path: &Path) -> Self {
        let file = path.file_name().unwrap_or(path.as_os_str());
        let file = file.to_string_lossy();
        Self {
            name: file.split('.').next().unwrap_or_default().into(),
            source: Source::Disk(path.into()),
        }
    }

    pub fn read(&self, lang: Lang) -> Result<Exercise> {
        let files = match &self.source {
            Source::BuiltIn(text) => vec![(format!("{FOLDER}/{}.txt", self.name), (*text).into())],
            Source::Disk(path) => files_at(path, &["txt", "game"], lang)?
                .iter()
                .map(|file| Ok((file.display().to_string(), text::read(file)?)))
                .collect::<Result<_>>()?,
        };
        Exercise::parse(&self.name, &files, lang)
    }
}

/// The built-in exercises, then those in `./exercises`. One there replaces a built-in namesake.
pub fn catalogue() -> Result<Vec<Entry>> {
    let mut entries = Vec::from(BUILT_IN.map(|(name, text)| Entry {
        name: name.into(),
        source: Source::BuiltIn(text),
    }));
    if !Path::new(FOLDER).is_dir() {
        return Ok(entries);
    }
    for path in contents(Path::new(FOLDER))? {
        if path.is_dir() || has_extension(&path, &["txt", "game"]) {
            let own = Entry::at(&path);
            match entries[..BUILT_IN.len()]
                .iter()
                .position(|old| old.name == own.name)
            {
                Some(index) => entries[index] = own,
                None => entries.push(own),
            }
        }
    }
    Ok(entries)
}

/// The exercise with this name or number, or else the one at this path.
pub fn find(wanted: &Path, lang: Lang) -> Result<Exercise> {
    let plain = |name: &str| name.to_lowercase().replace('é', "e");
    let (entries, name) = (catalogue()?, plain(&wanted.to_string_lossy()));
    let mut numbered = entries.iter().zip(1..);
    match numbered.find(|(entry, number)| plain(&entry.name) == name || name.parse() == Ok(*number))
    {
        Some((entry, _)) => entry.read(lang),
        None if wanted.exists() => Entry::at(wanted).read(lang),
        None => bail!(
            "{}: {}",
            wanted.display(),
            lang.pick(
                "no es un ejercicio ni un archivo; `exercise`, a secas, da la lista",
                "no such exercise or file; `exercise` alone lists the exercises",
            )
        ),
    }
}

/// The file at `path`, or the files with these extensions in the folder there, by name.
pub fn files_at(path: &Path, extensions: &[&str], lang: Lang) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut files = contents(path)?;
    files.retain(|file| has_extension(file, extensions));
    if files.is_empty() {
        bail!(
            "{}: {} .{}",
            path.display(),
            lang.pick(
                "en esta carpeta no hay ningún archivo",
                "this folder has no file that ends in"
            ),
            extensions.join(lang.pick(" ni .", " or ."))
        );
    }
    Ok(files)
}

/// What a folder holds, by name, without what editors and systems hide there.
fn contents(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    let failed = || format!("{}: cannot read it", folder.display());
    for entry in folder.read_dir().with_context(failed)? {
        let entry = entry.with_context(failed)?;
        if !entry.file_name().to_string_lossy().starts_with(['.', '~']) {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let found = path.extension().unwrap_or_default();
    extensions.iter().any(|one| found.eq_ignore_ascii_case(one))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_text_is_in_both_languages() {
        for (name, text) in BUILT_IN {
            for part in text.split("\n---\n") {
                for note in notes::TEXTS {
                    let has = |suffix| part.contains(&format!("# {note}{suffix}:"));
                    assert!(has(".es") == has(".en") && !has(""), "{name}: {note}");
                }
                assert!(
                    part.contains("# task.es:") || part.contains("# hint.es:"),
                    "{name}"
                );
            }
        }
    }
}

//! `logo-tetris exercise`.

use super::compare::TimeLimit;
use super::{ERROR, MISS};
use crate::course::mark::{self, Mark};
use crate::course::{self, report, trial};
use crate::{lang::Lang, listing::ucblogo::Ucblogo, output};
use anyhow::{Result, bail};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// List the exercises, or state one and mark this build's game against it
#[derive(clap::Args)]
pub struct Exercise {
    /// An exercise's name or number, or the file or folder of your own [default: list them]
    name: Option<PathBuf>,
    /// Mark these LOGO answers instead. Several files, or a folder of them, give a table
    #[arg(long, value_name = "FILE", num_args = 1.., requires = "name")]
    listing: Vec<PathBuf>,
    /// Write a LOGO listing to do the exercise in. It never replaces a file
    #[arg(
        long,
        value_name = "FILE",
        requires = "name",
        conflicts_with = "listing"
    )]
    copy: Option<PathBuf>,
    #[command(flatten)]
    limit: TimeLimit,
    /// Play the one case in this folder: how the marker runs a student's game
    #[arg(long, hide = true)]
    trial: Option<PathBuf>,
}

impl Exercise {
    pub fn run(self, lang: Lang) -> Result<ExitCode> {
        let code = match (&self.trial, &self.name) {
            (Some(folder), _) => trial::serve(folder).map(|()| 0),
            (None, Some(asked)) => self.set(asked, lang),
            (None, None) => list(lang),
        };
        code.map(ExitCode::from)
    }

    fn set(&self, asked: &Path, lang: Lang) -> Result<u8> {
        let exercise = course::find(asked, lang)?;
        match (&self.copy, &self.listing[..]) {
            (Some(path), _) => {
                copy(&exercise, path, lang)?;
                say(&report::task(&exercise, true, lang));
                say(&report::logo_steps(asked, Some(path), lang));
                Ok(0)
            }
            (None, []) if exercise.planted.is_some() => {
                say(&report::task(&exercise, true, lang));
                say(&report::logo_steps(asked, None, lang));
                Ok(MISS)
            }
            (None, []) => mark_build(&exercise, asked, lang),
            (None, [path]) if !path.is_dir() => self.mark_listing(&exercise, path, lang),
            (None, _) => self.mark_class(&exercise, lang),
        }
    }

    fn mark_listing(&self, exercise: &course::Exercise, path: &Path, lang: Lang) -> Result<u8> {
        let ucblogo = Ucblogo::find()?;
        say(&report::task(exercise, true, lang));
        let marks = mark::listing(exercise, path, &ucblogo, self.limit.duration(), lang)?;
        say(&report::marks(exercise, &marks, lang));
        Ok(code(&marks))
    }

    fn mark_class(&self, exercise: &course::Exercise, lang: Lang) -> Result<u8> {
        let mut paths = Vec::new();
        for path in &self.listing {
            paths.extend(course::files_at(path, &["lg", "lgo", "logo", "txt"], lang)?);
        }
        let (ucblogo, table) = (Ucblogo::find()?, course::Table::new(&paths, lang));
        say(&(report::heading(exercise) + &table.head()));
        let mut codes = Vec::new();
        for path in &paths {
            let marks = mark::listing(exercise, path, &ucblogo, self.limit.duration(), lang);
            say(&table.row(exercise, path, &marks));
            codes.push(marks.map_or(ERROR, |marks| code(&marks)));
        }
        say(&table.foot(codes.iter().filter(|&&code| code == 0).count(), codes.len()));
        Ok(codes.into_iter().max().unwrap_or(0))
    }
}

fn list(lang: Lang) -> Result<u8> {
    let (mut exercises, mut faults) = (Vec::new(), Vec::new());
    for (entry, number) in course::catalogue()?.iter().zip(1..) {
        match entry.read(lang) {
            Ok(exercise) => exercises.push((number, exercise)),
            Err(fault) => faults.push(fault),
        }
    }
    say(&report::list(&exercises, lang));
    faults.iter().for_each(|fault| _ = super::report(fault));
    Ok(if faults.is_empty() { 0 } else { ERROR })
}

fn copy(exercise: &course::Exercise, path: &Path, lang: Lang) -> Result<()> {
    if path.symlink_metadata().is_ok() {
        let cause = lang.pick(
            "ya existe, y puede tener tu trabajo; elige otro nombre",
            "it already exists, and may hold your work; choose another name",
        );
        bail!("{}: {cause}", path.display());
    }
    output::write(path, exercise.listing().as_bytes(), false)
}

fn mark_build(exercise: &course::Exercise, asked: &Path, lang: Lang) -> Result<u8> {
    say(&report::task(exercise, false, lang));
    let marks = mark::build(exercise, lang)?;
    say(&report::marks(exercise, &marks, lang));
    if code(&marks) != 0 {
        say(&report::rust_steps(asked, lang));
    }
    Ok(code(&marks))
}

fn code(marks: &[Mark]) -> u8 {
    match mark::first_error(marks) {
        Some(_) => ERROR,
        None if marks.iter().all(Mark::is_pass) => 0,
        None => MISS,
    }
}

/// The exit code must be the verdict even if nobody reads to the end.
fn say(text: &str) {
    let _ = io::stdout().write_all(text.as_bytes());
}

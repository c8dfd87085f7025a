//! `logo-tetris exercise`.

use super::flags;
use crate::backstage::Lang;
use crate::frontends::voice;
use crate::frontends::voice::{ERROR, MISS, pick};
use crate::system::project::Project;
use crate::system::ucblogo::Ucblogo;
use crate::system::{exercises, files, marker};
use crate::tools::course::mark::Mark;
use crate::tools::course::{Exercise, Roster, mark, report};
use crate::tools::message::{Result, message};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(about = pick("Da la lista de ejercicios, o plantea uno y corrige tu respuesta", "List the exercises, or state one and mark your answer"))]
pub struct Exercises {
    #[arg(value_name = pick("NOMBRE", "NAME"), help = pick(
        "El nombre o el número de un ejercicio, o el archivo o la carpeta de uno tuyo [por defecto: la lista]",
        "An exercise's name or number, or the file or folder of your own [default: list them]",
    ))]
    name: Option<PathBuf>,
    #[arg(long, value_name = flags::file(), num_args = 1.., requires = "name", help = pick(
        "Corrige estas respuestas en LOGO. Con varios archivos, o una carpeta, sale una tabla",
        "Mark these LOGO answers instead. Several files, or a folder of them, give a table",
    ))]
    listing: Vec<PathBuf>,
    #[arg(long, value_name = flags::file(), requires = "name", conflicts_with = "listing", help = pick(
        "Escribe un listado de LOGO en el que hacer el ejercicio. Nunca sustituye un archivo",
        "Write a LOGO listing to do the exercise in. It never replaces a file",
    ))]
    copy: Option<PathBuf>,
    #[command(flatten)]
    limit: flags::TimeLimit,
    // Plays this program's game for the marker, as a project's game is played.
    #[arg(long, hide = true)]
    serve: bool,
}

impl Exercises {
    pub fn run(self, project: Option<&Project>) -> Result<u8> {
        let lang = voice::for_class();
        match &self.name {
            _ if self.serve => crate::backstage::serve::main(),
            Some(asked) => self.set(asked, project, lang),
            None => list(lang),
        }
    }

    fn set(&self, asked: &Path, project: Option<&Project>, lang: Lang) -> Result<u8> {
        let exercise = exercises::find(asked)?;
        match (&self.copy, &self.listing[..]) {
            (Some(path), _) => {
                copy(&exercise, path, lang)?;
                voice::print(report::task(&exercise, true, lang))?;
                voice::print(report::logo_steps(asked, Some(path), lang))?;
                Ok(0)
            }
            (None, []) if exercise.planted.is_some() => {
                voice::print(report::task(&exercise, true, lang))?;
                voice::print(report::logo_steps(asked, None, lang))?;
                Ok(MISS)
            }
            (None, []) => mark_rust(&exercise, asked, project, lang),
            (None, [path]) if !path.is_dir() => self.mark_listing(&exercise, path, lang),
            (None, _) => self.mark_class(&exercise, lang),
        }
    }

    fn mark_listing(&self, exercise: &Exercise, path: &Path, lang: Lang) -> Result<u8> {
        let ucblogo = Ucblogo::find()?;
        voice::print(report::task(exercise, true, lang))?;
        let marks = marker::listing(exercise, path, &ucblogo, self.limit.duration(), lang)?;
        voice::print(report::marks(exercise, &marks, lang))?;
        Ok(code(&marks))
    }

    fn mark_class(&self, exercise: &Exercise, lang: Lang) -> Result<u8> {
        let mut paths = Vec::new();
        for path in &self.listing {
            paths.extend(files::files_at(path, &["lg", "lgo", "logo", "txt"])?);
        }
        let (ucblogo, table) = (Ucblogo::find()?, Roster::new(&paths, lang));
        voice::print(report::heading(exercise, lang) + &table.head())?;
        let mut codes = Vec::new();
        for path in &paths {
            let marks = marker::listing(exercise, path, &ucblogo, self.limit.duration(), lang);
            voice::print(table.row(exercise, path, &marks))?;
            codes.push(marks.map_or(ERROR, |marks| code(&marks)));
        }
        voice::print(table.foot(codes.iter().filter(|&&code| code == 0).count(), codes.len()))?;
        Ok(codes.into_iter().max().unwrap_or(0))
    }
}

fn list(lang: Lang) -> Result<u8> {
    let (mut exercises, mut faults) = (Vec::new(), Vec::new());
    for (entry, number) in exercises::catalogue()?.iter().zip(1..) {
        match entry.read() {
            Ok(exercise) => exercises.push((number, exercise)),
            Err(fault) => faults.push(fault),
        }
    }
    voice::print(report::list(&exercises, lang))?;
    faults.iter().for_each(|fault| _ = voice::error(fault));
    Ok(if faults.is_empty() { 0 } else { ERROR })
}

fn copy(exercise: &Exercise, path: &Path, lang: Lang) -> Result<()> {
    if path.symlink_metadata().is_ok() {
        let cause = message!(
            "ya existe, y puede tener tu trabajo; elige otro nombre",
            "it already exists, and may hold your work; choose another name",
        );
        return Err(cause.about(path.display()));
    }
    files::write(path, exercise.listing(lang).as_bytes(), false)
}

fn mark_rust(
    exercise: &Exercise,
    asked: &Path,
    project: Option<&Project>,
    lang: Lang,
) -> Result<u8> {
    voice::print(report::task(exercise, false, lang))?;
    let marks = marker::rust(exercise, project, lang)?;
    voice::print(report::marks(exercise, &marks, lang))?;
    if code(&marks) != 0 {
        voice::print(report::rust_steps(asked, lang))?;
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

//! `logo-tetris exercise`.

use super::{flags, student::Student};
use crate::backstage::Lang;
use crate::frontends::voice;
use crate::frontends::voice::{ERROR, MISS, pick};
use crate::system::project::Project;
use crate::system::{exercises, files, marking};
use crate::tools::course::mark::Mark;
use crate::tools::course::{Exercise, mark, report};
use crate::tools::listing::Listing;
use crate::tools::marking::answers::expect_listing;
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
        "Corrige estas respuestas en LOGO. Con varios archivos, una carpeta o un ZIP, sale una tabla",
        "Mark these LOGO answers instead. Several files, a folder or a ZIP give a table",
    ))]
    listing: Vec<PathBuf>,
    #[arg(long, value_name = flags::file(), requires = "name", conflicts_with = "listing", help = pick(
        "Escribe un listado de LOGO en el que hacer el ejercicio. Nunca sustituye un archivo",
        "Write a LOGO listing to do the exercise in. It never replaces a file",
    ))]
    copy: Option<PathBuf>,
    #[arg(long, conflicts_with = "copy", help = pick(
        "Corrige de nuevo cada vez que guardas. Sin nombre, empieza por el primero que te falta",
        "Mark again each time that you save. With no name, begin at the first that you have not passed",
    ))]
    watch: bool,
    #[command(flatten)]
    limit: flags::TimeLimit,
    // Plays this program's game for the marker, as a project's game is played.
    #[arg(long, hide = true)]
    serve: bool,
}

impl Exercises {
    pub fn run(self, project: Option<&Project>) -> Result<u8> {
        if self.serve {
            crate::backstage::serve::main()
        }
        let here = Project::open(Path::new(".")).ok();
        let student = Student {
            project: project.or(here.as_ref()),
            lang: voice::for_class(),
        };
        match &self.name {
            Some(asked) => self.set(asked, &student),
            None if self.watch => student.watch(None),
            None => student.list(),
        }
    }

    fn set(&self, asked: &Path, student: &Student) -> Result<u8> {
        let (exercise, lang) = (exercises::find(asked)?, student.lang);
        exercise.warnings.iter().for_each(voice::warn);
        match (&self.copy, &self.listing[..]) {
            (Some(_), _) | (_, [_, ..]) if exercise.own.is_some() => {
                Err(report::rust_only(&exercise))
            }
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
            (None, []) if self.watch => student.watch(Some(exercise)),
            (None, []) => student.rust(&exercise, asked),
            (None, [path]) if !marking::unpack::holds_many(path) => {
                let mark = || self.mark_listing(&exercise, path, lang);
                student.logo(&exercise, path, self.watch, mark)
            }
            (None, _) if self.watch => Err(message!(
                "--watch sigue un solo listado",
                "--watch follows only one listing"
            )),
            (None, _) => {
                super::mark::one_exercise(asked, exercise, &self.listing, self.limit.duration())
            }
        }
    }

    fn mark_listing(&self, exercise: &Exercise, path: &Path, lang: Lang) -> Result<u8> {
        let listing = Listing {
            path: Some(path.into()),
            text: files::read(path)?,
        };
        expect_listing(&listing)?;
        voice::print(report::task(exercise, true, lang))?;
        let marks = marking::listing(exercise, &listing, self.limit.duration(), lang)??;
        voice::print(report::marks(exercise, &marks, lang))?;
        Ok(code(&marks))
    }
}

fn copy(exercise: &Exercise, path: &Path, lang: Lang) -> Result<()> {
    if path.symlink_metadata().is_ok() {
        return Err(files::HOLDS_WORK.about(path.display()));
    }
    files::write(path, exercise.listing(lang).as_bytes(), false)
}

pub fn code(marks: &[Mark]) -> u8 {
    match mark::first_error(marks) {
        Some(_) => ERROR,
        None if marks.iter().all(Mark::is_pass) => 0,
        None => MISS,
    }
}

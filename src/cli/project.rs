//! `logo-tetris new` and `logo-tetris restore`.

use super::flags;
use crate::course::starts::project_files;
use crate::project::Project;
use crate::words::language::pick;
use crate::words::message::Result;
use crate::words::{language, output};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(about = pick("Crea un proyecto propio, con el juego y la tortuga, para cambiarlo", "Make a project of your own, with the game and the turtle, to change"))]
pub struct New {
    #[arg(value_name = flags::folder(), help = pick("Una carpeta nueva o vacía", "A new or empty folder"))]
    folder: PathBuf,
}

impl New {
    pub fn run(self) -> Result<u8> {
        let lang = language::for_class();
        Project::create(&self.folder, &project_files(lang)?)?;
        let (name, drawing) = (self.folder.display(), crate::project::template::DRAWING);
        output::print(lang.pick(
            format!("Tu proyecto está en {name}. Empieza por su README.md, o por aquí:\n\n  cd \"{name}\"\n  cargo run\n  cargo run --example {drawing}\n"),
            format!("Your project is in {name}. Begin with its README.md, or with this:\n\n  cd \"{name}\"\n  cargo run\n  cargo run --example {drawing}\n"),
        ))?;
        Ok(0)
    }
}

#[derive(clap::Args)]
#[command(about = pick("Deja un archivo de tu proyecto como venía, y guarda antes tu versión", "Put a file of your project back as it came, after keeping your version"))]
pub struct Restore {
    #[arg(required = true, value_name = flags::file(), help = pick("El archivo, como src/juego/pieza.rs, o solo pieza.rs", "The file, such as src/juego/pieza.rs, or just pieza.rs"))]
    files: Vec<PathBuf>,
}

impl Restore {
    pub fn run(self, project: Option<Project>) -> Result<u8> {
        let project = project.map_or_else(|| Project::open(Path::new(".")), Ok)?;
        let (all, lang) = (project_files(project.lang)?, language::for_class());
        for file in &self.files {
            for (name, kept) in project.restore(file, &all)? {
                let lead = lang.pick("Tu versión está en", "Your version is in");
                let kept = kept.map(|kept| format!(" {lead} {}.", kept.display()));
                let done = lang.pick("está como venía", "is as it came");
                output::print(format!("{name} {done}.{}\n", kept.unwrap_or_default()))?;
            }
        }
        Ok(0)
    }
}

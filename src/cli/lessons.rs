//! `logo-tetris lessons`.

use super::flags;
use crate::words::language::pick;
use crate::words::message::Result;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(about = pick(
    "Escribe las lecciones y sus hojas de trabajo, listas para imprimir",
    "Write the lessons and their worksheets, ready to print",
))]
pub struct Lessons {
    #[arg(value_name = flags::folder(), help = pick("La carpeta en la que se escriben", "The folder to write them in"))]
    folder: PathBuf,
    #[arg(long, help = pick("Sustituye las páginas que ya existan", "Replace any pages that exist"))]
    force: bool,
}

impl Lessons {
    pub fn run(self) -> Result<u8> {
        use crate::words::{files, language, output};
        let (lang, name) = (language::for_class(), self.folder.display());
        std::fs::create_dir_all(&self.folder).map_err(files::cannot_write(&self.folder))?;
        for (file, page) in crate::course::lessons::pages(lang) {
            files::write(&self.folder.join(file), page.as_bytes(), self.force)?;
        }
        output::print(lang.pick(
            format!("Las lecciones están en {name}. Abre primero 1-profesorado.html.\n"),
            format!("The lessons are in {name}. Open 1-teacher.html first.\n"),
        ))?;
        Ok(0)
    }
}

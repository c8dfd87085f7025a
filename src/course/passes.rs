//! The files that answer an exercise, and the copies of them that are kept when it is passed.

use super::{Exercise, items};
use crate::project::Project;
use crate::words::files;
use crate::words::message::Result;
use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

/// Each pass is a folder here, named after its exercise, with the files as they lie in a project.
pub use super::marking::answers::PASSED;

/// Source files, by their paths in a project.
#[derive(Clone, Default, PartialEq)]
pub struct AnswerFiles(pub BTreeMap<PathBuf, Vec<u8>>);

impl AnswerFiles {
    pub fn write_in(&self, folder: &Path) -> Result<()> {
        let mut all = self.0.iter();
        all.try_for_each(|(name, bytes)| files::write_with_folders(&folder.join(name), bytes, true))
    }
}

impl Project {
    /// The game, or else the exercise's own file and its modules, as far as they exist.
    pub fn answer(&self, exercise: &Exercise) -> Result<AnswerFiles> {
        let start = exercise.own.as_ref().map_or("src/juego", |own| &own.path);
        let (mut answer, mut wanted) = (AnswerFiles::default(), vec![PathBuf::from(start)]);
        while let Some(name) = wanted.pop() {
            let path = self.folder.join(&name);
            if path.is_dir() && !path.is_symlink() {
                let inside = files::contents(&path)?.into_iter();
                wanted.extend(inside.filter_map(|it| Some(name.join(it.file_name()?))));
            } else if files::has_extension(&name, &["rs"]) && !answer.0.contains_key(&name) {
                let bytes = match fs::read(&path) {
                    Err(error) if error.kind() == ErrorKind::NotFound => continue,
                    read => read.map_err(files::cannot_read(&path))?,
                };
                for module in items::modules(&String::from_utf8_lossy(&bytes)) {
                    let folder = name.with_file_name(module);
                    wanted.extend([folder.with_extension("rs"), folder]);
                }
                answer.0.insert(name, bytes);
            }
        }
        Ok(answer)
    }

    fn pass(&self, exercise: &Exercise) -> PathBuf {
        self.folder.join(PASSED).join(&exercise.name)
    }

    pub fn has_passed(&self, exercise: &Exercise) -> bool {
        self.pass(exercise).is_dir()
    }

    /// Keeps a passing answer. It replaces the last one in the same language, once it is written.
    pub fn keep(&self, exercise: &Exercise, answer: &AnswerFiles) -> Result<()> {
        let (all, pass) = (self.folder.join(PASSED), self.pass(exercise));
        fs::create_dir_all(&all).map_err(files::cannot_write(&all))?;
        let new = tempfile::TempDir::new_in(&all).map_err(files::cannot_write(&all))?;
        answer.write_in(new.path())?;
        fs::create_dir_all(&pass).map_err(files::cannot_write(&pass))?;
        for part in files::contents(new.path())? {
            let old = pass.join(part.file_name().unwrap_or_default());
            if old.is_dir() {
                fs::rename(&old, new.path().join(".old")).map_err(files::cannot_write(&old))?;
            }
            fs::rename(&part, &old).map_err(files::cannot_write(&old))?;
        }
        Ok(())
    }
}

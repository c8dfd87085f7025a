//! Builds a project's game, and offers it as a [`Port`] in place of ours.

use super::game_process::Launch;
use super::{Project, template};
use crate::play::Port;
use crate::source::embedded::JUEGO_FILES;
use crate::ucblogo::listing::Listing;
use crate::words::files;
use crate::words::message::Result;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::UNIX_EPOCH;
use std::{env, fs};

impl Project {
    /// Builds its game, with the compiler's words on standard error, and gives the program.
    pub fn build(&self) -> Result<PathBuf> {
        Ok(self
            .cargo_build(&["--bin", template::GAME])?
            .join(template::GAME)
            .with_extension(env::consts::EXE_EXTENSION))
    }

    /// Builds it, and gives its game as a port. `printed` gets each line that the game prints.
    pub fn port(&self, printed: Rc<dyn Fn(&str)>) -> Result<Port> {
        let (program, files) = (set_aside(&self.build()?)?, self.sources()?.into());
        let shipped = Listing::edition().in_language(self.lang).text;
        let is_changed =
            |path: &PathBuf| files::read(path).is_ok_and(|text| !text.lines().eq(shipped.lines()));
        let listing = Some(self.folder.join("logo/tetris.lg")).filter(is_changed);
        Launch {
            program,
            files,
            printed,
        }
        .port(listing)
    }

    /// Every Rust file in its `src/juego/`: ours in reading order, and then the student's own.
    fn sources(&self) -> Result<Vec<(&'static str, &'static str)>> {
        let (mut sources, mut folders) = (Vec::new(), vec![String::from("src/juego")]);
        while let Some(folder) = folders.pop() {
            for path in files::contents(&self.folder.join(&folder))? {
                let name = format!(
                    "{folder}/{}",
                    path.file_name().unwrap_or_default().to_string_lossy()
                );
                if path.is_dir() && !path.is_symlink() {
                    folders.push(name);
                } else if files::has_extension(&path, &["rs"]) {
                    // Not tidied as other text is, since the compiler has counted these very lines.
                    let text = String::from_utf8_lossy(
                        &fs::read(&path).map_err(files::cannot_read(&path))?,
                    )
                    .replace("\r\n", "\n");
                    sources.push((&*name.leak(), text.leak().trim_start_matches('\u{feff}')));
                }
            }
        }
        sources.sort_by_key(|(name, _)| {
            JUEGO_FILES
                .iter()
                .position(|(ours, _)| ours == name)
                .unwrap_or(usize::MAX)
        });
        Ok(sources)
    }
}

/// A copy of a program that has just been built, so that the next build can go ahead while it is
/// being played. Windows would refuse that build, and elsewhere the game would change in mid-play.
fn set_aside(built: &Path) -> Result<PathBuf> {
    let folder = built.with_file_name("playing");
    let when = built.metadata()?.modified()?.duration_since(UNIX_EPOCH);
    let copy = folder.join(when.unwrap_or_default().as_nanos().to_string());
    let copy = copy.with_extension(env::consts::EXE_EXTENSION);
    if !copy.exists() {
        fs::create_dir_all(&folder).map_err(files::cannot_write(&folder))?;
        for old in files::contents(&folder)?.iter().rev().skip(3) {
            // One that is still being played may refuse.
            let _ = fs::remove_file(old);
        }
        let part = copy.with_extension(std::process::id().to_string());
        let copied = fs::copy(built, &part).and_then(|_| fs::rename(&part, &copy));
        copied.map_err(files::cannot_write(&copy))?;
    }
    Ok(copy)
}

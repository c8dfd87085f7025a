//! A student's project: making it, building it, and playing its game in place of ours.

mod answers;
mod remote;
mod run;

pub use answers::{Answer, PASSED};
pub use run::Ran;

use super::files;
use crate::backstage::Lang;
use crate::tools::listing::Listing;
use crate::tools::message::{Result, message};
use crate::tools::play::Port;
use crate::tools::play::port::JUEGO_FILES;
use crate::tools::template;
use remote::Launch;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, rc::Rc, time::UNIX_EPOCH};

pub struct Project {
    pub folder: PathBuf,
    /// The language that its comments were written in.
    pub lang: Lang,
}

impl Project {
    /// Writes a new project in a folder that is new or empty. If that fails, nothing is left of it.
    pub fn create(folder: &Path, lang: Lang) -> Result<()> {
        let existed = folder.symlink_metadata().is_ok();
        // Only once it is made does a path such as `new/../old` show where it leads.
        match fs::create_dir_all(folder).and_then(|()| Ok(folder.read_dir()?.next())) {
            Ok(None) => {}
            Err(error) if !existed => return Err(files::cannot_write(folder)(error)),
            _ => return Err(files::HOLDS_WORK.about(folder.display())),
        }
        let all = template::files(lang, &home()?);
        let written = all.iter().try_for_each(|(name, text)| {
            files::write_with_folders(&folder.join(name), text, false)
        });
        if written.is_err() {
            // The write error is the one worth reporting.
            let _ = fs::remove_dir_all(folder).and_then(|()| {
                if existed {
                    fs::create_dir(folder)
                } else {
                    Ok(())
                }
            });
        }
        written
    }

    /// The project that this folder is, or is inside.
    pub fn open(folder: &Path) -> Result<Self> {
        let whole = std::path::absolute(folder)
            .ok()
            .filter(|whole| whole.is_dir());
        let found = whole
            .iter()
            .flat_map(|whole| whole.ancestors())
            .find_map(|folder| {
                let lang = template::language(&files::read(&folder.join("Cargo.toml")).ok()?)?;
                Some(Self {
                    folder: folder.into(),
                    lang,
                })
            });
        found.ok_or_else(|| {
            message!(
                "aquí no hay ningún proyecto; crea uno con `logo-tetris new CARPETA`",
                "there is no project here; make one with `logo-tetris new FOLDER`"
            )
            .about(folder.display())
        })
    }

    /// Puts a file back as `new` wrote it. Returns its path in the project, and where the student's
    /// version has been kept, if there was one that differed.
    pub fn restore(&self, wanted: &Path) -> Result<(String, Option<PathBuf>)> {
        let all = template::files(self.lang, &home()?);
        let whole = std::path::absolute(wanted)?;
        let exact = all.iter().find(|(name, _)| whole == self.folder.join(name));
        // The student's own files come first, so a bare `mod.rs` is the game's.
        let ends = [wanted, &wanted.with_extension("rs")];
        let like = all
            .iter()
            .find(|(name, _)| ends.iter().any(|end| Path::new(name).ends_with(end)));
        let Some((name, text)) = exact.or(like.filter(|_| wanted.file_name().is_some())) else {
            return Err(message!(
                "no es un archivo de los que trae el proyecto, como src/juego/pieza.rs",
                "it is not one of the files that a project comes with, such as src/juego/pieza.rs"
            )
            .about(wanted.display()));
        };
        let (path, mut kept) = (self.folder.join(name), None);
        if path.exists() && fs::read(&path).map_err(files::cannot_read(&path))? != text.as_bytes() {
            let folder = self.folder.join(self.lang.pick("copias", "copies"));
            fs::create_dir_all(&folder).map_err(files::cannot_write(&folder))?;
            let [stem, end] = [path.file_stem(), path.extension()]
                .map(|part| part.unwrap_or("txt".as_ref()).to_string_lossy());
            let copy = files::write_numbered(
                &folder.join(&*stem).to_string_lossy(),
                &end,
                &fs::read(&path)?,
            )?;
            kept = copy.strip_prefix(&self.folder).ok().map(PathBuf::from);
        }
        files::write_with_folders(&path, text, true).map(|()| (name.clone(), kept))
    }

    /// Builds its game, with the compiler's words on standard error, and gives the program.
    pub fn build(&self) -> Result<PathBuf> {
        Ok(self
            .cargo_build(&["--bin", template::GAME])?
            .join(template::GAME)
            .with_extension(env::consts::EXE_EXTENSION))
    }

    /// Builds it, and gives its game as a port. `printed` gets each line that the game prints.
    pub fn port(&self, printed: Rc<dyn Fn(&str)>) -> Result<Port> {
        let built = set_aside(&self.build()?)?;
        let command = Rc::new(move || Command::new(&built));
        let mut port = Launch { command, printed }.port(self.sources()?)?;
        let shipped = Listing::edition().in_language(self.lang).text;
        let is_changed =
            |path: &PathBuf| files::read(path).is_ok_and(|text| !text.lines().eq(shipped.lines()));
        port.listing = Some(self.folder.join("logo/tetris.lg")).filter(is_changed);
        Ok(port)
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

/// This program's own game as a port, in a second copy of the program. Someone may have changed it.
pub fn own_port(printed: Rc<dyn Fn(&str)>) -> Result<Port> {
    let program = env::current_exe()?;
    let command = Rc::new(move || {
        let mut command = Command::new(&program);
        command.args(["exercise", "--serve"]);
        command
    });
    Launch { command, printed }.port(JUEGO_FILES.into())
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

fn home() -> Result<String> {
    Ok(env::current_exe()?.to_string_lossy().into())
}

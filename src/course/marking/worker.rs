//! Marks one answer in a second copy of this program, where its time and memory can be bounded,
//! and where nothing that goes wrong reaches another student.

use super::answers::{Sources, Work};
use super::grades::{Attempt, compiler_error};
use super::unpack::folder_entries;
use crate::backstage::Lang;
use crate::course::run::{logo, rust};
use crate::course::{catalogue, starter_files};
use crate::project::{Project, template};
use crate::ucblogo::containment::{ProcessGroup, limit_memory};
use crate::ucblogo::listing::Listing;
use crate::ucblogo::process::{GLANCE, HeldSignals};
use crate::words::files;
use crate::words::message::{Result, message};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

const MEMORY: u64 = 2 << 30;
/// How many times the limit without progress one answer may take in all.
const PATIENCE: u32 = 12;
/// Holds a listing's name on its first line, and then its text.
const LISTING: &str = "listing";
const PROJECT: &str = "project";
/// What a build may need. With less free, a failure is not the answer's.
const ROOM: u64 = 32 << 20;

/// A scratch folder, whose project is used again for each answer so that builds are quick.
pub struct Worker {
    pub folder: PathBuf,
    pub limit: Duration,
    pub lang: Lang,
}

impl Worker {
    /// With no exercise it only builds. An error is our own trouble.
    pub fn mark(&self, exercise: Option<&Path>, label: &str, work: &Work) -> Result<Attempt> {
        let (lang, listing) = (self.lang, self.folder.join(LISTING));
        // It may not be there.
        let _ = fs::remove_file(&listing);
        match work {
            Work::Logo(text) => {
                let named = format!("{}\n{text}", label.replace('\n', " "));
                files::write_with_folders(&listing, named, true)?;
            }
            Work::Rust(sources) => self.lay(sources)?,
        }
        let [out, err] = ["out", "err"].map(|name| self.folder.join(name));
        let create = |path| fs::File::create(path).map_err(files::cannot_write(path));
        let mut command = Command::new(env::current_exe()?);
        command
            .args([
                "mark",
                "--worker",
                "--lang",
                lang.pick("es", "en"),
                "--time-limit",
            ])
            .arg(self.limit.as_secs().to_string())
            .arg(&self.folder)
            .args(
                exercise
                    .iter()
                    .flat_map(|&name| ["--exercise".as_ref(), name]),
            )
            .env("CARGO_TERM_COLOR", "never")
            .stdin(Stdio::null())
            .stdout(create(&out)?)
            .stderr(create(&err)?);
        let (mut child, group) = ProcessGroup::start(&mut command, &self.folder)?;
        let (began, most) = (Instant::now(), self.limit * PATIENCE);
        let ended = loop {
            thread::sleep(GLANCE);
            match HeldSignals::check().and_then(|()| Ok(child.try_wait()?)) {
                Ok(None) if began.elapsed() < most => {}
                other => break other,
            }
        };
        group.end(&mut child);
        let said = start_of(&err);
        let mut attempt = match ended? {
            Some(status) => Attempt::read(&start_of(&out))
                .filter(|_| status.success())
                .ok_or_else(|| {
                    let cause = said
                        .rsplit_once("error: ")
                        .map_or(status.to_string(), |(_, cause)| cause.trim().into());
                    message!("{cause}", "{cause}")
                })?,
            None => {
                let seconds = most.as_secs();
                Attempt::broken(
                    message!(
                        "{label}: detenido por el límite de tiempo, tras {seconds} s",
                        "{label}: stopped at the time limit, after {seconds} s"
                    )
                    .get(lang),
                )
            }
        };
        if attempt.is_broken && matches!(work, Work::Rust(_)) {
            files::expect_room(&self.folder, ROOM)?;
            attempt.summary = compiler_error(&said, lang).unwrap_or(attempt.summary);
            attempt.report = said + &attempt.report;
        }
        Ok(attempt)
    }

    /// Makes the project a fresh one with these sources over it. A file that is right already is
    /// left alone, so that cargo leaves it alone too.
    fn lay(&self, sources: &Sources) -> Result<()> {
        let project = self.folder.join(PROJECT);
        let mut wanted = Sources::from_iter(starter_files::project_files(self.lang)?);
        // Where case does not count, `Pieza.rs` and `pieza.rs` would be one file.
        wanted.retain(|ours, _| {
            !sources
                .keys()
                .any(|path| path.eq_ignore_ascii_case(ours) && cfg!(not(target_os = "linux")))
        });
        wanted.extend(sources.clone());
        // Their `casa.rs` beside our `casa/main.rs` would stop cargo, which builds no example here.
        let mut manifest = template::manifest::new(self.lang);
        manifest["package"]["autoexamples"] = toml_edit::value(false);
        wanted.insert("Cargo.toml".into(), manifest.to_string());
        for entry in folder_entries(&project, &[]).unwrap_or_default() {
            let is_kept =
                entry.path.ends_with('/') || ["target", "Cargo.lock"].contains(&&*entry.path);
            if !is_kept && !wanted.contains_key(&entry.path) {
                let path = project.join(&entry.path);
                fs::remove_file(&path).map_err(files::cannot_write(&path))?;
            }
        }
        for (path, text) in wanted.iter().map(|(path, text)| (project.join(path), text)) {
            if fs::read(&path).ok().as_deref() != Some(text.as_bytes()) {
                files::write_with_folders(&path, text, true)?;
            }
        }
        Ok(())
    }

    /// What the second copy does.
    pub fn work(&self, exercise: Option<&Path>) -> Result<Attempt> {
        limit_memory(MEMORY)?;
        let (lang, exercise) = (self.lang, exercise.map(catalogue::find).transpose()?);
        env::set_current_dir(&self.folder)?;
        let project = || Project::open(Path::new(PROJECT));
        let Some(exercise) = exercise else {
            return project()?.build().map(|_| Attempt::default());
        };
        let marks = match fs::read_to_string(LISTING) {
            Ok(text) => {
                let (name, text) = text.split_once('\n').unwrap_or_default();
                let listing = Listing {
                    path: Some(name.into()),
                    text: text.into(),
                };
                logo::mark(&exercise, &listing, self.limit, lang)?
            }
            // For a file of the student's own, not compiling is a verdict and no error.
            Err(_) if exercise.own.is_some() => {
                Ok(rust::mark(&exercise, &project()?, lang, &mut |_, _| {})?)
            }
            Err(_) => rust::mark(&exercise, &project()?, lang, &mut |_, _| {}),
        };
        Ok(match marks {
            Ok(marks) => Attempt::of(&exercise, &marks, lang),
            Err(cause) => Attempt::broken(cause.get(lang)),
        })
    }
}

/// As much of a file as anyone would read.
fn start_of(path: &Path) -> String {
    let mut bytes = Vec::new();
    // What cannot be read counts as not said.
    let _ = fs::File::open(path).and_then(|file| file.take(1 << 15).read_to_end(&mut bytes));
    String::from_utf8_lossy(&bytes).into()
}

//! A copy of the whole crate, to edit and build. Needs cargo and git.

use crate::common::{Ran, ran, repo};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// What a build of the crate reads.
const SOURCES: [&str; 12] = [
    "docs",
    "template",
    "Cargo.toml",
    "Cargo.lock",
    "README.md",
    "src",
    "logo",
    "exercises",
    "scenes",
    "es",
    "examples",
    "benches",
];

pub struct Student {
    pub folder: PathBuf,
}

impl Student {
    /// The untouched game.
    pub fn new() -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("student");
        fs::create_dir_all(&folder).unwrap();
        for name in SOURCES {
            mirror(&repo(name), &folder.join(name));
        }
        Self { folder }
    }

    pub fn cargo(&self, args: &[&str]) -> Ran {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(args).current_dir(&self.folder);
        cargo
            .env("CARGO_TARGET_DIR", self.folder.join("target"))
            .env("CARGO_NET_OFFLINE", "true");
        ran(cargo
            .env("CARGO_TERM_COLOR", "never")
            .env_remove("RUSTFLAGS"))
    }

    /// Builds the game and marks it, as a student does. The game must compile.
    pub fn mark(&self, name: &str) -> Ran {
        let ran = self.cargo(&[
            "run",
            "--no-default-features",
            "--",
            "exercise",
            name,
            "--lang",
            "en",
        ]);
        assert!(ran.out.starts_with(name), "{name}: {}", ran.err);
        ran
    }
}

/// Makes `to` equal to `from`, and leaves alone what is equal already, so that cargo does too.
pub fn mirror(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        for name in [from, to]
            .iter()
            .flat_map(|folder| folder.read_dir().unwrap())
        {
            let name = name.unwrap().file_name();
            mirror(&from.join(&name), &to.join(&name));
        }
    } else if let Ok(bytes) = fs::read(from) {
        if fs::read(to).ok().as_ref() != Some(&bytes) {
            fs::write(to, bytes).unwrap();
        }
    } else {
        let _ = fs::remove_file(to).or_else(|_| fs::remove_dir_all(to));
    }
}

/// Git, kept from noticing any repository above `folder`.
pub fn git(folder: &Path) -> Command {
    let mut git = Command::new("git");
    git.current_dir(folder)
        .env("GIT_CEILING_DIRECTORIES", folder.parent().unwrap());
    git.env_remove("GIT_DIR")
        .env_remove("GIT_WORK_TREE")
        .env_remove("GIT_INDEX_FILE");
    git
}

//! A student's copy of the crate, to edit and build. Needs cargo and git.

// Each test file uses its own part of this.
#![allow(dead_code)]

use crate::common::{Ran, ran, repo};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard};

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

/// There is one copy, with one target folder, so tests take turns.
static TURN: Mutex<()> = Mutex::new(());

pub struct Student {
    pub folder: PathBuf,
    _turn: MutexGuard<'static, ()>,
}

impl Student {
    /// The untouched game.
    pub fn new() -> Self {
        let _turn = TURN.lock().unwrap_or_else(|failed| failed.into_inner());
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("student");
        fs::create_dir_all(&folder).unwrap();
        for name in SOURCES {
            mirror(&repo(name), &folder.join(name));
        }
        Self { folder, _turn }
    }

    /// Changes the first `old` in the code of a file of `src/juego/`.
    pub fn edit(&self, file: &str, old: &str, new: &str) {
        let path = self.folder.join("src/juego").join(file);
        let text = fs::read_to_string(&path).unwrap();
        let is_code = |at: usize| !text[..at].rsplit('\n').next().unwrap().contains("//");
        let found = text.match_indices(old).find(|&(at, _)| is_code(at));
        let (at, _) = found.unwrap_or_else(|| panic!("{file} has no `{old}`"));
        fs::write(path, [&text[..at], new, &text[at + old.len()..]].concat()).unwrap();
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

/// Applies the solution of an exercise, in `rust` or in `logo`, to the files in `folder`.
pub fn solve(folder: &Path, language: &str, name: &str) {
    let patch = repo(&format!("solutions/{language}/{name}.patch"));
    let ran = ran(git(folder).arg("apply").arg(&patch));
    assert_eq!(ran.code, Some(0), "{patch:?}: {}", ran.err);
}

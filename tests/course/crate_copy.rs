//! A copy of the whole crate, to edit and build. Needs cargo and git.

use super::solutions::{assert_code, mirror, solve};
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

struct Student {
    folder: PathBuf,
}

impl Student {
    /// The untouched game.
    fn new() -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("student");
        fs::create_dir_all(&folder).unwrap();
        for name in SOURCES {
            mirror(&repo(name), &folder.join(name));
        }
        Self { folder }
    }

    fn cargo(&self, args: &[&str]) -> Ran {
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
    fn mark(&self, name: &str) -> Ran {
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

#[test]
#[ignore = "needs solutions/, cargo and git"]
fn a_copy_of_the_crate_marks_its_own_game() {
    let student = Student::new();
    assert_code(&student.mark("color"), 1);
    solve(&student.folder, "rust", "color");
    assert_code(&student.mark("color"), 0);
}

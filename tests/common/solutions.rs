//! The built-in exercises, and their solutions in `docs/solutions/`.

use super::{ran, repo, run_in};
use std::{fs, path::Path, process::Command};
use tempfile::TempDir;

/// The exercises whose rows in the list have no such remark, in order.
fn names_but(remark: &str) -> Vec<String> {
    let list = run_in(
        TempDir::new().unwrap().path(),
        &["exercise", "--lang", "en"],
    )
    .out;
    let rows = list
        .lines()
        .filter(|row| row.contains(" *") && !row.contains(remark));
    let names: Vec<String> = rows
        .flat_map(|row| row.split_whitespace().next())
        .map(Into::into)
        .collect();
    assert!(names.len() >= 10, "{list}");
    names
}

pub fn names_in_logo() -> Vec<String> {
    names_but("(Rust only)")
}

pub fn names_in_rust() -> Vec<String> {
    names_but("(LOGO only)")
}

/// The files of a solution that is not a patch, by their paths in a project.
pub fn own_files(name: &str) -> Vec<String> {
    let all = [".rs", "/main.rs", "/formas.rs"].map(|end| format!("examples/{name}{end}"));
    all.into_iter()
        .filter(|file| repo("docs/solutions/rust").join(file).exists())
        .collect()
}

/// Git, kept from noticing any repository above `folder`.
fn git(folder: &Path) -> Command {
    let mut git = Command::new("git");
    git.current_dir(folder)
        .env("GIT_CEILING_DIRECTORIES", folder.parent().unwrap());
    git.env_remove("GIT_DIR")
        .env_remove("GIT_WORK_TREE")
        .env_remove("GIT_INDEX_FILE");
    git
}

/// Puts the solution of an exercise, in `rust` or in `logo`, into the files in `folder`.
pub fn solve(folder: &Path, language: &str, name: &str) {
    for file in own_files(name) {
        fs::copy(repo("docs/solutions/rust").join(&file), folder.join(file)).unwrap();
    }
    if own_files(name).is_empty() {
        let patch = repo(&format!("docs/solutions/{language}/{name}.patch"));
        let ran = ran(git(folder).arg("apply").arg(&patch));
        assert_eq!(ran.code, Some(0), "{patch:?}: {}", ran.err);
    }
}

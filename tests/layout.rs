//! The plan of the repository, as `docs/architecture.md` gives it.

use crate::common::{ran, repo};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// What students read, and what it stands on.
const TEXTBOOK: [&str; 4] = ["backstage", "juego", "pascal", "turtle"];

/// The folders of `src/`, in the order of `lib.rs`.
fn folders() -> Vec<&'static str> {
    let lines = include_str!("../src/lib.rs").lines();
    let names = lines.filter_map(|line| line.split_once("mod ")?.1.strip_suffix(';'));
    let folders = Vec::from_iter(names.filter(|name| repo("src").join(name).is_dir()));
    assert_eq!(folders[..4], TEXTBOOK);
    folders
}

/// Each Rust file under a folder, with its code and without its comments.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut found = Vec::new();
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(sources(&path));
        } else if path.extension().is_some_and(|end| end == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.lines().filter(|line| !line.trim().starts_with("//"));
            found.push((path, Vec::from_iter(code).join("\n")));
        }
    }
    found
}

#[test]
fn each_folder_uses_only_those_above_it() {
    let folders = folders();
    for (at, folder) in folders.iter().enumerate() {
        let below = &folders[TEXTBOOK.len().max(at + 1)..];
        for (file, code) in sources(&repo("src").join(folder)) {
            // The cross-reference is written by a test, and is no part of the program.
            if file.starts_with(repo("src/source/reference")) {
                continue;
            }
            // With these, a path into another folder would not begin `crate::folder`.
            assert!(!code.contains("crate::{"), "{file:?}");
            for other in below {
                let path = format!("crate::{other}");
                assert!(!code.contains(&path), "{file:?} uses {path}");
            }
        }
    }
}

#[test]
fn the_turtle_knows_nothing_of_the_games() {
    for (file, code) in sources(&repo("src/turtle")) {
        let code = code.replace("backstage::pipe", "");
        for path in ["juego::", "pascal::", "backstage::"] {
            assert!(!code.contains(path), "{file:?} uses {path}");
        }
    }
}

#[test]
fn each_folder_says_what_it_is_for_and_is_on_the_map() {
    let map = fs::read_to_string(repo("docs/architecture.md")).unwrap();
    for folder in folders() {
        let text = fs::read_to_string(repo(&format!("src/{folder}/mod.rs"))).unwrap();
        assert!(text.starts_with("//! "), "{folder}");
        assert!(map.contains(&format!("`{folder}/`")), "{folder}");
    }
}

#[test]
fn the_games_touch_no_file_process_thread_or_clock() {
    let outside = [
        "fs::",
        "process::",
        "thread::",
        "env::",
        "io::",
        "time::",
        "stdout",
        "stderr",
        "println!",
        ".exists()",
        ".is_file()",
        ".is_dir()",
        "SystemTime",
        "tempfile",
    ];
    for folder in TEXTBOOK {
        for (file, code) in sources(&repo("src").join(folder)) {
            // These two are how a student's project reaches the installed program.
            if file.ends_with("pipe/link.rs") || file.ends_with("backstage/serve.rs") {
                continue;
            }
            for word in outside {
                assert!(!code.contains(word), "{file:?} has `{word}`");
            }
        }
    }
}

#[test]
fn the_game_the_turtle_and_the_backstage_need_no_crate() {
    let folder = tempfile::tempdir().unwrap();
    let module = |name| {
        let path = repo(&format!("src/{name}/mod.rs"));
        format!("#[path = {path:?}] pub mod {name};\n")
    };
    let library = ["juego", "turtle", "backstage"].map(module).concat();
    fs::write(folder.path().join("lib.rs"), library).unwrap();
    let mut rustc = Command::new(Path::new(env!("CARGO")).with_file_name("rustc"));
    rustc.args([
        "--edition=2024",
        "--crate-type=lib",
        "--emit=metadata",
        "lib.rs",
    ]);
    let built = ran(rustc.current_dir(&folder));
    assert_eq!(built.code, Some(0), "{}", built.err);
}

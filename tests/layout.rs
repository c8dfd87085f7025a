//! The plan of `src/`, as `docs/architecture.md` gives it.

use crate::common::repo;
use std::{fs, path::Path};

/// Each Rust file under a folder, with its code and without its comments.
fn sources(folder: &Path) -> Vec<(String, String)> {
    let mut found = Vec::new();
    for entry in folder.read_dir().unwrap() {
        let (path, name) = entry
            .map(|entry| (entry.path(), entry.file_name()))
            .unwrap();
        if path.is_dir() {
            found.extend(sources(&path));
        } else if path.extension().is_some_and(|end| end == "rs")
            && !name.to_string_lossy().starts_with('.')
        {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.lines().filter(|line| !line.trim().starts_with("//"));
            found.push((
                path.display().to_string(),
                code.collect::<Vec<_>>().join("\n"),
            ));
        }
    }
    found
}

fn assert_never(folder: &str, words: &[&str]) {
    assert_only_in(&[], folder, words);
}

fn assert_only_in(exempt: &[&str], folder: &str, words: &[&str]) {
    let files = sources(&repo("src").join(folder));
    assert!(!files.is_empty(), "{folder}");
    // The cross-reference is written by a test, and is no part of the program.
    for (file, code) in files
        .iter()
        .filter(|(file, _)| !exempt.iter().any(|end| Path::new(file).ends_with(end)))
        .filter(|(file, _)| !file.ends_with("checks.rs") && !file.contains("tests.rs"))
    {
        for word in words {
            assert!(!code.contains(word), "{file} has `{word}`");
        }
    }
}

#[test]
fn imports_point_one_way() {
    let layers = ["tools::", "system::", "frontends::"];
    assert_never("turtle", &["juego::", "backstage::", "pascal::"]);
    for book in ["juego", "pascal", "turtle", "backstage"] {
        assert_never(book, &layers);
    }
    assert_never("tools", &layers[1..]);
    assert_never("system", &layers[2..]);
    assert_never("frontends/window", &["cli::", "terminal::"]);
    assert_never("frontends/terminal", &["cli::", "window::"]);
    assert_never("frontends/web", &["system::", "cli::", "voice::"]);
    assert_never("frontends/window/classroom", &["game::", "shell::"]);
}

#[test]
fn each_tool_uses_only_those_above_it() {
    let list = fs::read_to_string(repo("src/tools/mod.rs")).unwrap();
    let names = list
        .lines()
        .filter_map(|line| line.strip_prefix("pub mod ")?.strip_suffix(';'));
    let names: Vec<_> = names.collect();
    for (at, name) in names
        .iter()
        .enumerate()
        .filter(|(_, name)| repo("src/tools").join(name).is_dir())
    {
        let below: Vec<_> = names[at + 1..]
            .iter()
            .map(|name| format!("tools::{name}"))
            .collect();
        assert_never(
            &format!("tools/{name}"),
            &below.iter().map(String::as_str).collect::<Vec<_>>(),
        );
    }
}

#[test]
fn the_book_and_the_tools_touch_no_file_process_thread_or_clock() {
    let outside = [
        "fs::",
        "process::",
        "thread::",
        "env::",
        "stdout",
        "stderr",
        "println!",
        ".exists()",
        ".is_file()",
        ".is_dir()",
        "SystemTime",
        "tempfile",
    ];
    for folder in ["juego", "pascal", "turtle", "backstage", "tools"] {
        // These two are how a student's project reaches the installed program.
        let links = ["turtle/link.rs", "backstage/serve.rs"];
        for word in outside {
            // And these two quote Rust, to a student and to the compiler.
            let quotes: &[_] = match word {
                "println!" => &["course/compiler.rs", "course/own.rs"],
                "env::" => &["course/own.rs"],
                _ => &[],
            };
            assert_only_in(&[&links, quotes].concat(), folder, &[word]);
        }
    }
    for (file, code) in sources(&repo("src/tools")) {
        assert!(
            file.ends_with("tests.rs")
                || file.contains("live/tests")
                || file.contains("live\\tests")
                || !code.contains("Instant::now"),
            "{file}"
        );
    }
}

#[test]
fn the_game_the_turtle_and_the_backstage_need_no_crate() {
    let folder = tempfile::tempdir().unwrap();
    let module = |name| {
        format!(
            "#[path = {:?}] pub mod {name};\n",
            repo(&format!("src/{name}/mod.rs"))
        )
    };
    fs::write(
        folder.path().join("lib.rs"),
        ["juego", "turtle", "backstage"].map(module).concat(),
    )
    .unwrap();
    let mut rustc = std::process::Command::new(Path::new(env!("CARGO")).with_file_name("rustc"));
    rustc.args([
        "--edition=2024",
        "--crate-type=lib",
        "--emit=metadata",
        "lib.rs",
    ]);
    let built = crate::common::ran(rustc.current_dir(&folder));
    assert_eq!(built.code, Some(0), "{}", built.err);
}

//! Every small change to the new lines of every Rust solution must fail its exercise.

use super::*;

/// Changes that leave an answer right: the exercise, and the changed line or what it lacks.
#[rustfmt::skip]
const HARMLESS: &[(&str, &str)] = &[
];

#[rustfmt::skip]
const SWAPS: &[(&str, &str)] = &[
    ("..=", ".."), ("0..", "0..="), (" < ", " <= "), (" > ", " >= "), (" >= ", " > "),
    (" == ", " != "), (" += ", " = "), (" + ", " - "), (" - ", " + "), (" * ", " / "),
    (" / ", " * "), (".rt(", ".lt("), (".lt(", ".rt("), (" && ", " || "), (" || ", " && "),
    ("true", "false"), ("false", "true"), (".rev()", ""), ("!self", "self"), ("Yellow", "Orange"),
    ("'o'", "'x'"), ("'p'", "'x'"), ("}:{", "} {"),
];

/// The line without its command, with a sign swapped, or with a number one more or one less.
fn mutants(line: &str) -> Vec<String> {
    let mut all = Vec::new();
    let with =
        |at: usize, old: &str, new: &str| [&line[..at], new, &line[at + old.len()..]].concat();
    if line.ends_with(';')
        && !["let ", "use ", "mod "]
            .iter()
            .any(|word| line.starts_with(word))
    {
        all.push(format!("// {line}"));
    }
    for (old, new) in SWAPS {
        all.extend(line.match_indices(old).map(|(at, _)| with(at, old, new)));
    }
    let mut at = 0;
    for word in line.split(|letter: char| !letter.is_ascii_alphanumeric()) {
        if let Ok(number) = word.parse::<i32>() {
            all.extend([number + 1, number - 1].map(|new| with(at, word, &new.to_string())));
        }
        at += word.len() + 1;
    }
    all
}

/// The changes to one solution that still pass.
fn survivors(project: &Project, name: &str) -> Vec<(String, String)> {
    restore(project);
    let mut paths = own_files(name);
    if paths.is_empty() {
        let patch = fs::read_to_string(repo(&format!("solutions/rust/{name}.patch"))).unwrap();
        paths.extend(
            patch
                .lines()
                .flat_map(|line| line.strip_prefix("+++ b/"))
                .map(String::from),
        );
    }
    let read = |path: &String| fs::read_to_string(project.file(path)).unwrap_or_default();
    let before: Vec<_> = paths.iter().map(read).collect();
    solve(&project.folder, "rust", name);
    let (mut passed, mut failed) = (Vec::new(), 0);
    for (path, before) in paths.iter().zip(before) {
        let (solved, mut old) = (read(path), before.lines().collect::<Vec<_>>());
        for (at, line) in solved.lines().enumerate() {
            let found = old
                .iter()
                .position(|old| *old == line)
                .map(|at| old.remove(at));
            // The two that only need mending have few new lines, so their old ones are changed too.
            let is_mended = ["mudanza", "prestamo"].contains(&name) && !line.contains("vec!");
            if found.is_some() && !is_mended {
                continue;
            }
            for mutant in mutants(line.trim()) {
                let mut lines: Vec<_> = solved.lines().collect();
                lines[at] = &mutant;
                project.write(path, &lines.join("\n"));
                let ran = mark(project, name);
                assert!(
                    ran.code != Some(2) || ran.err.contains("not compile"),
                    "{ran:?}"
                );
                failed += usize::from(ran.out.contains("FAILS"));
                passed.extend((ran.code == Some(0)).then(|| (name.into(), mutant.clone())));
            }
        }
        project.write(path, &solved);
    }
    println!("{name}: {failed} fail a case, and these pass: {passed:?}");
    assert!(failed > 0, "{name}");
    passed
}

#[test]
#[ignore = "needs solutions/, cargo and git, and takes minutes"]
fn only_harmless_changes_to_a_solution_pass() {
    let names = std::sync::Mutex::new(names_in_rust());
    let work = || {
        let (project, next) = (Project::new("en"), || names.lock().unwrap().pop());
        let passed = std::iter::from_fn(next).flat_map(|name| survivors(&project, &name));
        passed.collect::<Vec<_>>()
    };
    let passed = std::thread::scope(|scope| {
        let other = scope.spawn(work);
        [work(), other.join().unwrap()].concat()
    });
    let passed = passed.iter().map(|(name, line)| (&**name, &**line));
    assert_eq!(
        passed.collect::<std::collections::BTreeSet<_>>(),
        HARMLESS.iter().copied().collect()
    );
}

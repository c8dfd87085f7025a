//! Every small change to the new lines of every Rust solution must fail its exercise.

use super::solutions::mark;
use crate::common::solutions::{names_in_rust, own_files, solve};
use crate::common::{project::Project, repo};
use std::{collections::BTreeSet, fs};

/// A test for each exercise, with the changed lines that leave its answer right.
macro_rules! harmless {
    ($($name:ident: [$($line:literal),*]),* $(,)?) => {
        $(#[test]
        #[ignore = "needs cargo and git"]
        fn $name() {
            assert_eq!(survivors(stringify!($name)), BTreeSet::from([$($line.into()),*]));
        })*

        #[test]
        fn every_exercise_is_mutated() {
            assert_eq!(names_in_rust(), [$(stringify!($name)),*]);
        }
    };
}

harmless! {
    color: [], salida: [], escalera: [], poligono: [],
    // Each square begins with a jump, so the walk back may fall short.
    estrella: ["// tortuga.back(5);", "tortuga.back(4);"],
    // The floor has row 1, and no piece reaches row 29.
    muro: ["for y in 1..30 {", "for y in 2..=30 {", "for y in 0..=30 {", "for y in 1..=31 {", "for y in 1..=29 {"],
    espiral: [],
    deslizar: ["for _ in 0..=9 {", "for _ in -1..9 {", "for _ in 0..10 {"],
    arbol: [], ficha: [],
    barras: ["t.rt(180);"],
    // The last arm of `girar` takes any `giro`.
    alreves: ["self.gira_si_cabe(copia, [(1, 0), (0, 1), (-1, 2), (-1, 0)], 4);"],
    puntos: [], espejo: [], mudanza: [], prestamo: [],
    siguiente: ["for _ in 0..=4 {", "for _ in -1..4 {", "for _ in 0..5 {"],
    columna: [],
    figuras: ["t.lt(72);"],
    casa: [],
    prueba: [
        "assert_eq!(dentro(2, 3), true);", "assert_eq!(dentro(11, 3), true);", "assert_eq!(dentro(1, 3), false);",
        "assert_eq!(dentro(12, 3), false);", "assert_eq!(dentro(3, 1), false);"
    ],
    rebote: [],
    // The walls, the empty row itself and the rows over 28 hold no settled square.
    gravedad: [
        "for y in (2..29).rev() {", "for y in (2..=30).rev() {", "for y in (2..=28).rev() {",
        "self.baja_desde(y + 0);", "for x in 1..=11 {", "for x in 2..=12 {",
        "for y in fila..30 {", "for y in fila..=31 {", "for y in fila..=29 {"
    ],
    // The snake moves ten steps at a time, and its speed is free.
    serpiente: [
        "t.xcor().abs() < 99.0 && t.ycor().abs() < 100.0", "t.xcor().abs() < 100.0 && t.ycor().abs() < 99.0",
        "for _ in 0..=4 {", "for _ in -1..4 {", "for _ in 0..5 {", "t.wait(11);", "t.wait(9);"
    ],
}

#[rustfmt::skip]
const SWAPS: &[(&str, &str)] = &[
    ("..=", ".."), ("0..", "0..="), (" < ", " <= "), (" > ", " >= "), (" >= ", " > "),
    (" == ", " != "), (" += ", " = "), (" + ", " - "), (" - ", " + "), (" * ", " / "),
    (" / ", " * "), (".rt(", ".lt("), (".lt(", ".rt("), (" && ", " || "), (" || ", " && "),
    ("true", "false"), ("false", "true"), (".rev()", ""), ("!self", "self"), ("Yellow", "Orange"),
    ("'o'", "'x'"), ("'p'", "'x'"), ("}:{", "} {"), ("=30", "=26"), ("=29", "=20"),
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
fn survivors(name: &str) -> BTreeSet<String> {
    let project = &Project::new("en");
    let mut paths = own_files(name);
    if paths.is_empty() {
        let patch = fs::read_to_string(repo(&format!("docs/solutions/rust/{name}.patch"))).unwrap();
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
    let (mut passed, mut failed) = (BTreeSet::new(), 0);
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
                passed.extend((ran.code == Some(0)).then_some(mutant));
            }
        }
        project.write(path, &solved);
    }
    assert!(failed > 0, "{name}");
    passed
}

//! A class's answers to `color`, marked together and then one by one.

use super::measures::{milliseconds, ratio};
use crate::common::run_in;
use std::fs;

const STUDENTS: usize = 25;

pub fn run() {
    let scratch = tempfile::tempdir().unwrap();
    let passes = |args: &[&str]| {
        let ran = run_in(scratch.path(), &[args, &["--lang", "en"]].concat());
        assert_eq!(ran.code, Some(0), "{ran:?}");
        ran.out
    };
    #[rustfmt::skip]
    let languages = [
        ("LOGO", "logo/tetris.lg", "nueva.pieza 8", "nueva.pieza 6", "to propio\noutput NUMBER\nend\n"),
        ("Rust", "src/juego/pieza.rs", "Color::Brown", "Color::Yellow", "pub const PROPIO: u8 = NUMBER;\n"),
    ];
    for (language, file, old, new, own) in languages {
        let projects = Vec::from_iter((0..STUDENTS).map(|number| format!("{language}/{number}")));
        // No two are alike, so that none is marked for free.
        for (number, project) in projects.iter().enumerate() {
            passes(&["new", project]);
            let path = scratch.path().join(project).join(file);
            let answer = fs::read_to_string(&path).unwrap().replace(old, new);
            fs::write(path, answer + &own.replace("NUMBER", &number.to_string())).unwrap();
        }
        let together = milliseconds(|| {
            let table = passes(&["mark", language, "--exercise", "color"]);
            assert!(table.contains(&format!("{STUDENTS} of {STUDENTS} passed")));
        });
        let apart = milliseconds(|| {
            for project in &projects {
                match language {
                    "LOGO" => passes(&[
                        "exercise",
                        "color",
                        "--listing",
                        &format!("{project}/{file}"),
                    ]),
                    _ => passes(&["exercise", "color", "--project", project]),
                };
            }
        });
        let what = format!("Marking {STUDENTS} answers to `color` in {language}");
        ratio(&what, together / 1e3, ("one by one", apart / 1e3), "s");
    }
}

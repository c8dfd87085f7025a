//! The exercises against real answers: the solutions pass, and the likely wrong answers do not.

mod common;
mod course;

use common::{Ran, files, repo, run_in};
use course::{Student, solve};
use std::{fs, path::Path};
use tempfile::TempDir;

/// The name of each exercise, in the order of the list.
fn names() -> Vec<String> {
    let list = run_in(TempDir::new().unwrap().path(), &["exercise"]).out;
    let rows = list
        .lines()
        .map(|row| row.split_whitespace().collect::<Vec<_>>());
    let names: Vec<_> = rows
        .filter(|words| {
            words
                .first()
                .is_some_and(|first| first.parse::<u8>().is_ok())
        })
        .map(|words| words[1].to_owned())
        .collect();
    assert!(names.len() >= 8, "{list}");
    names
}

/// All but the one that has a listing of its own.
fn names_in_rust() -> Vec<String> {
    names()
        .into_iter()
        .filter(|name| name != "errata")
        .collect()
}

fn assert_code(ran: &Ran, code: i32) {
    assert_eq!(ran.code, Some(code), "{}{}", ran.out, ran.err);
}

fn mark_logo(folder: &Path, name: &str) -> Ran {
    run_in(
        folder,
        &[
            "exercise",
            name,
            "--lang",
            "en",
            "--listing",
            "respuesta.lg",
        ],
    )
}

fn logo_copy(name: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    assert_code(
        &run_in(folder.path(), &["exercise", name, "--copy", "respuesta.lg"]),
        0,
    );
    folder
}

#[test]
#[ignore = "needs solutions/, cargo and git"]
fn each_rust_solution_passes_alone() {
    for name in names_in_rust() {
        let student = Student::new();
        solve(&student.folder, "rust", &name);
        assert_code(&student.mark(&name), 0);
    }
}

#[test]
#[ignore = "needs solutions/, cargo and git"]
fn earlier_answers_neither_solve_nor_spoil_an_exercise() {
    let student = Student::new();
    for name in names_in_rust() {
        assert_code(&student.mark(&name), 1);
        solve(&student.folder, "rust", &name);
        assert_code(&student.mark(&name), 0);
    }
}

#[test]
#[ignore = "needs solutions/, UCBLogo and git"]
fn each_logo_copy_fails_until_it_is_solved() {
    let prove = |name: &String| {
        let folder = logo_copy(name);
        assert_code(&mark_logo(folder.path(), name), 1);
        solve(folder.path(), "logo", name);
        assert_code(&mark_logo(folder.path(), name), 0);
    };
    // UCBLogo is the slow part, so two run at once.
    let names = names();
    std::thread::scope(|scope| {
        scope.spawn(|| names.iter().step_by(2).for_each(prove));
        names.iter().skip(1).step_by(2).for_each(prove);
    });
}

#[test]
#[ignore = "needs solutions/ and git"]
fn each_logo_solution_fits_the_copy_in_either_language() {
    for name in names() {
        for lang in ["es", "en"] {
            let folder = TempDir::new().unwrap();
            run_in(
                folder.path(),
                &["exercise", &name, "--copy", "respuesta.lg", "--lang", lang],
            );
            solve(folder.path(), "logo", &name);
        }
    }
}

#[test]
#[ignore = "needs UCBLogo"]
fn a_second_slip_that_hides_the_first_does_not_pass() {
    let folder = logo_copy("errata");
    let path = folder.path().join("respuesta.lg");
    let text = fs::read_to_string(&path).unwrap();
    fs::write(
        path,
        text.replace("[-1 -1] [0 0] [1 1]]", "[-1 -1] [0 0] [1 3]]"),
    )
    .unwrap();
    let ran = mark_logo(folder.path(), "errata");
    assert!(
        ran.out.contains("First miss: No piece comes apart"),
        "{}",
        ran.out
    );
}

#[test]
#[ignore = "needs solutions/"]
fn no_solution_depends_on_a_comment() {
    for language in ["rust", "logo"] {
        for patch in files(&repo("solutions").join(language), "patch") {
            let text = fs::read_to_string(&patch).unwrap();
            let mut old = text
                .lines()
                .filter_map(|line| line.strip_prefix([' ', '-']));
            assert!(
                !old.any(|line| line.contains("//") || line.trim().starts_with(';')),
                "{patch:?}"
            );
        }
    }
}

/// An exercise, a file, a change to it, and what the verdict must say.
type Slip = [&'static str; 5];

fn assert_misses(slips: &[Slip], from_solution: bool) {
    for [name, file, old, new, wanted] in slips {
        let student = Student::new();
        if from_solution {
            solve(&student.folder, "rust", name);
        }
        student.edit(file, old, new);
        let ran = student.mark(name);
        assert_code(&ran, 1);
        assert!(
            ran.out.contains(wanted) && ran.out.contains("Hint: "),
            "{new}:\n{}",
            ran.out
        );
        assert!(
            !ran.err.contains("panicked") && !ran.err.contains("overflowed"),
            "{}",
            ran.err
        );
    }
}

#[test]
#[ignore = "needs cargo"]
#[rustfmt::skip]
fn half_answers_miss_the_case_that_is_meant_for_them() {
    assert_misses(&[
        ["color", "pieza.rs", "color,\n", "color: Color::Yellow,\n", "miss: The other six"],
        ["muro", "dibujo.rs", "1..=26 {\n            self.pared(Casilla { x: 12", "1..=30 {\n            self.pared(Casilla { x: 12", "miss: The L cannot"],
        ["puntos", "lineas.rs", "self.puntos += 10", "self.puntos += if self.puntos == 0 { 10 } else { 20 }", "miss: Four lines"],
        ["alreves", "movimiento.rs", "self.girar(copia);", "self.girar(copia); self.girar(self.copia()); self.girar(self.copia());", "miss: It needs room only"],
    ], false);
}

#[test]
#[ignore = "needs solutions/, cargo and git"]
#[rustfmt::skip]
fn nearly_right_answers_miss_too() {
    assert_misses(&[
        ["estrella", "dibujo.rs", "tortuga.penup();", "", "miss: The piece moves and leaves no trail"],
        ["deslizar", "movimiento.rs", "0..9", "0..4", "miss: O crosses the whole well"],
        ["puntos", "lineas.rs", "self.marcador();", "", "10 points, but the screen says 0"],
        ["rebote", "giros.rs", "[0, -1, 1]", "[0, 1, -1]", "miss: With room on both sides"],
        ["gravedad", "lineas.rs", "(2..=29).rev()", "2..=29", "miss: Two lines together"],
        ["gravedad", "lineas.rs", "self.tortuga.setpencolor(color);", "", "but not the picture"],
    ], true);
}

#[test]
#[ignore = "needs cargo"]
#[rustfmt::skip]
fn a_game_that_panics_or_never_ends_gets_a_verdict() {
    assert_misses(&[
        ["color", "tablas.rs", "0..4", "0..5", "(a panic) at src"],
        ["puntos", "lineas.rs", "if hubolinea {", "while hubolinea { println!(\"again\");", "endless loop.\n  Your code printed:\n    again\n"],
        ["puntos", "lineas.rs", "if hubolinea {", "if hubolinea || true {", "calls itself without end"],
    ], false);
}

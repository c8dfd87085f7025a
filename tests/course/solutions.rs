//! The exercises against real answers: the solutions pass, and the likely wrong answers do not.

use super::{exercise, unwrapped};
use crate::common::project::Project;
use crate::common::solutions::{names_in_logo, names_in_rust, own_files, solve};
use crate::common::{Ran, files, repo, run_in};
use std::{fs, path::Path};
use tempfile::TempDir;

/// Makes `to` equal to `from`, and leaves alone what is equal already, so that cargo does too.
fn mirror(from: &Path, to: &Path) {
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

pub fn mark(project: &Project, name: &str) -> Ran {
    exercise(&project.folder, &[name])
}

/// Makes the project's game as it came.
pub fn restore(project: &Project) {
    for file in files(&repo("src/juego"), "rs") {
        let name = file.file_name().unwrap().to_str().unwrap();
        project.write(
            &format!("src/juego/{name}"),
            &fs::read_to_string(&file).unwrap(),
        );
    }
}

pub fn assert_code(ran: &Ran, code: i32) {
    assert_eq!(ran.code, Some(code), "{}{}", ran.out, ran.err);
}

pub fn mark_logo(folder: &Path, name: &str) -> Ran {
    exercise(folder, &[name, "--listing", "respuesta.lg"])
}

pub fn logo_copy(name: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    assert_code(
        &run_in(folder.path(), &["exercise", name, "--copy", "respuesta.lg"]),
        0,
    );
    folder
}

#[test]
#[ignore = "needs cargo and git"]
fn each_solution_in_the_game_passes_alone() {
    let project = Project::new("en");
    for name in names_in_rust()
        .iter()
        .filter(|name| own_files(name).is_empty())
    {
        restore(&project);
        solve(&project.folder, "rust", name);
        assert_code(&mark(&project, name), 0);
    }
}

#[test]
#[ignore = "needs cargo and git"]
fn the_ramp_can_be_climbed_in_order_and_every_pass_is_kept() {
    let (project, names) = (Project::new("es"), names_in_rust());
    for (at, name) in names.iter().enumerate() {
        assert_code(&mark(&project, name), 1);
        solve(&project.folder, "rust", name);
        let passed = mark(&project, name);
        assert_code(&passed, 0);
        let next = names
            .get(at + 1)
            .map_or("no more".into(), |next| format!("Next: {next}:"));
        assert!(passed.out.contains(&next), "{}", passed.out);
    }
    let undone = mark(&project, "puntos");
    assert_code(&undone, 1);
    assert!(undone.out.contains("still counts"), "{}", undone.out);
    let list = run_in(&project.folder, &["exercise"]).out;
    assert_eq!(list.matches("[x]").count(), names.len(), "{list}");

    let fresh = Project::new("en");
    for name in ["puntos", "casa"] {
        let kept = project.file(".passed").join(name);
        let folder = if name == "casa" {
            "examples/casa"
        } else {
            "src/juego"
        };
        mirror(&kept.join(folder), &fresh.file(folder));
        assert_code(&mark(&fresh, name), 0);
    }
}

#[test]
#[ignore = "needs UCBLogo and git"]
fn each_logo_copy_fails_until_it_is_solved() {
    let prove = |name: &String| {
        let folder = logo_copy(name);
        assert_code(&mark_logo(folder.path(), name), 1);
        solve(folder.path(), "logo", name);
        assert_code(&mark_logo(folder.path(), name), 0);
    };
    // UCBLogo is the slow part, so two run at once.
    let names = names_in_logo();
    std::thread::scope(|scope| {
        scope.spawn(|| names.iter().step_by(2).for_each(prove));
        names.iter().skip(1).step_by(2).for_each(prove);
    });
}

#[test]
#[ignore = "needs git"]
fn each_logo_solution_fits_the_copy_in_either_language() {
    for name in names_in_logo() {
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
fn no_solution_depends_on_a_comment() {
    for language in ["rust", "logo"] {
        for patch in files(&repo("docs/solutions").join(language), "patch") {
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
    let project = Project::new("en");
    for [name, file, old, new, wanted] in slips {
        restore(&project);
        if from_solution {
            solve(&project.folder, "rust", name);
        }
        let file = own_files(name)
            .into_iter()
            .next()
            .unwrap_or(format!("src/juego/{file}"));
        let text = project.read(&file);
        let is_code = |at: usize| !text[..at].rsplit('\n').next().unwrap().contains("//");
        let (at, _) = text
            .match_indices(old)
            .find(|&(at, _)| is_code(at))
            .expect(old);
        project.write(&file, &[&text[..at], new, &text[at + old.len()..]].concat());
        let ran = mark(&project, name);
        assert_code(&ran, 1);
        // No case's hint is about these.
        let is_aside = ["but the screen says", "but not the picture"]
            .iter()
            .any(|it| wanted.contains(it));
        assert!(
            unwrapped(&ran.out).contains(wanted) && ran.out.contains("Hint: ") != is_aside,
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
        ["color", "movimiento.rs", "self.call(\"parapieza\");", "self.call(\"parapieza\"); if self.pieza.color == crate::turtle::Color::Brown { self.pieza.color = crate::turtle::Color::Yellow; self.pintapieza(); }", "not drawn in colour 6"],
        ["salida", "pieza.rs", "x: 5", "x: 7", "actual 7,25 7,26 8,25 8,26"],
        ["muro", "dibujo.rs", "1..=26 {\n            self.pared(Casilla { x: 12", "1..=30 {\n            self.pared(Casilla { x: 12", "miss: The L cannot"],
        ["puntos", "lineas.rs", "self.puntos += 10", "self.puntos += if self.puntos == 0 { 10 } else { 20 }", "miss: Four lines"],
        ["alreves", "movimiento.rs", "self.girar(copia);", "self.girar(copia); self.girar(self.copia()); self.girar(self.copia());", "miss: It needs room only"],
    ], false);
}

#[test]
#[ignore = "needs cargo and git"]
#[rustfmt::skip]
fn nearly_right_answers_miss_too() {
    assert_misses(&[
        ["estrella", "dibujo.rs", "tortuga.penup();", "", "miss: The piece moves and leaves no trail"],
        ["deslizar", "movimiento.rs", "0..9", "0..4", "miss: O crosses the whole well"],
        ["deslizar", "movimiento.rs", "Some('P') => {", "Some('P') => { self.borrapieza(); while self.pieza.casillas.iter().all(|it| it.x < 11) { self.pieza.casillas = desplaza(self.pieza.casillas, [(1, 0); 4]); } self.pintapieza();", "miss: P stops at an obstacle"],
        ["rebote", "giros.rs", "!self.choque(destino)", "!self.choque(destino) && (dx == 0 || self.pieza.forma != Forma::J)", "miss: The other pieces kick"],
        ["alreves", "giros.rs", "self.call(\"p3a\");", "self.call(\"p3a\"); if true { return; }", "miss: The other pieces turn"],
        ["puntos", "lineas.rs", "self.marcador();", "", "10 points, but the screen says 0"],
        ["rebote", "giros.rs", "[0, -1, 1]", "[0, 1, -1]", "miss: With room on both sides"],
        ["rebote", "giros.rs", "for dx in", "self.pieza.giro = giro; for dx in", "miss: After a turn that does not fit"],
        ["rebote", "giros.rs", "self.pieza.giro = giro;", "if dx != 1 { self.pieza.giro = giro; }", "miss: After a kick to the right"],
        ["rebote", "giros.rs", "self.pieza.giro = giro;", "if dx != 0 { self.pieza.giro = giro; }", "miss: The S kicks"],
        ["rebote", "giros.rs", "[0, -1, 1]", "[0, -1, 1, 2]", "miss: Nor does it kick two"],
        ["rebote", "giros.rs", "!self.choque(destino)", "!self.choque(destino) && !self.choque(desplaza(copia, [(dx, 0); 4]))", "miss: It needs room only"],
        ["puntos", "lineas.rs", "_ => 80,", "4 | 5 => 80, _ => 0,", "miss: One line that causes six"],
        ["puntos", "lineas.rs", "_ => 80,", "4..=8 => 80, _ => 0,", "miss: Two lines that cause ten"],
        ["poligono", "", "360.0 / lados as f64", "(360 / lados) as f64", "Tried: angulo(7) expected 51.42857 actual 51.0 Hint"],
        ["poligono", "", "t.rt(angulo(lados))", "t.rt(360 / lados)", "miss: With seven sides it closes"],
        ["espiral", "", "total += largo", "total = largo", "Tried: espiral(t, 2, 3) expected 7.5 actual 5.0"],
        ["espiral", "", "360.0 / lados as f64", "(360 / lados) as f64", "miss: With seven sides"],
        ["espejo", "", "_ => texto.push(letra)", "_ => {}", "expected \"1qoxp\" actual \"op\""],
        ["prestamo", "", "alarga(&mut pasos)", "alarga(&mut pasos.clone())", "A line is missing"],
        ["columna", "", "parse::<i32>()", "parse::<i8>().map(i32::from)", "Tried: columna(\"200\")"],
        ["columna", "", "columna(de)?", "columna(de).unwrap_or(2)", "miss: The first error wins"],
        ["figuras", "", "impl Figura for Triangulo", "impl Triangulo", "Hint: Each type needs an `impl Figura for`"],
        ["prueba", "", "#[test]", "", "There is no test"],
        ["prueba", "", "(2, 1), false", "(2, 1), true", "Cases right: 0 of 7"],
        ["serpiente", "", "if t.keyp()", "while t.keyp()", "miss: It turns round"],
        ["serpiente", "", "t.wait(10);", "", "needs a `t.wait`"],
        ["siguiente", "", "cola.len() < 2", "false", "siguiente.rs:7: the program panicked: index out of bounds"],
        ["arbol", "", "niveles == 0", "{ arbol(t, largo, niveles); false }", "calls itself needs a case"],
        ["escalera", "", "t.lt(90);", "println!(\"again\"); loop {}", "endless loop? Your code printed: again"],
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
        ["puntos", "lineas.rs", "if hubolinea {", "while hubolinea { println!(\"again\");", "Your code printed: again"],
        ["puntos", "lineas.rs", "if hubolinea {", "if hubolinea || true {", "calls itself without end"],
    ], false);
}

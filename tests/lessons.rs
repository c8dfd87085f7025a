//! The lessons and the student pages say only what is so.

mod common;
mod course;
#[cfg(all(target_os = "linux", feature = "window", feature = "handout"))]
#[path = "terminal/pty.rs"]
#[allow(dead_code)]
mod pty;

use common::{files, repo, run_in};
use course::Student;
use std::fs;

/// The three lessons of a language, and then its student page.
fn pages(lang: &str) -> Vec<String> {
    let paths = files(&repo("docs/lessons").join(lang), "md");
    assert_eq!(paths.len(), 4);
    paths
        .iter()
        .map(|path| fs::read_to_string(path).unwrap())
        .collect()
}

/// The lines of a page's `sh` blocks.
fn commands(page: &str) -> Vec<String> {
    let blocks = page.split("```sh\n").skip(1);
    blocks
        .flat_map(|block| block.split("```").next().unwrap().lines())
        .map(String::from)
        .collect()
}

/// The rows of a student page's table of errors: the message, the slip, and the right code.
fn compiler_errors(lang: &str) -> Vec<[String; 3]> {
    let page = pages(lang).remove(3);
    let rows = page.lines().filter(|line| line.starts_with("| `"));
    let cells = |row: &str| [1, 3, 5].map(|n| row.split('`').nth(n).unwrap().to_owned());
    rows.map(cells).collect()
}

#[test]
fn each_lesson_takes_fifty_minutes() {
    for lang in ["es", "en"] {
        for page in &pages(lang)[..3] {
            let rows = page.lines().filter_map(|line| {
                line.strip_prefix("| ")?
                    .strip_suffix(" |")?
                    .split_once(" | ")
            });
            let plan: Vec<(u32, &str)> = rows
                .filter_map(|(minutes, part)| Some((minutes.parse().ok()?, part)))
                .collect();
            assert_eq!(plan.iter().map(|(minutes, _)| minutes).sum::<u32>(), 50);
            let planned: Vec<_> = plan
                .iter()
                .map(|(minutes, part)| format!("## {part} ({minutes} min)"))
                .collect();
            let headings: Vec<_> = page
                .lines()
                .filter(|line| line.starts_with("## "))
                .collect();
            assert_eq!(headings, planned);
        }
    }
}

/// So the tests that run them need to read only one language.
#[test]
fn both_languages_have_the_same_commands_and_errors() {
    for (es, en) in pages("es").iter().zip(pages("en")) {
        let es = es
            .replace("respuesta.lg", "answer.lg")
            .replace("apuntes.html", "notes.html");
        assert!(!commands(&en).is_empty());
        assert_eq!(commands(&es), commands(&en));
    }
    assert!(compiler_errors("es").len() >= 5);
    assert_eq!(compiler_errors("es"), compiler_errors("en"));
}

#[test]
fn the_scenes_give_the_answers_in_the_lessons() {
    let trace = |scene: &str| {
        run_in(
            &repo("src/classroom/scenes"),
            &["trace", &format!("{scene}.game")],
        )
        .out
    };
    let campo = trace("campo");
    let walls = campo.split("call eligepieza").next().unwrap();
    assert_eq!(walls.matches("call cuadrado").count(), 64);
    assert_eq!(walls.matches("line ").count(), 64 * 10);
    let rows = campo
        .lines()
        .filter_map(|line| line.strip_prefix("row ")?.split(' ').nth(1));
    assert_eq!(rows.collect::<String>().matches('5').count(), 62);

    assert!(trace("choque").contains("call tecla_o\ncall choque\nstate 4 0 5 5 6 5 7 5 6 6 0"));
    assert!(trace("giros").contains("state 4 1 5 21 5 22 5 23 6 22 0"));
    assert!(trace("muro").contains("row 27 000000000066000"));
    assert!(trace("fin").contains("call eligepieza\ncall fin"));
    assert!(trace("linea").contains("row 2 560066000065000"));

    let cascada = trace("cascada");
    let lines_of_each_pass = cascada
        .split("call lineasiono")
        .skip(1)
        .map(|pass| pass.matches("call haylinea").count());
    assert_eq!(lines_of_each_pass.collect::<Vec<_>>(), [1, 2, 0]);
}

#[test]
#[ignore = "needs cargo"]
fn each_slip_gives_the_error_that_is_listed_for_it() {
    for [message, slip, right] in compiler_errors("es") {
        let student = Student::new();
        let has_it = |file: &&str| {
            let text = fs::read_to_string(repo("src/juego").join(file)).unwrap();
            text.lines()
                .any(|line| line.split("//").next().unwrap().contains(&right))
        };
        let file = ["dibujo.rs", "pieza.rs", "movimiento.rs", "lineas.rs"]
            .into_iter()
            .find(has_it);
        student.edit(file.expect(&right), &right, &slip);
        let said = student.cargo(&["build", "--no-default-features"]).err;
        let first = said.lines().find(|line| line.starts_with("error"));
        assert!(
            first.is_some_and(|line| line.contains(&message)),
            "{slip}:\n{said}"
        );
    }
}

#[cfg(all(target_os = "linux", feature = "window", feature = "handout"))]
mod every_command {
    use super::*;
    use common::desktop::{Desktop, Running};
    use common::{eventually, ran};

    /// The window must open, draw something, and close without an error.
    fn open_and_close(desktop: &Desktop, args: &[&str], title: &str) {
        let mut program = Running::start(&mut desktop.program(args));
        let window = desktop.window(title);
        eventually("a picture", || {
            let pixels = desktop.pixels(&window);
            pixels.iter().any(|pixel| *pixel != pixels[0]).then_some(())
        });
        desktop.keys("alt+F4");
        assert_eq!(program.exit_code(), Some(0), "{args:?}");
    }

    fn play_in_a_terminal(student: &Student, line: &str) {
        let folder = &student.folder;
        let script = format!("cd {folder:?} && CARGO_TARGET_DIR=target exec {line}");
        assert_eq!(
            student.cargo(&["build", "--no-default-features"]).code,
            Some(0)
        );
        let mut terminal = pty::Pty::run(&script, (80, 24));
        terminal.wait_for("Tetris");
        terminal.send("\x03");
        terminal.assert_restored(0);
    }

    fn run_cargo(student: &Student, args: &[&str]) {
        let ran = student.cargo(args);
        // Nothing has been solved, so whatever marks an exercise must find a miss.
        let marks =
            args.iter().rev().skip(1).any(|&word| word == "exercise") && !args.contains(&"--copy");
        assert_eq!(
            ran.code,
            Some(marks.into()),
            "{args:?}: {}{}",
            ran.out,
            ran.err
        );
    }

    fn undo_an_edit(student: &Student, args: &[&str]) {
        let git =
            |args: &[&str]| assert_eq!(ran(course::git(&student.folder).args(args)).code, Some(0));
        git(&["init"]);
        git(&["add", "src"]);
        student.edit("pieza.rs", "Color::Brown", "Color::Yellow");
        git(args);
        git(&["diff", "--exit-code"]);
        fs::remove_dir_all(student.folder.join(".git")).unwrap();
    }

    #[test]
    #[ignore = "needs a display, UCBLogo, cargo and git"]
    fn runs() {
        let (desktop, student) = (Desktop::new(1024, 768), Student::new());
        let games = "tests/pascal-games";
        course::mirror(&repo(games), &desktop.file(games));
        for line in pages("es").iter().flat_map(|page| commands(page)) {
            let words: Vec<_> = line.split(' ').collect();
            let args = &words[1..];
            match words[..] {
                ["logo-tetris", "handout", .., file] => {
                    assert_eq!(run_in(desktop.folder(), args).code, Some(0));
                    assert!(desktop.file(file).is_file());
                }
                ["logo-tetris", "logo", ..] => open_and_close(&desktop, args, "Berkeley Logo"),
                ["logo-tetris", ..] => open_and_close(&desktop, args, "logo-tetris"),
                ["cargo", .., "--terminal"] => play_in_a_terminal(&student, &line),
                ["cargo", .., "--copy", file] => {
                    // It is there if this test has run before.
                    let _ = fs::remove_file(student.folder.join(file));
                    run_cargo(&student, args);
                }
                ["cargo", ..] => run_cargo(&student, args),
                ["git", ..] => undo_an_edit(&student, args),
                _ => panic!("no way to run `{line}`"),
            }
        }
    }
}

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

/// A numbered question of a lesson.
struct Question {
    asked: String,
    answer: String,
    /// The trace of the scene that the lesson has open by then.
    trace: String,
}

impl Question {
    fn of(lang: &str, lesson: usize, number: usize) -> Self {
        let page = pages(lang).remove(lesson - 1);
        let (before, rest) = page.split_once(&format!("\n**{number}. ")).unwrap();
        let (asked, rest) = rest.split_once("\n> ").unwrap();
        let opened = commands(before)
            .into_iter()
            .rfind(|line| line.contains(" class "));
        let scene = format!("{}.game", opened.unwrap().rsplit(' ').next().unwrap());
        Self {
            asked: asked.into(),
            answer: rest
                .split("\n\n")
                .next()
                .unwrap()
                .replace("\n>", "")
                .replace('*', ""),
            trace: run_in(&repo("scenes"), &["trace", &scene]).out,
        }
    }

    /// The trace from the first `from` to the next `to`.
    fn between(&self, from: &str, to: &str) -> &str {
        let rest = self.trace.split_once(from).unwrap().1;
        rest.split_once(to).unwrap().0
    }

    /// The piece's cells in the first `state` after this text.
    fn piece_after(&self, text: &str) -> Vec<[usize; 2]> {
        let state = self
            .trace
            .split_once(text)
            .unwrap()
            .1
            .split("state ")
            .nth(1)
            .unwrap();
        numbers(state)[2..10].as_chunks().0.to_vec()
    }

    /// `tabla`'s last row of this number in the trace.
    fn row(&self, y: usize) -> &str {
        &self.trace.rsplit_once(&format!("row {y} ")).unwrap().1[..15]
    }

    /// The number that the answer begins with, in figures or in words.
    fn amount(&self) -> usize {
        match self.answer.split([':', '.']).next().unwrap() {
            "Three" | "Tres" => 3,
            "Ten" | "Diez" => 10,
            first => numbers(first)[0],
        }
    }
}

fn numbers(text: &str) -> Vec<usize> {
    let words = text.split(|letter: char| !letter.is_ascii_digit());
    words.filter_map(|word| word.parse().ok()).collect()
}

/// The cells that a text names, as in `(5,21)`.
fn cells(text: &str) -> Vec<[usize; 2]> {
    let inside = text
        .split('(')
        .skip(1)
        .map(|rest| numbers(rest.split(')').next().unwrap()));
    inside.filter_map(|pair| pair.try_into().ok()).collect()
}

#[test]
fn the_scenes_give_the_answers_in_the_lessons() {
    for lang in ["es", "en"] {
        let question = |lesson, number| Question::of(lang, lesson, number);

        let q = question(1, 1);
        assert_eq!(
            q.amount(),
            q.between("call cuadrado", "call").matches("line ").count()
        );
        let q = question(1, 3);
        assert_eq!(
            q.amount(),
            q.between("call campo", "label")
                .matches("call cuadrado")
                .count()
        );
        let q = question(1, 4);
        assert_eq!(
            q.amount(),
            (1..=26)
                .map(|y| q.row(y).matches('5').count())
                .sum::<usize>()
        );

        let (q, piece) = (question(2, 2), cells(&question(2, 1).asked));
        assert_eq!(q.piece_after("key o\ncall tecla_o\ncall choque\n"), piece);
        let (named, left) = (cells(&q.answer), piece.iter().map(|[x, y]| [x - 1, *y]));
        assert_eq!(named[..4], left.collect::<Vec<_>>());
        let table = q.between("call comienzo", "state");
        assert_eq!(
            table
                .split_once(&format!("row {} ", named[4][1]))
                .unwrap()
                .1
                .as_bytes()[named[4][0] - 1],
            b'6'
        );
        let q = question(2, 4);
        assert_eq!(cells(&q.answer), q.piece_after("call p4a"));
        let q = question(2, 6);
        let [x, y] = cells(&q.answer)[0];
        assert_eq!(q.row(y).rfind('6'), Some(x - 1));
        let q = question(2, 7);
        let last_call = q
            .between("call inicio", "\ncall fin")
            .rsplit("call ")
            .next()
            .unwrap();
        assert!(
            q.answer.starts_with(&format!("`{last_call}`")),
            "{}",
            q.answer
        );
        let [x, y] = cells(&q.answer)[0];
        assert!(q.piece_after("call fin").contains(&[x, y]) && q.row(y).as_bytes()[x - 1] == b'6');

        let q = question(3, 1);
        let settled = q.row(q.amount()).match_indices('6').map(|(at, _)| at + 1);
        assert_eq!(numbers(&q.answer)[2..6], settled.collect::<Vec<_>>());
        let q = question(3, 3);
        assert_eq!(Some(&q.amount()), numbers(&q.trace).last());
        let q = question(3, 4);
        assert_eq!(q.amount(), q.trace.matches("call lineasiono").count());
    }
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

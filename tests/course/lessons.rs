//! The lessons, their worksheets and the teacher's first page say only what is so.

use crate::common::{files, repo, run_in};
use std::fs;

/// The six lessons of a language.
pub fn pages(lang: &str) -> Vec<String> {
    let paths = files(&repo("docs/lessons").join(lang), "md");
    assert_eq!(paths.len(), 6);
    paths.iter().map(|path| read(path)).collect()
}

pub fn first_page(lang: &str) -> String {
    let name = if lang == "es" {
        "empieza-aqui"
    } else {
        "start-here"
    };
    read(&repo(&format!("docs/{name}.md")))
}

pub fn read(path: &std::path::Path) -> String {
    fs::read_to_string(path).unwrap().replace('\r', "")
}

/// The lines of a page's `sh` blocks.
pub fn commands(page: &str) -> Vec<String> {
    let blocks = page.split("```sh\n").skip(1);
    blocks
        .flat_map(|block| block.split("```").next().unwrap().lines())
        .map(String::from)
        .collect()
}

#[test]
fn each_lesson_takes_fifty_minutes() {
    for page in ["es", "en"].into_iter().flat_map(pages) {
        let headings = page.lines().filter(|line| line.starts_with("## "));
        let minutes = headings.map(|heading| numbers(heading.rsplit('(').next().unwrap())[0]);
        assert_eq!(minutes.sum::<usize>(), 50, "{page}");
    }
}

/// So the tests that run them need to read only one language.
#[test]
fn both_languages_have_the_same_commands() {
    let [es, en] = ["es", "en"].map(|lang| first_page(lang) + &pages(lang).concat());
    assert!(commands(&en).len() > 20);
    assert_eq!(commands(&es.replace("lecciones", "lessons")), commands(&en));
}

#[test]
fn a_worksheet_has_the_questions_of_its_lesson_but_no_answer_and_only_its_route() {
    let names = [
        ("es", ["profesorado", "hoja-rust", "hoja-logo"], "En LOGO:"),
        (
            "en",
            ["teacher", "worksheet-rust", "worksheet-logo"],
            "In LOGO:",
        ),
    ];
    for (lang, names, task) in names {
        let folder = tempfile::tempdir().unwrap();
        let write = || run_in(folder.path(), &["lessons", ".", "--lang", lang]).code;
        assert_eq!([write(), write()], [Some(0), Some(2)], "never overwritten");
        for (number, lesson) in (1..).zip(pages(lang)) {
            let [teacher, rust, logo] =
                names.map(|name| read(&folder.path().join(format!("{number}-{name}.html"))));
            let questions = lesson.split("\n\n**").skip(1);
            let questions = questions
                .filter(|text| text.starts_with(char::is_numeric))
                .count();
            let answers: Vec<_> = teacher.split("<blockquote>").skip(1).collect();
            assert!(questions > 1 && answers.len() > questions);
            for sheet in [&rust, &logo] {
                assert!(sheet.contains("<style>@page { margin: 15mm }"));
                assert_eq!(sheet.matches("<hr />").count(), questions);
                let is_shown = |answer: &&str| sheet.contains(answer.split("</p>").next().unwrap());
                assert!(!answers.iter().any(is_shown) && !sheet.contains("logo-tetris class"));
            }
            assert!(rust.contains("cargo run -- exercise") && !rust.contains(task));
            assert!(!logo.to_lowercase().contains("cargo") && !logo.contains("logo-tetris"));
            assert!(logo.contains(task) && !logo.contains("<li>"), "{logo}");
        }
    }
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
            trace: run_in(&repo("logo/scenes"), &["trace", &scene]).out,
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

        let q = question(2, 1);
        assert_eq!(
            q.amount(),
            q.between("call cuadrado", "call").matches("line ").count()
        );
        let q = question(2, 3);
        assert_eq!(
            q.amount(),
            q.between("call campo", "label")
                .matches("call cuadrado")
                .count()
        );
        let q = question(2, 4);
        assert_eq!(
            q.amount(),
            (1..=26)
                .map(|y| q.row(y).matches('5').count())
                .sum::<usize>()
        );

        let (q, piece) = (question(3, 2), cells(&question(3, 1).asked));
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
        let q = question(4, 1);
        assert_eq!(cells(&q.answer), q.piece_after("call p4a"));
        let q = question(3, 4);
        let [x, y] = cells(&q.answer)[0];
        assert_eq!(q.row(y).rfind('6'), Some(x - 1));
        let q = question(3, 5);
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

        let q = question(5, 1);
        let settled = q.row(q.amount()).match_indices('6').map(|(at, _)| at + 1);
        assert_eq!(numbers(&q.answer)[2..6], settled.collect::<Vec<_>>());
        let q = question(5, 2);
        assert_eq!(Some(&q.amount()), numbers(&q.trace).last());
        let q = question(5, 3);
        assert_eq!(q.amount(), q.trace.matches("call lineasiono").count());
    }
}

//! A student's own drawings and games, run from a project as they run them.

#![cfg(all(feature = "window", feature = "handout"))]

#[path = "../common/mod.rs"]
mod common;
mod project;
#[cfg(target_os = "linux")]
mod ucblogo;
#[cfg(target_os = "linux")]
mod window;

use common::ran;
use project::{Picture, Project};
use std::fs;
use std::io::Write;
use std::process::Stdio;

/// One mark of each kind, over a coloured background.
const MARKS: &str = r#"t.setbg([0, 20, 40]);
t.pu(); t.setxy(20, 20); t.filled(4, |t| for _ in 0..4 { t.fd(60); t.rt(90); });
t.setxy(50, 10); t.pd(); t.setpensize(8); t.setpc(0); t.fd(30); t.pu(); t.fd(20); t.pe(); t.fd(30);
t.pu(); t.setxy(-60, 50); t.ppt(); t.setpensize(1); t.setpc(7); t.arc(360, 40);
t.setpc([100, 60, 0]); t.fill();
t.pu(); t.setxy(-100, -100); t.setpc(2); t.setlabelheight(80); t.label("█");
t.home(); t.pd(); t.setpc(5); t.setpensize(5); t.fd(0); t.ht();"#;

fn has_the_marks(picture: &Picture) -> bool {
    let (paper, red, orange) = ([0, 51, 102], [255, 0, 0], [255, 153, 0]);
    let expected = [
        ((30, 50), red),
        ((50, 30), [0, 0, 0]),
        ((50, 70), paper),
        ((-60, 50), orange),
        ((-60, 87), orange),
        ((-95, 85), paper),
        ((-80, -60), [0, 255, 0]),
        ((60, -60), paper),
    ];
    expected
        .iter()
        .all(|&((x, y), rgb)| picture.at(x, y) == Some(rgb))
}

/// Walks with o and p, and ends with q.
const GAME: &str = r#"t.ht(); t.setpensize(10); t.setpc(2);
loop {
    if t.keyp() {
        match t.rc() {
            'o' | key::LEFT => t.setx(t.xcor() - 30.0),
            'p' => t.sety(t.ycor() + 30.0),
            'q' => break,
            other => println!("{other}"),
        }
    }
}
t.wait(2); println!("{:?}", t.pos());"#;

#[test]
fn every_kind_of_mark_is_saved_with_no_display_and_no_file_is_replaced_unasked() {
    let project = Project::with(&[("marks", &format!("{MARKS} println!(\"= 1\\nend\");"))]);
    for name in ["año 1.svg", "año 1.png"] {
        let saved = ran(&mut project.cargo(&["run", "--example", "marks", "--", "-o", name]));
        assert_eq!(
            (saved.code, &*saved.out, &*saved.err),
            (Some(0), "= 1\nend\n", "")
        );
        assert!(has_the_marks(&project.picture(name)), "{name}");
    }
    fs::write(project.file("mine.svg"), "mine").unwrap();
    for (args, cause) in [
        (&["-o", "mine.svg"][..], "mine.svg: it already exists"),
        (&["-o", "a.jpg"], "a.jpg: the name must end in .svg or .png"),
        (
            &["--lang", "es"],
            "cargo run --example NOMBRE -- -o dibujo.png",
        ),
    ] {
        let refused = project.run("marks", args);
        assert_eq!(refused.code, Some(2));
        assert!(refused.err.contains(cause), "{}", refused.err);
    }
    assert_eq!(fs::read(project.file("mine.svg")).unwrap(), b"mine");
    assert_eq!(
        project.run("marks", &["-o", "mine.svg", "--force"]).code,
        Some(0)
    );
    assert!(has_the_marks(&project.picture("mine.svg")));
    assert!(project.run("marks", &["--help"]).out.contains("--output"));

    let lost = ran(project.example("marks", &[]).env("LOGO_TETRIS", "nowhere"));
    assert_eq!(lost.code, Some(2));
    assert!(lost.err.contains("«nowhere»") && lost.err.contains("\"nowhere\""));
}

#[test]
fn a_program_that_goes_wrong_is_stopped_at_its_line() {
    let cases = [
        (
            "panics",
            "t.fd(1);\nlet v = vec![1]; t.fd(v[3]);",
            "panicked: index out of bounds",
        ),
        ("colour", "t.fd(1);\nt.setpc(16);", "from 0 to 15"),
        ("mixed", "t.fd(1);\nt.setbg([255, 0, 0]);", "from 0 to 100"),
        (
            "divides",
            "t.fd(1);\nt.fd(1.0 / t.xcor());",
            "division by zero",
        ),
        (
            "hangs",
            "t.fd(1);\nt.rt(1);\nloop { std::thread::park() }",
            "did not end in 2 s",
        ),
        (
            "floods",
            "\nfor n in 0.. { t.label(n); t.fd(1); t.arc(360, 3000); }",
            "limit of 200000",
        ),
        (
            "corners",
            "\nt.pu(); t.filled(1, |t| loop { t.fd(1) });",
            "20000 corners",
        ),
        (
            "recurs",
            "fn f(n: u64) -> u64 { f(n + 1) + 1 }\nt.fd(1); f(0);",
            "call itself",
        ),
    ];
    let project = Project::with(&cases.map(|(name, body, _)| (name, body)));
    for (name, _, cause) in cases {
        let limit = if name == "hangs" { "2" } else { "600" };
        let run = project.run(name, &["-o", "a.svg", "--time-limit", limit]);
        assert_ne!(run.code, Some(0), "{name}");
        let error = run
            .err
            .lines()
            .find(|line| line.starts_with("error: "))
            .unwrap();
        assert!(
            error.contains(&format!("{name}.rs:4: ")) && error.contains(cause),
            "{error}"
        );
        assert!(!project.file("a.svg").exists());
    }
}

#[test]
fn a_marker_gets_the_events_of_a_game_with_its_keys_and_its_seed() {
    let dice = "println!(\"{} {}\", t.random(1000), Turtle::new().random(1000));";
    let test =
        "} #[test] fn walks() { let mut t = Turtle::new(); t.fd(5); assert_eq!(t.ycor(), 5.0);";
    let project = Project::with(&[("game", GAME), ("dice", dice), ("tested", test)]);
    let run = project.run("game", &["--events", "all", "--keys", "..o.ñppq"]);
    assert_eq!(
        (run.code, &*run.out, &*run.err),
        (Some(0), "ñ\n[-30.0, 60.0]\n", "")
    );
    let events = fs::read_to_string(project.file("all")).unwrap();
    let marks = events.lines().filter(|line| !line.starts_with("turtle"));
    let marks: Vec<_> = marks
        .map(|line| line.split(" \"").next().unwrap())
        .collect();
    let expected = [
        "line 0 0 -30 0 2 - 10 0",
        "line -30 0 -30 30 2 - 10 0",
        "line -30 30 -30 60 2 - 10 0",
        "wait 2",
    ];
    assert_eq!(marks, expected);

    let waiting = project.run("game", &["-o", "a.svg", "--keys", "p"]);
    assert_eq!(waiting.code, Some(0));
    assert!(
        waiting
            .err
            .contains("game.rs:5: the program was stopped here")
    );
    assert!(project.file("a.svg").exists());

    // The PCG reference program prints a15c02b7 and 7b47f409 for seed 42.
    let thrown = project.run("dice", &["--events", "none", "--seed", "42"]);
    assert_eq!(
        thrown.out,
        format!("{} {}\n", 0xa15c02b7_u32 % 1000, 0x7b47f409 % 1000)
    );

    // There is no display, so a test that opened a window would fail.
    let tested = ran(&mut project.cargo(&["test", "--example", "tested"]));
    assert!(tested.out.contains("1 passed"), "{tested:?}");
}

#[test]
fn the_lines_of_version_1_are_answered_and_others_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    let talk = |lines: &[u8]| {
        let mut command = common::program_in(folder.path());
        command.args([
            "turtle", "-o", "a.svg", "--force", "--seed", "7", "--keys", ".ñ",
        ]);
        let command = command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(lines).unwrap();
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        (output.status.code(), out, err)
    };
    let answered = talk(&fs::read(common::repo("tests/version-1/turtle.wire")).unwrap());
    assert_eq!(
        answered,
        (Some(0), "= 7\n= 0\n= 1\n= 241\n= 0\n".into(), "".into())
    );
    for (lines, cause) in [
        (&b"hello 2\n"[..], "newer logo-tetris"),
        (b"", "cargo run --example"),
        (b"hello 1\nline 1 \xff\n", "makes no sense"),
        (
            b"hello 1\npanic \"a%1bb \"x.rs 9\n",
            "x.rs:9: the program panicked: a b",
        ),
    ] {
        let (code, _, err) = talk(lines);
        assert!(code == Some(2) && err.contains(cause), "{err}");
    }
}

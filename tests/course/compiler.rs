//! Beginners' slips, given to the real compiler, and the sentence that each one gets.

use super::{exercise, unwrapped};
use crate::common::{project::Project, run_in};

/// The body of `fn escalera`, and part of its sentence.
#[rustfmt::skip]
const SLIPS: &[(&str, &str)] = &[
    ("if true { {}", "is never closed: look"),
    ("t.fd(1); }", "a bracket too many"),
    ("t.label(“a”);", "type it afresh"),
    ("t.label(\"a);", "quotes at both ends"),
    ("t.label('hola');", "Single quotes are for one letter"),
    ("t.fd(14)\nt.rt(90);", "no `;` at its end"),
    ("t.fd 14;", "inputs go in round brackets"),
    ("escalera!(t);", "no such name with a `!`"),
    ("match 3 { 1 => t.pu() }", "cover every case"),
    ("trait A { fn a(); } impl A for i32 {}", "lacks one of the functions"),
    ("escalera();", "as many inputs"),
    ("struct A { x: i32 } A {};", "every one of its fields"),
    ("fn a() -> &str { \"\" }", "nothing says from whom"),
    ("t.fd(2 * 2.5);", "does not mix types"),
    ("let n: i32 = 2; t.fd(n * 2.5);", "does not mix types"),
    ("t.fd(vec![1].len());", "turtle does not take that type"),
    ("for n in &vec![1] { t.fd(n); }", "turtle does not take that type"),
    ("let n: i32 = 0; vec![1][n];", "`as usize`"),
    ("\"1\".parse::<i32>()?;", "`?` works only"),
    ("println!(\"{}\", vec![1]);", "use `{:?}`"),
    ("for _ in 5 {}", "cannot do what you ask"),
    ("let lista = Vec::new();", "cannot guess the type"),
    ("let mut n = 1; if n = 10 {}", "`==` compares"),
    ("fn a() -> i32 { 1; }", "The result is missing"),
    ("match t.rc() { \"q\" => {} _ => {} }", "expected one letter"),
    ("let n: f64 = 2;", "`2` is not `2.0`"),
    ("fn a() -> i32 { if true { 1 } }", "needs its `else`"),
    ("\"a\" + \"b\";", "joined with `format!`"),
    ("let n: i32; t.fd(n);", "before it has a value"),
    ("let a = vec![1]; drop(a); a.len();", "has moved and is no longer"),
    ("let n = 1; n += 1;", "that changes is made with `let mut`"),
    ("println(\"a\");", "is not used like that"),
    ("self.fd(1);", "no `self` here"),
    ("let n: Entero = 1;", "cannot find that type"),
    ("fd(10);", "does not know that name"),
    ("fn a() {} fn a() {}", "defined twice"),
    ("use formas::a;", "cannot find that type"),
    ("t.setpc(Color::Red);", "cannot find that type"),
    ("let a = &mut *t; t.pu(); a.pd();", "lent twice at once"),
    ("let mut a = vec![1]; for n in &a { a.push(*n); }", "go through a copy"),
    ("let a = vec![String::new()]; let b = a[0];", "out of something borrowed"),
    ("struct A {} A { x: 1 };", "no field of that name"),
    ("} mod formas; fn a() {", "looks for a file"),
    ("let a = (1, 2); a.0 = 3;", "takes `mut`"),
    ("let a = Vec::new(); a.push(1);", "takes `mut`"),
    ("t.avanza(10);", "nothing of that name"),
    ("mod a { fn b() {} } a::b();", "private to its module"),
    ("t.color;", "no field of that name"),
    ("t.pu;", "even when it has no inputs"),
    ("t.x;", "private to its module"),
    ("t.position();", "private to its module"),
    ("break;", "`help` often gives the cure"),
];

fn assert_says(project: &Project, name: &str, sentence: &str) {
    let ran = exercise(&project.folder, &[name]);
    let said = ran.out + &ran.err;
    assert!(
        unwrapped(&said).contains(sentence),
        "no `{sentence}` in:\n{said}"
    );
}

#[test]
#[ignore = "runs the compiler a hundred times"]
fn each_slip_gets_its_sentence() {
    let project = Project::new("en");
    for (slip, sentence) in SLIPS {
        let head = "use logo_tetris::turtle::Turtle;\nfn main() {}\nfn escalera(t: &mut Turtle)";
        project.write("examples/escalera.rs", &format!("{head} {{\n{slip}\n}}\n"));
        assert_says(&project, "escalera", sentence);
    }
    assert_says(&project, "serpiente", "needs its `fn main() { }`");
    std::fs::write(
        project.file("examples/serpiente.rs"),
        b"// a\xf1o\nfn main() {",
    )
    .unwrap();
    assert_says(&project, "serpiente", "not saved as UTF-8");
    project.edit("movimiento.rs", "_ => {}", "Some('O') => {}\n_ => {}");
    assert_says(&project, "deslizar", "an earlier one takes its case");
}

#[test]
fn any_command_that_builds_the_game_gives_the_sentence_and_only_the_first_error() {
    let project = Project::new("es");
    project.edit("lineas.rs", "let mut", "let");
    let ran = run_in(
        &project.folder,
        &["--project", ".", "trace", "cascada", "--lang", "es"],
    );
    assert!(
        ran.code == Some(2) && ran.err.contains("se crea con `let mut`"),
        "{ran:?}"
    );
    assert_eq!(ran.err.matches("error[E0384]").count(), 1, "{}", ran.err);
}

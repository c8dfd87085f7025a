//! What an exercise with a file of its own expects is what real UCBLogo does with its LOGO.

use crate::common::{files, ran, repo};
use std::{fs, process::Command};
use tempfile::TempDir;

/// These words of the LOGO are replaced by procedures that report, or that read `keys`.
const WATCHED: [&str; 7] = ["fd", "bk", "setxy", "label", "wait", "keyp", "rc"];
const WATCHERS: &str = r#"
to my.go :my.how :my.inputs
  localmake "my.from pos
  apply :my.how :my.inputs
  if pendownp [(print "line :my.from pos)]
end
to my.fd :my.n
  my.go "fd (list :my.n)
end
to my.bk :my.n
  my.go "bk (list :my.n)
end
to my.setxy :my.x :my.y
  my.go "setxy list :my.x :my.y
end
to my.label :my.text
  (print "label pos :my.text)
end
to my.wait :my.n
end
to my.keyp
  if emptyp :my.keys [output "false]
  if equalp first :my.keys "- [ignore pop "my.keys output "false]
  output "true
end
to my.rc
  output pop "my.keys
end
"#;

fn notes<'a>(part: &'a str, name: &str) -> Vec<&'a str> {
    let lead = format!("# {name}: ");
    part.lines()
        .filter_map(|line| line.strip_prefix(&lead))
        .collect()
}

fn watched(logo: &str) -> String {
    let word = |word: &str| match WATCHED.contains(&word.trim_end_matches([' ', '[', ']', '\n'])) {
        true => format!("my.{word}"),
        false => word.into(),
    };
    logo.split_inclusive([' ', '[', ']', '\n'])
        .map(word)
        .collect()
}

/// The numbers and words of a result, without what only one of the languages writes.
fn plain(result: &str) -> Vec<String> {
    let words = result.split(|letter| " ,;[]()\"'".contains(letter));
    let words = words.filter(|word| !["", "Some", "None"].contains(word));
    let rounded = |word: &str| word.parse().map_or(word.into(), |n: f64| format!("{n:.5}"));
    words.map(rounded).collect()
}

/// LOGO that sets a case's variables, once for each combination of its `for` notes.
fn settings(part: &str) -> Vec<String> {
    let mut lists: Vec<(&str, Vec<String>)> = Vec::new();
    for (name, list) in notes(part, "for")
        .iter()
        .flat_map(|it| it.split_once(" in "))
    {
        if lists.last().is_none_or(|(last, _)| *last != name) {
            lists.push((name, Vec::new()));
        }
        let in_logo = |rust: &str| {
            let word = rust.strip_suffix('"').unwrap_or(rust);
            word.replace("vec!", "").replace([',', '\''], "")
        };
        let values = &mut lists.last_mut().unwrap().1;
        match list.split_once("..=") {
            Some((first, last)) => {
                let range = first.parse::<i32>().unwrap()..=last.parse().unwrap();
                values.extend(range.map(|n| n.to_string()));
            }
            None => values.extend(list.split("; ").map(in_logo)),
        }
    }
    lists
        .iter()
        .fold(vec![String::new()], |rows, (name, values)| {
            let longer = |row| {
                values
                    .iter()
                    .map(move |it| format!("{row} make \"{name} {it}"))
            };
            rows.iter().flat_map(longer).collect()
        })
}

fn numbers(text: &str) -> Vec<f64> {
    text.split([' ', ',']).flat_map(str::parse).collect()
}

fn has_all(lines: &[Vec<f64>], wanted: &[Vec<f64>]) -> bool {
    let is_same = |a: &[f64], b: &[f64]| a.iter().zip(b).all(|(a, b)| (a - b).abs() < 0.01);
    wanted.iter().all(|it| {
        let back = [it[2], it[3], it[0], it[1]];
        lines
            .iter()
            .any(|line| is_same(line, it) || is_same(line, &back))
    })
}

#[test]
#[ignore = "needs UCBLogo and xvfb-run"]
fn expected_drawings_and_results_are_ucblogos() {
    let folder = TempDir::new().unwrap();
    let [program, out] = ["p.lg", "out"].map(|name| folder.path().join(name));
    let mut logo = format!(
        "{WATCHERS}openwrite \"{0} setwrite \"{0} window\n",
        out.display()
    );
    let mut cases = Vec::new();
    for file in files(&repo("src/course/exercises"), "txt") {
        let text = fs::read_to_string(file).unwrap();
        let shown = notes(&text, "show");
        let defined = shown
            .iter()
            .flat_map(|line| line.strip_prefix("to ")?.split(' ').next());
        logo += &format!("erase [{}]\n", defined.collect::<Vec<_>>().join(" "));
        logo += &watched(&(shown.join("\n") + "\n"));
        for part in text
            .split("---\n")
            .filter(|part| part.contains("# call:") || part.contains("# keys:"))
        {
            let keys = notes(part, "keys")
                .concat()
                .replace('.', "-")
                .replace("", " ");
            let run = watched(notes(part, "run")[0]);
            logo += &format!("print \"=== make \"my.keys [{keys}]\n");
            for setting in settings(part) {
                logo += &format!("cs pd {setting} catch \"error [{run}] print error\n");
            }
            cases.push(part.to_owned());
        }
    }
    fs::write(&program, logo + "setwrite [] closeall bye\n").unwrap();
    ran(Command::new("xvfb-run")
        .args(["-a", "timeout", "60", "ucblogo"])
        .arg(program));
    let out = fs::read_to_string(out).unwrap();
    let answers: Vec<_> = out.split("===\n").skip(1).collect();
    assert!(answers.len() == cases.len() && cases.len() > 40, "{out}");
    for (case, answer) in cases.iter().zip(answers) {
        let (mut lines, mut labels, mut result) = (Vec::new(), Vec::new(), Vec::new());
        for line in answer.lines() {
            match line.split_once(' ') {
                Some(("line", rest)) => lines.push(numbers(rest)),
                Some(("label", rest)) => labels.extend(plain(rest)),
                _ => result.extend(plain(line)),
            }
        }
        let paths: Vec<_> = notes(case, "draws").into_iter().map(numbers).collect();
        let drawn: Vec<_> = paths
            .iter()
            .flat_map(|path| path.windows(4).step_by(2))
            .map(Vec::from)
            .collect();
        assert!(
            has_all(&lines, &drawn) && has_all(&drawn, &lines),
            "{case}\n{answer}"
        );
        assert_eq!(labels, plain(&notes(case, "writes").join(" ")), "{case}");
        assert_eq!(result, plain(&notes(case, "gives").join(" ")), "{case}");
    }
}

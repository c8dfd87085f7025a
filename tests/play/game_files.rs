//! Game files as people type and save them, and what `check` says about them.

use crate::common::{Ran, folder_with_bytes, run_in, utf16};
use std::fs;

/// The O falls 2 rows, then fills the only row, and its top half falls to the floor.
const CLEAN: &str = "# Línea\npieces O T\nboard\n  SSS..SSSSS\nkeys 1 ... !\nexpect points 10\nexpect board\n  ...OO.....\nexpect piece 5,25 6,25 7,25 6,26\n";

fn run(command: &str, bytes: impl AsRef<[u8]>) -> Ran {
    let folder = folder_with_bytes(&[("a.game", bytes.as_ref())]);
    run_in(folder.path(), &[command, "a.game"])
}

#[test]
fn a_file_from_notepad_or_word_gives_the_same_game() {
    let word = CLEAN
        .replace("...", "…")
        .replace(' ', "\u{a0}")
        .replace('\n', "\r\n");
    let variants: [(&str, Vec<u8>); 13] = [
        (
            "BOM",
            format!("\u{feff}{}", CLEAN.split_once('\n').unwrap().1).into(),
        ),
        ("CRLF", CLEAN.replace('\n', "\r\n").into()),
        ("CR", CLEAN.replace('\n', "\r").into()),
        ("tabs", CLEAN.replace(' ', "\t").into()),
        ("no last line end", CLEAN.trim_end().into()),
        ("upper case", CLEAN.to_uppercase().into()),
        ("lower case", CLEAN.to_lowercase().into()),
        ("Word", word.clone().into()),
        (
            "Windows-1252",
            encoding_rs::WINDOWS_1252.encode(&word).0.into(),
        ),
        (
            "UTF-16LE",
            utf16(&format!("\u{feff}{word}"), u16::to_le_bytes),
        ),
        (
            "UTF-16BE",
            utf16(&format!("\u{feff}{word}"), u16::to_be_bytes),
        ),
        ("spaces at commas", CLEAN.replace(',', ", ").into()),
        (
            "repeated sections",
            CLEAN
                .replace("O T", "O\npieces T")
                .replace(" !", "\nkeys ! # drop")
                .into(),
        ),
    ];
    let clean = run("trace", CLEAN);
    assert!(clean.out.contains("call haylinea"));
    for (name, bytes) in variants {
        assert!(run("trace", &bytes) == clean, "{name}");
        assert_eq!(run("check", &bytes).out, "a.game: ok\n", "{name}");
    }
}

#[test]
fn anything_wrong_gets_file_line_and_cause() {
    let tall = format!("pieces O\nboard\n{}", "O.........\n".repeat(26));
    let cases = [
        ("", 1, "no pieces"),
        ("keys 1\npieces", 2, "no pieces"),
        ("\npeices O", 2, "`peices` is not a section"),
        ("pieces O\n  I X", 2, "`X` is not"),
        (
            "pieces O\nkeys 1\nexpect: points 0",
            3,
            "leave out the colon",
        ),
        ("pieces O\nboard\n  OOO", 3, "`OOO` has 3"),
        ("pieces O\nboard\n  OOO0......", 3, "`0` in the row"),
        (&tall, 28, "more than 25 rows"),
        ("pieces O\r\n\r\nkeys 1 ñ", 3, "`ñ` is not a key"),
        ("pieces O\nkeys \x1b[2J", 2, "`\\u{1b}` is not a key"),
        (
            "pieces O\nexpect\nkeys 1",
            2,
            "needs points, board or piece",
        ),
        (
            "pieces O\nexpect points 0\nexpect score 3",
            3,
            "`score` is not something to expect",
        ),
        ("pieces O\nexpect points -1", 2, "not a number of points"),
        (
            "pieces O\nexpect points 0\nexpect points 10",
            3,
            "one too many",
        ),
        ("pieces O\nexpect piece 5,25 6,25", 2, "not four squares"),
        ("pieces O\nlevel 3", 2, "only for files with `rules pascal`"),
        ("rules pascal\nlevel 10\npieces O", 2, "not a level"),
        ("rules basic\npieces O", 1, "not a set of rules"),
        ("{\\rtf1 pieces O}", 1, "plain text"),
        ("p\0i\0e\0c\0e\0s\0", 1, "save it as text in UTF-8"),
    ];
    for (text, line, cause) in cases {
        let Ran { code, out, err } = run("trace", text);
        assert_eq!((code, out.as_str()), (Some(2), ""), "{text}");
        assert!(
            err.starts_with(&format!("error: a.game:{line}: ")) && err.contains(cause),
            "{text}: {err}"
        );
    }
}

#[test]
fn a_section_lost_among_the_keys_is_warned_of_and_never_passes_a_check() {
    for (ending, line) in [(" expect points 99", 3), ("\nexpext points 99", 4)] {
        let text = format!("pieces O\nexpect points 0\nkeys 1{ending}");
        let (trace, check) = (run("trace", &text), run("check", &text));
        assert!(
            trace.code == Some(0) && trace.err.starts_with(&format!("warning: a.game:{line}: "))
        );
        assert_eq!(check.code, Some(2));
        assert!(
            check.err.contains(&format!("error: a.game:{line}: ")),
            "{}",
            check.err
        );
    }
    assert!(
        run("trace", "pieces O\nkeys 1\nborad")
            .err
            .contains("if you meant `board`")
    );
}

#[test]
fn one_mebibyte_is_the_limit() {
    let padded = |size: usize| format!("{CLEAN}{}", " ".repeat(size - CLEAN.len()));
    assert_eq!(run("check", padded(1 << 20)).code, Some(0));
    let refused = run("check", padded((1 << 20) + 1));
    assert_eq!(
        (refused.code, refused.err.as_str()),
        (
            Some(2),
            "error: a.game: the file is larger than the limit of 1 MiB\n"
        )
    );
}

#[test]
fn a_miss_shows_both_boards() {
    let check = run(
        "check",
        CLEAN
            .replace("points 10", "points 20")
            .replace("...OO.....", "T......... ...OO....."),
    );
    let report = "\
a.game: FAILED
  points: expected 20, actual 10
  expected       actual
  |T.........|   |..........|  <
  |...OO.....|   |...OO.....|
  +----------+   +----------+
";
    assert_eq!((check.code, check.out.as_str()), (Some(1), report));
}

#[test]
fn each_expectation_can_fail_alone() {
    for (right, wrong) in [
        ("points 10", "points 0"),
        ("...OO.....", "...OI....."),
        ("  ...OO.....\n", ""),
        ("7,25 6,26", "6,26 7,25"),
        ("keys 1", "keys 3"),
    ] {
        assert_eq!(
            run("check", CLEAN.replace(right, wrong)).code,
            Some(1),
            "{wrong}"
        );
    }
}

#[test]
fn after_game_over_the_game_just_ended_is_checked() {
    let column = "...I...... ".repeat(24);
    assert_eq!(
        run(
            "check",
            format!("pieces I\nkeys 1 !!!!!! x\nexpect board {column}")
        )
        .code,
        Some(0)
    );
}

#[test]
fn a_file_with_nothing_to_check_is_an_error_and_the_others_still_run() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("good.game"), CLEAN).unwrap();
    fs::write(folder.path().join("idle.game"), "pieces O\nkeys 1").unwrap();
    let check = run_in(
        folder.path(),
        &["check", "idle.game", "missing.game", "good.game"],
    );
    assert_eq!(
        (check.code, check.out.as_str()),
        (Some(2), "good.game: ok\n")
    );
    assert!(
        check.err.contains("idle.game:1: there is nothing to check")
            && check.err.contains("missing.game: cannot read")
    );
}

#[test]
fn trace_refuses_the_pascal_game() {
    let trace = run("trace", "rules pascal\npieces O");
    assert!(trace.code == Some(2) && trace.err.contains("only for the LOGO game"));
}

//! Help, errors and reports in Spanish and in English.

use crate::common::{EDITION, Ran, folder_with, program_in, ran, repo, run_in};
use std::fs;
use tempfile::TempDir;

/// Words that any English sentence of ours has one of, and that no Spanish one has.
const ENGLISH: &str = "the this it is of to for and not with cannot usage options commands arguments \
    default print values file game invalid unexpected required found wrote lines warning note failed expected";

fn english_in(text: &str) -> Vec<String> {
    // Code, flags and file names are the same in both languages.
    let prose = text.split('`').step_by(2).collect::<String>();
    let words = prose.split_whitespace().map(|word| {
        word.trim_matches(|letter| "[]():;,.'<>".contains(letter))
            .to_lowercase()
    });
    words
        .filter(|word| ENGLISH.split_whitespace().any(|english| english == word))
        .collect()
}

fn sample_files() -> TempDir {
    folder_with(&[
        ("good.game", "pieces O\nkeys 1\nexpect points 0"),
        (
            "miss.game",
            "pieces O\nkeys 1\nexpect points 10\nexpect board O.........",
        ),
        ("bad.game", "pieces O\nboard OOO"),
        ("stray.game", "pieces O\nkeys 1\nborad"),
        ("pascal.game", "rules pascal\npieces O"),
        ("page.txt", "to a\nfd 1\nhop\nend"),
        ("open.txt", "to a\nrepeat 2 [fd 1\nend"),
        ("word.doc", "{\\rtf1"),
    ])
}

/// Runs the arguments in both languages, each in a fresh folder.
fn in_both(arguments: &str) -> [Ran; 2] {
    ["es", "en"].map(|lang| {
        let folder = sample_files();
        ran(program_in(folder.path())
            .args(["--lang", lang])
            .args(arguments.split(' '))
            .env("UCBLOGO", "nada"))
    })
}

fn assert_translated(arguments: &str) -> String {
    let [es, en] = in_both(arguments);
    assert_eq!(es.code, en.code, "{arguments}");
    let [es, en] = [es, en].map(|run| run.out + &run.err);
    assert!(!english_in(&en).is_empty(), "{arguments}: {en}");
    assert_eq!(english_in(&es), [""; 0], "{arguments}: {es}");
    es
}

#[test]
fn every_help_page_is_spanish() {
    let help = run_in(&repo(""), &["--help"]).out;
    let rows = help.split("Commands:\n").nth(1).unwrap().lines();
    let commands: Vec<_> = rows
        .map_while(|row| row.split_whitespace().next())
        .collect();
    assert!(commands.len() > 12);
    for flag in ["-h", "--help"] {
        assert!(assert_translated(flag).contains("Uso: logo-tetris"));
    }
    for command in commands {
        assert_translated(&format!("help {command}"));
        if command != "help" {
            assert_translated(&format!("{command} -h"));
        }
    }
}

#[test]
fn complaints_errors_warnings_and_reports_are_spanish() {
    for (arguments, words) in [
        (
            "chek",
            "no existe la orden 'chek'\n\n  pista: ¿querías decir 'check'?",
        ),
        ("--sed 3", "no se esperaba el argumento '--sed'"),
        (
            "--seed siete",
            "'siete' no vale para '--seed <N>': escribe un número entero",
        ),
        ("--seed", "falta un valor para '--seed <N>'"),
        ("--seed 1 --seed 2", "no se puede repetir"),
        ("--theme rosa", "[valores: dark, light]"),
        ("--terminal=1", "sobra el valor '1'"),
        ("--seed 3 pascal", "van detrás de ella"),
        ("trace", "falta por indicar: <PARTIDA>"),
        ("logo good.game --seed 1", "no se puede usar con"),
        ("trace nada.game", "nada.game: no se puede leer: no existe"),
        ("trace word.doc", "word.doc:1: es un documento de Word"),
        (
            "trace bad.game",
            "bad.game:2: una fila necesita 10 casillas, y `OOO` tiene 3",
        ),
        ("trace pascal.game", "solo vale para el juego de LOGO"),
        (
            "check stray.game",
            "aviso: stray.game:3: `borad` se juega como teclas",
        ),
        (
            "check good.game miss.game",
            "good.game: bien\nmiss.game: FALLA\n  puntos: esperado 10",
        ),
        (
            "import page.txt",
            "nota: page.txt:3: `hop` no está definido",
        ),
        ("import page.txt -o good.game", "ya existe"),
        ("import open.txt", "open.txt:2: no se sabe dónde acaba esto"),
        ("logo -o a.lg", "Se ha escrito a.lg"),
        ("compare", "UCBLOGO vale nada"),
        ("exercise ninguno", "no es un ejercicio"),
        ("--terminal", "la entrada no lo es"),
        ("class nada.game", "error: "),
        // Only Linux can be left with no display.
        #[cfg(target_os = "linux")]
        ("class", "error: "),
        ("handout -o a.pdf", "error: "),
        ("picture good.game -o a.bmp", "error: "),
    ] {
        let said = assert_translated(arguments);
        assert!(said.contains(words), "{arguments}: {said}");
    }
}

#[test]
#[cfg(all(unix, not(target_os = "macos")))]
fn the_system_chooses_unless_the_flag_does_and_none_means_english() {
    let cases = [
        (&[("LANG", "es_ES.UTF-8")][..], "", true),
        (&[("LANG", "es_ES.UTF-8")], "--lang en", false),
        (&[("LANG", "en_GB.UTF-8")], "--lang=ES", true),
        (&[("LANG", "pl_PL.UTF-8")], "", false),
        (&[("LANG", "C")], "", false),
        (&[("LANG", "POSIX")], "", false),
        (&[("LANG", "")], "", false),
        (&[("LANGUAGE", "es"), ("LC_ALL", "C")], "", false),
    ];
    for (variables, flag, spanish) in cases {
        for arguments in ["trace nada.game", "exercise ninguno", "trace --nada"] {
            let mut command = program_in(&repo(""));
            command
                .envs(variables.iter().copied())
                .args(arguments.split(' '));
            let said = ran(command.args(flag.split_whitespace())).err;
            assert_eq!(
                english_in(&said.replace("such", "the")).is_empty(),
                spanish,
                "{variables:?} {flag}: {said}"
            );
        }
    }
}

#[test]
fn the_trace_is_the_same_in_both_languages() {
    let [es, en] = in_both("trace good.game");
    assert!(es.out.contains("Puntos") && es == en);
}

#[test]
#[ignore = "needs UCBLogo"]
fn compare_reports_in_spanish() {
    let folder = sample_files();
    for (new, code, words) in [
        ("setpencolor 15", 0, "LOGO y Rust coinciden en 1 partida: "),
        ("setpencolor 14", 1, "Procedimiento:  campo"),
        (
            "setpencolor :gris",
            2,
            "gris no tiene valor («gris has no value»), en campo",
        ),
    ] {
        fs::write(
            folder.path().join("a.lg"),
            EDITION.replace("setpencolor 15", new),
        )
        .unwrap();
        let run = run_in(
            folder.path(),
            &["compare", "good.game", "--listing", "a.lg", "--lang", "es"],
        );
        let said = run.out + &run.err;
        assert!(run.code == Some(code) && said.contains(words), "{said}");
        assert_eq!(english_in(&said), [""; 0], "{said}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_report_that_cannot_be_written_is_an_error() {
    let folder = sample_files();
    for arguments in [
        &["check", "good.game"][..],
        &["exercise"],
        &["trace", "good.game"],
    ] {
        let full = fs::File::create("/dev/full").unwrap();
        let run = ran(program_in(folder.path())
            .args(arguments)
            .args(["--lang", "es"])
            .stdout(full));
        assert_eq!(
            (run.code, run.err.as_str()),
            (
                Some(2),
                "error: no se puede escribir la salida: no queda espacio en el disco\n"
            )
        );
    }
}

//! The help, the version, completions and wrong flags.

use crate::common::{repo, run_in};

#[test]
fn every_example_in_the_help_is_a_real_command() {
    let help = run_in(&repo(""), &["--help"]).out;
    let examples: Vec<_> = help
        .lines()
        .filter_map(|line| line.strip_prefix("  logo-tetris "))
        .collect();
    assert!(examples.len() >= 5);
    for example in examples {
        let command = example.split("  ").next().unwrap();
        // With --help last, the arguments before it are checked but nothing is run.
        let args: Vec<_> = command.split_whitespace().chain(["--help"]).collect();
        assert_eq!(run_in(&repo(""), &args).code, Some(0), "{example}");
    }
}

#[test]
fn it_tells_its_version_and_completes_its_commands() {
    assert_eq!(
        run_in(&repo(""), &["--version"]).out,
        format!("logo-tetris {}\n", env!("CARGO_PKG_VERSION"))
    );
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = run_in(&repo(""), &["completions", shell]).out;
        assert!(
            script.contains("compare") && script.contains("seed"),
            "{shell}"
        );
    }
}

#[test]
fn wrong_flags_are_refused_with_their_cause() {
    let cases: [(&[&str], &str); 5] = [
        (&["--seed", "3", "pascal"], "a command's flags go after it"),
        (&["--speed", "0"], "from 0.01 to 100"),
        (&["--speed", "NaN"], "from 0.01 to 100"),
        (&["--seed", "seven"], "invalid"),
        (&["--lang", "fr"], "es, en"),
    ];
    for (args, cause) in cases {
        let run = run_in(&repo(""), args);
        assert!(
            run.code == Some(2) && run.err.contains(cause),
            "{}",
            run.err
        );
    }
    assert_eq!(
        run_in(
            &repo("tests/games"),
            &["--lang", "en", "check", "cascade.game"]
        )
        .code,
        Some(0)
    );
}

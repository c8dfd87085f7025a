//! `logo-tetris doctor`.

use crate::common::{program_in, ran};
use tempfile::TempDir;

#[test]
fn doctor_says_how_to_mend_a_pc_where_nothing_works() {
    let folder = TempDir::new().unwrap();
    for (lang, advice) in [("en", "no pipe"), ("es", "sin tuberías")] {
        let run = ran(program_in(folder.path())
            .args(["doctor", "--lang", lang])
            .envs(["UCBLOGO", "PATH", "HOME", "USERPROFILE"].map(|name| (name, "/nowhere")))
            .env_remove("CARGO")
            .env_remove("RUSTC"));
        assert_eq!(
            (run.code, run.out.matches(" NO ").count()),
            (Some(1), 5),
            "{}",
            run.out
        );
        assert!(run.out.contains(advice) && run.out.contains("UCBLOGO"));
        assert!(run.out.contains("apt install ucblogo") || cfg!(not(target_os = "linux")));
        assert!(run.out.contains("https://rustup.rs"), "{}", run.out);
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    }
}

/// `doctor` in a new folder of this name, with a script in place of the program `name`.
#[cfg(target_os = "linux")]
fn doctor_with(folder: &str, name: &str, script: &str) -> String {
    let (here, tools) = (
        TempDir::with_prefix(folder).unwrap(),
        TempDir::new().unwrap(),
    );
    // Another process writes it, since a file that we have had open may be too busy to run.
    let write = r#"printf '#!/bin/sh\nPATH=${PATH#*:}\n%s\n' "$1" >"$0" && chmod +x "$0""#;
    let mut shell = std::process::Command::new("sh");
    let written = ran(shell
        .args(["-c", write])
        .arg(tools.path().join(name))
        .arg(script));
    assert_eq!(written.code, Some(0));
    let path = format!(
        "{}:{}",
        tools.path().display(),
        std::env::var("PATH").unwrap()
    );
    let run = ran(program_in(here.path())
        .args(["doctor", "--lang", "en"])
        .env("PATH", path));
    assert_eq!(here.path().read_dir().unwrap().count(), 0);
    run.out
}

#[test]
#[cfg(target_os = "linux")]
fn doctor_tells_a_folder_that_the_linker_cannot_read_from_no_linker() {
    let fussy =
        r#"case "$*" in *é*) echo 'ld: cannot find a file' >&2; exit 1; esac; exec cc "$@""#;
    let said = doctor_with("Ana", "cc", fussy);
    assert!(said.contains("Project   ok"), "{said}");
    let said = doctor_with("José", "cc", fussy);
    assert!(
        said.contains("Project   NO") && said.contains("such as é"),
        "{said}"
    );
    let said = doctor_with("José", "cc", "exit 1");
    assert!(
        said.contains("a linker: gcc") && !said.contains("such as é"),
        "{said}"
    );
}

#[test]
#[cfg(all(target_os = "linux", feature = "window"))]
#[ignore = "needs UCBLogo"]
fn doctor_finds_a_ucblogo_that_runs_listings_but_fails_beside() {
    let said = doctor_with("Ana", "ucblogo", r#"[ ! -e inbox ] && exec ucblogo "$@""#);
    assert!(
        said.contains("UCBLogo   ok") && said.contains("beside    NO"),
        "{said}"
    );
}

#[test]
#[cfg(feature = "window")]
#[ignore = "needs a display and UCBLogo"]
fn doctor_tells_a_working_pc_from_one_without_graphics() {
    let desktop = crate::common::desktop::Desktop::new(800, 600);
    let verdicts = |command: &mut std::process::Command| {
        let run = ran(command.args(["doctor", "--lang", "en"]));
        let lines = run.out.lines().filter(|line| !line.starts_with(' '));
        (
            run.code,
            lines
                .map(|line| line.split_whitespace().nth(1).unwrap())
                .collect::<Vec<_>>()
                .join(" "),
        )
    };
    assert_eq!(
        verdicts(&mut desktop.program(&[])),
        (Some(0), "ok ok NO ok ok ok".into())
    );
    let without = verdicts(
        desktop
            .program(&[])
            .env("WGPU_BACKEND", "vulkan")
            .env("VK_ICD_FILENAMES", "/nowhere"),
    );
    assert_eq!(without, (Some(1), "ok NO NO ok ok ok".into()));
}

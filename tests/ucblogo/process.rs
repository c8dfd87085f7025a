//! Starting UCBLogo, and leaving nothing of it behind.

use super::{Folder, LISTING, SHORT_GAME};
use crate::common::desktop::{BROWN, Desktop};
use crate::common::{Ran, eventually, program_in, ran, running::Running};
use rustix::process::Signal;
use std::{fs, process::Command};
use tempfile::TempDir;

/// The processes that were started in a folder under `temp`, by name.
fn running_under(temp: &TempDir) -> Vec<String> {
    let processes = fs::read_dir("/proc")
        .unwrap()
        .flatten()
        .map(|entry| entry.path());
    let mark = format!("TMPDIR={}/", temp.path().display());
    let ours = processes.filter(|process| {
        String::from_utf8_lossy(&fs::read(process.join("environ")).unwrap_or_default())
            .contains(&mark)
    });
    ours.filter_map(|process| fs::read_to_string(process.join("comm")).ok())
        .collect()
}

#[test]
#[ignore = "needs UCBLogo"]
fn nothing_is_left_behind_by_a_signal_or_the_time_limit() {
    let folder = Folder::new(
        "to inicio\nforever [wait.for.it]\nend\nto wait.for.it\nend\n",
        SHORT_GAME,
    );
    for (signal, limit) in [
        (Some(Signal::INT), "600"),
        (Some(Signal::TERM), "600"),
        (None, "2"),
    ] {
        let temp = TempDir::new().unwrap();
        let args = ["compare", "--listing", LISTING, "--time-limit", limit];
        let mut program = Running::start(
            program_in(folder.0.path())
                .args(args)
                .env("TMPDIR", temp.path()),
        );
        eventually("UCBLogo", || {
            running_under(&temp)
                .contains(&"ucblogo\n".into())
                .then_some(())
        });
        signal.inspect(|&signal| program.signal(signal));
        assert_eq!(program.exit_code(), signal.is_none().then_some(2));
        assert_eq!(running_under(&temp), [""; 0]);
        assert_eq!(fs::read_dir(&temp).unwrap().count(), 0);
    }
}

#[test]
#[ignore = "needs UCBLogo"]
fn nothing_is_left_behind_when_we_are_killed() {
    let folder = Folder::new("to inicio\nforever [idle]\nend\nto idle\nend\n", SHORT_GAME);
    let temp = TempDir::new().unwrap();
    let args = ["compare", "--listing", LISTING, "--time-limit", "600"];
    let program = Running::start(
        program_in(folder.0.path())
            .args(args)
            .env("TMPDIR", temp.path()),
    );
    eventually("UCBLogo", || {
        running_under(&temp)
            .contains(&"ucblogo\n".into())
            .then_some(())
    });
    program.signal(Signal::KILL);
    eventually("everything to go", || {
        (running_under(&temp).is_empty() && fs::read_dir(&temp).unwrap().count() == 0).then_some(())
    });
}

/// `compare`, with a shell script in UCBLogo's place.
fn compare_through(script: &str) -> Ran {
    let folder = Folder::new("", SHORT_GAME);
    let stand_in = folder.0.path().join("stand-in");
    // Another process writes it. A file that we had open while another test was starting a
    // program could not be run: "Text file busy".
    let write = "printf '#!/bin/sh\\n%s\\n' \"$1\" >\"$0\" && chmod +x \"$0\"";
    let written = ran(Command::new("sh")
        .args(["-c", write])
        .arg(&stand_in)
        .arg(script));
    assert_eq!(written.code, Some(0), "{written:?}");
    ran(program_in(folder.0.path())
        .args(["compare", "a.game"])
        .env("UCBLOGO", stand_in))
}

/// Today's UCBLogo stands in for an old one: it gets no arguments, and has another number.
#[test]
#[ignore = "needs UCBLogo"]
fn an_old_version_is_named() {
    let ran = compare_through(
        r#"[ -z "$LOGOLIB" ] || sed -i '1i make "logoversion 6.1' "$LOGOLIB/startup.lg"
        exec ucblogo"#,
    );
    assert_eq!(ran.code, Some(2));
    assert!(
        ran.err.contains("is version 6.1; version 6.2 or later"),
        "{ran:?}"
    );
}

/// It begins only once the second one has been asked for its version, and has ended.
#[test]
#[ignore = "needs UCBLogo"]
fn a_slow_start_is_not_taken_for_an_old_version() {
    let ran = compare_through(
        r#"[ -z "$LOGOLIB" ] || { ucblogo; exec touch "$0.asked"; }
        until [ -e "$0.asked" ]; do sleep 0.1; done
        exec ucblogo "$@""#,
    );
    assert_eq!(ran.code, Some(0), "{ran:?}");
}

#[test]
#[ignore = "needs UCBLogo and a display"]
fn the_logo_window_plays_the_seed_and_closes_cleanly() {
    let desktop = Desktop::new(1024, 768);
    let mut program = Running::start(&mut desktop.program(&["logo", "--seed", "42"]));
    let window = desktop.window("Berkeley Logo");
    let shows =
        |wanted: fn(&[u8; 3]) -> bool| desktop.pixels(&window).iter().any(wanted).then_some(());
    eventually("the red title", || {
        shows(|&[red, green, _]| red > 150 && green == 0)
    });
    desktop.keys("1");
    // PCG32's first number for seed 42 is 0xa15c02b7, which leaves 4: the brown T.
    desktop.shows(&window, BROWN);
    desktop.keys("alt+F4");
    assert_eq!(program.exit_code(), Some(0));
}

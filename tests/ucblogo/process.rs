//! Starting UCBLogo, and leaving nothing of it behind.

use super::{Folder, LISTING, SHORT_GAME};
use crate::common::desktop::{BROWN, Desktop};
use crate::common::{eventually, program_in, ran, running::Running};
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

/// Today's UCBLogo stands in for an old one: it is given `startup.lg`, and not our program.
#[test]
#[ignore = "needs UCBLogo"]
fn an_old_version_is_named_without_a_wait() {
    let folder = TempDir::new().unwrap();
    let old = folder.path().join("old");
    let script = "#!/bin/sh\n{ echo 'make \"logoversion 6.1'; cat startup.lg; } >old.lg\nexec ucblogo \"$PWD/old.lg\"\n";
    // Another process writes it. A file that we had open while another test was starting a
    // program could not be run: "Text file busy".
    let write = ["-c", "printf %s \"$1\" >\"$0\" && chmod +x \"$0\""];
    let written = ran(Command::new("sh").args(write).arg(&old).arg(script));
    assert_eq!(written.code, Some(0), "{written:?}");
    let ran = ran(program_in(folder.path()).arg("compare").env("UCBLOGO", old));
    assert_eq!(ran.code, Some(2));
    assert!(
        ran.err.contains("is version 6.1; version 6.2 or later"),
        "{ran:?}"
    );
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

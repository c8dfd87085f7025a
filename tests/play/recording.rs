//! Recording when the disk is against it.

use crate::common::desktop::{CYAN, Desktop, RED};
use crate::common::{PROGRAM, run_in, running::Running};
use std::fs;
use std::process::{Command, Stdio};

#[test]
fn a_recording_never_costs_a_file_when_no_game_begins() {
    let folder = tempfile::tempdir().unwrap();
    let old = folder.path().join("old.game");
    fs::write(&old, "precious").unwrap();
    let cases: [(&[&str], &str); 4] = [
        (&["--record", "old.game"], "already exists"),
        (&["--record", "old.game", "--force"], "no display"),
        (&["--record", "new.game"], "no display"),
        // Nobody can write there, not even root.
        (
            &["--record", "/sys/new.game"],
            "/sys/new.game: cannot write it",
        ),
    ];
    for (args, cause) in cases {
        let run = run_in(folder.path(), args);
        assert!(
            run.code == Some(2) && run.err.contains(cause),
            "{}",
            run.err
        );
    }
    assert_eq!(fs::read_to_string(old).unwrap(), "precious");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
#[ignore = "needs a display"]
fn when_the_disk_fills_the_game_goes_on_and_the_recording_still_plays() {
    let desktop = Desktop::new(1024, 768);
    // To the program, a limit of 512 bytes for a file is a disk that fills in mid-write.
    let limited =
        "trap '' XFSZ; ulimit -f 1; exec \"$0\" --speed 0.01 --seed 42 --record full.game";
    let mut shell = Command::new("sh");
    shell
        .args(["-c", limited, PROGRAM])
        .current_dir(desktop.folder())
        .env("DISPLAY", desktop.display());
    // OpenGL, because Vulkan keeps its memory in files, which the limit would cut short too.
    let mut program = Running::start(shell.env("WGPU_BACKEND", "gl").stderr(Stdio::piped()));
    let window = desktop.window("logo-tetris");
    desktop.shows(&window, RED);
    desktop.xdotool(&["type", "--delay", "1", &format!("1{}  ", "op".repeat(300))]);
    desktop.shows(&window, CYAN);
    desktop.keys("alt+F4");
    assert_eq!(program.exit_code(), Some(2));
    let message = program.printed();
    assert!(message.contains("full.game: cannot record"), "{message}");
    let trace = run_in(desktop.folder(), &["trace", "full.game"]);
    assert_eq!(trace.code, Some(0));
    assert!((100..300).contains(&trace.out.matches("key o").count()));
}

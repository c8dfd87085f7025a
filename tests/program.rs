//! The command line itself, `doctor`, and recording when the disk is against it.

mod common;

use common::{program_in, ran, repo, run_in};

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

#[test]
#[cfg(target_os = "linux")]
fn doctor_says_how_to_mend_a_pc_where_nothing_works() {
    for (lang, advice) in [("en", "no pipe"), ("es", "sin tuberías")] {
        let run = ran(program_in(&repo(""))
            .args(["doctor", "--lang", lang])
            .env("UCBLOGO", "/nowhere"));
        assert_eq!(
            (run.code, run.out.matches(" NO ").count()),
            (Some(1), 4),
            "{}",
            run.out
        );
        assert!(run.out.contains(advice) && run.out.contains("apt install ucblogo"));
    }
}

#[cfg(all(target_os = "linux", feature = "window"))]
mod on_a_desktop {
    use super::common::desktop::{Desktop, Running};
    use super::common::{PROGRAM, eventually, program_in, ran, run_in};
    use std::process::{Command, Stdio};
    use std::{fs, io::Read};

    #[test]
    #[ignore = "needs a display and UCBLogo"]
    fn doctor_tells_a_working_pc_from_one_without_graphics() {
        let desktop = Desktop::new(800, 600);
        let verdicts = |command: &mut Command| {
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
            (Some(0), "ok ok NO ok".into())
        );
        let without = verdicts(
            desktop
                .program(&[])
                .env("WGPU_BACKEND", "vulkan")
                .env("VK_ICD_FILENAMES", "/nowhere"),
        );
        assert_eq!(without, (Some(1), "ok NO NO ok".into()));
    }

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
        desktop.shows(&window, [255, 0, 0]);
        desktop.xdotool(&["type", "--delay", "1", &format!("1{}  ", "op".repeat(300))]);
        desktop.shows(&window, [0, 255, 255]);
        desktop.keys("alt+F4");
        assert_eq!(program.exit_code(), Some(2));
        let mut message = String::new();
        program
            .0
            .stderr
            .take()
            .unwrap()
            .read_to_string(&mut message)
            .unwrap();
        assert!(message.contains("full.game: cannot record"), "{message}");
        let trace = run_in(desktop.folder(), &["trace", "full.game"]);
        assert_eq!(trace.code, Some(0));
        assert!((100..300).contains(&trace.out.matches("key o").count()));
    }

    #[test]
    #[ignore = "needs a display"]
    fn the_pascal_game_closes_its_window_when_the_player_says_so() {
        let desktop = Desktop::new(1024, 768);
        let mut program = Running::start(&mut desktop.program(&["pascal", "--lang", "en"]));
        let window = desktop.window("logo-tetris");
        // The red T of the title.
        desktop.shows(&window, [0xdc, 0x28, 0x28]);
        eventually("the answer to be taken", || {
            desktop.keys("Escape y");
            program.0.try_wait().unwrap()
        });
        assert_eq!(program.exit_code(), Some(0));
    }

    #[test]
    #[ignore = "needs a display and Weston"]
    fn it_plays_under_wayland() {
        // Weston's screen is a window of the X desktop, which gives it a keyboard and a camera.
        let desktop = Desktop::new(1024, 900);
        let mut weston = Command::new("weston");
        weston.args([
            "--backend=x11-backend.so",
            "--use-pixman",
            "--socket=wayland-test",
            "--width=900",
            "--height=850",
        ]);
        let _weston = Running::start(
            weston
                .env("DISPLAY", desktop.display())
                .env("XDG_RUNTIME_DIR", desktop.folder())
                .stderr(Stdio::null()),
        );
        let window = eventually("Weston", || desktop.tool("xdotool", &["getactivewindow"]));
        let window = String::from_utf8(window).unwrap().trim().to_owned();
        eventually("the compositor", || {
            desktop.file("wayland-test").exists().then_some(())
        });
        let mut game = program_in(desktop.folder());
        game.args(["--seed", "42", "--record", "played.game"])
            .env("WAYLAND_DISPLAY", "wayland-test");
        let _game = Running::start(game.env("XDG_RUNTIME_DIR", desktop.folder()));
        desktop.shows(&window, [255, 0, 0]);
        desktop.keys("1 space space");
        desktop.shows(&window, [0, 255, 255]);
        eventually("gravity", || {
            fs::read_to_string(desktop.file("played.game"))
                .unwrap()
                .ends_with("..")
                .then_some(())
        });
    }
}

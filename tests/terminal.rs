//! Both games in a real pseudo-terminal. They run at a hundredth of their speed, so that only the
//! keys move anything, except where the clock is what is tested.

use crate::common::{PROGRAM, eventually, pty::Pty, repo, run_in};
use rustix::process::Signal;

const LEFT: &str = "\x1b[D";
const RIGHT: &str = "\x1b[C";
const UP: &str = "\x1b[A";
const ESCAPE: &str = "\x1b";
const CTRL_C: &str = "\x03";

/// Seed 42 gives T, T, Z, O.
const SLOW: &str = "--terminal --lang en --seed 42 --speed 0.01";

/// The LOGO game in play, without colour.
fn logo(size: (u16, u16)) -> Pty {
    let mut pty = Pty::run(&format!("NO_COLOR=1 exec $GAME {SLOW}"), size);
    pty.wait_for("Press 1 for easy");
    pty.send("1");
    pty.wait_for("Points 0");
    pty
}

#[test]
fn the_logo_well_and_the_score_fit_80_by_24() {
    let mut pty = logo((80, 24));
    pty.send(&format!("{LEFT}o "));
    // Rows 25 and 26 hold the new T, and rows 2 and 3 the one that was dropped.
    pty.wait_for_block(&["░    ▄     ░", "░   ▀▀▀    ░"]);
    pty.wait_for_block(&["░ ▄█▄      ░", "░░░░░░░░░░░░"]);
    pty.wait_for("Ctrl+C quit");
    assert_eq!(pty.text().matches('░').count(), 2 * 13 + 12);
    assert!(!pty.output().contains("8;5;"), "NO_COLOR is honoured");
    pty.send(CTRL_C);
    pty.assert_restored(0);
}

#[test]
fn a_new_i_shows_up_to_row_28() {
    let script = "echo 'pieces I\nkeys 1' >a.game; NO_COLOR=1 $GAME replay a.game --terminal";
    let pty = Pty::run(script, (80, 24));
    pty.wait_for_block(&["    ▄", "░   █      ░", "░   ▀      ░"]);
}

#[test]
fn the_squares_grow_with_the_terminal_and_too_small_a_one_pauses() {
    let mut pty = logo((80, 24));
    pty.resize((120, 30));
    pty.wait_for_block(&["░░        ██          ░░", "░░      ██████        ░░"]);
    pty.resize((30, 8));
    pty.wait_for("too small");
    pty.resize((1, 1));
    pty.resize((80, 24));
    pty.wait_for("PAUSED");
    pty.send("xp");
    pty.wait_for("░    ▀▀▀   ░");
}

#[test]
fn a_move_writes_only_what_changed() {
    let mut pty = logo((80, 24));
    pty.wait_for("Ctrl+C quit");
    let before = pty.output().len();
    pty.send("p");
    pty.wait_for("░    ▀▀▀   ░");
    let written = pty.output().split_off(before);
    // Four letters change, each for a move of the cursor at most. A whole screen has 1920.
    assert!(written.trim_start().len() < 50, "{written:?}");
}

#[test]
fn losing_the_focus_pauses() {
    let mut pty = logo((80, 24));
    assert!(pty.output().contains("\x1b[?1004h"));
    pty.send("\x1b[O");
    pty.wait_for("PAUSED");
}

#[test]
fn the_pascal_game_goes_from_its_title_to_its_question_and_is_recorded() {
    let mut pty = Pty::run(
        &format!("NO_COLOR=1 $GAME pascal {SLOW} --level 2 --fill 2 --record a.game"),
        (80, 24),
    );
    pty.wait_for("Wałaszek");
    pty.send(&format!(" {RIGHT}{UP}\r{LEFT}{}", "\x1b[B".repeat(18)));
    // The T comes to rest on the left square of the fill's top row, after 17 rows.
    pty.wait_for("Points  5");
    pty.wait_for("Level   3");
    pty.wait_for_block(&[
        "│    [][][]          │",
        "│      []            │",
        "│      []        []  │",
        "│[]    []    [][]    │",
        "│            [][][]  │",
        "└────────────────────┘",
    ]);
    pty.send(ESCAPE);
    pty.wait_for("Quit? (Y/N)");
    pty.send("y");
    pty.assert_restored(0);

    let expect =
        "expect points 5\nexpect board ..TTT..... ...T...... ...I....I. L..L..IO.. ......SSS.";
    let path = pty.folder().join("a.game");
    std::fs::write(&path, std::fs::read_to_string(&path).unwrap() + expect).unwrap();
    assert_eq!(
        run_in(pty.folder(), &["check", "a.game"]).out,
        "a.game: ok\n"
    );
}

#[test]
fn a_pascal_square_is_two_underscores_on_its_colour_in_a_white_field() {
    let mut pty = Pty::run(&format!("$GAME pascal {SLOW} --theme light"), (80, 24));
    pty.wait_for("Press a key");
    pty.send(" \r");
    pty.wait_for_block(&["│      ______        │", "│        __          │"]);
    // Of the 256 colours, 231 is white and 178 a dark yellow.
    assert_eq!(
        [30, 36].map(|column| pty.paper(column, 1)),
        [231, 178].map(vt100::Color::Idx)
    );
    pty.resize((136, 48));
    pty.wait_for(&format!("│{0}____________{0}    │", " ".repeat(12)));
}

#[test]
fn the_clock_plays_a_replay_of_either_game() {
    for (game, end) in [("logo", "Puntos 10"), ("pascal", "Puntos  72")] {
        let file = repo(&format!("logo/scenes/hueco-{game}.game"));
        let pty = Pty::run(
            &format!(
                "$GAME replay '{}' --terminal --lang es --speed 20",
                file.display()
            ),
            (80, 24),
        );
        pty.wait_for("Fin de la repetición");
        pty.wait_for(end);
    }
}

#[test]
fn a_signal_restores_the_terminal() {
    for (signal, code) in [(Signal::TERM, 143), (Signal::HUP, 129), (Signal::INT, 130)] {
        let mut pty = logo((80, 24));
        pty.signal(signal);
        pty.assert_restored(code);
    }
}

#[test]
fn a_game_that_was_stopped_from_outside_comes_back_paused() {
    let pty = logo((80, 24));
    pty.signal(Signal::STOP);
    pty.signal(Signal::CONT);
    pty.wait_for("PAUSED");
    pty.wait_for("Points 0");
}

#[test]
fn ctrl_z_hands_the_terminal_to_the_shell_and_fg_comes_back_paused() {
    let mut pty = Pty::run(
        &format!("set -m; $GAME {SLOW}; echo shell; read line; fg"),
        (80, 24),
    );
    pty.wait_for("Press 1");
    pty.send("1\x1a");
    pty.wait_for("shell");
    pty.assert_as_found();
    pty.send("\n");
    pty.wait_for("PAUSED");
    pty.wait_for("Points 0");
    pty.send(CTRL_C);
    pty.assert_restored(0);
}

#[test]
fn the_game_ends_if_its_terminal_goes_away_without_a_signal() {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};
    use std::io::Read;
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(PROGRAM);
    command.arg("--terminal");
    command.env("TERM", "xterm");
    // Only a controlling terminal sends SIGHUP.
    command.set_controlling_tty(false);
    let mut child = pty.slave.spawn_command(command).unwrap();
    pty.master
        .try_clone_reader()
        .unwrap()
        .read_exact(&mut [0; 1900])
        .unwrap();
    drop(pty);
    let status = eventually("the game to end", || child.try_wait().unwrap());
    assert_eq!(status.exit_code(), 129);
}

#[test]
#[cfg(all(target_os = "linux", feature = "window"))]
fn with_no_display_the_game_plays_in_the_terminal_and_says_why() {
    const WHY: &str = "Playing in the terminal: ";
    let mut pty = Pty::run("$GAME --lang en", (80, 24));
    pty.wait_for("Press 1 for easy");
    pty.wait_for(WHY);
    pty.send("1");
    pty.wait_for("Points 0");
    eventually("the reason to go", || {
        (!pty.text().contains(WHY)).then_some(())
    });
    pty.send(CTRL_C);
    pty.assert_restored(0);
    pty.wait_for(WHY);
}

#[test]
#[cfg(not(feature = "window"))]
fn built_without_a_window_the_game_plays_in_the_terminal_and_gives_no_reason() {
    let mut pty = Pty::run("$GAME --lang en", (80, 24));
    pty.wait_for("Press 1 for easy");
    pty.send("1");
    pty.wait_for("Points 0");
    pty.send(CTRL_C);
    pty.assert_restored(0);
    assert!(!pty.output().contains("Playing in the terminal"));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_window_and_no_terminal_it_says_so_and_records_nothing() {
    let folder = tempfile::TempDir::new().unwrap();
    for args in [&[][..], &["--terminal"], &["pascal"]] {
        let ran = run_in(folder.path(), &[args, &["--record", "a.game"]].concat());
        assert_eq!((ran.code, ran.out.as_str()), (Some(2), ""));
        assert!(
            ran.err.contains("a terminal") && !ran.err.contains("panicked"),
            "{}",
            ran.err
        );
        assert!(!folder.path().join("a.game").exists());
    }
}

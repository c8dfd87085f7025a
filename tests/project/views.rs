//! The changed game in the terminal, the window and the classroom, and beside UCBLogo.

use super::changed;
use crate::common::{eventually, project::Project, pty::Pty};

fn in_terminal(project: &Project, args: &str) -> Pty {
    let folder = project.folder.display();
    let script =
        format!("cd '{folder}'; NO_COLOR=1 exec $GAME --project . {args} --terminal --lang en");
    Pty::run(&script, (100, 24))
}

#[test]
fn the_terminal_shows_all_of_it_and_the_recording_is_the_same_game() {
    let project = changed::project();
    let mut pty = in_terminal(&project, "--seed 42 --speed 0.01 --record a.game");
    pty.wait_for("Press 1 for easy");
    pty.send("1");
    pty.wait_for(&"░".repeat(18));
    pty.send("mñ.#e");
    pty.wait_for("Points 43010");
    pty.wait_for("hola 43010");
    let beside = |row: &str| row.contains("░     ▄") || row.contains("░     ▀");
    let rows = pty.text();
    let rows = rows.lines().filter_map(|row| row.split_once("░       "));
    assert!(
        rows.into_iter().any(|(_, rest)| beside(rest)),
        "{}",
        pty.text()
    );
    pty.send("\x03");
    pty.assert_restored(0);
    let recorded = project.read("a.game");
    assert!(recorded.contains("(7)"), "the eighth piece is dealt");
    project.write("a.game", &(recorded + "\nexpect points 43010"));
    assert_eq!(project.run(&["check", "a.game"]).out, "a.game: ok\n");
}

#[test]
fn playing_changes_the_file_that_a_game_keeps_and_replaying_does_not() {
    let project = Project::new("en");
    let keep = "std::fs::write(\"record.txt\", \"new\").unwrap(); self.puntos = 7;";
    project.edit("pantallas.rs", "self.puntos = 0;", keep);
    project.write("record.txt", "old");
    project.write("a.game", "pieces O\nkeys 1 o");
    in_terminal(&project, "replay a.game").wait_for("Points 7");
    assert_eq!(project.read("record.txt"), "old");
    let mut pty = in_terminal(&project, "");
    pty.wait_for("Press 1 for easy");
    pty.send("1");
    pty.wait_for("Points 7");
    assert_eq!(project.read("record.txt"), "new");
}

#[test]
fn a_wait_shows_the_picture_so_far_and_the_game_goes_on() {
    let project = changed::project();
    project.edit(
        "lineas.rs",
        "self.wait(30);",
        "self.wait(1 + 600 * self.puntos as u32);",
    );
    project.write(
        "a.game",
        &format!("pieces O\nkeys 1 {}", changed::two_lines()),
    );
    let pty = in_terminal(&project, "replay a.game");
    // Both lines go in one move, so 10 is only ever seen during the second wait, a long one.
    pty.wait_for("Points 10");

    let mut pty = in_terminal(&project, "--record b.game");
    pty.wait_for("Press 1 for easy");
    pty.send("2w");
    eventually("gravity after the wait", || {
        let recorded = project.read("b.game");
        let (_, keys) = recorded.split_once("\nkeys ")?;
        keys.split_once('w')?.1.contains("..").then_some(())
    });
}

#[cfg(feature = "window")]
#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_window_and_the_classroom_show_their_game() {
    use crate::common::{desktop::Desktop, running::Running};

    let (project, desktop) = (changed::project(), Desktop::new(1024, 768));
    project.write("a.game", "pieces O\nkeys 1 m");
    let (folder, game) = (project.folder.to_str().unwrap(), project.file("a.game"));
    for args in [&["replay"], &["class"]] {
        let mut command = desktop.program(&["--project", folder]);
        let _running = Running::start(command.args(args).arg(&game));
        let window = desktop.window("logo-tetris");
        eventually("the square beside the well", || {
            let is_salmon = |&[red, green, blue]: &[u8; 3]| {
                red > 200 && (110..155).contains(&green) && (90..125).contains(&blue)
            };
            desktop.pixels(&window).iter().any(is_salmon).then_some(())
        });
    }
}

#[cfg(feature = "window")]
#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_scene_shows_its_well_when_the_pieces_start_elsewhere() {
    use crate::common::{desktop::Desktop, running::Running};

    let (project, desktop) = (Project::new("en"), Desktop::new(1024, 768));
    project.edit("pieza.rs", "x: 5", "x: 6");
    let folder = project.folder.to_str().unwrap();
    let _running = Running::start(&mut desktop.program(&["--project", folder, "class", "cascada"]));
    let window = desktop.window("logo-tetris");
    eventually("the magenta squares of the L", || {
        let is_magenta = |&[red, green, blue]: &[u8; 3]| red > 200 && green < 90 && blue > 200;
        desktop.pixels(&window).iter().any(is_magenta).then_some(())
    });
}

#[test]
#[ignore = "needs UCBLogo and Xvfb"]
fn compare_finds_their_change() {
    let project = Project::new("en");
    project.write("a.game", "pieces T\nkeys 1 !");
    let compare = || project.run(&["compare", "a.game"]);
    assert_eq!(compare().code, Some(0));
    project.edit("pieza.rs", "(Color::Brown,", "(Color::Yellow,");
    assert_eq!(compare().code, Some(1));
    let listing = project.read("logo/tetris.lg");
    project.write(
        "logo/tetris.lg",
        &listing.replace("nueva.pieza 8", "nueva.pieza 6"),
    );
    assert_eq!(
        compare().code,
        Some(0),
        "with the same change in their LOGO"
    );
}

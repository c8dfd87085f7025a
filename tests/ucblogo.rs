//! The commands that run a listing in real UCBLogo.

mod common;

use common::{Ran, program_in, ran, repo, run_in};
use std::fs;
use tempfile::TempDir;

const EDITION: &str = include_str!("../logo/tetris.lg");
const SHORT_GAME: &str = "pieces T\nkeys 1 . q o .\n";

/// A folder that holds a listing and a game, under awkward names.
struct Desk(TempDir);

const LISTING: &str = "mi año.lg";

impl Desk {
    fn new(listing: impl AsRef<[u8]>, game: &str) -> Self {
        let desk = Self(TempDir::with_prefix("4º de ESO ").unwrap());
        desk.write(LISTING, listing);
        desk.write("a.game", game);
        desk
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn run(&self, args: &[&str]) -> Ran {
        run_in(self.0.path(), args)
    }

    fn in_logo(&self, args: &[&str]) -> Ran {
        self.run(&[args, &["--listing", LISTING]].concat())
    }
}

/// A listing with one piece of its text replaced, and the line where that is.
fn changed(listing: &str, old: &str, new: &str) -> (String, usize) {
    let at = listing.find(old).expect(old);
    (
        listing.replacen(old, new, 1),
        listing[..at].matches('\n').count() + 1,
    )
}

fn assert_blames(ran: &Ran, procedure: &str) {
    assert!(
        ran.code == Some(1) && ran.out.contains(&format!("Procedure:  {procedure}")),
        "{procedure}: {}{}",
        ran.out,
        ran.err
    );
}

#[test]
fn without_ucblogo_it_says_how_to_install_it() {
    let desk = Desk::new(EDITION, SHORT_GAME);
    let ran = ran(program_in(desk.0.path())
        .arg("compare")
        .env("UCBLOGO", "nowhere/logo"));
    assert!(
        ran.code == Some(2) && ran.err.contains("apt install ucblogo"),
        "{ran:?}"
    );
}

#[test]
fn plain_trace_runs_the_port_even_beside_an_imported_listing() {
    let desk = Desk::new("", SHORT_GAME);
    desk.write("tetris-original.lg", "to inicio\nend\n");
    let ran = ran(program_in(desk.0.path())
        .args(["trace", "a.game"])
        .env("UCBLOGO", "nowhere/logo"));
    assert!(ran.code == Some(0) && ran.out.ends_with("\nend\n"));
}

#[test]
fn a_class_file_holds_the_listing_untouched_and_keys_only_as_numbers() {
    let desk = Desk::new("", "pieces I Z\nkeys 1 ] bye [\n");
    desk.write("tetris-original.lg", format!("{EDITION}inicio\n"));
    let ran = desk.run(&["logo", "a.game", "-o", "class.lg"]);
    assert!(
        ran.code == Some(0) && ran.err.starts_with("Listing: tetris-original.lg\n"),
        "{ran:?}"
    );
    let file = fs::read_to_string(desk.0.path().join("class.lg")).unwrap();
    assert!(file.is_ascii() && file.starts_with(&format!("{EDITION}; inicio\n")));
    assert!(
        file.contains("class.pieces {1 6}\n")
            && file.contains("class.keys [49 93 98 121 101 91]\n")
    );
    assert_eq!(desk.run(&["logo", "-o", "class.lg"]).code, Some(2));
}

#[test]
fn a_listing_that_starts_itself_does_so_once_and_after_the_settings() {
    let desk = Desk::new("", "pieces I Z\nkeys 1\n");
    let own = "to jugar\nempezar\nend\nto empezar\ninicio\nend\nJugar\nbye\n";
    desk.write("own.lg", format!("{EDITION}{own}"));
    desk.run(&[
        "logo",
        "--listing",
        "own.lg",
        "--seed",
        "7",
        "-o",
        "first.lg",
    ]);
    desk.run(&["logo", "--listing", "first.lg", "a.game", "-o", "second.lg"]);
    let file = fs::read_to_string(desk.0.path().join("second.lg")).unwrap();
    let deeds = [
        "make \"class.pieces",
        "class.start",
        "class.prepare",
        "Jugar",
        "bye",
    ];
    let lines = file
        .lines()
        .filter(|line| deeds.iter().any(|deed| line.starts_with(deed)));
    assert_eq!(
        Vec::from_iter(lines),
        ["make \"class.pieces {1 6}", "class.prepare", "Jugar"]
    );
}

#[test]
#[ignore = "needs UCBLogo"]
fn our_edition_agrees_with_the_port_on_the_built_in_games() {
    let ran = Desk::new("", "").run(&["compare"]);
    assert!(
        ran.code == Some(0) && ran.out.starts_with("LOGO and Rust agree in 21 games"),
        "{ran:?}"
    );
}

#[test]
#[ignore = "needs UCBLogo"]
fn a_listing_saved_by_notepad_takes_any_key_as_the_port_does() {
    let keys: String = ('"'..='~').filter(|key| !"#.12".contains(*key)).collect();
    let listing = format!("\u{feff}; Versión de clase\nerall cs\n{EDITION}print \"hola\ninicio\n")
        .replace('\n', "\r\n");
    let utf16: Vec<u8> = listing.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let desk = Desk::new(utf16, &format!("pieces T\nkeys {keys} 1 {keys} ."));
    assert_eq!(
        desk.in_logo(&["trace", "a.game"]),
        desk.run(&["trace", "a.game"])
    );
}

#[test]
#[ignore = "needs UCBLogo"]
fn check_judges_the_listing_and_each_game_starts_afresh() {
    // The points for a line come from a variable that the game itself goes on to change.
    let (listing, _) = changed(EDITION, ":puntos + 10", ":puntos + :premio make \"premio 0");
    let game = "pieces O\nboard ...T...... SSSSSSSSSS\nkeys 1 pp !\nexpect board .....OO... ...T.OO...\nexpect points";
    let desk = Desk::new(
        format!("make \"premio 25\n{listing}"),
        &format!("{game} 25"),
    );
    desk.write("b.game", format!("{game} 10"));
    let ran = desk.in_logo(&["check", "a.game", "b.game"]);
    assert!(
        ran.out
            .starts_with("a.game: ok\nb.game: FAILED\n  points: expected 10, actual 25\n"),
        "{ran:?}"
    );
    assert_eq!(ran.code, Some(1));
}

#[test]
#[ignore = "needs UCBLogo"]
fn errors_are_placed_in_the_users_file() {
    for (old, new, message) in [
        (
            "rt 45 fd 10",
            "rt 45 fdd 10",
            "I don't know how to fdd in cuadrado",
        ),
        ("fd 10 rt 90]", "fd 10 rt 90]]", "unexpected ']'"),
        (
            "fd 10 rt 90]",
            "fd 10 rt 90",
            "a bracket opened here is never closed",
        ),
        (
            "setpencolor 15",
            "setpencolor :gris",
            "gris has no value in campo",
        ),
        (
            "to campo\n",
            "to campo\nforever []\n",
            "stopped at the time limit",
        ),
        (
            "to cuadrado\n",
            "to cuadrado\npendown forever [fd 1]\n",
            "stopped at the time limit",
        ),
    ] {
        let (listing, line) = changed(EDITION, old, new);
        let ran =
            Desk::new(listing, SHORT_GAME).in_logo(&["compare", "a.game", "--time-limit", "3"]);
        assert!(
            ran.code == Some(2)
                && ran
                    .err
                    .contains(&format!("error: {LISTING}:{line}: {message}")),
            "{new}: {ran:?}"
        );
    }
}

#[test]
#[ignore = "needs UCBLogo"]
fn a_change_is_blamed_on_the_procedure_that_holds_it() {
    let game = "pieces T\nboard SSSSSSSSSS\nkeys 1 . q o !";
    for (old, new, procedure) in [
        ("[-2 2] [0 0]] 1", "[-2 2] [0 1]] 1", "p4a"),
        ("[-2 2] [0 0]] 1", "[-2 2] [0 0]] 2", "p4a"),
        ("[4 0] [p4a]", "[4 0] [p4b]", "girar"),
        ("rt 45 fd 14 back 14", "rt 45 fd 13 back 13", "cuadrado"),
        ("setpencolor 15", "setpencolor 14", "campo"),
        ("nueva.pieza 8", "nueva.pieza 9", "eligepieza"),
        ("cuatro [-1 0]", "cuatro [-2 0]", "tecla_o"),
        (":puntos + 10", ":puntos + 20", "haylinea"),
    ] {
        let desk = Desk::new(changed(EDITION, old, new).0, game);
        assert_blames(&desk.in_logo(&["compare", "a.game"]), procedure);
    }
}

#[test]
#[ignore = "needs UCBLogo"]
fn a_turn_that_tests_one_cell_and_moves_to_another_is_caught() {
    let slip = "if choque (desplaza :copia [[0 1] [1 -1] [2 -2] [3 -3]]) [stop]\ncoloca (desplaza :copia [[0 0] [1 -1] [2 -2] [3 -3]]) make \"giro 1";
    let (listing, _) = changed(EDITION, "gira.si.cabe [[0 0] [1 -1] [2 -2] [3 -3]] 1", slip);
    assert_blames(&Desk::new(listing, "").in_logo(&["compare"]), "p1a");
}

/// The original, as `import` mends it.
fn original() -> String {
    let desk = Desk::new("", "");
    let article = repo("../shared/original/articulo-es.txt");
    assert_eq!(
        desk.run(&["import", article.to_str().unwrap()]).code,
        Some(0)
    );
    fs::read_to_string(desk.0.path().join("tetris-original.lg")).unwrap()
}

#[test]
#[ignore = "needs UCBLogo and ../shared"]
fn shared_original_agrees_with_the_port_but_for_the_known_departure() {
    let ran = Desk::new(original(), "").in_logo(&["compare"]);
    assert!(
        ran.code == Some(0) && ran.out.starts_with("Known departure in left-edge"),
        "{ran:?}"
    );
    assert!(ran.out.contains("agree in 21 games"), "{ran:?}");
}

#[test]
#[ignore = "needs UCBLogo and ../shared"]
fn shared_original_with_a_slip_in_either_half_of_a_turn_is_caught() {
    let original = original();
    // The variables c and d are the tested half, and x and y the moved half.
    for (turn, variable) in [("p1b", "d3"), ("p1a", "x4"), ("p2c", "c1"), ("p6b", "y2")] {
        let (before, rest) = original.split_at(original.find(&format!("to {turn}\n")).unwrap());
        let (rest, _) = changed(rest, &format!("\"{variable} "), &format!("\"{variable} 1+"));
        assert_blames(
            &Desk::new(before.to_owned() + &rest, "").in_logo(&["compare"]),
            turn,
        );
    }
}

#[cfg(target_os = "linux")]
mod on_linux {
    use super::*;
    use common::desktop::{Desktop, Running};
    use common::eventually;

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
        let desk = Desk::new(
            "to inicio\nforever [wait.for.it]\nend\nto wait.for.it\nend\n",
            SHORT_GAME,
        );
        for (signal, limit) in [(Some("INT"), "600"), (Some("TERM"), "600"), (None, "2")] {
            let temp = TempDir::new().unwrap();
            let args = ["compare", "--listing", LISTING, "--time-limit", limit];
            let mut program = Running::start(
                program_in(desk.0.path())
                    .args(args)
                    .env("TMPDIR", temp.path()),
            );
            eventually("UCBLogo", || {
                running_under(&temp)
                    .contains(&"ucblogo\n".into())
                    .then_some(())
            });
            signal.inspect(|signal| program.signal(signal));
            assert_eq!(program.exit_code(), signal.is_none().then_some(2));
            assert_eq!(running_under(&temp), [""; 0]);
            assert_eq!(fs::read_dir(&temp).unwrap().count(), 0);
        }
    }

    #[test]
    #[ignore = "needs UCBLogo"]
    fn nothing_is_left_behind_when_we_are_killed() {
        let desk = Desk::new("to inicio\nforever [idle]\nend\nto idle\nend\n", SHORT_GAME);
        let temp = TempDir::new().unwrap();
        let args = ["compare", "--listing", LISTING, "--time-limit", "600"];
        let program = Running::start(
            program_in(desk.0.path())
                .args(args)
                .env("TMPDIR", temp.path()),
        );
        eventually("UCBLogo", || {
            running_under(&temp)
                .contains(&"ucblogo\n".into())
                .then_some(())
        });
        program.signal("KILL");
        eventually("everything to go", || {
            (running_under(&temp).is_empty() && fs::read_dir(&temp).unwrap().count() == 0)
                .then_some(())
        });
    }

    /// Today's UCBLogo stands in for an old one: it is given `startup.lg`, and not our program.
    #[test]
    #[ignore = "needs UCBLogo"]
    fn an_old_version_is_named_without_a_wait() {
        let folder = TempDir::new().unwrap();
        let old = folder.path().join("old");
        let script = "#!/bin/sh\n{ echo 'make \"logoversion 6.1'; cat startup.lg; } >old.lg\nexec ucblogo \"$PWD/old.lg\"\n";
        fs::write(&old, script).unwrap();
        fs::set_permissions(&old, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
        let ran = common::ran(program_in(folder.path()).arg("compare").env("UCBLOGO", old));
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
        desktop.shows(&window, [0x9b, 0x60, 0x3b]);
        desktop.keys("alt+F4");
        assert_eq!(program.exit_code(), Some(0));
    }
}

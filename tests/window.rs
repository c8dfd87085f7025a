//! The real window, driven by real keys. The recording tells what the game received.

#![cfg(all(target_os = "linux", feature = "window"))]

mod common;

use common::desktop::{Desktop, Running};
use common::{eventually, ran, run_in};
use std::{fs, process::Command, thread::sleep, time::Duration};

const RED: [u8; 3] = [255, 0, 0];
const WALL: [u8; 3] = [0xb7; 3];
const BROWN: [u8; 3] = [0x9b, 0x60, 0x3b];
const CYAN: [u8; 3] = [0, 255, 255];
/// Behind the current line of code, in the dark theme.
const GLOW: [u8; 3] = [66, 58, 0];

/// A recorded game with seed 42, whose pieces begin T T Z O.
struct Game {
    program: Running,
    window: String,
    desktop: Desktop,
}

impl Game {
    fn start(speed: &str, prepare: impl FnOnce(&Desktop, &mut Command)) -> Self {
        let desktop = Desktop::new(1024, 768);
        let mut command =
            desktop.program(&["--seed", "42", "--speed", speed, "--record", "played.game"]);
        prepare(&desktop, &mut command);
        let program = Running::start(&mut command);
        let window = desktop.window("logo-tetris");
        desktop.shows(&window, RED);
        Self {
            program,
            window,
            desktop,
        }
    }

    /// A game in which a row takes 50 seconds, so that only keys move the piece.
    fn still() -> Self {
        Self::start("0.01", |_, _| {})
    }

    fn keys(&self) -> String {
        let text = fs::read_to_string(self.desktop.file("played.game")).unwrap();
        text.lines()
            .filter_map(|line| line.strip_prefix("keys "))
            .collect()
    }

    fn receives(&self, keys: &str) {
        eventually(keys, || (self.keys().len() >= keys.len()).then_some(()));
        assert_eq!(self.keys(), keys);
    }

    fn shows(&self, color: [u8; 3]) -> usize {
        self.desktop.shows(&self.window, color)
    }

    /// The edges of letters have a few pixels of the walls' grey too.
    fn shows_well(&self) {
        eventually("the well", || (self.shows(WALL) > 2000).then_some(()));
    }

    /// Waits until the pause notice, a white box, is on show.
    fn shows_pause(&self) {
        eventually("the pause", || (self.shows([255; 3]) > 3000).then_some(()));
    }

    fn ends_with(&self, expect: &str) {
        let text = fs::read_to_string(self.desktop.file("played.game")).unwrap();
        fs::write(
            self.desktop.file("checked.game"),
            format!("{text}\nexpect {expect}"),
        )
        .unwrap();
        let check = run_in(self.desktop.folder(), &["check", "checked.game"]);
        assert_eq!(check.code, Some(0), "{}{}", check.out, check.err);
    }
}

#[test]
#[ignore = "needs a display"]
fn keys_play_a_game_that_is_seen_and_recorded() {
    let mut game = Game::still();
    game.desktop
        .keys("1 o O Left space p Right P Down q Up z space");
    game.receives("1oOo!ppP.qqx!");
    game.shows_well();
    game.shows(BROWN);
    game.shows(CYAN);
    game.desktop.keys("alt+F4");
    assert_eq!(game.program.exit_code(), Some(0));
    game.ends_with("board .T....TTT. TTT....T..");
}

#[test]
#[ignore = "needs a display"]
fn painting_only_what_changed_leaves_the_same_pixels_as_painting_it_all() {
    for backend in ["vulkan", "gl"] {
        let game = Game::start("0.01", |_, command| {
            _ = command.env("WGPU_BACKEND", backend)
        });
        game.desktop
            .keys("1 o o q space p p p Down q space o q Down");
        game.receives("1ooq!ppp.q!oq.");
        game.shows(CYAN);
        sleep(Duration::from_millis(500));
        let bit_by_bit = game.desktop.pixels(&game.window);
        // Strokes are never blurred, so two T pieces have no shade of brown but their own.
        let brownish = |&&[red, green, blue]: &&[u8; 3]| red > green && green > blue;
        assert!(
            bit_by_bit
                .iter()
                .filter(brownish)
                .all(|&pixel| pixel == BROWN)
        );
        assert!(bit_by_bit.contains(&BROWN));
        // A change of theme paints everything anew.
        game.desktop.keys("F3");
        game.shows([0x80, 0x45, 0x1c]);
        game.desktop.keys("F3");
        eventually("the same picture", || {
            (game.desktop.pixels(&game.window) == bit_by_bit).then_some(())
        });
    }
}

#[test]
#[ignore = "needs a display"]
fn the_examples_draw() {
    // `cargo test` builds them beside the program.
    let examples = std::path::Path::new(common::PROGRAM).with_file_name("examples");
    // The star has 5 lines of 200 steps, at over 2 pixels a step both ways. The spiral has 30 cyan
    // sides, of 186 steps on average. Pixels that are at least half lit are counted.
    for (name, title, dark, least) in [
        ("star", "logo-tetris", 2, 4000),
        ("sketch", "sketch", 0, 5000),
    ] {
        let desktop = Desktop::new(1024, 768);
        let mut command = Command::new(examples.join(name));
        command
            .env("DISPLAY", desktop.display())
            .env_remove("WAYLAND_DISPLAY");
        let _program = Running::start(&mut command);
        let window = desktop.window(title);
        let is_lit = |pixel: &&[u8; 3]| (0..3).all(|n| (pixel[n] > 127) == (n != dark));
        eventually(name, || {
            (desktop.pixels(&window).iter().filter(is_lit).count() > least).then_some(())
        });
    }
}

#[test]
#[ignore = "needs a display"]
fn fast_typing_loses_no_key_and_a_kill_leaves_a_whole_recording() {
    let mut game = Game::still();
    let typed = format!("1{}o", "opq".repeat(40));
    game.desktop.xdotool(&["type", "--delay", "1", &typed]);
    game.receives(&typed);
    game.program.signal("KILL");
    assert_eq!(game.program.exit_code(), None);
    game.ends_with("piece 4,25 5,25 6,25 5,26");
}

#[test]
#[ignore = "needs a display"]
fn gravity_alone_plays_to_game_over_and_a_key_goes_round_again() {
    let game = Game::start("20", |_, _| {});
    game.desktop.keys("2");
    eventually("game over", || {
        run_in(game.desktop.folder(), &["trace", "played.game"])
            .out
            .contains("call fin")
            .then_some(())
    });
    eventually("the start screen", || {
        game.desktop.keys("z");
        game.keys().ends_with('x').then_some(())
    });
    game.desktop.keys("1");
    eventually("a second game", || {
        game.keys().contains("x1.").then_some(())
    });
}

#[test]
#[ignore = "needs a display"]
fn a_held_key_repeats_until_the_focus_is_lost_which_pauses() {
    let game = Game::still();
    game.desktop.keys("1");
    game.desktop.xdotool(&["keydown", "q"]);
    eventually("repeats", || {
        (game.keys().matches('q').count() > 5).then_some(())
    });
    let _other = Running::start(&mut game.desktop.program(&["class"]));
    eventually("the other window", || {
        (game
            .desktop
            .tool("xdotool", &["getactivewindow"])
            .is_some_and(|id| id != format!("{}\n", game.window).as_bytes()))
        .then_some(())
    });
    game.desktop
        .xdotool(&["keyup", "q", "windowactivate", "--sync", &game.window]);
    game.shows_pause();
    let paused = game.keys();
    // The key that resumes moves nothing, and the one that was held is not stuck.
    game.desktop.keys("o p");
    game.receives(&format!("{paused}p"));
}

#[test]
#[ignore = "needs a display"]
fn a_suspended_game_does_not_make_up_the_lost_rows() {
    let game = Game::start("0.25", |_, _| {});
    game.desktop.keys("1");
    game.shows_well();
    game.program.signal("STOP");
    sleep(Duration::from_secs(11));
    let before = game.keys();
    game.desktop.keys("Return");
    game.program.signal("CONT");
    game.shows_pause();
    // Five rows were due. One falls on waking, and one more may have been half written.
    let gained = game.keys().replacen(&before, "", 1);
    assert!(
        [".", ".."].contains(&gained.as_str()),
        "{before} and then {gained}"
    );
}

#[test]
#[ignore = "needs a display"]
fn a_spanish_keyboard_works_with_caps_lock_and_dead_keys() {
    let game = Game::start("0.01", |desktop, _| {
        _ = desktop.tool("setxkbmap", &["es"]).unwrap()
    });
    // By key code: 1, Caps Lock, O, P, Q, Caps Lock, the acute accent, O, Ñ, P.
    game.desktop.keys("10 66 32 33 24 66 48 32 47 33");
    game.receives("1OPQoxp");
}

#[test]
#[ignore = "needs a display"]
fn a_russian_keyboard_works_by_the_places_of_the_keys() {
    let game = Game::start("0.01", |desktop, _| {
        _ = desktop.tool("setxkbmap", &["ru"]).unwrap()
    });
    game.desktop.keys("10 32 33 24");
    game.receives("1opq");
}

#[test]
#[ignore = "needs a display"]
fn the_game_survives_any_size_and_being_minimised() {
    let game = Game::still();
    game.desktop.keys("1");
    for (width, height) in [
        ("1", "1"),
        ("900", "3"),
        ("3", "700"),
        ("300", "200"),
        ("900", "700"),
    ] {
        game.desktop.xdotool(&[
            "windowsize",
            &game.window,
            width,
            height,
            "sleep",
            "0.3",
            "key",
            "F2",
            "sleep",
            "0.3",
            "key",
            "F2",
            "z",
        ]);
    }
    game.desktop.xdotool(&[
        "windowminimize",
        "--sync",
        &game.window,
        "sleep",
        "0.3",
        "windowactivate",
        "--sync",
        &game.window,
    ]);
    game.desktop.keys("F11");
    eventually("full screen", || {
        (game.desktop.pixels(&game.window).len() == 1024 * 768).then_some(())
    });
    game.shows_pause();
    game.desktop.keys("z p");
    game.receives("1p");
}

#[test]
#[ignore = "needs a display"]
fn either_graphics_api_is_enough_and_scale_2_works() {
    let settings = [
        ("WGPU_BACKEND", "vulkan"),
        ("VK_ICD_FILENAMES", "/nowhere"),
        ("__EGL_VENDOR_LIBRARY_FILENAMES", "/nowhere"),
        ("WGPU_BACKEND", "dx12"),
        ("WINIT_X11_SCALE_FACTOR", "2"),
    ];
    for (name, value) in settings {
        let game = Game::start("0.01", |_, command| _ = command.env(name, value));
        game.desktop.keys("1");
        game.shows_well();
    }
}

#[test]
#[ignore = "needs a display"]
fn without_graphics_it_says_what_to_do() {
    let desktop = Desktop::new(640, 480);
    let run = ran(desktop
        .program(&["--lang", "en"])
        .env("WGPU_BACKEND", "vulkan")
        .env("VK_ICD_FILENAMES", "/nowhere"));
    assert_eq!(run.code, Some(2));
    assert!(
        run.err.contains("no graphics adapter")
            && run.err.contains("driver")
            && !run.err.contains("panicked"),
        "{}",
        run.err
    );
}

#[test]
fn without_a_display_it_says_what_to_do() {
    let folder = tempfile::tempdir().unwrap();
    for args in [&["--lang", "en"][..], &["class", "cascada", "--lang", "en"]] {
        let run = run_in(folder.path(), args);
        assert_eq!(run.code, Some(2));
        assert!(
            run.err.contains("no display")
                && run.err.contains("desktop")
                && !run.err.contains("panicked"),
            "{}",
            run.err
        );
    }
}

#[test]
#[ignore = "needs a display"]
fn the_classroom_goes_back_in_a_live_game_and_play_resumes_there() {
    let game = Game::still();
    game.desktop.keys("1 o space p p");
    game.receives("1o!pp");
    game.desktop.keys("F2");
    game.shows(GLOW);
    // Step by key: three back with the clicker, one forwards, one back by Shift and K.
    game.desktop.keys("6 Prior Prior Prior Next shift+k F2");
    game.shows_pause();
    game.desktop.keys("z q");
    eventually("the new keys", || (game.keys() == "1oq").then_some(()));
    assert!(
        fs::read_to_string(game.desktop.file("played.game"))
            .unwrap()
            .contains("# keys 1o!\n# keys pp")
    );
}

#[test]
#[ignore = "needs a display"]
fn playing_in_a_scene_leaves_the_recorded_game_to_come_back_to() {
    let game = Game::still();
    // Into a scene, play two keys there, back to the menu, and on with the first game.
    game.desktop.keys("1 o F2 m 6 F2 z q q F2 m 0 F2 z p");
    game.receives("1op");
    assert!(
        !fs::read_to_string(game.desktop.file("played.game"))
            .unwrap()
            .contains("# keys")
    );
}

#[test]
#[ignore = "needs a display"]
fn a_replay_goes_on_after_a_visit_to_the_classroom() {
    let desktop = Desktop::new(1024, 768);
    fs::write(desktop.file("z.game"), "pieces T Z\nkeys 1 !").unwrap();
    let _program = Running::start(&mut desktop.program(&["replay", "z.game", "--speed", "0.5"]));
    let window = desktop.window("logo-tetris");
    desktop.shows(&window, BROWN);
    // Back to the start screen, where only a replay can go on without a 1 or a 2.
    desktop.keys("F2 Home F2");
    desktop.shows(&window, RED);
    desktop.keys("z");
    desktop.shows(&window, CYAN);
}

#[test]
#[ignore = "needs a display"]
fn a_scene_follows_the_mouse_on_its_timeline() {
    let desktop = Desktop::new(1024, 768);
    let _program = Running::start(&mut desktop.program(&["class", "cascada"]));
    let window = desktop.window("logo-tetris");
    let well_shows = |wanted: bool| {
        eventually("the well", || {
            let pixels = desktop.pixels(&window);
            (pixels.contains(&GLOW) && pixels.contains(&CYAN) == wanted).then_some(())
        });
    };
    well_shows(true);
    desktop.keys("Tab");
    // From the timeline's right end to beyond its left, where no board has been laid yet.
    desktop.xdotool(&[
        "mousemove",
        "900",
        "751",
        "sleep",
        "0.3",
        "mousedown",
        "1",
        "sleep",
        "0.3",
        "mousemove",
        "600",
        "751",
    ]);
    well_shows(false);
    desktop.xdotool(&["mousemove", "1000", "751"]);
    well_shows(true);
}

#[test]
#[ignore = "needs a display"]
fn a_moment_is_saved_as_a_scene_and_as_a_picture_and_joins_the_menu() {
    let desktop = Desktop::new(1024, 768);
    fs::write(desktop.file("scene-1.game"), "precious").unwrap();
    let _program = Running::start(&mut desktop.program(&["class", "cascada", "--lang", "en"]));
    let window = desktop.window("logo-tetris");
    desktop.shows(&window, GLOW);
    desktop.keys("b o o s f");
    eventually("the picture", || {
        desktop.tool("identify", &[desktop.file("picture-1.png").to_str()?])
    });
    assert_eq!(
        fs::read_to_string(desktop.file("scene-1.game")).unwrap(),
        "precious"
    );
    // `picture` opens the saved scene at the same moment, in the middle of the cascade.
    let drawn = |game: &str, name: &str| {
        run_in(
            desktop.folder(),
            &["picture", game, "-o", name, "--scale", "3", "--lang", "en"],
        );
        fs::read(desktop.file(name)).unwrap()
    };
    let saved = fs::read(desktop.file("picture-1.png")).unwrap();
    assert!(drawn("scene-2.game", "same.png") == saved);
    let text = fs::read_to_string(desktop.file("scene-2.game")).unwrap();
    fs::write(desktop.file("whole.txt"), text.replace("# open", "# was")).unwrap();
    assert!(drawn("whole.txt", "last.png") != saved);
    // To a scene with no cyan in it, and from there to the last on the menu.
    let has_cyan = |wanted| {
        eventually("the scene", || {
            (desktop.pixels(&window).contains(&CYAN) == wanted).then_some(())
        })
    };
    desktop.keys("m 2");
    has_cyan(false);
    desktop.keys("m Up Return");
    has_cyan(true);
}

#[test]
fn the_classroom_refuses_what_it_cannot_show() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("p.game"), "rules pascal\npieces O").unwrap();
    for (name, cause) in [
        ("p.game", "only for the LOGO game"),
        ("casacda", "the scenes are cuadrado"),
    ] {
        let run = run_in(folder.path(), &["class", name]);
        assert!(
            run.code == Some(2) && run.err.contains(cause),
            "{}",
            run.err
        );
    }
}

#[test]
#[ignore = "needs a display"]
fn a_held_space_drops_one_piece_and_a_held_arrow_repeats() {
    let game = Game::still();
    game.desktop.keys("1");
    game.desktop.xdotool(&[
        "keydown", "space", "sleep", "1.5", "keyup", "space", "key", "space",
    ]);
    game.desktop.xdotool(&["keydown", "Left"]);
    eventually("repeats", || game.keys().ends_with("ooo").then_some(()));
    assert_eq!(game.keys().trim_end_matches('o'), "1!!");
}

#[test]
#[ignore = "needs a display"]
fn the_start_screen_opens_the_classroom_and_shows_why_beside_cannot_start() {
    let game = Game::start("0.01", |_, command| _ = command.env("UCBLOGO", "/nowhere"));
    game.desktop.keys("F6");
    // The frame round the message.
    game.shows([255, 220, 0]);
    // The first button, in the middle of its left third.
    game.desktop.xdotool(&[
        "mousemove",
        "--window",
        &game.window,
        "150",
        "630",
        "click",
        "1",
    ]);
    eventually("a second window", || {
        let windows = game
            .desktop
            .xdotool(&["search", "--onlyvisible", "--name", "logo-tetris"]);
        (windows.lines().count() == 2).then_some(())
    });
    assert_eq!(game.keys(), "");
}

#[test]
#[ignore = "needs a display"]
fn a_file_in_place_of_a_command_opens_however_long_it_is() {
    let desktop = Desktop::new(1024, 768);
    let keys = "ooo!o!p!ppp!ppppp!".repeat(58_000);
    fs::write(
        desktop.file("long.game"),
        format!("# open: caer\npieces O\nkeys 1{keys}"),
    )
    .unwrap();
    let _program = Running::start(&mut desktop.program(&["long.game"]));
    desktop.shows(&desktop.window("logo-tetris"), GLOW);
}

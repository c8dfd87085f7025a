//! Painting, sizes, and PCs with other graphics or none.

use super::{Game, WHITE};
use crate::common::desktop::{BROWN, CYAN, Desktop, GLOW, RED};
use crate::common::{PROGRAM, eventually, program_in, ran, run_in, running::Running};
use std::fs;
use std::process::{Command, Stdio};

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
        game.catch_up();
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
    let examples = std::path::Path::new(PROGRAM).with_file_name("examples");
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
fn the_game_survives_any_size_and_being_minimised() {
    let game = Game::still();
    game.desktop.keys("1");
    // The window manager makes it no smaller than 2 by 2.
    for (width, height) in [(2, 2), (900, 3), (3, 700), (300, 200), (900, 700)] {
        let is_drawn_on = |paper: [u8; 3]| {
            eventually(&format!("{paper:?} at {width} by {height}"), || {
                let pixels = game.desktop.pixels(&game.window);
                (pixels.len() == width * height && pixels[0] == paper).then_some(())
            })
        };
        let size = [width, height].map(|side| side.to_string());
        game.desktop
            .xdotool(&["windowsize", &game.window, &size[0], &size[1]]);
        // The light theme shows that a frame has been drawn at this size.
        game.desktop.keys("F3");
        is_drawn_on(WHITE);
        // The classroom enlarges the window, and gives it back its size.
        game.desktop.keys("F3 F2");
        game.shows(GLOW);
        game.desktop.keys("F2 z");
        is_drawn_on([0; 3]);
    }
    for action in ["windowminimize", "windowactivate"] {
        game.desktop.xdotool(&[action, "--sync", &game.window]);
    }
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
    desktop.shows(&window, RED);
    desktop.keys("1 space space");
    desktop.shows(&window, CYAN);
    eventually("gravity", || {
        fs::read_to_string(desktop.file("played.game"))
            .unwrap()
            .ends_with("..")
            .then_some(())
    });
}

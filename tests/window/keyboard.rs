//! Keys that are typed fast, held down, or pressed on other layouts.

use super::Game;
use crate::common::{eventually, running::Running};
use rustix::process::Signal;

#[test]
#[ignore = "needs a display"]
fn fast_typing_loses_no_key_and_a_kill_leaves_a_whole_recording() {
    let mut game = Game::still();
    let typed = format!("1{}o", "opq".repeat(40));
    game.desktop.xdotool(&["type", "--delay", "1", &typed]);
    game.receives(&typed);
    game.program.signal(Signal::KILL);
    assert_eq!(game.program.exit_code(), None);
    game.ends_with("piece 4,25 5,25 6,25 5,26");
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
fn a_held_space_drops_one_piece_and_a_held_arrow_repeats() {
    let game = Game::still();
    game.desktop.keys("1");
    game.desktop.hold(&game.window, "space");
    game.desktop.keys("space");
    game.desktop.xdotool(&["keydown", "Left"]);
    eventually("repeats", || game.keys().ends_with("ooo").then_some(()));
    assert_eq!(game.keys().trim_end_matches('o'), "1!!");
}

#[test]
#[ignore = "needs a display"]
fn a_spanish_keyboard_works_with_caps_lock_and_dead_keys() {
    let game = Game::start("0.01", |desktop, _| {
        _ = desktop.tool("setxkbmap", &["es"]).unwrap()
    });
    // By key code: 1, Caps Lock, O, P, Q, Caps Lock, the acute accent, O, Ñ, P.
    game.desktop.keys("10 66 32 33 24 66 48 32 47 33");
    game.receives("1OPQo«241»p");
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

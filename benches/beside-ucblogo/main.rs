//! Measures the program and real UCBLogo in one run, from outside, and prints the ratios.
//!
//! `cargo bench -- [LISTING [GAME]]`. `docs/performance.md` gives the method and what it needs.

#[cfg(target_os = "linux")]
#[path = "../../tests/common/mod.rs"]
mod common;
#[cfg(target_os = "linux")]
mod marking;
#[cfg(target_os = "linux")]
mod measures;
#[cfg(target_os = "linux")]
mod observer;

#[cfg(target_os = "linux")]
fn main() {
    let mut paths = std::env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with("--"));
    let [listing, game] = ["logo/tetris.lg", "tests/games/played-3.game"]
        .map(|usual| common::repo(&paths.next().unwrap_or(usual.into())));
    measures::run(&listing, &game);
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("The benchmark reads /proc and drives an X server, so it runs only on Linux.");
}

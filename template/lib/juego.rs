//! The game as a program. It has no window: the installed `logo-tetris` starts it and shows it.

#[allow(dead_code, unused_imports)]
mod backstage;
#[path = "../src/juego/mod.rs"]
pub mod juego;
#[allow(dead_code, unused_imports)]
pub mod turtle;

fn main() {
    backstage::serve::main()
}

//! The game as a program. It has no window: the installed `logo-tetris` starts it and shows it.

#[allow(dead_code, unused_imports, reason = "logo-tetris uses the rest")]
#[path = "lib/backstage/mod.rs"]
mod backstage;
#[path = "src/juego/mod.rs"]
pub mod juego;
#[allow(dead_code, unused_imports, reason = "logo-tetris uses the rest")]
#[path = "lib/turtle/mod.rs"]
pub mod turtle;

fn main() {
    backstage::serve::main()
}

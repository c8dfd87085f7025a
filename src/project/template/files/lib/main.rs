//! What `cargo run` runs. The installed `logo-tetris` then builds the game and shows it.

fn main() -> std::process::ExitCode {
    logo_tetris::run()
}

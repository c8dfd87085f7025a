fn main() -> std::process::ExitCode {
    logo_tetris::run()
}

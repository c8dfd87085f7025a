//! The turtle, for the drawings in `examples/`.

#[allow(dead_code)]
mod backstage {
    pub mod pipe;
}
#[allow(dead_code, unused_imports)]
pub mod turtle;

/// Runs the installed `logo-tetris` on this project, with the arguments of this program.
#[doc(hidden)]
pub fn run() -> std::process::ExitCode {
    backstage::pipe::link::run_on_project(env!("CARGO_MANIFEST_DIR"))
}

//! The benchmark's crate. It stands here, beside `main.rs`, so that both can use `common`.

#[cfg(target_os = "linux")]
mod benchmark;
#[cfg(target_os = "linux")]
pub mod common;

fn main() {
    #[cfg(target_os = "linux")]
    benchmark::run();
    #[cfg(not(target_os = "linux"))]
    eprintln!("The benchmark reads /proc and drives an X server, so it runs only on Linux.");
}

//! The command line itself, `doctor`, and what every command refuses.

mod arguments;
#[cfg(target_os = "linux")]
mod doctor;
mod refusals;

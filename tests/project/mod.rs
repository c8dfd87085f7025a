//! A student's whole road: `new`, edit, run, mark, restore. It needs cargo, and no network.

mod keen;
mod new;
#[cfg(target_os = "linux")]
mod views;

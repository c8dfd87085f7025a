//! Finds Rust's tools on this PC.

use crate::words::message::{Result, message};
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

/// The tool that cargo names while it runs us, or else the one on PATH, or else rustup's.
pub fn find(name: &str) -> Result<PathBuf> {
    let places = [
        env::var_os(name.to_uppercase()).map(PathBuf::from),
        env::var_os("CARGO").map(|cargo| Path::new(&cargo).with_file_name(name)),
        Some(name.into()),
        env::home_dir().map(|home| home.join(".cargo/bin").join(name)),
    ];
    places.into_iter().flatten().find_map(|place| which::which(place).ok()).ok_or_else(|| {
        message!("no se encuentra {name}, que hace falta para compilar el proyecto; instala Rust desde https://rustup.rs", "cannot find {name}, which builds the project; install Rust from https://rustup.rs")
    })
}

/// Runs one to its end.
pub fn run(tool: &mut Command) -> Result<Output> {
    let name = tool.get_program().to_string_lossy().into_owned();
    (tool.stdin(Stdio::null()).output()).map_err(|error| {
        message!("no se puede ejecutar {name}", "cannot run {name}").because(error)
    })
}

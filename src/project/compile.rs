//! Runs the compiler on a student's code, and runs what it has built.

use super::{Project, compiler_errors};
use crate::words::message::{Result, message};
use crate::words::wrap::wrap;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{env, thread};

/// How much is kept of the start of what a program prints, and of its end.
const MOST_KEPT: usize = 32 << 10;

pub struct Ran {
    /// `None` if it ran out of time.
    pub is_ok: Option<bool>,
    /// Its standard output and its standard error, as they came.
    pub words: String,
}

impl Project {
    /// Builds one target, such as `--lib`. Its warnings or its first error go to standard error.
    pub(super) fn cargo_build(&self, target: &[&str]) -> Result<PathBuf> {
        let (mut cargo, folder) = (Command::new(tool("cargo")?), self.folder.join("target"));
        cargo.args(["build", "--quiet", "--offline"]).args(target);
        cargo.arg("--target-dir").arg(&folder);
        cargo
            .current_dir(&self.folder)
            .env_remove("CARGO_BUILD_TARGET");
        let Ran { is_ok, words } = self.compile(cargo)?;
        if is_ok == Some(true) {
            let warning = words
                .split("\n\n")
                .find(|it| it.starts_with("warning: unreachable"));
            let sentence = warning.and_then(compiler_errors::sentence);
            let sentence = sentence.map(|it| wrap("", it.get(self.lang)) + "\n");
            self.show(&(words + &sentence.unwrap_or_default()));
            return Ok(folder.join("debug"));
        }
        let error = compiler_errors::first_error(&words);
        self.show(&format!("{error}\n\n"));
        let advice = compiler_errors::advice(error);
        Err(message!(
            "el proyecto no compila. {advice}",
            "the project does not compile. {advice}",
            advice
        ))
    }

    /// Builds its turtle, and gives the library.
    pub fn library(&self) -> Result<PathBuf> {
        Ok(self.cargo_build(&["--lib"])?.join("liblogo_tetris.rlib"))
    }

    /// Compiles a program that uses its `library`. `args` name files within `folder`.
    pub fn rustc(&self, library: &Path, folder: &Path, args: &[&str]) -> Result<Ran> {
        let mut rustc = Command::new(tool("rustc")?);
        let mut turtle = std::ffi::OsString::from("logo_tetris=");
        turtle.push(library);
        rustc.args([
            "--edition=2024",
            "-Awarnings",
            "-Cstrip=debuginfo",
            "--extern",
        ]);
        rustc.arg(turtle).args(args).current_dir(folder);
        self.compile(rustc)
    }

    fn compile(&self, mut compiler: Command) -> Result<Ran> {
        compiler.args(["--color", "never"]);
        captured(compiler, Duration::MAX)
    }

    /// Runs a student's program to its end, or for so long. Its turtle reports to this program.
    pub fn run(&self, mut program: Command, limit: Duration) -> Result<Ran> {
        program.env("LOGO_TETRIS", env::current_exe()?);
        program.env("RUST_BACKTRACE", "0");
        captured(program, limit)
    }

    /// If this fails there is nowhere left to say so.
    fn show(&self, words: &str) {
        let _ = io::stderr().write_all(words.as_bytes());
    }
}

/// Starts a program with its output and its errors in one pipe, so that they keep their order.
pub fn start(mut command: Command) -> io::Result<(Child, io::PipeReader)> {
    let (output, writer) = io::pipe()?;
    command.stdout(writer.try_clone()?).stderr(writer);
    Ok((command.spawn()?, output))
}

fn captured(mut command: Command, limit: Duration) -> Result<Ran> {
    let name = command.get_program().to_string_lossy().into_owned();
    let failed =
        |error| message!("no se puede ejecutar {name}", "cannot run {name}").because(error);
    command.stdin(Stdio::null());
    let (mut child, mut output) = start(command).map_err(failed)?;
    let (send, printed) = mpsc::channel();
    thread::spawn(move || {
        let (mut kept, mut more) = (Vec::new(), [0; 8192]);
        while let Ok(count @ 1..) = output.read(&mut more) {
            kept.extend(&more[..count]);
            if kept.len() > 2 * MOST_KEPT {
                kept.drain(MOST_KEPT..kept.len() - MOST_KEPT);
            }
        }
        send.send(kept)
    });
    let start = Instant::now();
    let is_ok = loop {
        match child.try_wait().map_err(failed)? {
            Some(status) => break Some(status.success()),
            None if start.elapsed() < limit => thread::sleep(Duration::from_millis(2)),
            None => {
                break child
                    .kill()
                    .and_then(|()| child.wait())
                    .map_err(failed)
                    .map(|_| None)?;
            }
        }
    };
    // A program that it has started may still hold the pipe.
    let bytes = printed
        .recv_timeout(Duration::from_secs(5))
        .unwrap_or_default();
    let words = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
    Ok(Ran { is_ok, words })
}

/// The tool that cargo names while it runs us, or else the one on PATH, or else rustup's.
fn tool(name: &str) -> Result<PathBuf> {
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

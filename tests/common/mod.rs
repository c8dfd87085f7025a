//! What the tests and the benchmark share.

#[cfg(all(target_os = "linux", feature = "window"))]
pub mod desktop;
pub mod project;
#[cfg(unix)]
pub mod pty;
pub mod running;
pub mod solutions;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_logo-tetris");
/// Our edition of the LOGO.
pub const EDITION: &str = include_str!("../../logo/tetris.lg");

/// A path inside the repository.
pub fn repo(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The program, with no display and no language set, run in `folder`.
pub fn program_in(folder: &Path) -> Command {
    let mut command = Command::new(PROGRAM);
    command.current_dir(folder).env("LANG", "C.UTF-8");
    for name in [
        "DISPLAY",
        "WAYLAND_DISPLAY",
        "LC_ALL",
        "LC_MESSAGES",
        "LANGUAGE",
        "RUST_BACKTRACE",
    ] {
        command.env_remove(name);
    }
    // These systems take their language from the desktop, and not from LANG.
    #[cfg(any(windows, target_os = "macos"))]
    command.env("LC_ALL", "C");
    command
}

/// How a run ended.
#[derive(Debug, PartialEq)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

pub fn ran(command: &mut Command) -> Ran {
    let output = command.output().expect("the program starts");
    let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
    Ran {
        code: output.status.code(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// Runs the program to its end in `folder`.
pub fn run_in(folder: &Path, args: &[&str]) -> Ran {
    ran(program_in(folder).args(args))
}

/// Runs the program as on a PC that has no walls. On Linux, its thread loses Landlock first.
pub fn without_walls(run: impl FnOnce() -> Ran + Send) -> Ran {
    let run = || {
        #[cfg(target_os = "linux")]
        {
            use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
            let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
            let (missing, processor) = (
                libc::ENOSYS as u32,
                std::env::consts::ARCH.try_into().unwrap(),
            );
            let filter = SeccompFilter::new(
                calls,
                SeccompAction::Allow,
                SeccompAction::Errno(missing),
                processor,
            );
            seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
        }
        run()
    };
    std::thread::scope(|scope| scope.spawn(run).join().unwrap())
}

/// A scratch folder that holds these files.
pub fn folder_with_bytes(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

/// The same for files of text.
pub fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let files = files.iter().map(|(name, text)| (*name, text.as_bytes()));
    folder_with_bytes(&Vec::from_iter(files))
}

/// The text with its first `old` replaced. There must be one.
pub fn changed(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "there is no `{old}` to change");
    text.replacen(old, new, 1)
}

/// The text in UTF-16, with each unit's bytes in this order.
pub fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

/// The files of a folder that have this extension, in order. There must be some.
pub fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = folder.read_dir().expect("the folder exists");
    let mut files: Vec<_> = entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|found| found == extension))
        .collect();
    assert!(!files.is_empty(), "no .{extension} files in {folder:?}");
    files.sort();
    files
}

/// The text of an `.xz` file.
pub fn unpacked(path: &Path) -> String {
    let mut bytes = Vec::new();
    lzma_rs::xz_decompress(&mut &fs::read(path).unwrap()[..], &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// Asks until there is an answer. The limit only turns a hang into a failure.
pub fn eventually<T>(what: &str, mut ask: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(answer) = ask() {
            return answer;
        }
        assert!(
            start.elapsed() < Duration::from_secs(40),
            "gave up waiting for {what}"
        );
        std::thread::sleep(Duration::from_millis(50));
    }
}

//! A student's project, as `logo-tetris new` writes it, in a folder with spaces and accents.

use super::{PROGRAM, Ran, program_in, ran, run_in};
use std::path::{Path, PathBuf};
use std::{fs, process::Command};

pub struct Project {
    pub folder: PathBuf,
    _parent: tempfile::TempDir,
}

impl Project {
    pub fn new(lang: &str) -> Self {
        let (parent, name) = (tempfile::tempdir().unwrap(), "El Tetris de Begoña");
        let made = run_in(parent.path(), &["new", name, "--lang", lang]);
        assert_eq!(made.code, Some(0), "{}", made.err);
        Self {
            folder: parent.path().join(name),
            _parent: parent,
        }
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.file(name)).expect(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.file(name).parent().unwrap()).unwrap();
        fs::write(self.file(name), text).unwrap();
    }

    /// Changes every `old` in a file of `src/juego/`. There must be some.
    pub fn edit(&self, file: &str, old: &str, new: &str) {
        let name = format!("src/juego/{file}");
        let text = self.read(&name);
        assert!(text.contains(old), "{file} has no `{old}`");
        self.write(&name, &text.replace(old, new));
    }

    /// Any program, run in the project, with no display, no language and no `LOGO_TETRIS`.
    pub fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        for (name, value) in program_in(&self.folder).get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command.current_dir(&self.folder).env_remove("LOGO_TETRIS");
        command
    }

    /// Cargo, offline. It finds our program even where another is installed.
    pub fn cargo(&self, args: &[&str]) -> Command {
        let mut cargo = self.command(env!("CARGO").as_ref());
        cargo.args(["--offline", "--quiet"]).args(args);
        cargo.env("CARGO_TARGET_DIR", self.file("target"));
        cargo.env("CARGO_TERM_COLOR", "never");
        cargo.env("LOGO_TETRIS", PROGRAM);
        cargo
    }

    /// `cargo run -- ARGS`.
    pub fn run(&self, args: &[&str]) -> Ran {
        ran(self.cargo(&["run", "--"]).args(args))
    }
}

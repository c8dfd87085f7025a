//! A package with no dependencies, whose library is a copy of the turtle, as in a student's project.

use crate::common::{PROGRAM, Ran, program_in, ran, repo};
use resvg::tiny_skia::Pixmap;
use std::path::{Path, PathBuf};
use std::{fs, process::Command};

pub struct Project(tempfile::TempDir);

impl Project {
    /// Builds an example for each name and body. The body begins on line 3 of its file.
    pub fn with(examples: &[(&str, &str)]) -> Self {
        let project = Self(tempfile::TempDir::with_prefix("mi año ").unwrap());
        let write = |name: &str, text: &str| {
            fs::create_dir_all(project.file(name).parent().unwrap()).unwrap();
            fs::write(project.file(name), text).unwrap()
        };
        for file in crate::common::files(&repo("src/turtle"), "rs") {
            let name = file.file_name().unwrap().to_str().unwrap();
            if name != "nannou.rs" && name != "tests.rs" {
                write(
                    &format!("src/turtle/{name}"),
                    &fs::read_to_string(&file).unwrap(),
                );
            }
        }
        write(
            "src/turtle/home.rs",
            &format!("pub const HOME: Option<&str> = Some({PROGRAM:?});"),
        );
        write("src/lib.rs", "#![allow(warnings)]\npub mod turtle;");
        write(
            "Cargo.toml",
            "[package]\nname = 'mio'\nedition = '2024'\n[workspace]",
        );
        for (name, body) in examples {
            let start =
                "#![allow(warnings)] use mio::turtle::*;\nfn main() { let mut t = Turtle::new();";
            write(
                &format!("examples/{name}.rs"),
                &format!("{start}\n{body}\n}}"),
            );
        }
        let built = ran(&mut project.cargo(&["build", "--examples"]));
        assert_eq!(built.code, Some(0), "{}", built.err);
        project
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        for (name, value) in program_in(self.0.path()).get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command.current_dir(&self.0).env_remove("LOGO_TETRIS");
        command
    }

    pub fn cargo(&self, args: &[&str]) -> Command {
        let mut cargo = self.command(env!("CARGO").as_ref());
        cargo.args(["--offline", "--quiet"]).args(args);
        cargo.env("CARGO_TARGET_DIR", self.file("target"));
        cargo.env("LOGO_TETRIS", PROGRAM);
        cargo
    }

    /// A built example. It can find our program only where the project says that it was.
    pub fn example(&self, name: &str, args: &[&str]) -> Command {
        let mut example = self.command(&self.file("target/debug/examples").join(name));
        example.args(args).env("PATH", "");
        example
    }

    pub fn run(&self, name: &str, args: &[&str]) -> Ran {
        ran(&mut self.example(name, args))
    }

    /// A saved picture, with two pixels to a step.
    pub fn picture(&self, name: &str) -> Picture {
        let bytes = fs::read(self.file(name)).unwrap();
        let pixmap = if name.ends_with(".png") {
            Pixmap::decode_png(&bytes).unwrap()
        } else {
            let tree = resvg::usvg::Tree::from_data(&bytes, &Default::default()).unwrap();
            let size = tree.size().to_int_size();
            let mut pixmap = Pixmap::new(2 * size.width(), 2 * size.height()).unwrap();
            let double = resvg::tiny_skia::Transform::from_scale(2.0, 2.0);
            resvg::render(&tree, double, &mut pixmap.as_mut());
            pixmap
        };
        let pixels = pixmap.pixels().iter();
        let pixels = pixels.map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]);
        Picture::new(pixels.collect(), pixmap.width() as usize, 2)
    }
}

/// A picture of a drawing that has a magenta dot at (0, 0).
pub struct Picture {
    pixels: Vec<[u8; 3]>,
    width: usize,
    scale: i32,
    origin: (i32, i32),
}

impl Picture {
    pub fn new(pixels: Vec<[u8; 3]>, width: usize, scale: i32) -> Self {
        let dot = (0..pixels.len()).filter(|&at| pixels[at] == [255, 0, 255]);
        let dot: Vec<_> = dot.collect();
        let middle = |part: &dyn Fn(&usize) -> usize| {
            (dot.iter().map(part).sum::<usize>() / dot.len().max(1)) as i32
        };
        let origin = (middle(&|at| at % width), middle(&|at| at / width));
        Self {
            pixels,
            width,
            scale,
            origin,
        }
    }

    /// The colour at a place on the turtle's screen.
    pub fn at(&self, x: i32, y: i32) -> Option<[u8; 3]> {
        let column = usize::try_from(self.origin.0 + x * self.scale).ok();
        let row = usize::try_from(self.origin.1 - y * self.scale).ok()?;
        let column = column.filter(|&column| column < self.width)?;
        self.pixels.get(row * self.width + column).copied()
    }
}

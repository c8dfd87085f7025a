//! A student's project with some drawings in it.

use crate::common::{Ran, project::Project, ran};
use resvg::tiny_skia::Pixmap;
use std::{fs, ops::Deref, process::Command};

pub struct Examples(Project);

impl Deref for Examples {
    type Target = Project;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl Examples {
    /// Builds an example for each name and body. The body begins on line 3 of its file.
    pub fn with(examples: &[(&str, &str)]) -> Self {
        let project = Self(Project::new("en"));
        let mut build = project.cargo(&["build"]);
        for (name, body) in examples {
            let start = "#![allow(warnings)] use logo_tetris::turtle::*;\nfn main() { let mut t = Turtle::new();";
            project.write(
                &format!("examples/{name}.rs"),
                &format!("{start}\n{body}\n}}"),
            );
            build.args(["--example", name]);
        }
        let built = ran(&mut build);
        assert_eq!(built.code, Some(0), "{}", built.err);
        project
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

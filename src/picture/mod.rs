//! Pictures of a game, made with no display, GPU or system font.
//!
//! Start at [`film`], which plays a game file and shows its moments. A moment becomes a
//! [`Drawing`], and [`svg`], [`raster`] and [`animation`] turn drawings into files. [`well`] is the
//! numbered well as shapes: [`overlay`] adds those to a drawing, and the classroom and the book
//! paint them too.

mod animation;
mod drawing;
pub mod film;
mod font;
mod overlay;
mod raster;
pub mod svg;
pub mod well;

pub use drawing::{Drawing, Style};
pub use overlay::Overlay;

use crate::play::Port;
use crate::play::game_file::GameFile;
use crate::turtle::{Bounds, Canvas, Inks};
use crate::words::message::{Result, message};
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Svg,
    Png,
    Gif,
}

impl Format {
    /// The format that a file's name asks for.
    pub fn of(path: &Path) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        Ok(match extension.to_str() {
            Some("svg") => Self::Svg,
            Some("png") => Self::Png,
            Some("gif") => Self::Gif,
            _ => return Err(message!("el nombre debe acabar en .svg o .png para el último momento, o en .gif para toda la partida", "the name must end in .svg or .png for the last moment, or .gif for the whole game").about(path.display())),
        })
    }
}

/// The bytes of a picture file, with `scale` pixels to a turtle step. A still picture shows
/// `still`, or else the last moment. An animation tells `progress` how many moments are
/// done, and how many there are.
pub fn render(
    port: &Port,
    game: &GameFile,
    still: Option<Drawing>,
    format: Format,
    style: Style,
    scale: u8,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Vec<u8>> {
    let still = || still.unwrap_or_else(|| last_moment(port, game, style));
    match format {
        Format::Svg => Ok(svg::document(&still(), scale, "u").into_bytes()),
        Format::Png => raster::png(&still(), scale),
        Format::Gif => animation::gif(port, game, style, scale, progress),
    }
}

/// The bytes of a picture of all that a turtle has drawn on its own: a PNG, or else an SVG.
pub fn of_canvas(canvas: &Canvas, is_png: bool) -> Result<Vec<u8>> {
    let bounds = canvas.extent().unwrap_or(Bounds::SCREEN).widened(20.0);
    let drawing = Drawing::of_canvas(canvas, Inks::LOGO, bounds);
    let (width, height) = drawing::size(bounds);
    match (is_png, width.max(height)) {
        (false, _) => Ok(svg::document(&drawing, 1, "u").into_bytes()),
        (true, ..=2000) => raster::png(&drawing, 2),
        (true, ..=6000) => raster::png(&drawing, 1),
        (true, steps) => Err(message!(
            "el dibujo mide {steps} pasos, y en un PNG caben 6000; guárdalo como .svg",
            "the drawing measures {steps} steps, and a PNG holds 6000; save it as .svg"
        )),
    }
}

/// How the game looks when its keys run out.
pub fn last_moment(port: &Port, game: &GameFile, style: Style) -> Drawing {
    film::last(port, game, style.lang, |shot| Drawing::of(shot, style))
}

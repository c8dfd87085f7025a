//! Paints a drawing, or a part of one, as pixels.

use super::drawing::{Drawing, Rgb, size};
use super::font::{EM, Font};
use crate::turtle::{Bounds, Layer, Point};
use crate::words::message::{Message, Result, message};
use tiny_skia::{FillRule, IntRect, Paint, PathBuilder, Pixmap, Transform};

pub const TOO_LARGE: Message =
    Message::new("la imagen es demasiado grande", "the picture is too large");

pub fn unencodable(cause: impl std::fmt::Display) -> Message {
    message!(
        "no se puede codificar la imagen: «{cause}»",
        "cannot encode the picture: {cause}"
    )
}

pub fn png(drawing: &Drawing, scale: u8) -> Result<Vec<u8>> {
    let mut painter = Rasterizer::new(scale);
    let whole = painter.whole(drawing)?;
    painter
        .paint(drawing, whole)?
        .encode_png()
        .map_err(unencodable)
}

pub struct Rasterizer {
    scale: u8,
    font: Font,
}

impl Rasterizer {
    pub fn new(scale: u8) -> Self {
        let font = Font::default();
        Self { scale, font }
    }

    /// All the pixels of a drawing.
    pub fn whole(&self, drawing: &Drawing) -> Result<IntRect> {
        let ((width, height), scale) = (size(drawing.bounds), u32::from(self.scale));
        IntRect::from_xywh(0, 0, width * scale, height * scale)
            .ok_or(message!("la imagen está vacía", "the picture is empty"))
    }

    /// The pixels that a rectangle of the turtle's screen touches.
    pub fn pixels(&self, drawing: &Drawing, part: Bounds) -> Option<IntRect> {
        let (corner, scale) = (drawing.corner(), f32::from(self.scale));
        IntRect::from_ltrb(
            ((part.left - corner.x) * scale).floor() as i32,
            ((corner.y - part.top) * scale).floor() as i32,
            ((part.right - corner.x) * scale).ceil() as i32,
            ((corner.y - part.bottom) * scale).ceil() as i32,
        )
    }

    /// Paints these pixels of a drawing. Letters are smoothed, and strokes are not.
    pub fn paint(&mut self, drawing: &Drawing, area: IntRect) -> Result<Pixmap> {
        let mut pixmap = Pixmap::new(area.width(), area.height()).ok_or(TOO_LARGE)?;
        pixmap.fill(color(drawing.background));
        let (corner, scale) = (drawing.corner(), f32::from(self.scale));
        let pixel = |at: Point| {
            let (x, y) = ((at.x - corner.x) * scale, (corner.y - at.y) * scale);
            (x - area.x() as f32, y - area.y() as f32)
        };
        let (left, top) = (
            corner.x + area.x() as f32 / scale,
            corner.y - area.y() as f32 / scale,
        );
        let (right, bottom) = (
            left + area.width() as f32 / scale,
            top - area.height() as f32 / scale,
        );
        let shows = |mark: Bounds| {
            mark.meets(Bounds {
                left,
                right,
                bottom,
                top,
            })
        };
        let mut fill = |rings: &mut dyn Iterator<Item = &[Point]>, rgb| {
            let mut path = PathBuilder::new();
            for (corner, &at) in rings.flat_map(|ring| ring.iter().enumerate()) {
                match (corner, pixel(at)) {
                    (0, (x, y)) => path.move_to(x, y),
                    (_, (x, y)) => path.line_to(x, y),
                }
            }
            if let Some(path) = path.finish() {
                let (paint, place) = (paint(rgb, false), Transform::identity());
                pixmap.fill_path(&path, &paint, FillRule::EvenOdd, place, None);
            }
        };
        for (strokes, shape) in Layer::among(&drawing.layers, &drawing.strokes) {
            for line in strokes.iter().filter(|line| shows(line.extent())) {
                let rgb = drawing.inks.of(line.paint());
                fill(&mut [&line.corners()[..]].into_iter(), rgb);
            }
            if let Some(shape) = shape {
                let rgb = drawing.inks.of(shape.paint);
                fill(&mut shape.rings.iter().map(Vec::as_slice), rgb);
            }
        }
        for text in drawing.texts.iter().filter(|text| shows(text.extent())) {
            let (paint, zoom) = (paint(text.rgb, true), text.size * scale / EM);
            for (letter, at) in text.letters() {
                if let Some(outline) = self.font.outline(letter) {
                    let (x, y) = pixel(at);
                    let place = Transform::from_row(zoom, 0.0, 0.0, zoom, x, y);
                    pixmap.fill_path(outline, &paint, FillRule::Winding, place, None);
                }
            }
        }
        Ok(pixmap)
    }
}

fn paint(rgb: Rgb, anti_alias: bool) -> Paint<'static> {
    let mut paint = Paint {
        anti_alias,
        ..Paint::default()
    };
    paint.set_color(color(rgb));
    paint
}

fn color([red, green, blue]: Rgb) -> tiny_skia::Color {
    tiny_skia::Color::from_rgba8(red, green, blue, u8::MAX)
}

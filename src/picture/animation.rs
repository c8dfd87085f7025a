//! Writes a whole game as a GIF. Each frame holds only the pixels that changed.

use super::drawing::{Drawing, Rgb, Style, Text, size};
use super::film;
use super::film::Shot;
use super::raster::{Rasterizer, TOO_LARGE, unencodable};
use crate::play::game_file::{GameFile, Move};
use crate::play::{Port, changed_part};
use crate::turtle::{Bounds, Color, Layer, Stroke};
use crate::words::message::{Result, message};
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use std::collections::BTreeMap;
use std::time::Duration;
use tiny_skia::IntRect;

/// A longer game skips moments evenly, which bounds the file and the memory that holds it.
const MOST_FRAMES: usize = 5000;
/// How long the last frame stays before the game starts again.
const HOLD: Duration = Duration::from_secs(5);
/// The palette's entry for a pixel that is left as it was.
const UNCHANGED: u8 = 0;

/// The longest game that is made into a GIF, in keys. A drop counts as the rows that it may fall.
const MOST_KEYS: usize = 100_000;
const DROP: usize = 25;

/// `progress` is told how many moments are done, and how many there are.
pub fn gif(
    port: &Port,
    game: &GameFile,
    style: Style,
    scale: u8,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Vec<u8>> {
    let keys: usize = game
        .keys
        .iter()
        .map(|&key| if key == Move::Drop { DROP } else { 1 })
        .sum();
    if keys > MOST_KEYS {
        return Err(message!(
            "la partida es demasiado larga para un GIF: tiene {keys} teclas, contando cada `!` como {DROP}, y el límite es {MOST_KEYS}; acórtala, o dibuja su final en un .png",
            "the game is too long for a GIF: it has {keys} keys, counting each `!` as {DROP}, and the limit is {MOST_KEYS}; shorten it, or draw its end as a .png"
        ));
    }
    // A rehearsal finds what the file's header needs.
    let (mut moments, mut steps, mut palette) = (0_usize, (0, 0), Swatches::default());
    film::play(port, game, style.lang, &mut |shot, _| {
        let (width, height) = size(style.bounds(shot));
        steps = (steps.0.max(width), steps.1.max(height));
        if moments == 0 {
            palette = Swatches::of(shot, style);
        }
        moments += 1;
    });
    let (all, stride) = (moments, moments.div_ceil(MOST_FRAMES));
    let mut reel = Reel::new(steps, scale, palette)?;
    let mut result = Ok(());
    film::play(port, game, style.lang, &mut |shot, cause| {
        moments -= 1;
        progress(all - moments, all);
        if moments % stride == 0 && result.is_ok() {
            let mut drawing = Drawing::of(shot, style);
            drawing.bounds = widened(drawing.bounds, steps);
            result = reel.add(drawing, if moments == 0 { HOLD } else { cause.pause() });
        }
    });
    result.and_then(|()| reel.finish())
}

/// Bounds of this size around the same centre.
fn widened(bounds: Bounds, (width, height): (u32, u32)) -> Bounds {
    let (width, height) = (width as f32, height as f32);
    let left = ((bounds.left + bounds.right - width) / 2.0).round();
    let top = ((bounds.bottom + bounds.top + height) / 2.0).round();
    Bounds {
        left,
        right: left + width,
        bottom: top - height,
        top,
    }
}

/// A GIF in the making.
struct Reel {
    encoder: Encoder<Vec<u8>>,
    painter: Rasterizer,
    palette: Swatches,
    /// The latest drawing, and the palette entry of each of its pixels.
    shown: Option<Drawing>,
    screen: Vec<Vec<u8>>,
    /// The latest frame. It waits, because a moment that looks the same only lengthens it.
    waiting: Option<Frame<'static>>,
}

impl Reel {
    fn new((width, height): (u32, u32), scale: u8, palette: Swatches) -> Result<Self> {
        let pixels = |steps| u16::try_from(steps * u32::from(scale)).or(Err(TOO_LARGE));
        let (width, height) = (pixels(width)?, pixels(height)?);
        let mut encoder = Encoder::new(Vec::new(), width, height, palette.colors.as_flattened())
            .map_err(unencodable)?;
        encoder.set_repeat(Repeat::Infinite).map_err(unencodable)?;
        Ok(Self {
            encoder,
            painter: Rasterizer::new(scale),
            palette,
            shown: None,
            screen: vec![vec![UNCHANGED; width.into()]; height.into()],
            waiting: None,
        })
    }

    fn add(&mut self, drawing: Drawing, pause: Duration) -> Result<()> {
        let whole = self.painter.whole(&drawing)?;
        let areas = match &self.shown {
            Some(shown) if shown.bounds == drawing.bounds => differences(shown, &drawing)
                .filter_map(|part| self.painter.pixels(&drawing, part)?.intersect(&whole))
                .collect(),
            _ => vec![whole],
        };
        if let Some(frame) = self.frame(&drawing, &areas)?
            && let Some(earlier) = self.waiting.replace(frame)
        {
            self.encoder.write_frame(&earlier).map_err(unencodable)?;
        }
        if let Some(frame) = &mut self.waiting {
            // Browsers slow down a frame that asks for less than two hundredths.
            let hundredths = (pause.as_millis() / 10).clamp(2, u16::MAX.into()) as u16;
            frame.delay = frame.delay.saturating_add(hundredths);
        }
        self.shown = Some(drawing);
        Ok(())
    }

    /// Repaints some areas. There is no frame if they look as they did.
    fn frame(&mut self, drawing: &Drawing, areas: &[IntRect]) -> Result<Option<Frame<'static>>> {
        let Some(area) = around(areas) else {
            return Ok(None);
        };
        let mut buffer = vec![UNCHANGED; (area.width() * area.height()) as usize];
        let mut changed = false;
        for part in areas {
            let pixmap = self.painter.paint(drawing, *part)?;
            let rows = pixmap.data().as_chunks().0.chunks(part.width() as usize);
            for (row, y) in rows.zip(part.y()..) {
                let shown = &mut self.screen[y as usize][part.x() as usize..];
                let start = (y - area.y()) * area.width() as i32 + part.x() - area.x();
                for (x, pixel) in row.iter().enumerate() {
                    let entry = self.palette.entry(*pixel);
                    if entry != shown[x] {
                        (shown[x], buffer[start as usize + x]) = (entry, entry);
                        changed = true;
                    }
                }
            }
        }
        Ok(changed.then(|| Frame {
            left: area.x() as u16,
            top: area.y() as u16,
            width: area.width() as u16,
            height: area.height() as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: buffer.into(),
            ..Frame::default()
        }))
    }

    fn finish(mut self) -> Result<Vec<u8>> {
        if let Some(frame) = &self.waiting {
            self.encoder.write_frame(frame).map_err(unencodable)?;
        }
        self.encoder.into_inner().map_err(unencodable)
    }
}

/// The rectangles outside which two drawings are the same: one for lines and one for texts, since
/// a piece and the score are far apart.
fn differences(old: &Drawing, new: &Drawing) -> impl Iterator<Item = Bounds> {
    let strokes = changed_part(&old.strokes, &new.strokes, Stroke::extent);
    let background = (old.background != new.background).then_some(new.bounds);
    strokes
        .into_iter()
        .chain(background)
        .chain(changed_part(&old.layers, &new.layers, Layer::extent))
        .chain(changed_part(&old.texts, &new.texts, Text::extent))
}

fn around(areas: &[IntRect]) -> Option<IntRect> {
    IntRect::from_ltrb(
        areas.iter().map(IntRect::left).min()?,
        areas.iter().map(IntRect::top).min()?,
        areas.iter().map(IntRect::right).max()?,
        areas.iter().map(IntRect::bottom).max()?,
    )
}

/// The game's inks, and shades between each and the background for the edges of letters.
#[derive(Default)]
struct Swatches {
    colors: Vec<Rgb>,
    nearest: BTreeMap<u32, u8>,
    /// Most pixels are like the one before.
    latest: (u32, u8),
}

impl Swatches {
    const SHADES: i32 = 8;

    fn of(shot: &Shot, style: Style) -> Self {
        let ink = |color| shot.screen.inks(style.theme).rgb(color);
        let background = ink(Color::Black);
        // The first entry is `UNCHANGED`.
        let mut colors = vec![background, background];
        for rgb in (1..16).filter_map(Color::from_number).map(ink) {
            colors.extend((1..=Self::SHADES).map(|shade| {
                std::array::from_fn(|n| {
                    let (from, to) = (i32::from(background[n]), i32::from(rgb[n]));
                    (from + (to - from) * shade / Self::SHADES) as u8
                })
            }));
        }
        Self {
            colors,
            ..Self::default()
        }
    }

    fn entry(&mut self, rgba: [u8; 4]) -> u8 {
        let key = u32::from_ne_bytes(rgba);
        if key != self.latest.0 {
            let distance = |entry: &usize| -> u32 {
                let channels = self.colors[*entry].into_iter().zip(rgba);
                channels.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
            };
            let search = || (1..self.colors.len()).min_by_key(distance).unwrap_or(1) as u8;
            self.latest = (key, *self.nearest.entry(key).or_insert_with(search));
        }
        self.latest.1
    }
}

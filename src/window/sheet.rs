//! A texture that keeps what nannou has painted on it, as paper does.
//!
//! Only the part that has changed is painted again. Without a graphics card, painting the whole
//! well for each fall would take most of the window's time.

use super::camera::Camera;
use crate::play::changed_part;
use crate::turtle::nannou::Brush;
use crate::turtle::{Bounds, Canvas, Inks, Label, Layer, Paint, Pose, Stroke};
use egui::Rect;
use nannou::draw::{Draw, Renderer, RendererBuilder};
use nannou::geom::{self, vec2};
use nannou::wgpu;

/// What a sheet is to show.
pub struct Marks {
    pub strokes: Vec<Stroke>,
    pub layers: Vec<Layer>,
    pub labels: Vec<Label>,
    pub background: Paint,
    pub inks: Inks,
    pub turtle: Option<Pose>,
}

impl Marks {
    pub fn of(canvas: &Canvas, inks: Inks) -> Self {
        Self {
            strokes: canvas.strokes(),
            labels: canvas.labels().to_vec(),
            layers: canvas.layers(),
            background: canvas.background(),
            inks,
            turtle: None,
        }
    }
}

pub struct Sheet {
    texture: wgpu::Texture,
    renderer: Renderer,
    shown: Option<(Camera, Marks)>,
}

impl Sheet {
    /// The pixels for a camera's area. They are even, so that nannou's middle falls between two.
    pub fn size_for(camera: Camera, device: &wgpu::Device) -> [u32; 2] {
        let (size, most) = (
            camera.pixels().size(),
            device.limits().max_texture_dimension_2d,
        );
        [size.x, size.y].map(|side| (side as u32).next_multiple_of(2).clamp(2, most))
    }

    pub fn new(device: &wgpu::Device, size: [u32; 2]) -> Self {
        let texture = wgpu::TextureBuilder::new()
            .size(size)
            .format(wgpu::TextureFormat::Rgba8UnormSrgb)
            .usage(wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING)
            .build(device);
        let renderer = RendererBuilder::new()
            .depth_format(wgpu::TextureFormat::Depth16Unorm)
            .build_from_texture_descriptor(device, texture.descriptor());
        Self {
            texture,
            renderer,
            shown: None,
        }
    }

    pub fn size(&self) -> [u32; 2] {
        self.texture.size()
    }

    pub fn view(&self) -> wgpu::TextureView {
        self.texture.view().build()
    }

    fn whole(&self) -> Rect {
        let [width, height] = self.size();
        Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(width as f32, height as f32))
    }

    /// The sheet's pixels, from its top left, that hold a part of the turtle's screen.
    fn pixels_of(&self, camera: Camera, part: Bounds) -> Rect {
        let part = camera
            .pixels_of(part)
            .translate(-camera.pixels().min.to_vec2());
        Rect::from_min_max(part.min.floor(), part.max.ceil())
            .expand(2.0)
            .intersect(self.whole())
    }

    pub fn update(
        &mut self,
        device: &wgpu::Device,
        encoder: &mut wgpu::CommandEncoder,
        camera: Camera,
        marks: Marks,
    ) {
        let look = |marks: &Marks| (marks.inks, marks.background, marks.turtle);
        let shown = self.shown.as_ref();
        let old = shown.filter(|(before, old)| (*before, look(old)) == (camera, look(&marks)));
        let draw = Draw::new();
        let is_changed = match old {
            Some((_, old)) => self.mend(&draw, camera, old, &marks),
            None => {
                self.repaint(&draw, self.whole(), camera, &marks);
                true
            }
        };
        if is_changed {
            self.renderer
                .render_to_texture(device, encoder, &draw, &self.texture);
        }
        self.shown = Some((camera, marks));
    }

    /// Paints what differs from the old marks, and returns whether anything does.
    fn mend(&self, draw: &Draw, camera: Camera, old: &Marks, marks: &Marks) -> bool {
        // A piece and the score are far apart, so each is a part of its own.
        let mut strokes = changed_part(&old.strokes, &marks.strokes, Stroke::extent);
        let labels = changed_part(&old.labels, &marks.labels, Label::extent);
        let layers = changed_part(&old.layers, &marks.layers, Layer::extent);
        // A drawing that only grows is not wiped, however much lies under its new strokes.
        let is_clear = |part| !marks.labels.iter().any(|label| label.extent().meets(part));
        let added = marks.strokes.strip_prefix(&old.strokes[..]);
        let added = added.filter(|_| layers.is_none() && strokes.is_some_and(is_clear));
        if let Some(added) = added {
            let brush = Brush {
                draw: &self.placed(draw, camera),
                zoom: camera.zoom(),
                inks: marks.inks,
            };
            added.iter().for_each(|&stroke| brush.stroke(stroke));
            strokes = None;
        }
        let parts = [strokes, labels, layers].into_iter().flatten();
        let parts = parts.map(|part| self.pixels_of(camera, part));
        let parts: Vec<_> = parts.filter(Rect::is_positive).collect();
        for &part in &parts {
            self.repaint(draw, part, camera, marks);
        }
        added.is_some() || !parts.is_empty()
    }

    /// The same `Draw`, measuring from the turtle's (0, 0).
    fn placed(&self, draw: &Draw, camera: Camera) -> Draw {
        let origin = camera.origin() - camera.pixels().min.to_vec2() - self.whole().center();
        draw.translate(vec2(origin.x, -origin.y).extend(0.0))
    }

    /// Wipes some pixels, and paints again the marks that touch them.
    fn repaint(&self, draw: &Draw, part: Rect, camera: Camera, marks: &Marks) {
        let middle = self.whole().center();
        // Unlike all else in nannou 0.19, the y of a scissor grows downwards.
        let centre = part.center() - middle;
        let scissor = geom::Rect::from_x_y_w_h(centre.x, centre.y, part.width(), part.height());
        let clipped = if part == self.whole() {
            draw.clone()
        } else {
            draw.scissor(scissor)
        };
        let brush = Brush {
            draw: &self.placed(&clipped, camera),
            zoom: camera.zoom(),
            inks: marks.inks,
        };
        let paper = brush.ink(marks.background);
        if part == self.whole() {
            draw.background().color(paper);
        }
        // Also when all is wiped: a `Draw` with no shape makes nannou forget its pipeline.
        let wiped = if part == self.whole() {
            vec2(1.0, 1.0)
        } else {
            scissor.wh() + 4.0
        };
        clipped
            .rect()
            .x_y(centre.x, -centre.y)
            .wh(wiped)
            .color(paper);
        let touches = |mark: Bounds| self.pixels_of(camera, mark).intersects(part);
        for (strokes, shape) in Layer::among(&marks.layers, &marks.strokes) {
            for &stroke in strokes.iter().filter(|stroke| touches(stroke.extent())) {
                brush.stroke(stroke);
            }
            if let Some(shape) = shape.filter(|shape| touches(shape.extent())) {
                brush.shape(shape);
            }
        }
        for label in marks.labels.iter().filter(|label| touches(label.extent())) {
            brush.label(label);
        }
        if let Some(pose) = marks.turtle {
            brush.turtle(pose, 20.0 * camera.pixels_per_point());
        }
    }

    /// The parts that have ink, each as its place in the window and its share of the texture.
    /// Copying the rest would only cost time.
    pub fn inked_parts(&self) -> Vec<(Rect, Rect)> {
        let Some((camera, marks)) = &self.shown else {
            return Vec::new();
        };
        let strokes = marks.strokes.iter().map(Stroke::extent);
        let layers = marks.layers.iter().map(Layer::extent);
        let strokes = strokes.chain(layers).reduce(Bounds::and);
        let parts = strokes
            .into_iter()
            .chain(marks.labels.iter().map(Label::extent));
        let mut parts: Vec<Rect> = parts.map(|part| self.pixels_of(*camera, part)).collect();
        if marks.turtle.is_some() || marks.background != Paint::default() {
            parts = vec![self.whole()];
        }
        let share = |at: egui::Pos2| (at.to_vec2() / self.whole().size()).to_pos2();
        let both = |part: Rect| {
            let place = camera.points(part.translate(camera.pixels().min.to_vec2()));
            (place, Rect::from_min_max(share(part.min), share(part.max)))
        };
        parts
            .into_iter()
            .filter(Rect::is_positive)
            .map(both)
            .collect()
    }
}

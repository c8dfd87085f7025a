//! Puts a frame together, straight on the window's surface: nannou's sheets, and egui's panels.
//!
//! nannou's usual frame goes through a multisampled 16-bit texture first. That costs several times
//! as much without a graphics card, and old Intel graphics cannot do it.

use super::camera::Camera;
use super::sheet::{Marks, Sheet};
use egui_wgpu::renderer::ScreenDescriptor;
use nannou::frame::RawFrame;
use nannou::wgpu;
use nannou::window::Window;
use std::collections::HashMap;

pub struct Gpu {
    egui: egui_wgpu::Renderer,
    /// Each by its name, with the name that egui knows its texture by.
    sheets: HashMap<&'static str, (Sheet, egui::TextureId)>,
}

impl Gpu {
    pub fn new(window: &Window) -> Self {
        let format = window.surface_configuration().format;
        Self {
            egui: egui_wgpu::Renderer::new(window.device(), format, None, 1),
            sheets: HashMap::new(),
        }
    }

    pub fn easel<'a>(&'a mut self, window: &'a Window, frame: &'a RawFrame<'a>) -> Easel<'a> {
        Easel {
            gpu: self,
            window,
            frame,
        }
    }
}

/// One frame in the making.
pub struct Easel<'a> {
    gpu: &'a mut Gpu,
    window: &'a Window,
    frame: &'a RawFrame<'a>,
}

impl Easel<'_> {
    /// Has nannou paint the turtle's marks on the sheet of this name, and shows it in the camera's
    /// area. What the painter is given afterwards goes on top.
    pub fn show(
        &mut self,
        name: &'static str,
        painter: &egui::Painter,
        camera: Camera,
        marks: Marks,
    ) {
        let (Gpu { egui, sheets }, device) = (&mut *self.gpu, self.window.device());
        let size = Sheet::size_for(camera, device);
        if sheets
            .get(name)
            .is_some_and(|(sheet, _)| sheet.size() != size)
            && let Some((_, id)) = sheets.remove(name)
        {
            egui.free_texture(&id);
        }
        let (sheet, id) = sheets.entry(name).or_insert_with(|| {
            let sheet = Sheet::new(device, size);
            let id = egui.register_native_texture(device, &sheet.view(), wgpu::FilterMode::Nearest);
            (sheet, id)
        });
        sheet.update(device, &mut self.frame.command_encoder(), camera, marks);
        for (place, part) in sheet.inked_parts() {
            painter.image(*id, place, part, egui::Color32::WHITE);
        }
    }

    /// Paints egui's shapes, the sheets among them.
    pub fn finish(self, context: &egui::Context, output: egui::FullOutput) {
        let Self { gpu, window, frame } = self;
        let (device, queue, surface) = (
            window.device(),
            window.queue(),
            window.surface_configuration(),
        );
        let screen = ScreenDescriptor {
            size_in_pixels: [surface.width, surface.height],
            pixels_per_point: context.pixels_per_point(),
        };
        let meshes = context.tessellate(output.shapes);
        let mut encoder = frame.command_encoder();
        for (id, change) in &output.textures_delta.set {
            gpu.egui.update_texture(device, queue, *id, change);
        }
        gpu.egui
            .update_buffers(device, queue, &mut encoder, &meshes, &screen);
        // Clearing is much cheaper than painting a background rectangle.
        let background = if context.style().visuals.dark_mode {
            wgpu::Color::BLACK
        } else {
            wgpu::Color::WHITE
        };
        let mut pass = wgpu::RenderPassBuilder::new()
            .color_attachment(frame.swap_chain_texture(), |color| {
                color.load_op(wgpu::LoadOp::Clear(background))
            })
            .begin(&mut encoder);
        gpu.egui.render(&mut pass, &meshes, &screen);
    }
}

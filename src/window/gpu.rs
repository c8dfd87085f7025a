//! Paints egui's shapes straight onto the window's surface.
//!
//! nannou's usual frame goes through a multisampled 16-bit texture first. That costs several times
//! as much without a graphics card, and old Intel graphics cannot do it.

use nannou::{frame::RawFrame, wgpu, window::Window};
use nannou_egui::egui;
use nannou_egui::egui_wgpu::{self, renderer::ScreenDescriptor};

/// The graphics APIs to try. `WGPU_BACKEND=gl` or `=vulkan` narrows them.
pub fn backends() -> wgpu::Backends {
    let asked = egui_wgpu::wgpu::util::backend_bits_from_env();
    // The defaults leave out DirectX 11, which wgpu cannot really use.
    asked.map_or(wgpu::DEFAULT_BACKENDS, |asked| {
        asked & wgpu::DEFAULT_BACKENDS
    })
}

/// The least that can be asked of a device, with textures as large as every adapter here allows.
/// `None` if there is no adapter.
pub fn modest_device(instance: &wgpu::Instance) -> Option<wgpu::DeviceDescriptor<'static>> {
    let limits = instance
        .enumerate_adapters(backends())
        .map(|adapter| adapter.limits());
    let weakest = limits.min_by_key(|limits| limits.max_texture_dimension_2d)?;
    let limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(weakest);
    Some(wgpu::DeviceDescriptor {
        limits,
        ..wgpu::default_device_descriptor()
    })
}

/// Each adapter here, with its graphics API.
pub fn adapter_names() -> Vec<String> {
    let instance = wgpu::Instance::new(egui_wgpu::wgpu::InstanceDescriptor {
        backends: backends(),
        ..Default::default()
    });
    let adapters = instance
        .enumerate_adapters(backends())
        .map(|adapter| adapter.get_info());
    adapters
        .map(|info| format!("{} [{:?}]", info.name, info.backend))
        .collect()
}

pub struct Gpu(egui_wgpu::Renderer);

impl Gpu {
    pub fn new(window: &Window) -> Self {
        Self(egui_wgpu::Renderer::new(
            window.device(),
            window.surface_configuration().format,
            None,
            1,
        ))
    }

    pub fn paint(
        &mut self,
        window: &Window,
        frame: &RawFrame,
        context: &egui::Context,
        output: egui::FullOutput,
    ) {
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
            self.0.update_texture(device, queue, *id, change);
        }
        self.0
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
        self.0.render(&mut pass, &meshes, &screen);
    }
}

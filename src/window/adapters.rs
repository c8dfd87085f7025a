//! Finds which graphics APIs work here. One that is broken must not keep the others from being used.

use super::unavailable::{Unavailable, attempt};
use crate::words::message::message;
use crate::words::{language, output};
use egui_wgpu::wgpu::util::backend_bits_from_env;
use egui_wgpu::wgpu::{DeviceType, InstanceDescriptor};
use nannou::wgpu::{self, Backends};
use std::task::{Context, Poll, Waker};

/// What wgpu can really use on this system, as `WGPU_BACKEND` names it.
const APIS: &[(Backends, &str)] = if cfg!(windows) {
    &[(Backends::VULKAN, "vulkan"), (Backends::DX12, "dx12")]
} else if cfg!(target_os = "macos") {
    &[(Backends::METAL, "metal")]
} else {
    &[(Backends::VULKAN, "vulkan"), (Backends::GL, "gl")]
};

/// The APIs that work, and the names of their adapters.
pub struct Working {
    pub backends: Backends,
    pub adapters: Vec<String>,
}

/// Tries each API in turn. `WGPU_BACKEND` narrows them.
pub fn working() -> Result<Working, Unavailable> {
    let mut asked = backend_bits_from_env().unwrap_or(Backends::all());
    if !APIS.iter().any(|(api, _)| asked.contains(*api)) {
        let names = Vec::from_iter(APIS.iter().map(|(_, name)| *name)).join(", ");
        output::warn(&message!(
            "no se hace caso de WGPU_BACKEND: en este sistema solo vale {names}",
            "WGPU_BACKEND is ignored: on this system it can only be {names}"
        ));
        asked = Backends::all();
    }
    let mut working = Working {
        backends: Backends::empty(),
        adapters: Vec::new(),
    };
    let mut causes = String::new();
    for &(api, name) in APIS.iter().filter(|(api, _)| asked.contains(*api)) {
        // A bare `unwrap` in wgpu tells a teacher nothing.
        let cause = |failure: Unavailable| match failure.details() {
            words if words.contains("Option::unwrap") => no_driver(),
            words => words.into(),
        };
        match attempt(|| adapters_of(api)).unwrap_or_else(|failure| Err(cause(failure))) {
            Ok(adapters) => {
                working.backends |= api;
                working.adapters.extend(adapters);
            }
            Err(cause) => causes += &format!("{name}: {cause}\n"),
        }
    }
    match working.backends.is_empty() {
        true => Err(Unavailable::Graphics(causes)),
        false => Ok(working),
    }
}

fn no_driver() -> String {
    language::pick("no hay controlador", "no driver").into()
}

/// The adapters that give a device, or why none does.
fn adapters_of(backends: Backends) -> Result<Vec<String>, String> {
    let instance = wgpu::Instance::new(InstanceDescriptor {
        backends,
        ..Default::default()
    });
    let (mut names, mut cause) = (Vec::new(), no_driver());
    for adapter in instance.enumerate_adapters(backends) {
        let info = adapter.get_info();
        // Only a card can be too old.
        let device = (info.device_type != DeviceType::Cpu)
            .then(|| at_once(adapter.request_device(&modest(adapter.limits()), None)));
        match device {
            Some(Poll::Ready(Err(error))) => cause = format!("{}: {error}", info.name),
            _ => names.push(format!("{} [{:?}]", info.name, info.backend)),
        }
    }
    if names.is_empty() {
        Err(cause)
    } else {
        Ok(names)
    }
}

/// Outside a browser, wgpu's answers need no waiting for.
fn at_once<T>(request: impl Future<Output = T>) -> Poll<T> {
    std::pin::pin!(request).poll(&mut Context::from_waker(Waker::noop()))
}

/// nannou keeps an adapter that has failed, behind a poisoned lock that its loop would panic on.
/// Asking again puts a fresh one in its place, which can be cleared away.
pub fn forget(app: &nannou::App, power_preference: wgpu::PowerPreference) {
    let options = wgpu::RequestAdapterOptions {
        power_preference,
        ..Default::default()
    };
    let _ = at_once(app.wgpu_adapters().request_async(options, app.instance()));
    app.wgpu_adapters().clear_inactive_adapters_and_devices();
}

/// A device that every adapter here can give.
pub fn modest_device(instance: &wgpu::Instance) -> wgpu::DeviceDescriptor<'static> {
    let limits = instance
        .enumerate_adapters(Backends::all())
        .map(|adapter| adapter.limits());
    modest(
        limits
            .min_by_key(|limits| limits.max_texture_dimension_2d)
            .unwrap_or_default(),
    )
}

/// The least that can be asked of a device, with textures as large as these limits allow.
fn modest(limits: wgpu::Limits) -> wgpu::DeviceDescriptor<'static> {
    wgpu::DeviceDescriptor {
        limits: wgpu::Limits::downlevel_webgl2_defaults().using_resolution(limits),
        ..wgpu::default_device_descriptor()
    }
}

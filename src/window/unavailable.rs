//! Why no window could be opened, and what to do about it.

use crate::words::message::{Message, message};
use std::cell::{Cell, RefCell};
use std::env;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::Once;

/// Each with the system's own words for it, in lines, if there are any.
#[derive(Clone, Debug, PartialEq)]
pub enum Unavailable {
    Display(String),
    Graphics(String),
}

const IS_LINUX: bool = cfg!(not(any(windows, target_os = "macos")));

impl Unavailable {
    /// What is plain without trying anything.
    pub fn foreseen() -> Option<Self> {
        let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
        let has_display = ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
            .into_iter()
            .any(is_set);
        (IS_LINUX && !has_display).then_some(Self::Display(String::new()))
    }

    pub fn why(&self) -> Message {
        match self {
            Self::Display(_) => message!(
                "no hay pantalla donde abrir una ventana",
                "there is no display to open a window on",
            ),
            Self::Graphics(_) => message!(
                "no funciona ningún adaptador gráfico",
                "no graphics adapter works here",
            ),
        }
    }

    pub fn details(&self) -> &str {
        let (Self::Display(details) | Self::Graphics(details)) = self;
        details
    }

    /// Why, and what to do.
    pub fn message(&self) -> Message {
        let advice = match self {
            Self::Display(_) if IS_LINUX => message!(
                "Ejecútalo desde un escritorio, o revisa DISPLAY y WAYLAND_DISPLAY.",
                "Run it from a desktop, or check DISPLAY and WAYLAND_DISPLAY.",
            ),
            Self::Display(_) => {
                message!("Ejecútalo desde un escritorio.", "Run it from a desktop.")
            }
            Self::Graphics(_) if env::var_os("WGPU_BACKEND").is_some() => message!(
                "Quita la variable WGPU_BACKEND, para que se pruebe todo, o actualiza el controlador gráfico.",
                "Unset the variable WGPU_BACKEND, so that everything is tried, or update the graphics driver.",
            ),
            Self::Graphics(_) if IS_LINUX => message!(
                "Actualiza el controlador gráfico.\nEn Debian o Ubuntu, `sudo apt install mesa-vulkan-drivers` no necesita tarjeta.",
                "Update the graphics driver.\nOn Debian or Ubuntu, `sudo apt install mesa-vulkan-drivers` needs no card.",
            ),
            Self::Graphics(_) if cfg!(windows) => message!(
                "Hace falta Windows 10 o posterior. Actualiza el controlador gráfico.",
                "Windows 10 or later is needed. Update the graphics driver.",
            ),
            Self::Graphics(_) => message!(
                "Hace falta un Mac con Metal.",
                "A Mac with Metal is needed."
            ),
        };
        let why = self.why();
        let details: String = self
            .details()
            .lines()
            .map(|line| format!("  {line}\n"))
            .collect();
        message!(
            "{why}\n{details}{advice}",
            "{why}\n{details}{advice}",
            why,
            advice
        )
    }

    /// What a panic means, if it comes from a crate that says "not here" that way.
    fn of_panic(file: &str, words: &str) -> Option<Self> {
        let is_in = |crates: &[&str]| {
            let mut folders = Path::new(file).iter().filter_map(|folder| folder.to_str());
            // Only a crate's own folder has a version in its name.
            folders.any(|folder| {
                folder.contains('.')
                    && folder.contains('-')
                    && crates.iter().any(|name| folder.starts_with(name))
            })
        };
        let words = words.split_whitespace().collect::<Vec<_>>().join(" ");
        if is_in(&["winit-", "x11-", "wayland-", "smithay-"]) {
            Some(Self::Display(words))
        } else {
            let crates = [
                "wgpu-",
                "nannou-",
                "nannou_wgpu-",
                "khronos-egl-",
                "glow-",
                "ash-",
                "d3d12-",
                "metal-",
            ];
            is_in(&crates).then_some(Self::Graphics(words))
        }
    }
}

thread_local! {
    static IS_TRYING: Cell<bool> = const { Cell::new(false) };
    static EXCUSE: RefCell<Option<Unavailable>> = const { RefCell::new(None) };
}

/// Runs something that panics if it finds no display or no graphics. Any other panic is a bug, and
/// is reported and passed on as usual.
pub fn attempt<T>(work: impl FnOnce() -> T) -> Result<T, Unavailable> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            let words = crate::backstage::pipe::panic_text(info);
            let place = info.location().filter(|_| IS_TRYING.get());
            EXCUSE.set(place.and_then(|place| Unavailable::of_panic(place.file(), words)));
            if EXCUSE.with_borrow(Option::is_none) {
                report(info);
            }
        }));
    });
    let was_trying = IS_TRYING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_TRYING.set(was_trying);
    result.map_err(|failure| {
        EXCUSE
            .take()
            .unwrap_or_else(|| panic::resume_unwind(failure))
    })
}

/// Leaves the [`attempt`] in progress.
pub fn give_up(why: Unavailable) -> ! {
    EXCUSE.set(Some(why));
    panic::resume_unwind(Box::new(()))
}

/// The [`attempt`] in progress has worked, though it never returns. From now on a panic is a bug.
pub fn succeed() {
    IS_TRYING.set(false);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_of_our_own_is_not_taken_for_a_missing_display() {
        let outcome = panic::catch_unwind(|| attempt(|| panic!("a bug")));
        assert_eq!(outcome.unwrap_err().downcast_ref(), Some(&"a bug"));
        assert_eq!(
            Unavailable::of_panic("/home/ash-lee/tetris/src/main.rs", "a bug"),
            None
        );
        assert_eq!(
            Unavailable::of_panic("/registry/wgpu-hal-0.17.2/src/gles/egl.rs", "bad\n  EGL"),
            Some(Unavailable::Graphics("bad EGL".into()))
        );
    }
}

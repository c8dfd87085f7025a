//! Why no window could be opened, and what to do about it.

use crate::tools::message::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unavailable {
    Display,
    Graphics,
}

impl Unavailable {
    pub fn why(self) -> Message {
        match self {
            Self::Display => message!(
                "no hay pantalla donde abrir una ventana",
                "there is no display to open a window on",
            ),
            Self::Graphics => message!(
                "no funciona ningún adaptador gráfico",
                "no graphics adapter works here",
            ),
        }
    }

    /// Why, and what to do.
    pub fn message(self) -> Message {
        let advice = match self {
            Self::Display => message!(
                "Ejecútalo desde un escritorio, o revisa DISPLAY y WAYLAND_DISPLAY.",
                "Run it from a desktop, or check DISPLAY and WAYLAND_DISPLAY.",
            ),
            Self::Graphics => message!(
                "Actualiza el controlador gráfico, o prueba con la variable WGPU_BACKEND=gl.\nEn Debian o Ubuntu, `sudo apt install mesa-vulkan-drivers` no necesita tarjeta.",
                "Update the graphics driver, or try with the variable WGPU_BACKEND=gl.\nOn Debian or Ubuntu, `sudo apt install mesa-vulkan-drivers` needs no card.",
            ),
        };
        let why = self.why();
        message!("{why}\n{advice}", "{why}\n{advice}", why, advice)
    }
}

//! Why no window could be opened, and what to do about it.

use crate::lang::Lang;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unavailable {
    Display,
    Graphics,
}

impl Unavailable {
    pub fn why(self, lang: Lang) -> &'static str {
        match self {
            Self::Display => lang.pick(
                "no hay pantalla donde abrir una ventana",
                "there is no display to open a window on",
            ),
            Self::Graphics => lang.pick(
                "no funciona ningún adaptador gráfico",
                "no graphics adapter works here",
            ),
        }
    }

    pub fn advice(self, lang: Lang) -> &'static str {
        match self {
            Self::Display => lang.pick(
                "Ejecútalo desde un escritorio, o revisa DISPLAY y WAYLAND_DISPLAY.",
                "Run it from a desktop, or check DISPLAY and WAYLAND_DISPLAY.",
            ),
            Self::Graphics => lang.pick(
                "Actualiza el controlador gráfico, o prueba con la variable WGPU_BACKEND=gl.\nEn Debian o Ubuntu, `sudo apt install mesa-vulkan-drivers` no necesita tarjeta.",
                "Update the graphics driver, or try with the variable WGPU_BACKEND=gl.\nOn Debian or Ubuntu, `sudo apt install mesa-vulkan-drivers` needs no card.",
            ),
        }
    }
}

impl fmt::Display for Unavailable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\n{}", self.why(Lang::En), self.advice(Lang::En))
    }
}

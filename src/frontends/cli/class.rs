//! `logo-tetris class`.

use super::flags;
use crate::frontends::voice::pick;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(about = pick("Sigue una partida paso a paso, con el LOGO y el Rust a la vista", "Step through a game with its LOGO and its Rust side by side"))]
pub struct Class {
    #[arg(value_name = pick("ESCENA|PARTIDA", "SCENE|GAME"), help = pick(
        "Una escena (cuadrado, campo, giros, choque, linea, cascada, muro, fin) o una partida [por defecto: el menú]",
        "A scene (cuadrado, campo, giros, choque, linea, cascada, muro, fin) or a game file [default: the menu]",
    ))]
    scene: Option<PathBuf>,
    #[command(flatten)]
    colors: flags::Colors,
    #[command(flatten)]
    listing: flags::WhichListing,
}

#[cfg(feature = "window")]
mod with_window {
    use super::{super::inputs, Class};
    use crate::frontends::{voice, window};
    use crate::system::random_seed;
    use crate::tools::message::{Result, message};
    use crate::tools::stepper::{Lesson, SCENES, Scene};
    use std::path::Path;

    impl Class {
        pub fn run(self) -> Result<u8> {
            let lesson = self.scene.as_deref().map(find).transpose()?;
            let options = window::Options {
                lang: voice::for_class(),
                theme: self.colors.theme,
                listing: self.listing.announce()?,
            };
            Err(window::teach(lesson, options).message())
        }
    }

    /// Opens a game file, or else the scene of that name.
    fn find(path: &Path) -> Result<Lesson> {
        let name = path.display().to_string();
        match Scene::named(&name) {
            Some(scene) if !path.is_file() => Ok(scene.lesson(random_seed())),
            None if !path.exists() => {
                let scenes = SCENES.each_ref().map(|scene| scene.name).join(", ");
                Err(message!(
                    "no existe ese archivo ni esa escena; las escenas son {scenes}",
                    "there is no such file or scene; the scenes are {scenes}"
                )
                .about(name))
            }
            _ => Lesson::of_file(&name, inputs::logo_game(path, "class")?),
        }
    }
}

#[cfg(not(feature = "window"))]
impl Class {
    pub fn run(self) -> crate::tools::message::Result<u8> {
        Err(flags::left_out("window"))
    }
}

//! `logo-tetris picture`.

use super::{flags, inputs};
use crate::play::Port;
use crate::words::language::pick;
use crate::words::message::Result;
use crate::words::{files, language, progress};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(about = pick(
    "Dibuja el final de una partida, o el momento de una escena, en SVG o PNG, o toda la partida en un GIF animado",
    "Draw a game's last moment, or a scene's opening one, as SVG or PNG, or the whole game as an animated GIF",
))]
pub struct Picture {
    #[arg(value_name = flags::game(), help = flags::game_help())]
    game: PathBuf,
    #[arg(short, long, value_name = flags::file(), help = pick("La imagen que se escribe. Su nombre debe acabar en .svg, .png o .gif", "The picture to write. Its name must end in .svg, .png or .gif"))]
    output: PathBuf,
    #[command(flatten)]
    colors: flags::Colors,
    #[arg(long, value_enum, value_name = pick("TABLA", "TABLE"), ignore_case = true, help = pick("Escribe sobre el pozo los números de una tabla", "Write a table's numbers on the well"))]
    overlay: Option<TableName>,
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = flags::whole(1_u8, 8), allow_negative_numbers = true, help = pick(
        "Tamaño, en píxeles por cada paso de la tortuga (de 1 a 8)",
        "Size, in pixels for each step of the turtle (1 to 8)",
    ))]
    scale: u8,
    #[arg(long, help = pick("Sustituye la imagen si ya existe", "Replace the picture if it exists"))]
    force: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum TableName {
    #[value(help = pick("Lo que hay en cada casilla, como en `comprueba` del original", "What is in each cell, as the original's `comprueba` shows"))]
    Tabla,
    #[value(help = pick("El color de cada casilla, como en su `compruebacolor`", "The colour of each cell, as its `compruebacolor` shows"))]
    Tablacolor,
}

impl Picture {
    pub fn run(self, port: &Port) -> Result<u8> {
        use crate::classroom::stepper::Demo;
        use crate::picture;
        use crate::picture::{Format, Overlay, Style};
        use crate::play::game_file::Rules;

        let format = Format::of(&self.output)?;
        if !self.force && self.output.exists() {
            // An existing file is refused now, before the long work of drawing.
            files::create(&self.output)?;
        }
        let game = match self.overlay {
            Some(_) => inputs::logo_game(port, &self.game, "--overlay")?,
            None => inputs::game(port, &self.game)?,
        };
        let style = Style {
            theme: self.colors.theme,
            lang: language::for_class(),
            overlay: self.overlay.map(|table| match table {
                TableName::Tabla => Overlay::Tabla,
                TableName::Tablacolor => Overlay::TablaColor,
            }),
        };
        let has_opening =
            format != Format::Gif && game.rules == Rules::Logo && game.note("open").is_some();
        let demo = has_opening
            .then(|| Demo::of_file(port, &self.game.display().to_string(), game.clone()))
            .transpose()?;
        let mut bar = progress::Bar::new(pick("Dibujando", "Drawing"));
        let bytes = picture::render(
            port,
            &game,
            demo.as_ref().map(|demo| demo.tour.drawing(style)),
            format,
            style,
            self.scale,
            &mut |done, all| bar.show(done, all),
        )
        .map_err(|cause| cause.about(self.game.display()))?;
        port.check()?;
        files::write(&self.output, &bytes, self.force).map(|()| 0)
    }
}

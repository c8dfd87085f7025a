//! `logo-tetris picture`.

use crate::{lang::Lang, theme::Theme};
use anyhow::{Result, bail};
use std::{path::PathBuf, process::ExitCode};

/// Draw a game file's last moment as SVG or PNG, or the whole game as an animated GIF
#[derive(clap::Args)]
#[cfg_attr(not(feature = "handout"), allow(dead_code))]
pub struct Picture {
    /// The game file
    game: PathBuf,
    /// The picture to write. Its name must end in .svg, .png or .gif
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Colours of the picture
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    theme: Theme,
    /// Write a table's numbers on the well
    #[arg(long, value_enum, value_name = "TABLE", ignore_case = true)]
    overlay: Option<Table>,
    /// Size, in pixels for each step of the turtle (1 to 8)
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = scale, allow_negative_numbers = true)]
    scale: u8,
    /// Replace the picture if it exists
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Table {
    /// What is in each cell, as the original's `comprueba` shows
    Tabla,
    /// The colour of each cell, as its `compruebacolor` shows
    Tablacolor,
}

fn scale(text: &str) -> Result<u8, &'static str> {
    let scale = text.parse().ok().filter(|scale| (1..=8).contains(scale));
    scale.ok_or("give a whole number from 1 to 8")
}

impl Picture {
    #[cfg(feature = "handout")]
    pub fn run(self, lang: Lang) -> Result<ExitCode> {
        use crate::picture::{self, Format, Overlay, Style};
        use crate::script::{GameFile, Rules};

        let format = Format::of(&self.output)?;
        let game = GameFile::read(&self.game)?;
        if self.overlay.is_some() && game.rules != Rules::Logo {
            bail!(
                "{}: this file says `rules pascal`, and --overlay shows the tables of the LOGO game",
                self.game.display()
            );
        }
        let style = Style {
            theme: self.theme,
            lang,
            overlay: self.overlay.map(|table| match table {
                Table::Tabla => Overlay::Tabla,
                Table::Tablacolor => Overlay::TablaColor,
            }),
        };
        let bytes = picture::render(&game, format, style, self.scale)?;
        crate::output::write(&self.output, &bytes, self.force)?;
        Ok(ExitCode::SUCCESS)
    }

    #[cfg(not(feature = "handout"))]
    pub fn run(self, _: Lang) -> Result<ExitCode> {
        bail!("this build cannot draw pictures; build it with --features handout")
    }
}

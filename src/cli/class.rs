//! `logo-tetris class`.

use crate::{lang::Lang, theme::Theme};
use anyhow::{Result, bail};
use std::{path::PathBuf, process::ExitCode};

/// Step through a game with its LOGO and its Rust side by side
#[derive(clap::Args)]
pub struct Class {
    /// A scene (cuadrado, campo, giros, choque, linea, cascada, muro, fin) or a game file [default: the menu]
    #[arg(value_name = "SCENE|GAME")]
    scene: Option<PathBuf>,
    /// Colours of the window
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    theme: Theme,
    /// The LOGO text to show [default: tetris-original.lg if it is here, or our edition]
    #[arg(long, value_name = "FILE")]
    listing: Option<PathBuf>,
}

impl Class {
    #[cfg(feature = "window")]
    pub fn run(self, lang: Lang) -> Result<ExitCode> {
        use crate::classroom::{Classroom, Lesson};
        use crate::live::{LogoGame, Session};
        use crate::{listing::Listing, window};

        let listing = Listing::choose(self.listing.as_deref())?;
        let classroom = match self.scene {
            Some(scene) => Classroom::new(Lesson::find(&scene)?, &listing),
            None => Classroom::at_menu(&listing),
        };
        listing.announce();
        let mut game = classroom.game_so_far();
        game.keys.clear();
        let session = Session::new(Box::new(LogoGame::new(game)), 1.0, None);
        let unavailable = window::teach(
            classroom,
            session,
            window::Options {
                lang,
                theme: self.theme,
                listing,
            },
        );
        bail!(unavailable)
    }

    #[cfg(not(feature = "window"))]
    pub fn run(self, _: Lang) -> Result<ExitCode> {
        bail!(
            "the classroom needs a window, and this build has none; build it without --no-default-features"
        )
    }
}

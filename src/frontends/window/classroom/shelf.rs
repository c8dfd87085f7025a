//! The scenes that the menu offers, and the saving of new scenes and pictures.

use crate::backstage::Lang;
use crate::system::{files, random_seed};
use crate::tools::game_file::Rules;
use crate::tools::message::{Message, Result, message};
use crate::tools::picture;
use crate::tools::picture::{Format, Overlay, Style};
use crate::tools::play::Port;
use crate::tools::stepper::{Lesson, SCENES, Scene};
use crate::tools::text::excerpt;
use crate::tools::theme::Theme;
use std::path::{Path, PathBuf};

pub enum Offer {
    BuiltIn(&'static Scene),
    /// A game file in the current folder. It is read only when it is chosen.
    File(PathBuf),
}

/// The built-in scenes, and then those in the current folder.
pub fn offers() -> Vec<Offer> {
    let here = files::contents(Path::new("."))
        .unwrap_or_default()
        .into_iter();
    let games = here.filter(|path| files::has_extension(path, &["game"]));
    let names = games.filter_map(|path| Some(Offer::File(path.file_name()?.into())));
    SCENES.iter().map(Offer::BuiltIn).chain(names).collect()
}

impl Offer {
    pub fn name(&self) -> String {
        match self {
            Self::BuiltIn(scene) => scene.name.into(),
            Self::File(path) => excerpt(&path.to_string_lossy()),
        }
    }

    /// With the first thing that is doubtful in its file.
    pub fn lesson(&self) -> Result<(Lesson, Option<Message>)> {
        let path = match self {
            Self::BuiltIn(scene) => return Ok((scene.lesson(random_seed()), None)),
            Self::File(path) => path,
        };
        let game = files::read_game(path)?;
        if game.rules != Rules::Logo {
            return Err(message!(
                "es una partida del juego de Pascal",
                "it is a game of the Pascal Tetris"
            )
            .about(self.name()));
        }
        let doubts = Port::current().doubts(&game, &self.name())?;
        let mut lesson = Lesson::of_file(&self.name(), game)?;
        lesson.is_scene = true;
        Ok((lesson, doubts.into_iter().next()))
    }
}

pub fn save_scene(lesson: &Lesson, lang: Lang) -> Result<PathBuf> {
    files::write_numbered(
        lang.pick("escena", "scene"),
        "game",
        lesson.as_scene().as_bytes(),
    )
}

pub fn save_picture(lesson: &Lesson, lang: Lang, theme: Theme) -> Result<PathBuf> {
    let overlay = lesson.panels.table.map(|table| {
        if table == "tabla" {
            Overlay::Tabla
        } else {
            Overlay::TablaColor
        }
    });
    let (tour, style) = (
        &lesson.tour,
        Style {
            theme,
            lang,
            overlay,
        },
    );
    let bytes = picture::render(
        tour.game().0,
        Some(tour),
        Format::Png,
        style,
        3,
        &mut |_, _| {},
    )?;
    files::write_numbered(lang.pick("imagen", "picture"), "png", &bytes)
}

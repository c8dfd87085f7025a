//! A listing made ready for class: paced by the clock, in full view, with the chosen pieces.

use super::ucblogo::{Folder, Notes, Screen, Ucblogo, read_lossy};
use super::{Listing, data, program, syntax::to_ascii};
use crate::script::GameFile;
use anyhow::{Result, bail};

const CLASS: &str = include_str!("../../logo/class.lg");

/// Loads the game, and if it fails leaves the same notes as the tracer does, and closes UCBLogo.
const LAUNCHER: &str = r#"
to t.note :t.words
  openappend :t.notes setwrite :t.notes print :t.words setwrite [] close :t.notes
end
to t.launch :t.game :t.notes
  buryall
  catch "error [load :t.game]
  localmake "t.error error
  if emptyp :t.error [bye]
  ; Error 16 is no fault: the window was closed, or Stop was chosen.
  if equalp 16 first :t.error [bye]
  t.note sentence "in item 3 :t.error
  t.note sentence "instruction item 4 :t.error
  t.note sentence "message item 2 :t.error
  bye
end
"#;

pub struct Class {
    /// With no pieces, UCBLogo picks its own.
    pub game: GameFile,
    /// Whether the game's keys are played, instead of the keyboard's.
    pub replay: bool,
    pub speed: f64,
}

impl Class {
    /// One file that needs nothing but UCBLogo, and starts when it is loaded.
    pub fn file(&self, listing: &Listing) -> Result<String> {
        Ok(to_ascii(&program::without_start(listing)?) + &self.driver())
    }

    /// Shows the game in UCBLogo's window, until that is closed.
    pub fn open(&self, ucblogo: &Ucblogo, listing: &Listing) -> Result<()> {
        let folder = Folder::new()?;
        let text = to_ascii(&program::numbered(listing));
        folder.write(
            "t.game.lg",
            &format!("{text}t.note [loaded]\n{}", self.driver()),
        )?;
        let main = format!(
            "{LAUNCHER}t.launch {} {}\n",
            folder.word("t.game.lg"),
            folder.word("notes")
        );
        let mut process = ucblogo.start(folder, &main, Screen::Real)?;
        let status = loop {
            if let Some(status) = process.glance()? {
                break status;
            }
        };
        let mut notes = Notes::default();
        read_lossy(&process.file("notes"))
            .lines()
            .for_each(|note| notes.take(note));
        if notes.message.is_some() {
            return Err(notes.failure(listing, "").into());
        } else if !notes.loaded {
            bail!(process.last_words(status));
        }
        // UCBLogo's exit status after its window is closed tells nothing about the game.
        Ok(())
    }

    fn driver(&self) -> String {
        let settings = [
            ("speed", self.speed.to_string()),
            ("replay", format!("\"{}", self.replay)),
            ("pieces", data::pieces(&self.game)),
            ("board", data::board(&self.game)),
            ("keys", data::list(&self.game.keys)),
        ];
        let settings = settings.map(|(name, value)| format!("make \"class.{name} {value}\n"));
        format!("\n{CLASS}\n{}class.start\n", settings.concat())
    }
}

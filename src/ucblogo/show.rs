//! Shows a game in UCBLogo's own window.

use super::class_file::{ClassFile, launcher};
use super::failure::Notes;
use super::installed::Ucblogo;
use super::listing::Listing;
use super::process::{Display, Folder, read_lossy};
use crate::words::message::Result;

impl Ucblogo {
    /// Returns when the window is closed.
    pub fn show(&self, class_file: &ClassFile, listing: &Listing) -> Result<()> {
        let folder = Folder::new()?;
        folder.write("t.game.lg", &class_file.noted_file(listing))?;
        let main = launcher(&folder.word("t.game.lg"), &folder.word("notes"));
        let mut process = self.start(folder, &main, Display::Real)?;
        let status = loop {
            if let Some(status) = process.glance()? {
                break status;
            }
        };
        let mut notes = Notes::default();
        read_lossy(&process.file("notes"))
            .lines()
            .for_each(|note| notes.take(note));
        match notes.message {
            Some(_) => Err(notes.failure(listing, "")),
            None if !notes.loaded => Err(process.last_words(status)),
            // UCBLogo's exit status after its window is closed tells nothing about the game.
            None => Ok(()),
        }
    }
}

//! Writes a game file while the game is played, so that it is whole whenever the program stops.

use super::files;
use crate::tools::game_file::{GameFile, Written};
use crate::tools::live::Recording;
use crate::tools::message::{Message, Result, message};
use crate::tools::text;
use std::fs::File;
use std::io::{Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

const FULL: Message = Message::new(
    "el archivo ha llegado al límite de 1 MiB",
    "the file has reached the limit of 1 MiB",
);

pub struct Recorder {
    path: PathBuf,
    file: File,
    /// Whether the file was there before. Its contents stay until there is a game to record.
    existed: bool,
    written: Written,
}

impl Recorder {
    pub fn create(path: &Path, force: bool) -> Result<Self> {
        let existed = path.exists();
        let file = if existed && force {
            // Not for appending: Windows cannot shorten a file that is open that way.
            File::options()
                .write(true)
                .open(path)
                .map_err(files::cannot_write(path))?
        } else {
            files::create(path)?
        };
        Ok(Self {
            path: path.into(),
            file,
            existed,
            written: Written::default(),
        })
    }

    fn failed(&self, cause: Message) -> Message {
        message!("no se puede grabar", "cannot record")
            .because(cause)
            .about(self.path.display())
    }

    fn append(&mut self, text: &str, total: u64) -> Result<()> {
        if total > text::LIMIT {
            return Err(FULL);
        }
        if self.written.bytes == 0 && self.path.is_file() {
            self.file.set_len(0)?;
        }
        if let Err(error) = self.file.write_all(text.as_bytes()) {
            // Half a section's name would spoil the file. The first error is the one to report.
            let _ = self.file.set_len(self.written.bytes);
            let _ = self.file.seek(SeekFrom::End(0));
            return Err(error.into());
        }
        Ok(())
    }
}

impl Recording for Recorder {
    /// After an error the file still holds everything up to the last success.
    fn sync(&mut self, game: &GameFile, drawn: usize) -> Result<()> {
        let mut written = self.written;
        let text = written.advance(game, drawn);
        self.append(&text, written.bytes)
            .map_err(|cause| self.failed(cause))?;
        self.written = written;
        Ok(())
    }

    /// What was undone stays in the file as comments.
    fn rewrite(&mut self, game: &GameFile, drawn: usize) -> Result<()> {
        let old = files::read(&self.path)?;
        let mut written = Written::default();
        let mut text = String::new();
        for line in old.lines() {
            text.extend([if line.starts_with('#') { "" } else { "# " }, line, "\n"]);
        }
        text += "# Play went back to an earlier moment. The game as it stands now follows.\n";
        text += &written.advance(game, drawn);
        written.bytes = text.len() as u64;
        if written.bytes > text::LIMIT {
            return Err(self.failed(FULL));
        }
        files::write(&self.path, text.as_bytes(), true)?;
        self.file = File::options().write(true).open(&self.path)?;
        self.file.seek(SeekFrom::End(0))?;
        self.written = written;
        Ok(())
    }
}

impl Drop for Recorder {
    /// Ends the last line, or removes a file in which no game ever began.
    fn drop(&mut self) {
        // The recording is valid without either, so failures need no report.
        if self.written.bytes > 0 {
            let _ = self.append("\n", self.written.bytes + 1);
        } else if !self.existed {
            let _ = std::fs::remove_file(&self.path);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_forced_recording_leaves_nothing_of_a_longer_old_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("old.game");
        std::fs::write(&path, "keys ppp\n".repeat(100)).unwrap();
        let game = GameFile::parse("new", "pieces T\nkeys 1 o").unwrap();
        Recorder::create(&path, true)
            .unwrap()
            .sync(&game, 1)
            .unwrap();
        assert_eq!(read(&path).keys, crate::tools::game_file::Move::all("1o"));
    }

    fn read(path: &Path) -> GameFile {
        files::read_game(path).unwrap()
    }
}

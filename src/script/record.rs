//! Writes a game file while the game is played, so that it is whole whenever the program stops.

use super::{GameFile, Rules, letter};
use crate::{output, text};
use anyhow::{Context, Result, bail};
use std::fs::File;
use std::io::{Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

/// Pieces or keys on one line.
const LINE: usize = 60;

pub struct Recorder {
    path: PathBuf,
    file: File,
    /// Whether the file was there before. Its contents stay until there is a game to record.
    existed: bool,
    written: Written,
}

/// How much of the game the file holds.
#[derive(Clone, Copy, Default)]
struct Written {
    bytes: u64,
    pieces: usize,
    keys: usize,
    /// Keys on the last line, which is always left open.
    keys_on_line: usize,
}

impl Recorder {
    pub fn create(path: &Path, force: bool) -> Result<Self> {
        let existed = path.exists();
        let file = if existed && force {
            // Not for appending: Windows cannot shorten a file that is open that way.
            File::options()
                .write(true)
                .open(path)
                .with_context(|| format!("{}: cannot write it", path.display()))?
        } else {
            output::create(path)?
        };
        Ok(Self {
            path: path.into(),
            file,
            existed,
            written: Written::default(),
        })
    }

    /// Appends what `game` has gained, in one write. `drawn` is how many of its pieces have been
    /// used. After an error the file still holds everything up to the last success.
    pub fn sync(&mut self, game: &GameFile, drawn: usize) -> Result<()> {
        let mut written = self.written;
        let text = written.advance(game, drawn);
        self.append(&text, written.bytes)
            .with_context(|| format!("{}: cannot record", self.path.display()))?;
        self.written = written;
        Ok(())
    }

    fn append(&mut self, text: &str, total: u64) -> Result<()> {
        if total > text::LIMIT {
            bail!("the file has reached the limit of 1 MiB");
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

    /// Replaces the recording with `game`, after play went back to an earlier moment. What
    /// was undone stays in the file as comments.
    #[cfg(feature = "window")]
    pub fn rewrite(&mut self, game: &GameFile, drawn: usize) -> Result<()> {
        let old = text::read(&self.path)?;
        let mut written = Written::default();
        let mut text = String::new();
        for line in old.lines() {
            text.extend([if line.starts_with('#') { "" } else { "# " }, line, "\n"]);
        }
        text += "# Play went back to an earlier moment. The game as it stands now follows.\n";
        text += &written.advance(game, drawn);
        written.bytes = text.len() as u64;
        if written.bytes > text::LIMIT {
            bail!(
                "{}: cannot record: the file has reached the limit of 1 MiB",
                self.path.display()
            );
        }
        output::write(&self.path, text.as_bytes(), true)?;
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

impl Written {
    /// The text that brings a file up to date with `game`.
    fn advance(&mut self, game: &GameFile, drawn: usize) -> String {
        let mut text = if self.bytes == 0 {
            header(game)
        } else {
            String::new()
        };
        // Pieces go in ahead of the keys that will draw them.
        while self.pieces <= drawn {
            text += "\npieces ";
            let next = (self.pieces..).map(|index| letter(game.pieces[index % game.pieces.len()]));
            text.extend(next.take(LINE));
            self.pieces += LINE;
            self.keys_on_line = 0;
        }
        for &key in &game.keys[self.keys..] {
            if self.keys_on_line == 0 {
                text += "\nkeys ";
            }
            text.push(char::from(key));
            self.keys_on_line = if key == b'!' {
                0
            } else {
                (self.keys_on_line + 1) % LINE
            };
        }
        self.keys = game.keys.len();
        self.bytes += text.len() as u64;
        text
    }
}

fn header(game: &GameFile) -> String {
    let mut text = String::from("# Recorded by logo-tetris. To watch it: logo-tetris replay FILE");
    if let Rules::Pascal { level } = game.rules {
        text += &format!("\nrules pascal\nlevel {level}");
    }
    if !game.board.rows().is_empty() {
        text += "\nboard";
        for height in (0..game.board.rows().len()).rev() {
            text += &format!("\n  {}", game.board.row_text(height));
        }
    }
    text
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
        assert_eq!(GameFile::read(&path).unwrap().keys, b"1o");
    }
}

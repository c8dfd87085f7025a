//! Writes a game file while the game is played, so that it is whole whenever the program stops.

use super::Recording;
use crate::play::game_file::{GameFile, Written};
use crate::words::message::{Message, Result, message};
use crate::words::{decode, files};
use std::fs::File;
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

const FULL: Message = Message::new(
    "el archivo ha llegado al límite de 1 MiB",
    "the file has reached the limit of 1 MiB",
);

pub struct Recorder {
    path: PathBuf,
    /// Open and locked, except while it is being replaced.
    file: Option<File>,
    /// Whether the file was there before. Its contents stay until there is a game to record.
    existed: bool,
    written: Written,
}

impl Recorder {
    pub fn create(path: &Path, force: bool) -> Result<Self> {
        let existed = path.exists();
        if !(existed && force) {
            files::create(path)?;
        }
        Ok(Self {
            path: path.into(),
            file: Some(open_alone(path)?),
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
        if total > decode::LIMIT {
            return Err(FULL);
        }
        let file = self
            .file
            .as_mut()
            .ok_or(io::Error::from(ErrorKind::NotFound))?;
        if self.written.bytes == 0 && self.path.is_file() {
            file.set_len(0)?;
        }
        if let Err(error) = file.write_all(text.as_bytes()) {
            // Half a section's name would spoil the file. The first error is the one to report.
            let _ = file.set_len(self.written.bytes);
            let _ = file.seek(SeekFrom::End(0));
            return Err(error.into());
        }
        Ok(())
    }
}

/// Opens a file to write in, and keeps any other recording out of it until it is closed.
fn open_alone(path: &Path) -> Result<File> {
    let taken = message!(
        "otra partida se está grabando en él, u otro programa lo usa; elige otro nombre",
        "another game is being recorded in it, or another program is using it; choose another name"
    )
    .about(path.display());
    // Not for appending: Windows cannot shorten a file that is open that way.
    let mut options = File::options();
    options.write(true);
    #[cfg(windows)]
    {
        const OTHERS_MAY_READ: u32 = 1;
        const SHARING_VIOLATION: i32 = 32;
        std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, OTHERS_MAY_READ);
        options
            .open(path)
            .map_err(|error| match error.raw_os_error() {
                Some(SHARING_VIOLATION) => taken,
                _ => files::cannot_write(path)(error),
            })
    }
    #[cfg(unix)]
    {
        use rustix::fs::FlockOperation::NonBlockingLockExclusive;
        use rustix::fs::flock;
        let file = options.open(path).map_err(files::cannot_write(path))?;
        // A disk that has no locks is still good to record on.
        if path.is_file()
            && flock(&file, NonBlockingLockExclusive) == Err(rustix::io::Errno::WOULDBLOCK)
        {
            return Err(taken);
        }
        Ok(file)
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
        if written.bytes > decode::LIMIT {
            return Err(self.failed(FULL));
        }
        if cfg!(windows) {
            // On a memory stick or a shared drive, it cannot replace a file that is open.
            self.file = None;
        }
        files::write(&self.path, text.as_bytes(), true)?;
        self.file
            .insert(open_alone(&self.path)?)
            .seek(SeekFrom::End(0))?;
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
            self.file = None;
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
        assert_eq!(read(&path).keys, crate::play::game_file::Move::all("1o"));
    }

    #[test]
    fn a_second_recording_is_kept_out_even_after_a_rewind() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("busy.game");
        let game = |keys| GameFile::parse("new", &format!("pieces T\nkeys {keys}")).unwrap();
        let refusal = || Recorder::create(&path, true).err().unwrap();
        let mut first = Recorder::create(&path, false).unwrap();
        first.sync(&game("1 o o"), 1).unwrap();
        assert!(
            refusal()
                .get(crate::backstage::Lang::En)
                .contains("being recorded")
        );
        first.rewrite(&game("1 p"), 1).unwrap();
        refusal();
        first.sync(&game("1 p q"), 1).unwrap();
        assert_eq!(read(&path).keys, game("1 p q").keys);
    }

    fn read(path: &Path) -> GameFile {
        crate::play::game_file::read_game(path).unwrap()
    }
}

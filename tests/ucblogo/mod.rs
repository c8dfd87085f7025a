//! Listings, and the commands that run one in real UCBLogo.

mod class_file;
mod compare;
mod guard;
mod import;
#[cfg(all(target_os = "linux", feature = "window"))]
mod process;
#[cfg(all(target_os = "linux", feature = "window"))]
mod saved;

use crate::common::{Ran, run_in};
use std::fs;
use tempfile::TempDir;

const SHORT_GAME: &str = "pieces T\nkeys 1 . q o .\n";
const LISTING: &str = "mi año.lg";

/// A folder that holds a listing and a game, under awkward names.
struct Folder(TempDir);

impl Folder {
    fn new(listing: impl AsRef<[u8]>, game: &str) -> Self {
        let folder = Self(TempDir::with_prefix("4º de ESO ").unwrap());
        folder.write(LISTING, listing);
        folder.write("a.game", game);
        folder
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn run(&self, args: &[&str]) -> Ran {
        run_in(self.0.path(), args)
    }

    fn in_logo(&self, args: &[&str]) -> Ran {
        self.run(&[args, &["--listing", LISTING]].concat())
    }
}

//! Reads a listing from the disk.

use super::{Listing, ORIGINAL};
use crate::ucblogo::mend;
use crate::words::files::read;
use crate::words::message::Result;
use std::path::Path;

/// Reads a listing. It refuses a file that is not LOGO, or is a web page that still needs `import`.
pub fn read_listing(path: &Path) -> Result<Listing> {
    let listing = Listing {
        path: Some(path.into()),
        text: read(path)?,
    };
    mend::expect_mended(&listing).map_err(|(line, cause)| cause.at(path.display(), line))?;
    Ok(listing)
}

/// The named listing, or else the imported original in the current folder, or else our edition.
pub fn choose_listing(named: Option<&Path>) -> Result<Listing> {
    let imported = Some(Path::new(ORIGINAL)).filter(|path| path.is_file());
    named
        .or(imported)
        .map_or_else(|| Ok(Listing::edition()), read_listing)
}

//! Writes files without ever replacing one unasked.

use anyhow::{Context, Result, anyhow};
use std::{
    fs::File,
    io::{ErrorKind, Write},
    path::Path,
};

/// Opens a new, empty file. An existing one is an error.
pub fn create(path: &Path) -> Result<File> {
    File::create_new(path).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => anyhow!(
            "{}: it already exists; choose another name, or add --force to replace it",
            path.display()
        ),
        _ => anyhow!(error).context(format!("{}: cannot write it", path.display())),
    })
}

/// Writes a whole file. If that fails, no half-written file is left and an old one is untouched.
pub fn write(path: &Path, bytes: &[u8], force: bool) -> Result<()> {
    let failed = || format!("{}: cannot write it", path.display());
    if force && path.is_file() {
        return replace(path, bytes).with_context(failed);
    }
    if force && path.exists() {
        // Not an ordinary file: a device or a pipe, say.
        return std::fs::write(path, bytes).with_context(failed);
    }
    let written = create(path)?.write_all(bytes);
    if written.is_err() {
        // The write error is the one worth reporting.
        let _ = std::fs::remove_file(path);
    }
    written.with_context(failed)
}

fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let path = path.canonicalize()?;
    let mut new = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    new.write_all(bytes)?;
    new.as_file()
        .set_permissions(path.metadata()?.permissions())?;
    // Unlike `persist`, the standard rename can replace a file that is open on Windows, as a
    // recording is.
    let new = new.into_temp_path().keep()?;
    std::fs::rename(&new, &path).inspect_err(|_| _ = std::fs::remove_file(&new))?;
    Ok(())
}

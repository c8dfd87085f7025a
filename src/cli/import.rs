//! `logo-tetris import`.

use crate::listing::{ORIGINAL, PROCEDURES, mend::mend};
use crate::{output, text};
use anyhow::{Result, anyhow};
use std::io::{self, Write};
use std::{path::PathBuf, process::ExitCode};

/// Mend your own copy of the published LOGO listing, so that UCBLogo can run it
#[derive(clap::Args)]
pub struct Import {
    /// The article or its listing, saved as text or HTML
    page: PathBuf,
    /// Where to write the listing
    #[arg(short, long, value_name = "FILE", default_value = ORIGINAL)]
    output: PathBuf,
    /// Replace FILE if it exists
    #[arg(long)]
    force: bool,
}

impl Import {
    pub fn run(self) -> Result<ExitCode> {
        let page = self.page.display();
        let mended = mend(&text::read(&self.page)?)
            .map_err(|(line, cause)| anyhow!("{page}:{line}: {cause}"))?;
        output::write(&self.output, mended.text.as_bytes(), self.force)?;
        for (line, doubt) in &mended.doubts {
            eprintln!("note: {page}:{line}: {doubt}");
        }
        let missing: Vec<_> = PROCEDURES
            .into_iter()
            .filter(|&name| !mended.procedures.iter().any(|found| found == name))
            .collect();
        if !missing.is_empty() {
            eprintln!(
                "warning: {page}: the Tetris also needs {}",
                missing.join(" ")
            );
        }
        let mut out = io::stdout().lock();
        writeln!(out, "Procedures found: {}", mended.procedures.len())?;
        for names in mended.procedures.chunks(8) {
            let names: Vec<_> = names.iter().map(|name| text::excerpt(name)).collect();
            writeln!(out, "  {}", names.join(" "))?;
        }
        writeln!(out, "Lines joined: {}", mended.joins)?;
        writeln!(out, "Wrote {}", self.output.display())?;
        Ok(ExitCode::SUCCESS)
    }
}

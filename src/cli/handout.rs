//! `logo-tetris handout`.

use crate::lang::Lang;
use anyhow::{Result, bail};
use std::{path::PathBuf, process::ExitCode};

/// Write the LOGO and the Rust side by side, with explanations and figures, as one web page
#[derive(clap::Args)]
#[cfg_attr(not(feature = "handout"), allow(dead_code))]
pub struct Handout {
    /// The page to write. Its name must end in .html
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The LOGO text to show [default: tetris-original.lg if it is here, or our edition]
    #[arg(long, value_name = "FILE")]
    listing: Option<PathBuf>,
    /// Replace the page if it exists
    #[arg(long)]
    force: bool,
}

impl Handout {
    #[cfg(feature = "handout")]
    pub fn run(self, lang: Lang) -> Result<ExitCode> {
        use crate::listing::{Listing, PROCEDURES};

        let extension = self.output.extension().unwrap_or_default();
        if !matches!(
            extension.to_ascii_lowercase().to_str(),
            Some("html" | "htm")
        ) {
            bail!(
                "{}: the name must end in .html; for a PDF, print the page from a browser",
                self.output.display()
            );
        }
        let listing = Listing::choose(self.listing.as_deref())?;
        let (name, found) = (listing.name(), listing.procedures());
        if found.is_empty() {
            bail!("{name}:1: this is not a LOGO listing: it has no `to … end`");
        }
        listing.announce();
        let mut missing = PROCEDURES.to_vec();
        missing.retain(|name| found.iter().all(|procedure| procedure.name != *name));
        if !missing.is_empty() {
            let missing = missing.join(", ");
            eprintln!("warning: {name}: the page has no LOGO for {missing}");
        }
        let page = crate::handout::page(&listing, lang);
        crate::output::write(&self.output, page.as_bytes(), self.force)?;
        Ok(ExitCode::SUCCESS)
    }

    #[cfg(not(feature = "handout"))]
    pub fn run(self, _: Lang) -> Result<ExitCode> {
        bail!("this build cannot write the handout; build it with --features handout")
    }
}

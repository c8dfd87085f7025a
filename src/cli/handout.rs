//! `logo-tetris handout`.

use super::flags;
use crate::backstage::PROCEDURES;
use crate::play::Port;
use crate::words::language::pick;
use crate::words::message::{Result, message};
use crate::words::{files, language, output};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(about = pick(
    "Escribe en una página web el LOGO y el Rust, uno junto al otro, con explicaciones y figuras",
    "Write the LOGO and the Rust side by side, with explanations and figures, as one web page",
))]
pub struct Handout {
    #[arg(short, long, value_name = flags::file(), help = pick("La página que se escribe. Su nombre debe acabar en .html", "The page to write. Its name must end in .html"))]
    output: PathBuf,
    #[command(flatten)]
    listing: flags::WhichListing,
    #[arg(long, help = pick("Sustituye la página si ya existe", "Replace the page if it exists"))]
    force: bool,
}

impl Handout {
    pub fn run(self, port: &Port) -> Result<u8> {
        if !files::has_extension(&self.output, &["html", "htm"]) {
            return Err(message!("el nombre debe acabar en .html; para tener un PDF, imprime la página desde un navegador", "the name must end in .html; for a PDF, print the page from a browser").about(self.output.display()));
        }
        let listing = self.listing.announce(port)?;
        if listing.text.len() > 64 << 10 {
            return Err(message!(
                "el listado pasa de 64 KiB, que es el límite para una página; deja solo el juego",
                "the listing is larger than 64 KiB, the limit for a page; leave only the game in it"
            )
            .about(listing.name()));
        }
        let (name, found) = (listing.name(), listing.procedures());
        if found.is_empty() {
            return Err(message!(
                "esto no es un listado de LOGO: no tiene ningún `to … end`",
                "this is not a LOGO listing: it has no `to … end`"
            )
            .at(name, 1));
        }
        let mut missing = PROCEDURES.to_vec();
        missing.retain(|name| found.iter().all(|procedure| procedure.name != *name));
        if !missing.is_empty() {
            let missing = missing.join(", ");
            output::warn(
                &message!(
                    "en la página falta el LOGO de {missing}",
                    "the page has no LOGO for {missing}"
                )
                .about(name),
            );
        }
        let page = crate::book::page(&listing, language::for_class());
        files::write(&self.output, page.as_bytes(), self.force).map(|()| 0)
    }
}

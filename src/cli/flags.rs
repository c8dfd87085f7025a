//! The flags, and the kinds of value, that several commands take.

use crate::backstage::Lang;
use crate::play::Port;
use crate::play::theme::Theme;
use crate::ucblogo::listing::Listing;
use crate::ucblogo::tracer::TIME_LIMIT;
use crate::words::language::pick;
use crate::words::message::{Result, message};
use crate::words::output;
use clap::ValueEnum;
use clap::builder::PossibleValue;
use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

pub fn file() -> &'static str {
    pick("ARCHIVO", "FILE")
}

pub fn folder() -> &'static str {
    pick("CARPETA", "DIR")
}

pub fn game() -> &'static str {
    pick("PARTIDA", "GAME")
}

pub fn game_help() -> &'static str {
    pick("El archivo de la partida", "The game file")
}

/// The error of a command that needs the window, in a build without it.
#[cfg(not(feature = "window"))]
pub fn no_window() -> crate::words::message::Message {
    message!(
        "esta versión se ha compilado sin esa orden; compílala con --features window",
        "this build was made without that command; build it with --features window"
    )
}

/// Parses a whole number in a range.
pub fn whole<T>(least: T, most: T) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Copy,
{
    move |text| {
        let number = text
            .parse()
            .ok()
            .filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| {
            pick(
                format!("escribe un número entero de {least} a {most}"),
                format!("give a whole number from {least} to {most}"),
            )
        })
    }
}

#[derive(clap::Args)]
pub struct Speed {
    #[arg(long, value_name = "FACTOR", default_value = "1", value_parser = factor, allow_negative_numbers = true, help = pick(
        "Multiplica la velocidad por este número (de 0,01 a 100)",
        "Run this many times as fast (0.01 to 100)",
    ))]
    pub speed: f64,
}

/// Parses a speed factor, with a decimal point or a decimal comma.
fn factor(text: &str) -> Result<f64, &'static str> {
    let factor = text.replace(',', ".").parse().ok();
    factor
        .filter(|factor| (0.01..=100.0).contains(factor))
        .ok_or(pick(
            "escribe un número de 0,01 a 100",
            "give a number from 0.01 to 100",
        ))
}

#[derive(clap::Args)]
pub struct Colors {
    #[arg(long, value_enum, default_value_t, ignore_case = true, value_name = pick("TEMA", "THEME"), help = pick("Los colores", "The colours"))]
    pub theme: Theme,
}

#[derive(clap::Args)]
pub struct WhichListing {
    #[arg(long, value_name = file(), help = pick(
        "El listado de LOGO [por defecto: tetris-original.lg si está aquí, o nuestra edición]",
        "The LOGO listing [default: tetris-original.lg if it is here, or our edition]",
    ))]
    listing: Option<PathBuf>,
}

impl WhichListing {
    pub fn read(&self, port: &Port) -> Result<Listing> {
        crate::ucblogo::listing::choose_listing(self.listing.as_deref().or(port.listing()))
    }

    /// Reads it, and says on standard error which it is.
    pub fn announce(&self, port: &Port) -> Result<Listing> {
        let listing = self.read(port)?;
        let name = listing.name();
        output::tell(&match listing.path {
            Some(_) => message!("Listado: {name}", "Listing: {name}"),
            None => message!(
                "Listado: {name} (nuestra edición, incluida)",
                "Listing: {name} (our edition, built in)"
            ),
        });
        Ok(listing)
    }
}

// For the commands that run the port unless they are given a listing.
#[derive(clap::Args)]
pub struct InsteadInLogo {
    #[arg(long, value_name = file(), help = pick(
        "Ejecuta este listado de LOGO en UCBLogo, en vez del Rust",
        "Run this LOGO listing in UCBLogo instead of the port",
    ))]
    pub listing: Option<PathBuf>,
    #[command(flatten)]
    pub limit: TimeLimit,
}

#[derive(clap::Args)]
pub struct TimeLimit {
    #[arg(long, value_name = pick("SEGUNDOS", "SECONDS"), default_value_t = TIME_LIMIT.as_secs(), value_parser = whole(1_u64, 86_400), help = pick(
        "Detiene UCBLogo si pasa estos segundos sin avanzar",
        "Stop UCBLogo after this many seconds without progress",
    ))]
    time_limit: u64,
}

impl TimeLimit {
    pub fn duration(&self) -> Duration {
        Duration::from_secs(self.time_limit)
    }
}

impl ValueEnum for Lang {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Es, Self::En]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.pick("es", "en")).help(self.pick("Español", "English")))
    }
}

impl ValueEnum for Theme {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Dark, Self::Light]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Dark => PossibleValue::new("dark").help(pick(
                "Los colores del original, sobre negro",
                "The original's colours on black",
            )),
            Self::Light => PossibleValue::new("light").help(pick(
                "Colores fuertes sobre blanco, para proyectar o imprimir",
                "Strong colours on white, for a projector or for paper",
            )),
        })
    }
}

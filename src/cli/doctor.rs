//! `logo-tetris doctor`: tries each thing that a lesson needs, for real.

use crate::backstage::Lang;
use crate::play::game_file::GameFile;
use crate::terminal;
use crate::ucblogo::installed::Ucblogo;
use crate::ucblogo::tracer::TIME_LIMIT;
use crate::words::language::pick;
use crate::words::message::Result;
use crate::words::output::MISS;
use crate::words::{language, output};

#[derive(clap::Args)]
#[command(about = pick("Dice qué funciona en este ordenador y cómo arreglar lo demás", "Say what works on this PC, and how to mend the rest"))]
pub struct Doctor {
    // Only tries to open a window, in a process of its own because a bad driver can crash.
    #[cfg(feature = "window")]
    #[arg(long, hide = true)]
    window: bool,
}

/// What was found to work, or what is wrong and what to do.
type Finding = Result<String, String>;

impl Doctor {
    /// Succeeds if the game can be played here, in a window or in the terminal.
    pub fn run(self) -> Result<u8> {
        #[cfg(feature = "window")]
        if self.window {
            return Ok(window::probe());
        }
        let lang = language::for_class();
        let [display, graphics] = window::findings(lang)?;
        let terminal = terminal_finding(lang);
        let playable = graphics.is_ok() || terminal.is_ok();
        show(lang.pick("Pantalla", "Display"), display, lang)?;
        show(lang.pick("Gráficos", "Graphics"), graphics, lang)?;
        show("Terminal", terminal, lang)?;
        show("UCBLogo", ucblogo_finding(lang), lang)?;
        Ok(if playable { 0 } else { MISS })
    }
}

fn show(subject: &str, finding: Finding, lang: Lang) -> Result<()> {
    let (verdict, text) = match finding {
        Ok(text) => (lang.pick("bien", "ok"), text),
        Err(text) => ("NO", text),
    };
    let text = text.replace('\n', "\n    ");
    output::print(format!("{subject:9} {verdict:4} {text}\n"))
}

fn terminal_finding(lang: Lang) -> Finding {
    if terminal::missing().is_some() {
        return Err(lang.pick(
            "esto no es un terminal en el que se pueda jugar\nPara usar --terminal, ejecútalo en uno, sin tuberías ni redirecciones.",
            "this is not a terminal that a game can use\nFor --terminal, run it in one, with no pipe or redirection.",
        ).into());
    }
    match crossterm::terminal::size().unwrap_or_default() {
        (columns @ 80.., rows @ 24..) => Ok(format!("{columns}x{rows}")),
        (columns, rows) => Err(format!(
            "{columns}x{rows}\n{}",
            lang.pick(
                "Agrándalo hasta 80x24 por lo menos.",
                "Make it at least 80x24."
            )
        )),
    }
}

/// Plays a short game through the listing that other commands would use.
fn ucblogo_finding(lang: Lang) -> Finding {
    let needed_by = lang.pick(
        "Solo lo necesitan `beside`, `logo`, `compare` y marcar respuestas en LOGO.",
        "Only `beside`, `logo`, `compare` and marking LOGO answers need it.",
    );
    let ucblogo = Ucblogo::find().map_err(|error| format!("{}\n{needed_by}", error.get(lang)))?;
    let play = || -> Result<String> {
        let (listing, game) = (
            crate::ucblogo::listing::choose_listing(None)?,
            GameFile::parse("doctor", "pieces T\nkeys 1 q .")?,
        );
        let failure = ucblogo
            .play(&listing, &[game], TIME_LIMIT)?
            .into_iter()
            .find_map(|played| played.failure);
        failure.map_or(Ok(listing.name()), Err)
    };
    let path = ucblogo.path.display();
    match play() {
        Ok(listing) => Ok(format!("{path} {} {listing}", lang.pick("ejecuta", "runs"))),
        Err(error) => Err(format!("{path}\n{}\n{needed_by}", error.get(lang))),
    }
}

#[cfg(feature = "window")]
mod window {
    use super::{Finding, Lang, Result};
    use crate::window;
    use crate::window::Unavailable;
    use std::process::{Command, Stdio};
    use std::time::Duration;
    use std::{env, thread};

    /// The probe's exit code when there is no display. Any other failure is the graphics'.
    const NO_DISPLAY: u8 = 3;

    /// Prints the adapters, or else the system's words for what failed.
    pub fn probe() -> u8 {
        let unavailable = window::probe();
        let _ = crate::words::output::print(unavailable.details());
        match unavailable {
            Unavailable::Display(_) => NO_DISPLAY,
            Unavailable::Graphics(_) => 1,
        }
    }

    /// For the display, and for the graphics.
    pub fn findings(lang: Lang) -> Result<[Finding; 2]> {
        let mut probe = Command::new(env::current_exe()?)
            .args(["doctor", "--window", "--lang", lang.pick("es", "en")])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        // A driver that hangs gets half a minute.
        for _ in 0..600 {
            if probe.try_wait()?.is_none() {
                thread::sleep(Duration::from_millis(50));
            }
        }
        probe.kill()?;
        let output = probe.wait_with_output()?;
        let said = String::from_utf8_lossy(&output.stdout).into_owned();
        let problem = |what: Unavailable| Err(what.message().get(lang).into());
        let display = Ok(lang.pick("hay un escritorio", "there is a desktop").into());
        Ok(match output.status.code() {
            Some(0) => [display, Ok(said.trim().replace("; ", "\n           "))],
            Some(code) if code == i32::from(NO_DISPLAY) => [
                problem(Unavailable::Display(said)),
                Err(lang
                    .pick(
                        "no se pueden probar sin pantalla",
                        "cannot be tried without a display",
                    )
                    .into()),
            ],
            _ => [display, problem(Unavailable::Graphics(said))],
        })
    }
}

#[cfg(not(feature = "window"))]
mod window {
    use super::{Finding, Lang, Result};

    pub fn findings(lang: Lang) -> Result<[Finding; 2]> {
        let why = lang.pick(
            "esta versión no tiene ventana\nCompílala sin --no-default-features.",
            "this build has no window\nBuild it without --no-default-features.",
        );
        Ok([
            Err(why.into()),
            Err(lang.pick("no se han probado", "not tried").into()),
        ])
    }
}

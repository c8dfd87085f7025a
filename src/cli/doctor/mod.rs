//! `logo-tetris doctor`: tries each thing that a lesson needs, for real.

mod logo;
mod project;
#[cfg(feature = "window")]
mod window;

use crate::backstage::Lang;
use crate::terminal;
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
        let ucblogo = logo::finding(lang);
        show("UCBLogo", ucblogo.clone(), lang)?;
        #[cfg(feature = "window")]
        if ucblogo.is_ok() {
            show("beside", logo::beside_finding(lang), lang)?;
        }
        show(
            lang.pick("Proyecto", "Project"),
            project::finding(lang),
            lang,
        )?;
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

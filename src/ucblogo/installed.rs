//! Finds the UCBLogo that is installed on this PC.

use crate::words::message::{Message, Result, message};
use std::env;
use std::path::PathBuf;

/// The environment variable that names the program, when it is somewhere unusual.
pub const SETTING: &str = "UCBLOGO";

pub const ADDRESS: &str = "https://people.eecs.berkeley.edu/~bh/logo.html";

fn how_to_install() -> Message {
    let or_apt = match cfg!(target_os = "linux") {
        true => message!(
            "En Debian o Ubuntu: sudo apt install ucblogo\n",
            "On Debian or Ubuntu: sudo apt install ucblogo\n"
        ),
        false => Message::default(),
    };
    message!(
        "Instala la versión 6.2 o una posterior: {ADDRESS}\n{or_apt}Si ya está instalado, pon la ruta completa del programa en la variable de entorno UCBLOGO.",
        "Install version 6.2 or later: {ADDRESS}\n{or_apt}If it is installed already, set the environment variable UCBLOGO to the program's full path.",
        or_apt
    )
}

/// An installed UCBLogo.
#[derive(Clone, Debug)]
pub struct Ucblogo {
    pub path: PathBuf,
}

impl Ucblogo {
    /// Looks at the setting, or else on PATH and in the usual places. The error says how to
    /// install it.
    pub fn find() -> Result<Self> {
        let advice = how_to_install();
        let path = match env::var_os(SETTING).filter(|named| !named.is_empty()) {
            Some(named) => which::which(&named).map_err(|_| {
                let named = named.display();
                message!(
                    "{SETTING} vale {named}, que no es un programa.\n{advice}",
                    "{SETTING} is set to {named}, which is not a program.\n{advice}",
                    advice
                )
            })?,
            None => which::which("ucblogo")
                .ok()
                .or_else(|| usual_places().into_iter().find(|path| path.is_file()))
                .ok_or_else(|| {
                    message!(
                        "no se encuentra UCBLogo.\n{advice}",
                        "UCBLogo was not found.\n{advice}",
                        advice
                    )
                })?,
        };
        Ok(Self {
            path: std::path::absolute(path)?,
        })
    }
}

/// Where its installers put it on Windows and macOS.
fn usual_places() -> Vec<PathBuf> {
    let under = |variable| env::var_os(variable).map(PathBuf::from);
    let (folders, program) = if cfg!(windows) {
        let own = under("LOCALAPPDATA").map(|folder| folder.join("Programs"));
        (
            vec![
                under("ProgramFiles(x86)"),
                under("ProgramFiles"),
                own,
                Some(r"C:\".into()),
            ],
            r"UCBLogo\ucblogo.exe",
        )
    } else {
        let own = under("HOME").map(|home| home.join("Applications"));
        (
            vec![Some("/Applications".into()), own],
            "UCBLogo.app/Contents/MacOS/UCBLogo",
        )
    };
    folders
        .into_iter()
        .flatten()
        .map(|folder| folder.join(program))
        .collect()
}

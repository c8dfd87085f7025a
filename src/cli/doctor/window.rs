//! Opens a window, in a process of its own.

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

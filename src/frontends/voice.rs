//! Which language the program speaks, and everything that it prints.

use crate::backstage::Lang;
use crate::tools::message::{Message, Result, message};
use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

/// The exit code when a check or comparison finds a difference.
pub const MISS: u8 = 1;
/// The exit code when something could not be done at all.
pub const ERROR: u8 = 2;

/// The language that `--lang` or the system names, if either does.
static NAMED: OnceLock<Option<Lang>> = OnceLock::new();

/// Puts a language before the system's. It counts only if nothing has been said yet.
pub fn choose(lang: Lang) {
    let _ = NAMED.set(Some(lang));
}

fn named() -> Option<Lang> {
    *NAMED.get_or_init(|| {
        // A script asks for no language this way, and it outranks the desktop's LANGUAGE.
        let is_plain = std::env::var_os("LC_ALL").is_some_and(|all| all == "C" || all == "POSIX");
        of_locale(&sys_locale::get_locale().filter(|_| !is_plain)?)
    })
}

/// Spanish for the languages of Spain, and English for any other.
fn of_locale(locale: &str) -> Option<Lang> {
    let language = locale.split(['-', '_', '.']).next().unwrap_or_default();
    match language.to_lowercase().as_str() {
        "" | "c" | "posix" => None,
        "es" | "ca" | "gl" | "eu" | "ast" => Some(Lang::Es),
        _ => Some(Lang::En),
    }
}

/// For what a class sees: the games, the classroom, the handout, the course and `doctor`.
pub fn for_class() -> Lang {
    named().unwrap_or(Lang::Es)
}

/// For what a script may read too: help, errors, warnings and reports.
pub fn for_reports() -> Lang {
    named().unwrap_or(Lang::En)
}

/// One of two texts, in the language of reports.
pub fn pick<T>(es: T, en: T) -> T {
    for_reports().pick(es, en)
}

/// Writes on standard output.
pub fn print(text: impl AsRef<[u8]>) -> Result<()> {
    let mut out = io::stdout().lock();
    printed(out.write_all(text.as_ref()).and_then(|()| out.flush()))
}

/// How writing on standard output went. A reader may leave early, as `head` does: that is no
/// error, and the exit code still tells the whole result.
pub fn printed<T>(result: io::Result<T>) -> Result<()> {
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(message!(
            "no se puede escribir la salida",
            "cannot write the output"
        )
        .because(error)),
        _ => Ok(()),
    }
}

/// Writes a line on standard error. If that fails there is nowhere left to say so.
pub fn tell(message: &Message) {
    let _ = writeln!(io::stderr(), "{}", message.get(for_reports()));
}

pub fn note(message: &Message) {
    tell(&message!("nota: {message}", "note: {message}", message));
}

pub fn warn(message: &Message) {
    tell(&message!("aviso: {message}", "warning: {message}", message));
}

/// Prints an error, and returns the exit code for it.
pub fn error(message: &Message) -> u8 {
    tell(&message!("error: {message}", "error: {message}", message));
    ERROR
}

/// What a student's game has printed while the terminal was ours, and whether any of it is new.
static HELD: Mutex<Option<(VecDeque<String>, bool)>> = Mutex::new(None);

fn held() -> MutexGuard<'static, Option<(VecDeque<String>, bool)>> {
    HELD.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Shows a line that a student's game has printed. It goes to standard error, so that it cannot
/// spoil a trace or a report.
pub fn student_prints(line: &str) {
    match &mut *held() {
        Some((lines, is_new)) => {
            lines.drain(..lines.len().saturating_sub(999));
            lines.push_back(line.into());
            *is_new = true;
        }
        None => _ = writeln!(io::stderr(), "{line}"),
    }
}

/// Keeps the last 1,000 such lines back until `work` is done.
pub fn holding_prints<T>(work: impl FnOnce() -> T) -> T {
    *held() = Some(Default::default());
    let result = work();
    let (lines, _) = held().take().unwrap_or_default();
    lines.iter().for_each(|line| student_prints(line));
    result
}

pub fn last_held_line() -> Option<String> {
    held().as_ref()?.0.back().cloned()
}

pub fn take_has_printed() -> bool {
    held()
        .as_mut()
        .is_some_and(|(_, is_new)| std::mem::take(is_new))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_locale_names_a_language_or_none() {
        for (locales, lang) in [
            (["es-MX", "es_ES.UTF-8", "ca-ES"], Some(Lang::Es)),
            (["en-GB", "pl-PL", "et"], Some(Lang::En)),
            (["POSIX", "C.UTF-8", ""], None),
        ] {
            assert_eq!(locales.map(of_locale), [lang; 3], "{locales:?}");
        }
    }
}

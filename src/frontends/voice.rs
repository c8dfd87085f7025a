//! Which language the program speaks, and everything that it prints.

use crate::backstage::Lang;
use crate::system::console;
use crate::tools::message::{Message, Result, message};
use crate::tools::text::printable;
use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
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

/// Lines with nothing in them that a terminal would obey, whoever's words they quote.
fn harmless(text: &str) -> String {
    let line = |line: &str| {
        let words = line.strip_suffix("\r\n").or(line.strip_suffix('\n'));
        let (words, end) = line.split_at(words.map_or(line.len(), str::len));
        Vec::from_iter(words.split('\t').map(printable)).join("\t") + end
    };
    text.split_inclusive('\n').map(line).collect()
}

/// Writes on standard output.
pub fn print(text: impl AsRef<[u8]>) -> Result<()> {
    let text = harmless(&String::from_utf8_lossy(text.as_ref()));
    let mut out = io::stdout().lock();
    printed(out.write_all(text.as_bytes()).and_then(|()| out.flush()))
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
    let _ = writeln!(io::stderr(), "{}", harmless(message.get(for_reports())));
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

/// The program is about to end with this code. A console that would vanish with it, as after a
/// double-click on Windows, stays until an error has been read.
pub fn linger(code: u8) -> u8 {
    if code != 0
        && io::stdin().is_terminal()
        && io::stderr().is_terminal()
        && console::is_ours_alone()
    {
        tell(&message!(
            "\nPulsa Intro para cerrar.",
            "\nPress Enter to close."
        ));
        let _ = io::stdin().read_line(&mut String::new());
    }
    code
}

/// Shows how far some long work has got, in a terminal only. It is wiped when it is dropped.
pub struct Bar {
    work: &'static str,
    percent: Option<usize>,
}

impl Bar {
    pub fn new(work: &'static str) -> Self {
        Self {
            work,
            percent: None,
        }
    }

    pub fn show(&mut self, done: usize, all: usize) {
        let percent = 100 * done / all.max(done).max(1);
        if self.percent.replace(percent) != Some(percent) {
            let (work, bar) = (self.work, "=".repeat(percent / 4));
            Self::write(&format!("{work} [{bar:25}] {percent}%"));
        }
    }

    /// Makes way for a line of text.
    pub fn clear(&mut self) {
        if self.percent.take().is_some() {
            Self::write("");
        }
    }

    fn write(text: &str) {
        if io::stderr().is_terminal() {
            let _ = write!(io::stderr(), "\r{text:60}\r");
        }
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.clear();
    }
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

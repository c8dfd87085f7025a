//! What a student's game prints with `println!`. It is held back while the game fills the terminal.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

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

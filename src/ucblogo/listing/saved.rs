//! Finds the author's own listing in a file that `logo -o` has added to, or UCBLogo has saved.
//!
//! Save writes every procedure and then every variable that is not buried, each in alphabetical
//! order. Instructions and comments outside the procedures are lost.

use super::program::Part;
use crate::source::logo_lexer::scan;

/// What `class.lg` replaces. Its first version did not bury them, so saved files define them.
const REPLACED: &str = "setxy setpos pos cs clearscreen random keyp key? rc readchar";

/// Save writes the last key that the game read with no bars round it, even if it is a bracket.
pub fn without_last_key(line: &str) -> &str {
    match line.strip_prefix("Make \"tecla \"") {
        Some(key) if key.chars().count() == 1 => "",
        _ => line,
    }
}

/// Leaves out what is ours, and makes the variable `startup` a last instruction, as it is in effect.
pub fn as_typed(parts: Vec<Part>) -> Vec<Part> {
    let (mut own, mut start) = (Vec::new(), None);
    for part in parts.into_iter().filter(|part| !is_ours(part)) {
        match startup(&part) {
            Some(instruction) => start = Some(instruction),
            None => own.push(part),
        }
    }
    own.extend(start);
    own
}

fn is_ours(part: &Part) -> bool {
    let is_class = |word: &&str| word.trim_start_matches(['"', ':']).starts_with("class.");
    let scan = scan(&part.text);
    let name = (scan.words).get(usize::from(scan.is_to() || scan.begins_with("make")));
    let is_replaced = |title: String| REPLACED.split(' ').any(|name| name == title);
    name.is_some_and(is_class)
        || (part.title().is_some_and(is_replaced) && scan.words.iter().any(is_class))
}

/// What `make "startup [ … ]` runs, less our own `class.prepare`.
fn startup(part: &Part) -> Option<Part> {
    let [make, name, open @ "[", .., close @ "]"] = scan(&part.text).words[..] else {
        return None;
    };
    let at = |word: &str| word.as_ptr().addr() - part.text.as_ptr().addr();
    let inside = part.text[at(open) + 1..at(close)].trim_start();
    let inside = inside.trim_start_matches("class.prepare").trim();
    let is_startup = make.eq_ignore_ascii_case("make") && name.eq_ignore_ascii_case("\"startup");
    (is_startup && !scan(inside).overclosed).then(|| Part {
        line: part.line,
        text: inside.into(),
    })
}

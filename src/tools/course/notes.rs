//! One part of an exercise's file: a game file, and the notes in its comments.

use crate::tools::game_file::GameFile;
use crate::tools::message::{Message, Result, message};
use crate::tools::text::excerpt;

/// The notes that people read. Each may end in `.es` or `.en`.
pub const TEXTS: [&str; 6] = ["title", "task", "rust", "logo", "case", "hint"];

pub struct Block {
    file: String,
    /// Where it begins in its file.
    pub line: usize,
    pub game: GameFile,
    /// False if it holds nothing but comments.
    pub is_case: bool,
}

impl Block {
    /// Splits a file at its lines of dashes.
    pub fn split(file: &str, text: &str) -> Result<Vec<Self>> {
        let mut texts = vec![(1, String::new())];
        for (text, line) in text.lines().zip(1..) {
            if is_rule(text.trim()) {
                texts.push((line + 1, "\n".repeat(line)));
            } else if let Some((_, part)) = texts.last_mut() {
                part.extend([text, "\n"]);
            }
        }
        let parts = texts
            .into_iter()
            .map(|(line, text)| Self::parse(file, line, text));
        parts.collect()
    }

    fn parse(file: &str, line: usize, text: String) -> Result<Self> {
        let mut lines = text.lines().map(str::trim);
        let is_case = lines.any(|line| !line.is_empty() && !line.starts_with('#'));
        // A section that adds nothing places the complaint about missing pieces in this part.
        let filler = if is_case { "pieces" } else { "pieces O" };
        let part = Self {
            file: file.into(),
            line,
            game: GameFile::parse(file, &format!("{text}{filler}"))?,
            is_case,
        };
        part.refuse_misspelt_notes()?;
        Ok(part)
    }

    /// A misspelt note would otherwise pass for a comment, and never be shown.
    fn refuse_misspelt_notes(&self) -> Result<()> {
        for (line, comment) in &self.game.comments {
            let label = comment
                .split_once(':')
                .unwrap_or_default()
                .0
                .trim()
                .to_lowercase();
            let Some((name, language)) = label.split_once(['.', '-', '_']) else {
                continue;
            };
            let [named, translated] = [TEXTS.contains(&name), ["es", "en"].contains(&language)];
            let is_sound = named && translated && label.contains('.');
            if (named || translated) && !is_sound && !label.contains(' ') {
                let (label, names) = (excerpt(&label), TEXTS.join(", "));
                return Err(self.fault(
                    *line,
                    message!(
                        "`{label}` no es una nota; usa {names}, sin más o con .es o .en",
                        "`{label}` is not a note; use {names}, alone or with .es or .en"
                    ),
                ));
            }
        }
        Ok(())
    }

    /// A text in both languages, or else in whichever it was written.
    pub fn text(&self, name: &str) -> Option<Message> {
        self.game
            .translated_note([&format!("{name}.es"), name, &format!("{name}.en")])
    }

    pub fn fault(&self, line: usize, cause: Message) -> Message {
        cause.at(&self.file, line)
    }
}

/// Three dashes or more, or the long one that a word processor makes of them.
fn is_rule(line: &str) -> bool {
    line.len() >= 3 && line.chars().all(|dash| "-–—".contains(dash))
}

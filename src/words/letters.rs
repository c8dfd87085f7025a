//! Kinds of letter that need care in other people's text.

use unicode_normalization::UnicodeNormalization;

/// In lower case and without accents, so that `Línea` and `linea` are one name.
pub fn folded(name: &str) -> String {
    let is_accent = |letter: &char| ('\u{300}'..='\u{36f}').contains(letter);
    name.to_lowercase()
        .nfd()
        .filter(|it| !is_accent(it))
        .collect()
}

/// Whether it is one of the unseen marks that reverse the direction of writing.
pub fn turns_writing(letter: char) -> bool {
    matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

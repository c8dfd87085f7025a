//! A project's `Cargo.toml`, which says that it is one of ours, and in which language.

use crate::backstage::Lang;
use crate::words::message::{Message, message};
use crate::words::quote::printable;
use toml_edit::{DocumentMut, value};

/// Not named `Cargo.toml`, or cargo would leave its folder out of our package.
const TEMPLATE: &str = include_str!("files/manifest.toml");

pub fn new(lang: Lang) -> DocumentMut {
    let mut manifest: DocumentMut = TEMPLATE.parse().expect("the template is TOML");
    manifest["package"]["metadata"]["logo-tetris"]["lang"] = value(lang.pick("es", "en"));
    manifest
}

/// The language of the project that has this `Cargo.toml`, or `None` if it is not one of ours. An
/// error comes with its line.
pub fn language(text: &str) -> Result<Option<Lang>, (usize, Message)> {
    let manifest: DocumentMut = text.parse().map_err(|error: toml_edit::TomlError| {
        let before = text.bytes().take(error.span().map_or(0, |span| span.start));
        let cause = printable(error.message());
        (
            1 + before.filter(|&byte| byte == b'\n').count(),
            message!(
                "cargo no puede leer esta línea («{cause}»)",
                "cargo cannot read this line ({cause})"
            ),
        )
    })?;
    let keys = ["package", "metadata", "logo-tetris"];
    let ours = keys
        .iter()
        .try_fold(manifest.as_item(), |table, key| table.get(key));
    Ok(ours.map(
        |ours| match ours.get("lang").and_then(|lang| lang.as_str()) {
            Some("es") => Lang::Es,
            _ => Lang::En,
        },
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_language_is_read_however_the_toml_is_written() {
        for (text, lang) in [
            (
                "[package.metadata.logo-tetris]\nlang = 'es'",
                Some(Lang::Es),
            ),
            (
                "[package]\nmetadata.logo-tetris = { lang = \"es\" }",
                Some(Lang::Es),
            ),
            (
                "[package.metadata.logo-tetris]\n# lang = \"es\"\nlang = \"en\"",
                Some(Lang::En),
            ),
            ("[package]\n# [package.metadata.logo-tetris]", None),
        ] {
            assert_eq!(language(text), Ok(lang), "{text}");
        }
        let broken = language("[package]\nname = \"a\"\nversion 1\n");
        assert_eq!(broken.map_err(|(line, _)| line), Err(3));
    }
}

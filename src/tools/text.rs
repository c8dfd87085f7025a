//! Other people's text: reading it as it is really saved, and making it safe to show.

use crate::tools::message::{Result, message};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The largest file that is read, in bytes.
pub const LIMIT: u64 = 1 << 20;

/// FNV-1a, which tells whether a text has changed.
pub fn fingerprint(bytes: impl Iterator<Item = u8>) -> u32 {
    bytes.fold(0x811c_9dc5, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    })
}

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// Refuses a document or an archive, which its first bytes give away.
pub fn expect_text(bytes: &[u8]) -> Result<()> {
    let is_zip = is_zip(bytes);
    // A word processor's file is a ZIP too, and the name of its first part tells.
    let first_part = bytes.get(30..).unwrap_or_default();
    let parts = [
        "[Content_Types]",
        "_rels/",
        "word/",
        "docProps/",
        "mimetype",
    ];
    let documents: [&[u8]; 3] = [b"{\\rtf", b"\xd0\xcf\x11\xe0", b"%PDF-"];
    if documents.iter().any(|magic| bytes.starts_with(magic))
        || (is_zip
            && parts
                .iter()
                .any(|part| first_part.starts_with(part.as_bytes())))
    {
        Err(message!(
            "es un documento de Word, RTF o PDF; usa «Guardar como» y elige texto sin formato",
            "this is a Word, RTF or PDF document; use Save As and choose plain text"
        ))
    } else if is_zip {
        Err(message!(
            "es un archivo ZIP; descomprímelo y usa lo que tiene dentro",
            "this is a ZIP archive; unpack it, and use what is inside"
        ))
    } else {
        Ok(())
    }
}

/// Decodes UTF-8, UTF-16 or Windows-1252, with or without a byte order mark. The text has `\n`
/// for line ends, and plain spaces.
pub fn decode(bytes: &[u8]) -> Result<String> {
    expect_text(bytes)?;
    let (encoding, bom) = Encoding::for_bom(bytes).unwrap_or((utf16_without_bom(bytes), 0));
    let bytes = &bytes[bom..];
    if encoding != UTF_8 {
        return Ok(tidy(&encoding.decode_without_bom_handling(bytes).0));
    }
    // Line by line, because a file edited on two PCs can hold both encodings.
    let text: String = bytes
        .split_inclusive(|&byte| byte == b'\n')
        .map(|line| match str::from_utf8(line) {
            Ok(line) => line.into(),
            Err(_) => WINDOWS_1252.decode_without_bom_handling(line).0,
        })
        .collect();
    Ok(tidy(&text))
}

/// Latin text in UTF-16 has a zero in every other byte.
fn utf16_without_bom(bytes: &[u8]) -> &'static Encoding {
    let mostly_zero = |start| {
        let zeros = bytes
            .iter()
            .skip(start)
            .step_by(2)
            .filter(|&&byte| byte == 0);
        zeros.count() * 4 > bytes.len()
    };
    match (mostly_zero(0), mostly_zero(1)) {
        (false, true) => UTF_16LE,
        (true, false) => UTF_16BE,
        _ => UTF_8,
    }
}

/// Makes every kind of line end `\n` and every kind of space a plain one, and drops the
/// characters that cannot be seen.
pub fn tidy(text: &str) -> String {
    let text = text
        .trim_end_matches('\x1a')
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n");
    text.chars()
        .filter_map(|letter| match letter {
            '\n' | '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
            _ if letter.is_whitespace() => Some(' '),
            _ => Some(letter),
        })
        .collect()
}

/// Spells out whatever a terminal would obey: control codes, line ends among them, and the marks
/// that reverse the direction of writing.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for letter in text.chars() {
        if letter.is_control()
            || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        {
            safe.extend(letter.escape_default());
        } else {
            safe.push(letter);
        }
    }
    safe
}

/// A piece of a user's text made safe to print in a message: short, and with no control codes.
pub fn excerpt(text: &str) -> String {
    let mut short = printable(&text.chars().take(40).collect::<String>());
    if text.chars().nth(40).is_some() {
        short.push('…');
    }
    short
}

/// Makes any text safe inside an element or an attribute, of SVG or of HTML. Control codes, and
/// the marks that reverse the direction of writing, show as the replacement character.
pub fn escape(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '&' => safe.push_str("&amp;"),
            '<' => safe.push_str("&lt;"),
            '>' => safe.push_str("&gt;"),
            '"' => safe.push_str("&quot;"),
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => {
                safe.push(char::REPLACEMENT_CHARACTER)
            }
            _ if letter.is_control() => safe.push(char::REPLACEMENT_CHARACTER),
            _ => safe.push(letter),
        }
    }
    safe
}

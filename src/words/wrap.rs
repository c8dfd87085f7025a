//! Breaks text into lines that fit a terminal.

/// One less than a terminal's usual 80 columns, because the Windows console breaks a line that fills it.
const WIDTH: usize = 79;

/// Fills lines with `text`: the first after `lead`, and the rest indented as far.
pub fn wrap(lead: &str, text: &str) -> String {
    wrap_to(WIDTH, lead, text)
}

pub fn wrap_to(width: usize, lead: &str, text: &str) -> String {
    let [lead, text] = [lead, text].map(|text| text.replace(char::is_control, " "));
    let indent = " ".repeat(lead.chars().count().min(width / 2 + 4));
    let options = textwrap::Options::new(width)
        .initial_indent(&lead)
        .subsequent_indent(&indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let filled = textwrap::fill(&with_code_joined(&text), options);
    filled.replace(NO_BREAK, " ").trim_end().to_owned() + "\n"
}

const NO_BREAK: char = '\u{a0}';

/// The words of a text with one space between them, which cannot break within a short piece of `code`.
fn with_code_joined(text: &str) -> String {
    let mut joined = String::new();
    for word in text.split_whitespace() {
        if let Some(last) = joined.rsplit(' ').next().filter(|last| !last.is_empty()) {
            let is_in_code = last.matches('`').count() % 2 == 1 && last.len() < 30;
            joined.push(if is_in_code { NO_BREAK } else { ' ' });
        }
        joined += word;
    }
    joined
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_wrapped_by_letters_under_its_lead() {
        let [a, b] = ["ñ".repeat(70), "b".repeat(80)];
        let lines = format!(
            "Pista: {a} y\n       z\n       {}\n       {}\n",
            &b[..72],
            &b[72..]
        );
        assert_eq!(wrap("Pista: ", &format!("{a} y\x1bz {b}")), lines);
    }
}

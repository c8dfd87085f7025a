//! Breaks text into lines that fit a terminal.

/// One less than a terminal's usual 80 columns, because the Windows console breaks a line that fills it.
const WIDTH: usize = 79;

/// Fills lines with `text`: the first after `lead`, and the rest indented as far.
pub fn wrap(lead: &str, text: &str) -> String {
    wrap_to(WIDTH, lead, text)
}

pub fn wrap_to(width: usize, lead: &str, text: &str) -> String {
    let plain = |text: &str| text.replace(char::is_control, " ");
    let indent = lead.chars().count().min(width / 2 + 4);
    let (mut done, mut line, mut is_fresh) = (String::new(), plain(lead), true);
    for word in words(&plain(text)) {
        for piece in word
            .chars()
            .collect::<Vec<_>>()
            .chunks(width.saturating_sub(indent).max(1))
        {
            if line.chars().count() + usize::from(!is_fresh) + piece.len() > width {
                done.extend([line.trim_end(), "\n"]);
                line = " ".repeat(indent);
            } else if !is_fresh {
                line.push(' ');
            }
            line.extend(piece);
            is_fresh = false;
        }
    }
    done + line.trim_end() + "\n"
}

/// Splits at spaces, except within a short piece of `code`.
fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match words.last_mut() {
            Some(last) if last.matches('`').count() % 2 == 1 && last.len() < 30 => {
                last.extend([" ", word])
            }
            _ => words.push(word.into()),
        }
    }
    words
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

//! Finds the procedures in a listing.

/// One procedure's text, from `to` to `end`.
#[derive(Clone, Debug, PartialEq)]
pub struct Procedure {
    /// In lower case, since LOGO ignores case.
    pub name: String,
    /// The line of its `to`, counted from 1.
    pub line: usize,
    pub text: String,
}

/// A procedure that never reaches its `end` is left out. Of two with one name, the last counts.
pub fn split(text: &str) -> Vec<Procedure> {
    let mut procedures: Vec<Procedure> = Vec::new();
    let mut open: Option<Procedure> = None;
    for (text, line) in text.lines().zip(1..) {
        let code = text.split(';').next().unwrap_or_default().to_lowercase();
        let words: Vec<&str> = code.split_whitespace().collect();
        if let ["to", name, ..] = words[..] {
            open = Some(Procedure {
                name: name.into(),
                line,
                text: text.into(),
            });
        } else if let Some(procedure) = &mut open {
            procedure.text.extend(["\n", text]);
            if words == ["end"] {
                procedures.retain(|earlier| earlier.name != procedure.name);
                procedures.extend(open.take());
            }
        }
    }
    procedures
}

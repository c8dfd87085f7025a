//! The marks of a whole class, one row for each listing.

use super::exercise::Exercise;
use super::mark::{Mark, first_error, first_miss, passed};
use crate::backstage::Lang;
use crate::tools::{message::Result, wrap::wrap};
use std::path::{Path, PathBuf};

/// The widest that the class table's first column grows.
const NAME_WIDTH: usize = 28;

/// The table for a class, which is printed a row at a time.
pub struct Roster {
    /// The folder that all the listings are in, which the rows leave out.
    folder: PathBuf,
    width: usize,
    lang: Lang,
}

impl Roster {
    pub fn new(listings: &[PathBuf], lang: Lang) -> Self {
        let holds_all = |folder: &&Path| listings.iter().all(|path| path.starts_with(folder));
        let folder = listings
            .first()
            .and_then(|first| first.ancestors().skip(1).find(holds_all));
        let mut table = Self {
            folder: folder.map(PathBuf::from).unwrap_or_default(),
            width: 0,
            lang,
        };
        let widths = listings.iter().map(|path| table.name(path).chars().count());
        table.width = widths.fold("Listing".len(), usize::max).min(NAME_WIDTH);
        table
    }

    fn name(&self, path: &Path) -> String {
        path.strip_prefix(&self.folder)
            .unwrap_or(path)
            .display()
            .to_string()
    }

    pub fn head(&self) -> String {
        let [name, cases, result] = self.lang.pick(
            ["Listado", "Casos", "Resultado"],
            ["Listing", "Cases", "Result"],
        );
        self.line(name, cases, result)
    }

    pub fn row(&self, exercise: &Exercise, path: &Path, marks: &Result<Vec<Mark>>) -> String {
        let error = |message: &str| {
            let message = message.replacen(&path.display().to_string(), &self.name(path), 1);
            format!("ERROR: {message}")
        };
        let marks = match marks {
            Ok(marks) => marks,
            Err(cause) => return self.line(&self.name(path), "-", &error(cause.get(self.lang))),
        };
        let result = match (first_error(marks), first_miss(exercise, marks)) {
            (Some(message), _) => error(message),
            (_, Some((case, _))) => format!(
                "{}: {}",
                self.lang.pick("FALLA", "FAILS"),
                case.name.get(self.lang)
            ),
            _ => self.lang.pick("superado", "passed").into(),
        };
        self.line(
            &self.name(path),
            &format!("{}/{}", passed(marks), marks.len()),
            &result,
        )
    }

    /// A name too long for its column gets a line of its own.
    fn line(&self, name: &str, cases: &str, result: &str) -> String {
        let (above, name) = match name.chars().count() > self.width {
            true => (wrap("", name), ""),
            false => (String::new(), name),
        };
        above + &wrap(&format!("{name:0$}  {cases:5}  ", self.width), result)
    }

    pub fn foot(&self, passed: usize, all: usize) -> String {
        self.lang.pick(
            format!("\nLo han superado {passed} de {all}.\n"),
            format!("\n{passed} of {all} passed.\n"),
        )
    }
}

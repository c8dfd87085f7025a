//! The grades as a table, as a spreadsheet, and as a page for each student.

use super::grades::{Cell, Student};
use crate::backstage::Lang;
use crate::course::{Exercise, report};
use crate::words::quote::printable;
use crate::words::wrap::wrap;

/// Without it, Excel and an old Notepad take UTF-8 for something else.
const BOM: &str = "\u{feff}";
const WIDTH: usize = 79;
/// The widest that the table's first column grows.
const NAME_WIDTH: usize = 32;
/// The most remarks on one student, outside their own page.
const MOST_REMARKS: usize = 5;

pub struct Sheets<'a> {
    pub exercises: &'a [&'a Exercise],
    pub students: &'a [Student],
    pub lang: Lang,
}

fn number(tenths: usize, point: char) -> String {
    format!("{}{point}{}", tenths / 10, tenths % 10)
}

impl Sheets<'_> {
    fn titles(&self) -> Vec<String> {
        let names = self.exercises.iter().map(|exercise| &*exercise.name);
        names
            .chain([self.lang.pick("Nota", "Mark")])
            .map(String::from)
            .collect()
    }

    /// The scores, and then the mark.
    fn figures(&self, student: &Student) -> Vec<String> {
        let figure = |score| match score {
            _ if student.bundle.answers.is_empty() => "-".into(),
            Some(score) => number(score, self.lang.pick(',', '.')),
            None => "?".into(),
        };
        let scores = student.cells.iter().map(Cell::score);
        scores.chain([student.mark()]).map(figure).collect()
    }

    /// What the teacher should know: what was not marked, and what would not run.
    fn remarks(&self, student: &Student) -> Vec<String> {
        let (lang, mut remarks) = (self.lang, Vec::<String>::new());
        let troubles = student.cells.iter().filter(|cell| cell.score().is_none());
        let troubles = troubles.filter_map(|cell| Some(self.unmarked(cell.trouble.as_ref()?)));
        let lost = student.bundle.fates.iter().filter(|fate| fate.is_lost);
        let attempts = student.cells.iter().filter_map(Cell::attempt);
        let attempts = attempts.filter(|attempt| {
            attempt.is_broken || attempt.has_stopped || self.exercises.len() == 1
        });
        for remark in troubles
            .chain(attempts.map(|attempt| attempt.summary.clone()))
            .chain(lost.map(|fate| fate.words.get(lang).into()))
        {
            if !remark.is_empty() && !remarks.contains(&remark) {
                remarks.push(remark);
            }
        }
        if remarks.is_empty() && student.cells.iter().all(|cell| cell.best.is_none()) {
            remarks.push(self.no_answer().into());
        }
        if let more @ 1.. = remarks.len().saturating_sub(MOST_REMARKS) {
            remarks.truncate(MOST_REMARKS);
            remarks.push(format!(
                "{} {more} {}",
                lang.pick("y", "and"),
                lang.pick("más", "more")
            ));
        }
        remarks
    }

    fn no_answer(&self) -> &'static str {
        self.lang.pick(
            "sin respuesta, o sin cambios",
            "no answer, or an untouched one",
        )
    }

    fn unmarked(&self, trouble: &str) -> String {
        let lead = self.lang.pick(
            "sin corregir, así que no se sabe",
            "not marked, so not known",
        );
        format!("{lead}: {trouble}")
    }

    /// The columns that do not fit go in another block below.
    pub fn table(&self) -> String {
        let head = (self.lang.pick("Alumno", "Student"), self.titles());
        let rows = self
            .students
            .iter()
            .map(|student| (&*student.name, self.figures(student)));
        let rows: Vec<_> = [head].into_iter().chain(rows).collect();
        let names = rows.iter().map(|(name, _)| name.chars().count());
        let first = names
            .filter(|&width| width <= NAME_WIDTH)
            .max()
            .unwrap_or(0);
        let widths = Vec::from_iter(
            rows[0]
                .1
                .iter()
                .map(|title| 2 + title.chars().count().max(4)),
        );
        let (mut text, mut from) = (String::new(), 0);
        while from < widths.len() {
            let fits = |&to: &usize| first + widths[from..to].iter().sum::<usize>() <= WIDTH;
            let to = (from + 1..=widths.len())
                .take_while(fits)
                .last()
                .unwrap_or(from + 1);
            for (name, figures) in &rows {
                // A name too long for its column gets a line of its own.
                text += &match name.chars().count() > first {
                    true => wrap("", name) + &" ".repeat(first),
                    false => format!("{name:first$}"),
                };
                text.extend((from..to).map(|at| format!("{:>1$}", figures[at], widths[at])));
                text.push('\n');
            }
            text.push('\n');
            from = to;
        }
        for student in self.students {
            let lead = format!("{}: ", student.name);
            for remark in self.remarks(student) {
                let is_named = remark.starts_with(lead.trim_end());
                text += &match is_named {
                    true => wrap("- ", &remark),
                    false => wrap("- ", &format!("{lead}{remark}")),
                };
            }
        }
        let passed = self.students.iter().filter(|student| student.has_passed());
        let (passed, all) = (passed.count(), self.students.len());
        let foot = match self.exercises.len() {
            1 => self.lang.pick(
                format!("Lo han superado {passed} de {all}."),
                format!("{passed} of {all} passed."),
            ),
            _ => self.lang.pick(
                format!("Lo han superado todo {passed} de {all}."),
                format!("{passed} of {all} passed everything."),
            ),
        };
        format!("{}\n\n{foot}\n", text.trim_end())
    }

    /// For a Spanish Excel, in whichever language its words are.
    pub fn csv(&self) -> std::io::Result<Vec<u8>> {
        let mut csv = csv::WriterBuilder::new()
            .delimiter(b';')
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from(BOM));
        let [name, remarks] = self
            .lang
            .pick(["Alumno", "Observaciones"], ["Student", "Remarks"]);
        let titles = self.titles().into_iter().map(|title| as_text(&title));
        csv.write_record(
            [name.into()]
                .into_iter()
                .chain(titles)
                .chain([remarks.into()]),
        )?;
        for student in self.students {
            let figures = self.figures(student).into_iter();
            let figures = figures.map(|figure| figure.replace('.', ",").replace(['-', '?'], ""));
            let [name, remarks] =
                [&student.name, &self.remarks(student).join(" | ")].map(|text| as_text(text));
            csv.write_record([name].into_iter().chain(figures).chain([remarks]))?;
        }
        csv.into_inner().map_err(|failed| failed.into_error())
    }

    pub fn feedback(&self, student: &Student) -> String {
        let (lang, figures) = (self.lang, self.figures(student));
        let out_of = |figure: &str| format!("{figure} {} 10", lang.pick("sobre", "out of"));
        let mark = out_of(&figures[self.exercises.len()]);
        let mut text = format!("{}\n{}: {mark}\n", student.name, lang.pick("Nota", "Mark"));
        let rule = format!("\n{}\n", "-".repeat(WIDTH));
        for ((exercise, cell), figure) in self.exercises.iter().zip(&student.cells).zip(&figures) {
            text += &format!(
                "{rule}{}{}",
                report::heading(exercise, lang),
                out_of(figure)
            );
            text += &match (&cell.trouble, &cell.best) {
                (Some(trouble), _) if cell.score().is_none() => {
                    format!("\n{}", wrap("", &self.unmarked(trouble)))
                }
                (_, Some((_, label, attempt))) => format!(" ({label})\n\n{}", attempt.report),
                _ => format!(": {}\n", self.no_answer()),
            };
        }
        text += &format!("{rule}{}\n\n", lang.pick("Archivos", "Files"));
        let mut fates = Vec::from_iter(&student.bundle.fates);
        fates.sort_by_key(|fate| !fate.is_lost);
        text.extend(fates.iter().map(|fate| wrap("- ", fate.words.get(lang))));
        let lines = text.lines().map(|line| printable(line) + "\r\n");
        BOM.to_owned() + &lines.collect::<String>()
    }
}

/// Text that no spreadsheet takes for a formula, even one that splits its columns at commas.
fn as_text(text: &str) -> String {
    const SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let guard = |part: &str| match part.trim_start_matches([' ', '"']).starts_with(SIGNS) {
        true => format!("'{part}"),
        false => part.into(),
    };
    printable(text)
        .split_inclusive([',', ';'])
        .map(guard)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_text_becomes_a_formula() {
        assert_eq!(
            ["=1+1", " @a", "-2", "Gil,=A1", "Gil-Paz, Ana", "\t=1"].map(as_text),
            ["'=1+1", "' @a", "'-2", "Gil,'=A1", "Gil-Paz, Ana", "\\t=1"]
        );
    }
}

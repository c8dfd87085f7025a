//! `logo-tetris mark`, and the table that `exercise --listing` shares with it.

use super::flags;
use crate::course::marking::class::{Paper, Progress};
use crate::course::marking::grades::{Cell, Student};
use crate::course::marking::reports::Sheets;
use crate::course::marking::{class, owners, unpack};
use crate::course::{Exercise, catalogue};
use crate::words::language::pick;
use crate::words::message::{Result, message};
use crate::words::output::{ERROR, MISS};
use crate::words::{files, language, output, progress};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(clap::Args)]
#[command(about = pick(
    "Corrige las entregas de toda una clase",
    "Mark a whole class's hand-ins",
))]
pub struct Mark {
    #[arg(required = true, value_name = pick("ENTREGAS", "HAND-INS"), help = pick(
        "Una carpeta o un ZIP, tal como lo da Moodle o Google Classroom",
        "A folder or a ZIP, as Moodle or Google Classroom gives it",
    ))]
    hand_ins: Vec<PathBuf>,
    #[arg(short, long, value_name = flags::file(), help = pick(
        "Escribe las notas en este CSV, y los comentarios en una carpeta a su lado",
        "Write the marks in this CSV, and the feedback in a folder beside it",
    ))]
    output: Option<PathBuf>,
    #[arg(long, num_args = 1.., value_delimiter = ',', value_name = pick("NOMBRE", "NAME"), help = pick(
        "Los ejercicios que cuentan [por defecto: todos]",
        "The exercises that count [default: all]",
    ))]
    exercise: Vec<PathBuf>,
    #[arg(long, requires = "output", help = pick("Permite sustituir las notas y los comentarios", "Let the marks and the feedback be replaced"))]
    force: bool,
    #[command(flatten)]
    limit: flags::TimeLimit,
    #[arg(long, num_args = 0.., value_name = pick("ALUMNO", "STUDENT"), help = pick(
        "Donde no se puede aislar, ejecuta también el Rust que usa archivos o la red: el de estos alumnos, o el de todos",
        "Where it cannot be confined, also run Rust that uses files or the network: these students', or everyone's",
    ))]
    trust: Option<Vec<String>>,
}

impl Mark {
    pub fn run(self) -> Result<u8> {
        let (limit, lang) = (self.limit.duration(), language::for_class());
        let papers = self.papers()?;
        (papers.iter().flat_map(|paper| &paper.exercise.warnings)).for_each(output::warn);
        let outputs = self
            .output
            .as_deref()
            .map(|csv| self.outputs(csv))
            .transpose()?;
        let except = outputs
            .iter()
            .flatten()
            .filter_map(|path| path.canonicalize().ok());
        let mut students = read(&self.hand_ins, &Vec::from_iter(except))?;
        self.note_trust(&mut students)?;
        mark(&mut students, &papers, limit)?;
        let exercises = Vec::from_iter(papers.iter().map(|paper| &paper.exercise));
        let sheets = Sheets {
            exercises: &exercises,
            students: &students,
            lang,
        };
        // Both the table and the files are tried, so that one failing does not lose the other.
        let printed = output::print(sheets.table());
        if let Some([csv, folder]) = &outputs {
            self.write(&sheets, csv, folder)?;
        }
        let is_whole = students.iter().all(|student| student.mark().is_some());
        printed.map(|()| if is_whole { 0 } else { ERROR })
    }

    fn note_trust(&self, students: &mut [Student]) -> Result<()> {
        let Some(names) = &self.trust else {
            return Ok(());
        };
        for student in students.iter_mut() {
            student.is_trusted = names.is_empty();
        }
        for name in names {
            let mut all = students.iter_mut();
            let student = all.find(|student| student.name == owners::tidy(name));
            let nobody = message!(
                "--trust no encuentra a este alumno; escribe su nombre como sale en la tabla, entre comillas",
                "--trust finds no such student; write the name as the table has it, in quotes"
            );
            student.ok_or_else(|| nobody.about(name))?.is_trusted = true;
        }
        Ok(())
    }

    fn papers(&self) -> Result<Vec<Paper>> {
        let mut papers = Vec::<Paper>::new();
        if self.exercise.is_empty() {
            for listed in catalogue::catalogue()? {
                papers.push(Paper::new(listed.read()?));
            }
        }
        for asked in self
            .exercise
            .iter()
            .filter(|asked| !asked.as_os_str().is_empty())
        {
            let exercise = catalogue::find(asked)?;
            if papers
                .iter()
                .all(|paper| paper.exercise.name != exercise.name)
            {
                papers.push(Paper::new(exercise));
            }
        }
        match papers.is_empty() {
            true => Err(message!(
                "a --exercise le falta un nombre",
                "--exercise lacks a name"
            )),
            false => Ok(papers),
        }
    }

    /// The paths of the CSV and of the feedback folder. One that cannot be written is refused now,
    /// before marking.
    fn outputs(&self, csv: &Path) -> Result<[PathBuf; 2]> {
        let mut name = csv.file_stem().unwrap_or_default().to_owned();
        name.push(language::for_class().pick("-comentarios", "-feedback"));
        let folder = csv.with_file_name(name);
        if self.force && csv.exists() {
            // On Windows this fails while Excel has it open.
            fs::File::options()
                .append(true)
                .open(csv)
                .map_err(files::cannot_write(csv))?;
        }
        for path in [csv, &folder]
            .into_iter()
            .filter(|path| !self.force || !path.exists())
        {
            drop(files::create(path)?);
            fs::remove_file(path).map_err(files::cannot_write(path))?;
        }
        Ok([csv.into(), folder])
    }

    fn write(&self, sheets: &Sheets, csv: &Path, folder: &Path) -> Result<()> {
        files::write(csv, &sheets.csv()?, self.force)?;
        fs::create_dir_all(folder).map_err(files::cannot_write(folder))?;
        let names = sheets
            .students
            .iter()
            .map(|student| (owners::for_file(&student.name), String::new()));
        for (student, name) in sheets
            .students
            .iter()
            .zip(owners::distinct(&Vec::from_iter(names)))
        {
            files::write(
                &folder.join(name + ".txt"),
                sheets.feedback(student).as_bytes(),
                self.force,
            )?;
        }
        let (csv, folder) = (csv.display(), folder.display());
        tell(&message!(
            "Las notas están en {csv}, y los comentarios para cada alumno en {folder}.",
            "The marks are in {csv}, and each student's feedback is in {folder}."
        ));
        Ok(())
    }
}

/// On standard error, in the language of the table.
fn tell(words: &crate::words::message::Message) {
    let words = words.get(language::for_class());
    output::tell(&message!("{words}", "{words}"));
}

fn read(hand_ins: &[PathBuf], except: &[PathBuf]) -> Result<Vec<Student>> {
    let (students, litter) = unpack::students(hand_ins, except)?;
    let all = students.len();
    tell(&message!(
        "Entregas: {all}. Al corregirlas, su código se ejecuta en este ordenador.",
        "Hand-ins: {all}. Marking them runs their code on this PC."
    ));
    if litter > 0 {
        tell(&message!(
            "Archivos del sistema que no cuentan, como .DS_Store: {litter}.",
            "Files of the system's that do not count, such as .DS_Store: {litter}."
        ));
    }
    Ok(students)
}

fn mark(students: &mut [Student], papers: &[Paper], limit: Duration) -> Result<()> {
    let (lang, all) = (language::for_class(), students.len());
    let (mut bar, mut done) = (progress::Bar::new(lang.pick("Corrigiendo", "Marking")), 0);
    class::mark(students, papers, (limit, lang), |progress| match progress {
        Progress::Exercises(marked) => bar.show(marked, all * papers.len()),
        Progress::Student(name) => {
            done += 1;
            bar.clear();
            tell(&message!("{done}/{all} {name}", "{done}/{all} {name}"));
        }
    })
}

/// Marks many answers to one exercise, and gives the worst of their exit codes.
pub fn one_exercise(exercise: Exercise, hand_ins: &[PathBuf], limit: Duration) -> Result<u8> {
    let papers = [Paper::new(exercise)];
    let mut students = read(hand_ins, &[])?;
    mark(&mut students, &papers, limit)?;
    let sheets = Sheets {
        exercises: &[&papers[0].exercise],
        students: &students,
        lang: language::for_class(),
    };
    output::print(sheets.table())?;
    let is_broken = |cell: &Cell| {
        cell.score().is_none() || cell.attempt().is_some_and(|attempt| attempt.is_broken)
    };
    let code = |student: &Student| match student.has_passed() {
        true => 0,
        false if student.bundle.answers.is_empty() || student.cells.iter().any(is_broken) => ERROR,
        false => MISS,
    };
    Ok(students.iter().map(code).max().unwrap_or(0))
}

//! Finds the answers among one student's files, and says what became of each file.

use super::{file_name, hand_in, has_extension, mentions, owners, places};
use crate::course::Exercise;
use crate::course::catalogue::BUILT_IN;
use crate::project::files::{is_rust as is_rust_file, is_set_aside};
use crate::ucblogo::listing::{Listing, expect_whole};
use crate::ucblogo::mend;
use crate::words::decode;
use crate::words::message::{Message, Result, message};
use std::collections::{BTreeMap, BTreeSet};

/// Where `exercise` keeps the sources with which each exercise was passed.
pub const PASSED: &str = ".passed";
const LISTINGS: [&str; 3] = ["lg", "lgo", "logo"];
const MOST_ANSWERS: usize = 100;

/// A file's path, which goes through any ZIP that it was in, and its bytes or why it has none.
pub type File = (String, Result<Vec<u8>>);
/// The files of a project that are the student's, by their paths in it, or why they were not read.
pub type Sources = BTreeMap<String, Result<Vec<u8>>>;

pub enum Work {
    Logo(String),
    Rust(Sources),
}

pub struct Answer {
    /// The file or the project, as the student knows it.
    pub label: String,
    pub work: Work,
}

/// What became of a file, in words that name it.
pub struct Fate {
    pub words: Message,
    /// Whether it may have been meant as an answer, and is not marked.
    pub is_lost: bool,
}

/// All that one student has handed in.
#[derive(Default)]
pub struct Bundle {
    /// The name in a hand-in file.
    pub signed: Option<String>,
    pub answers: Vec<Answer>,
    pub fates: Vec<Fate>,
}

/// The exercise that a path under `.passed/NAME/` is kept for.
fn kept_for(path: &str) -> Option<&str> {
    path.split('/').skip_while(|part| *part != PASSED).nth(1)
}

/// The Rust files that differ from a fresh project's.
pub fn changed(sources: &Sources) -> impl Iterator<Item = &String> {
    let is_changed = |(path, bytes): &(&String, &Result<Vec<u8>>)| {
        let is_changed = |bytes: &Vec<u8>| {
            !places::is_untouched(path, &decode::tidy(&String::from_utf8_lossy(bytes)))
        };
        places::is_source(path) && bytes.as_ref().is_ok_and(is_changed)
    };
    sources.iter().filter(is_changed).map(|(path, _)| path)
}

/// Whether a hand-in file takes this file of a project. A listing may be a `.txt`, or have no ending.
pub fn is_handed_in(path: &str) -> bool {
    let may_answer = has_extension(path, &LISTINGS)
        || has_extension(path, &["rs", "txt"])
        || !file_name(path).contains('.');
    (may_answer || kept_for(path).is_some()) && !is_set_aside(path) && path != hand_in::NOTE
}

impl Answer {
    /// Whether it is an attempt at this exercise.
    pub fn is_for(&self, exercise: &Exercise) -> bool {
        let has =
            |sources: &Sources, start: &str| changed(sources).any(|path| path.starts_with(start));
        let is_kept_for_it = kept_for(&self.label).is_none_or(|name| name == exercise.name);
        is_kept_for_it
            && match (&self.work, &exercise.own, &exercise.planted) {
                // Any other listing would pass, since it never had the slip. One that is named after it is
                // taken, so that the student is told that.
                (Work::Logo(text), None, Some(_)) => {
                    exercise.was_planted_in(text) || self.is_named_after(exercise)
                }
                (Work::Logo(_), None, None) => true,
                (Work::Rust(sources), None, None) => has(sources, "src/"),
                (Work::Rust(sources), Some(own), _) => {
                    has(sources, own.path.trim_end_matches("main.rs"))
                }
                _ => false,
            }
    }

    pub fn is_named_after(&self, exercise: &Exercise) -> bool {
        mentions(file_name(&self.label), &exercise.name)
    }
}

impl Bundle {
    pub fn of(files: &[File]) -> Self {
        let mut bundle = Self::default();
        let decode = |(path, bytes): &File| {
            let text = bytes.clone().and_then(|bytes| decode::decode(&bytes));
            (path.clone(), text)
        };
        let texts: Vec<_> = files.iter().map(decode).collect();
        let (mut names, mut refused) = (BTreeSet::new(), Vec::new());
        for (path, text) in texts
            .iter()
            .filter(|(path, _)| file_name(path) == hand_in::NOTE)
        {
            match text.as_deref().ok().and_then(hand_in::read) {
                Some(Ok(name)) if !name.is_empty() => _ = names.insert(name),
                Some(Err(cause)) => {
                    bundle.lose(cause.about(path));
                    refused.extend(path.strip_suffix(hand_in::NOTE));
                }
                _ => {}
            }
        }
        if names.len() > 1 {
            let names = Vec::from_iter(std::mem::take(&mut names)).join(", ");
            bundle.lose(message!(
                "hay entregas con nombres distintos ({names}), y cuenta la mejor",
                "there are hand-ins under different names ({names}), and the best counts"
            ));
        }
        bundle.signed = names.pop_first();
        let within = texts
            .iter()
            .filter_map(|(path, _)| Some(owners::moodle(path)?.0));
        let is_class = BTreeSet::from_iter(within).len() > 1;
        let roots = texts
            .iter()
            .filter_map(|(path, _)| places::project_of(path));
        let roots: BTreeSet<_> = roots.collect();
        let games = texts
            .iter()
            .filter_map(|(path, _)| path.strip_suffix("src/juego/mod.rs"));
        let games: BTreeSet<_> = games.collect();
        let (mut projects, mut bare) = (BTreeMap::<_, Sources>::new(), Vec::new());
        for ((path, text), (_, bytes)) in texts.iter().zip(files) {
            // A project inside another counts if it is a whole one, or the copy of a pass.
            let around = roots.iter().filter(|root| path.starts_with(**root));
            let is_own = |root: &str| kept_for(root).is_some() || games.contains(root);
            let root = around.reduce(|outer, inner| if is_own(inner) { inner } else { outer });
            match (root, text) {
                _ if refused.iter().any(|folder| path.starts_with(folder)) => {}
                _ if is_class && owners::moodle(path).is_some() => bundle.lose(message!(
                    "{path}: está en el ZIP de otra clase; sácalo y corrígelo aparte",
                    "{path}: this is in another class's ZIP; take that out and mark it by itself"
                )),
                (Some(root), _) => {
                    let (sources, place) =
                        (projects.entry(*root).or_default(), &path[root.len()..]);
                    bundle.tell_of_project_file(path, place, text);
                    // An earlier release passed Rust that was not UTF-8, and that pass stands.
                    let is_old = kept_for(path).is_some()
                        && is_rust_file(place)
                        && bytes
                            .as_ref()
                            .is_ok_and(|bytes| str::from_utf8(bytes).is_err());
                    let bytes = if is_old {
                        text.clone().map(Vec::from)
                    } else {
                        bytes.clone()
                    };
                    sources.extend((!is_set_aside(place)).then(|| (place.into(), bytes)));
                }
                (None, Err(cause)) => bundle.lose(cause.about(path)),
                (None, Ok(text)) if hand_in::read(text).is_some() => bundle.leave(path),
                (None, Ok(text)) if is_rust(text) => bare.push((path.as_str(), text.as_str())),
                (None, Ok(text)) => bundle.take_listing(path, text),
            }
        }
        for (root, sources) in projects {
            let label = Some(root).filter(|root| !root.is_empty());
            bundle.add(label.unwrap_or("./"), Work::Rust(sources));
        }
        bundle.take_bare(bare);
        bundle.tell_of_rivals(&roots);
        // The present sources come first, and often make the copies needless.
        (bundle.answers).sort_by_key(|answer| kept_for(&answer.label).is_some());
        bundle
    }

    /// Answers that came apart, and are not named after different exercises, may be two students'.
    fn tell_of_rivals(&mut self, roots: &BTreeSet<&str>) {
        let mut rivals = BTreeMap::<_, Vec<String>>::new();
        for Answer { label, work } in &self.answers {
            let is_inside =
                matches!(work, Work::Logo(_)) && roots.iter().any(|root| label.starts_with(root));
            if !is_inside && kept_for(label).is_none() {
                let named = BUILT_IN
                    .iter()
                    .position(|(name, _)| mentions(file_name(label), name));
                rivals.entry(named).or_default().push(label.clone());
            }
        }
        for labels in rivals.values().filter(|labels| labels.len() > 1) {
            let labels = labels.join(" + ");
            self.lose(message!(
                "hay varias respuestas ({labels}), y cuenta la mejor; si son de alumnos distintos, sepáralas",
                "there are several answers ({labels}), and the best counts; if they are different students', part them"
            ));
        }
    }

    /// Says what becomes of it, and takes it if it is a listing.
    fn tell_of_project_file(&mut self, path: &str, place: &str, text: &Result<String>) {
        let is_ours = is_set_aside(place) || place == hand_in::NOTE;
        let is_meant = !is_ours && (has_extension(path, &LISTINGS) || has_extension(path, &["rs"]));
        match text {
            _ if is_ours => self.leave(path),
            Ok(text) if places::is_untouched(place, text) => {
                self.note(message!("{path}: sin cambios", "{path}: untouched"));
            }
            Ok(_) if places::is_source(place) => {
                self.note(message!("{path}: Rust", "{path}: Rust"));
            }
            Ok(_) if has_extension(path, &["rs"]) => self.lose(message!(
                "{path}: solo se usan los archivos de src/ y de examples/ que tienen un nombre sencillo",
                "{path}: only files in src/ and examples/ that have plain names are used"
            )),
            Ok(text) if is_meant || expect_whole(&listing(path, text)).is_ok() => {
                self.take_listing(path, text);
            }
            Err(cause) if is_meant => self.lose(cause.about(path)),
            _ => self.note(message!(
                "{path}: solo se usa si el código lo nombra",
                "{path}: used only if the code names it"
            )),
        }
    }

    fn take_listing(&mut self, path: &str, text: &str) {
        let listing = listing(path, text);
        let is_logo = has_extension(path, &LISTINGS) || !listing.procedures().is_empty();
        match expect_listing(&listing) {
            Ok(()) => {
                self.note(message!("{path}: LOGO", "{path}: LOGO"));
                self.add(path, Work::Logo(listing.text));
            }
            Err(cause) if is_logo || text.trim().is_empty() => self.lose(cause),
            Err(_) => self.lose(message!(
                "{path}: no es un listado de LOGO ni un archivo de Rust",
                "{path}: this is neither a LOGO listing nor a Rust file"
            )),
        }
    }

    /// Files that came alone make one project, and a second file for one place begins another.
    fn take_bare(&mut self, files: Vec<(&str, &str)>) {
        let mut projects: Vec<(Vec<&str>, Sources)> = Vec::new();
        let all = files
            .iter()
            .map(|&(path, text)| (places::of_bare(path, text), path, text));
        let mut all: Vec<_> = all.collect();
        let known = all
            .iter()
            .filter_map(|&(place, _, text)| Some((place?.into(), text.into())));
        let known: BTreeMap<String, String> = known.collect();
        all.sort_by_key(|(place, ..)| place.is_none());
        for (place, path, text) in all {
            let Some(place) = places::of_module(path, &known).or(place.map(String::from)) else {
                self.lose(message!(
                    "{path}: no se sabe qué archivo del proyecto es; entrega lo que da `cargo run -- hand-in`",
                    "{path}: cannot tell which file of the project this is; hand in what `cargo run -- hand-in` gives"
                ));
                continue;
            };
            if projects
                .iter()
                .all(|(_, sources)| sources.contains_key(&place))
            {
                projects.push(Default::default());
            }
            self.note(message!(
                "{path}: Rust, como {place}",
                "{path}: Rust, as {place}"
            ));
            if let Some((paths, sources)) = projects
                .iter_mut()
                .find(|(_, sources)| !sources.contains_key(&place))
            {
                paths.push(path);
                sources.insert(place, Ok(text.into()));
            }
        }
        for (paths, sources) in projects {
            self.add(&paths.join(", "), Work::Rust(sources));
        }
    }

    fn add(&mut self, label: &str, work: Work) {
        match self.answers.len() {
            MOST_ANSWERS => self.lose(message!(
                "{label}: pasa del límite de {MOST_ANSWERS} respuestas",
                "{label}: past the limit of {MOST_ANSWERS} answers"
            )),
            _ => self.answers.push(Answer {
                label: label.into(),
                work,
            }),
        }
    }

    fn leave(&mut self, path: &str) {
        self.note(message!("{path}: no hace falta", "{path}: not needed"));
    }

    fn note(&mut self, words: Message) {
        self.fates.push(Fate {
            words,
            is_lost: false,
        });
    }

    fn lose(&mut self, words: Message) {
        self.fates.push(Fate {
            words,
            is_lost: true,
        });
    }
}

fn listing(path: &str, text: &str) -> Listing {
    Listing {
        path: Some(path.into()),
        text: text.into(),
    }
}

/// Refuses what cannot be an answer in LOGO, before UCBLogo is troubled with it.
pub fn expect_listing(listing: &Listing) -> Result<()> {
    expect_whole(listing)?;
    mend::expect_mended(listing).map_err(|(line, cause)| cause.at(listing.name(), line))
}

fn is_rust(text: &str) -> bool {
    let starts = [
        "fn ",
        "pub fn ",
        "use ",
        "mod ",
        "impl ",
        "struct ",
        "pub struct ",
        "//",
    ];
    let is_code = |line: &str| {
        starts
            .iter()
            .any(|start| line.trim_start().starts_with(start))
    };
    text.lines().any(is_code) && !text.contains('\0') && listing("", text).procedures().is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::backstage::Lang;
    use crate::ucblogo::listing::EDITION;

    /// Each answer as its label and its files, and then each file that was not marked.
    fn found(files: &[(&str, &str)]) -> Vec<String> {
        let files = files
            .iter()
            .map(|&(path, text)| (path.into(), Ok(text.into())));
        let bundle = Bundle::of(&files.collect::<Vec<_>>());
        let answers = bundle
            .answers
            .iter()
            .map(|Answer { label, work }| match work {
                Work::Logo(_) => label.clone(),
                Work::Rust(sources) => format!("{label} {:?}", Vec::from_iter(changed(sources))),
            });
        let lost = bundle.fates.iter().filter(|fate| fate.is_lost);
        answers
            .chain(lost.map(|fate| fate.words.get(Lang::En).into()))
            .collect()
    }

    #[test]
    fn a_project_gives_only_its_changed_sources_and_listings() {
        let code = "fn main() {}";
        let files = [
            ("p/.passed/color/src/juego/pieza.rs", code),
            ("p/Cargo.toml", "[package]"),
            ("p/build.rs", code),
            ("p/errata.lg", EDITION),
            ("p/lib/juego.rs", code),
            ("p/logo/tetris.lg", EDITION),
            ("p/src/juego/giros.rs", include_str!("../../juego/giros.rs")),
            ("p/src/juego/lineas.rs", code),
        ];
        let answers = [
            "p/errata.lg",
            r#"p/ ["src/juego/lineas.rs"]"#,
            r#"p/.passed/color/ ["src/juego/pieza.rs"]"#,
        ];
        assert_eq!(found(&files), answers);
    }

    #[test]
    fn bare_files_find_their_places_or_a_reason() {
        let files = [
            ("b", EDITION),
            ("extra.rs", "fn f() {}"),
            (
                "mod (1).rs",
                &format!("mod extra;\n{}", include_str!("../../juego/mod.rs")),
            ),
            ("pieza.rs", "fn a() {}"),
            ("pieza(2).rs", "fn b() {}"),
            ("parte.txt", "to campo\ncuadrado\nend"),
            ("nada.lg", "\n"),
            ("hola.txt", "Hola"),
        ];
        let whole = "the whole listing is needed, with the changes in it";
        let answers = [
            "b",
            r#"mod (1).rs, pieza.rs, extra.rs ["src/juego/extra.rs", "src/juego/mod.rs", "src/juego/pieza.rs"]"#,
            r#"pieza(2).rs ["src/juego/pieza.rs"]"#,
            &format!("parte.txt: it has only a part of the game (campo); {whole}"),
            &format!("nada.lg: the file is empty; {whole}"),
            "hola.txt: this is neither a LOGO listing nor a Rust file",
            "there are several answers (b + mod (1).rs, pieza.rs, extra.rs + pieza(2).rs), and the best counts; if they are different students', part them",
        ];
        assert_eq!(found(&files), answers);
    }

    #[test]
    fn several_students_never_pass_for_one_in_silence() {
        let class = ["A_1", "B_2"].map(|who| format!("z/{who}_assignsubmission_file/r.lg"));
        let lost = found(&[(&class[0], EDITION), (&class[1], EDITION)]);
        assert!(lost.len() == 2 && lost.iter().all(|words| words.contains("another class")));
        let notes = ["Ana", "Leo"].map(hand_in::note);
        let lost = found(&[("a/hand-in.txt", &notes[0]), ("b/hand-in.txt", &notes[1])]);
        assert!(lost[0].contains("different names (Ana, Leo)"));
        for (names, is_told) in [
            (["ana.lg", "leo.lg"], true),
            (["Color - ana.lg", "Color - leo.lg"], true),
            (["errata.lg", "tetris.lg"], false),
        ] {
            let all = found(&names.map(|name| (name, EDITION)));
            assert_eq!(all.concat().contains("several answers"), is_told, "{all:?}");
        }
    }

    #[test]
    fn a_later_hand_in_file_is_refused_whole() {
        let files = [
            ("a/hand-in.txt", "logo-tetris hand-in 2\n"),
            ("a/b.lg", EDITION),
        ];
        let refusal =
            "a/hand-in.txt: this hand-in comes from a newer logo-tetris; install the latest";
        assert_eq!(found(&files), [refusal]);
    }
}

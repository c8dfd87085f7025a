//! Checks the Spanish against the sources that it translates.

use super::*;
use std::fs;
use std::path::Path;

fn repo(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Each source that is translated, with its text.
fn sources() -> Vec<(&'static str, String)> {
    let paths = FILES.iter().flat_map(|file| file.lines());
    let read = |path| (path, fs::read_to_string(repo(path)).expect(path));
    paths.filter_map(source_heading).map(read).collect()
}

/// A name for a comment's heading: that of what it stands above, or of what it is in.
fn label(text: &str, comment: &Comment) -> String {
    const KEYWORDS: &str = "pub crate super fn const static struct enum type trait mod to";
    let name = |line: &str| {
        let mut words =
            line.split(|letter: char| !letter.is_alphanumeric() && !"_.".contains(letter));
        let name =
            words.find(|word| !word.is_empty() && !KEYWORDS.split(' ').any(|it| it == *word));
        name.map(String::from)
    };
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let opens =
        |line: &&&str| line.starts_with("to ") || line.contains("fn ") || line.contains("const ");
    let mut below = lines[comment.lines.end..].iter();
    let found = if comment.lines.start == 0 {
        None
    } else if comment.is_doc() || comment.lead == ";" {
        below
            .find(|line| !line.starts_with('#'))
            .and_then(|line| name(line))
    } else {
        let above = lines[..comment.lines.start].iter().rfind(opens);
        above.and_then(|line| Some(format!("in {}", name(line)?)))
    };
    found.unwrap_or("introduction".into())
}

#[test]
fn every_translation_is_embedded() {
    for entry in fs::read_dir(repo("src/source/spanish")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|end| end == "md") {
            let text = fs::read_to_string(&path).unwrap();
            assert!(
                FILES.contains(&text.as_str())
                    || !text.lines().any(|line| source_heading(line).is_some()),
                "add {path:?} to FILES in src/source/spanish/mod.rs"
            );
        }
    }
}

#[test]
fn every_comment_has_the_spanish_of_its_present_english() {
    let (mut faults, mut used) = (Vec::new(), Vec::new());
    for (path, text) in sources() {
        for comment in comments(&text, path.ends_with(".lg")) {
            let (english, unit) = match comment.is_doc() {
                true => (prose(&comment.text), "paragraphs"),
                false => (blocks(&comment.text), "lines"),
            };
            if !has_words(&english.concat()) {
                continue;
            }
            used.push((path, fingerprint(&english)));
            let is_copy = |spanish: String| {
                let mut pairs = blocks(&spanish).into_iter().zip(blocks(&comment.text));
                pairs.any(|(es, en)| {
                    english.contains(&en)
                        && one_line(&es) == one_line(&en)
                        && !en.starts_with("```")
                })
            };
            if translate(path, &comment).is_none_or(is_copy) {
                faults.push(format!(
                    "Under `# {path}`, put this into Spanish, in as many {unit}:\n\n## {} <!-- {:08x} -->\n\n{}\n",
                    label(&text, &comment),
                    fingerprint(&english),
                    english.join("\n\n")
                ));
            }
        }
    }
    for (path, number) in SPANISH.keys().filter(|key| !used.contains(key)) {
        faults.push(format!(
            "Under `# {path}`, remove <!-- {number:08x} -->: its English has changed or gone."
        ));
    }
    assert!(
        faults.is_empty(),
        "The Spanish in src/source/spanish/ is stale.\n\n{}",
        faults.join("\n")
    );
}

#[test]
fn every_file_that_students_read_is_translated() {
    let translated: Vec<_> = sources().iter().map(|(path, _)| repo(path)).collect();
    let folders = ["src/juego", "src/pascal"].map(|folder| fs::read_dir(repo(folder)).unwrap());
    let rust = folders
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path());
    let rust = rust.filter(|path| path.extension().is_some_and(|end| end == "rs"));
    for path in rust.chain(["logo/tetris.lg", "logo/class.lg"].map(repo)) {
        assert!(
            translated.contains(&path),
            "give {path:?} a `#` line in src/source/spanish/"
        );
    }
}

#[test]
fn our_rust_keeps_its_code_and_its_width_and_loses_its_english() {
    const ENGLISH: [&str; 9] = ["the", "and", "is", "of", "by", "it", "row", "turn", "with"];
    let code = |text: &str| -> Vec<String> {
        let lines = text.lines().filter(|line| !line.trim().starts_with("//"));
        lines.map(String::from).collect()
    };
    for (path, text) in sources().iter().filter(|(path, _)| path.ends_with(".rs")) {
        let spanish = translate_source(path, text);
        let uncommented = |line: &String| line.split(" // ").next().map(String::from);
        assert!(
            code(&spanish)
                .iter()
                .map(uncommented)
                .eq(code(text).iter().map(uncommented)),
            "{path}"
        );
        for comment in comments(&spanish, false) {
            let unquoted = comment
                .text
                .split('`')
                .step_by(2)
                .collect::<String>()
                .to_lowercase();
            let mut words = unquoted.split(|letter: char| !letter.is_alphabetic());
            assert!(
                !words.any(|word| ENGLISH.contains(&word)),
                "{path}: {}",
                comment.text
            );
            for line in comment.text.lines().filter(|line| !line.starts_with('|')) {
                let width = comment.lead.chars().count() + 1 + line.chars().count();
                assert!(width <= WIDTH, "{path}: {line}");
            }
        }
        assert_eq!(translate_source(path, &spanish), spanish);
        let [text, spanish] = [text, &spanish].map(|text| text.replace('\n', "\r\n"));
        assert_eq!(translate_source(path, &text), spanish);
    }
}

#[test]
fn only_comments_that_are_ours_are_translated() {
    let text = |doc: &str, home: &str| {
        format!(
            "  /// {doc}\n  fn f() {{\n    // Mine.\n    g('\"', \"\\\" // Home again.\");\n    g(); // {home}"
        )
    };
    let english = text(
        "Writes the score\n  /// under the well.\n  ///\n  /// LOGO: `f`, called by `g`.",
        "Home again.",
    );
    let spanish = text(
        "Escribe los puntos debajo del pozo.\n  ///\n  /// LOGO: `f`, llamado desde `g`.",
        "Vuelta al principio.",
    );
    assert_eq!(translate_source("src/juego/dibujo.rs", &english), spanish);
    assert_eq!(translate_source("src/juego/mio.rs", &english), english);
    let changed = text("Writes the score above the well.", "Home at last.");
    assert_eq!(translate_source("src/juego/dibujo.rs", &changed), changed);
}

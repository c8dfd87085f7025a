//! Checks `es/` against the sources that it translates.

use super::*;
use std::{fs, path::Path};

fn repo(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Each source that `es/` names, with its text.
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
fn every_file_of_es_is_embedded() {
    for entry in fs::read_dir(repo("es")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|end| end == "md") {
            let text = fs::read_to_string(&path).unwrap();
            assert!(
                FILES.contains(&text.as_str())
                    || !text.lines().any(|line| source_heading(line).is_some()),
                "add {path:?} to FILES in src/tools/spanish/mod.rs"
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
    assert!(faults.is_empty(), "es/ is stale.\n\n{}", faults.join("\n"));
}

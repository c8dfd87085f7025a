//! Our edition: what it is written with, and its two languages.

use super::*;
use crate::play::game_file::GameFile;
use crate::source::logo_lexer;
use crate::ucblogo::class_file;

#[test]
fn the_edition_uses_only_the_logo_that_a_pupil_knows() {
    const KNOWN: &str = "to end make local if ifelse not for while repeat output stop \
        list item first last mdarray mditem mdsetitem random keyp rc wait label \
        fd back rt lt setxy penup pendown setpencolor setpensize hideturtle clearscreen";
    let procedures = Listing::edition().procedures();
    for line in EDITION.lines().filter(|line| !line.contains("label [")) {
        let pieces = logo_lexer::pieces(line.trim());
        // The variables that `local` and `for` name are not procedures.
        let skipped = match pieces[..] {
            ["local", ..] => pieces.len(),
            ["for", ..] => 4,
            _ => 0,
        };
        for word in pieces.into_iter().skip(skipped) {
            let is_call = word.starts_with(|letter: char| letter.is_alphabetic() || letter == '?');
            let is_known = KNOWN.split_whitespace().any(|known| known == word)
                || procedures.iter().any(|procedure| procedure.name == word);
            assert!(!is_call || is_known, "{word} in {line}");
        }
    }
}

#[test]
fn in_spanish_only_the_comments_change_and_every_line_keeps_its_number() {
    let class_file = class_file::ClassFile {
        game: GameFile::new(Vec::new()),
        replay: false,
        speed: 1.0,
    };
    let [es, en] =
        [Lang::Es, Lang::En].map(|lang| class_file.file(&Listing::edition(), lang).unwrap());
    assert!(es.is_ascii() && es.starts_with(&Listing::edition().in_language(Lang::Es).text));
    assert!(en.starts_with(EDITION) && es.contains("\n; Los puntos, debajo del pozo.\n"));
    assert_eq!(es.lines().count(), en.lines().count());
    for (es, en) in es.lines().zip(en.lines()) {
        let has_words =
            logo_lexer::scan(en).comment.is_some() && en != ";" && !en.starts_with("; Rust: ");
        assert_eq!(es != en, has_words, "{en}");
        assert_eq!(logo_lexer::scan(es).words, logo_lexer::scan(en).words);
    }
}

#[test]
fn a_users_listing_is_never_translated() {
    let theirs = Listing {
        path: Some("logo/tetris.lg".into()),
        text: format!("; año\n{EDITION}"),
    };
    assert_eq!(theirs.in_language(Lang::Es).text, theirs.text);
}

#[test]
fn a_saved_file_runs_its_own_parts_and_then_its_startup() {
    let saved = Listing {
        path: None,
        text: "to class.rest\nwait 1\nend\nto jugar\ninicio\nend\nto rc\noutput class.real.rc\nend\n\
            Make \"class.speed 1\nMake \"startup [class.prepare cs jugar]\nMake \"tecla \"[\nMake \"x1 5\n"
            .into(),
    };
    assert_eq!(
        program::traced(&saved),
        "t.note [line 4]\nto jugar\ninicio\nend\nt.note [line 13]\nMake \"x1 5\nt.note [line 11]\ncs jugar\n"
    );
    assert_eq!(program::own_start(&saved).unwrap().text, "cs jugar");
    assert_eq!(saved.procedures().len(), 1);
}

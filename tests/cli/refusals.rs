//! Files that are not what a command needs: each is named for what it is, and nothing is written.

use crate::common::{folder_with_bytes, repo, run_in};
use std::fs;

fn assert_refused(name: &str, bytes: &[u8], args: &[&str], words: &[&str]) {
    let folder = folder_with_bytes(&[(name, bytes)]);
    let ran = run_in(folder.path(), &[args, &[name, "--lang", "en"]].concat());
    assert_eq!(ran.code, Some(2), "{ran:?}");
    assert!(
        words.iter().all(|word| ran.err.contains(word)),
        "{words:?}: {ran:?}"
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn an_archive_is_told_from_a_document_whatever_its_size() {
    let zip = |first_part: &str, size| {
        [
            b"PK\x03\x04",
            &[0; 26][..],
            first_part.as_bytes(),
            &vec![0; size],
        ]
        .concat()
    };
    for size in [10, 2 << 20] {
        for command in ["import", "trace"] {
            assert_refused("a", &zip("ana/a.lg", size), &[command], &["ZIP", "unpack"]);
            assert_refused(
                "a",
                &zip("[Content_Types].xml", size),
                &[command],
                &["Word"],
            );
        }
    }
}

#[test]
fn a_page_with_too_much_text_gets_advice() {
    assert_refused(
        "a",
        "word\n".repeat(300_000).as_bytes(),
        &["import"],
        &["1 MiB", "copy the listing"],
    );
}

#[test]
fn what_is_not_yet_a_listing_is_sent_to_import() {
    let article = "to inicio\nfd 1\nend\n".to_owned()
        + &"Este juego se hizo durante el curso pasado.\n".repeat(3);
    let cases = [
        ("", "a.lg:1: the file is empty"),
        ("fd 10\n", "a.lg:1: this is not a LOGO listing"),
        (
            "<html><pre>\nto inicio\nend\n</pre>",
            "a.lg:1: this is a web page",
        ),
        (
            &article,
            "a.lg:4: several lines are neither LOGO nor comments",
        ),
    ];
    for (text, cause) in cases {
        for command in [
            &["logo", "-o", "out.lg", "--listing"][..],
            &["compare", "--listing"],
        ] {
            assert_refused(
                "a.lg",
                text.as_bytes(),
                command,
                &[cause, "logo-tetris import"],
            );
        }
    }
    assert_refused(
        "a.lg",
        b"to a\nend\n",
        &["logo", "-o", "out.lg", "--listing"],
        &["no procedure `inicio`"],
    );
}

#[test]
fn a_game_too_long_for_a_gif_is_refused() {
    let game = format!("pieces O\nkeys 1{}", "!".repeat(4000));
    assert_refused(
        "a.game",
        game.as_bytes(),
        &["picture", "-o", "a.gif"],
        &["a.game", "has 100001 keys", "100000"],
    );
}

#[test]
fn a_listing_too_long_for_a_page_is_refused() {
    let listing = "to a\nend\n".repeat(7300);
    assert_refused(
        "a.lg",
        listing.as_bytes(),
        &["handout", "-o", "a.html", "--listing"],
        &["a.lg", "64 KiB"],
    );
}

/// Only Linux can be left with no display. With one, a window shows the error.
#[test]
#[cfg(target_os = "linux")]
fn a_bad_file_in_place_of_a_command_is_explained() {
    assert_refused("a.game", b"pieces W", &[], &["a.game:1:"]);
}

#[test]
#[ignore = "needs ../shared"]
fn shared_article_is_sent_to_import() {
    let article = fs::read(repo("../shared/original/articulo-es.txt")).unwrap();
    assert_refused(
        "a.txt",
        &article,
        &["logo", "-o", "out.lg", "--listing"],
        &["neither LOGO", "import"],
    );
}

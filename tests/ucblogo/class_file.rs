//! The file that `logo-tetris logo -o` writes for a class.

use super::Folder;
use crate::common::EDITION;
use std::fs;

#[test]
fn a_class_file_holds_the_listing_untouched_and_keys_only_as_numbers() {
    let folder = Folder::new("", "pieces I Z\nkeys 1 ] bye [\n");
    folder.write("tetris-original.lg", format!("{EDITION}inicio\n"));
    let ran = folder.run(&["logo", "a.game", "-o", "class.lg"]);
    assert!(
        ran.code == Some(0) && ran.err.starts_with("Listing: tetris-original.lg\n"),
        "{ran:?}"
    );
    let file = fs::read_to_string(folder.0.path().join("class.lg")).unwrap();
    assert!(file.is_ascii() && file.starts_with(&format!("{EDITION}; inicio\n")));
    assert!(
        file.contains("class.pieces {1 6}\n")
            && file.contains("class.keys [49 93 98 121 101 91]\n")
    );
    assert_eq!(folder.run(&["logo", "-o", "class.lg"]).code, Some(2));
}

#[test]
fn a_listing_that_starts_itself_does_so_once_and_after_the_settings() {
    let folder = Folder::new("", "pieces I Z\nkeys 1\n");
    let own = "to jugar\nempezar\nend\nto empezar\ninicio\nend\nJugar\nbye\n";
    folder.write("own.lg", format!("{EDITION}{own}"));
    folder.run(&[
        "logo",
        "--listing",
        "own.lg",
        "--seed",
        "7",
        "-o",
        "first.lg",
    ]);
    folder.run(&["logo", "--listing", "first.lg", "a.game", "-o", "second.lg"]);
    let file = fs::read_to_string(folder.0.path().join("second.lg")).unwrap();
    let deeds = [
        "make \"class.pieces",
        "make \"startup",
        "class.prepare",
        "Jugar",
        "bye",
    ];
    let lines = file
        .lines()
        .map(str::trim)
        .filter(|line| deeds.iter().any(|deed| line.starts_with(deed)));
    assert_eq!(
        Vec::from_iter(lines),
        [
            "make \"class.pieces {1 6}",
            "make \"startup [",
            "class.prepare",
            "Jugar"
        ]
    );
}

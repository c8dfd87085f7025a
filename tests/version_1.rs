//! Files made by the first release, in `tests/version-1/`. They are never edited.

mod common;

use common::{repo, run_in, unpacked};
use std::fs;

#[test]
fn a_rewound_recording_gives_the_originals_trace() {
    let folder = repo("tests/version-1");
    let original = unpacked(&folder.join("rewound.trace.xz"));
    assert!(run_in(&folder, &["trace", "rewound.game"]).out == original);
}

#[test]
fn a_pascal_recording_and_a_scene_end_as_they_did() {
    let (old, folder) = (repo("tests/version-1"), tempfile::tempdir().unwrap());
    // The O drops 17 rows on to the square in column 2, and scores 5 more for settling.
    let recording = fs::read_to_string(old.join("pascal.game")).unwrap();
    fs::write(
        folder.path().join("a.game"),
        recording + "\nexpect points 22",
    )
    .unwrap();
    assert_eq!(
        run_in(folder.path(), &["check", "a.game"]).out,
        "a.game: ok\n"
    );
    assert_eq!(
        run_in(&old, &["check", "scene.game"]).out,
        "scene.game: ok\n"
    );
}

#[test]
fn the_exercises_still_mark_and_still_plant_their_slip() {
    let (old, folder) = (repo("tests/version-1"), tempfile::tempdir().unwrap());
    let marked = run_in(&old, &["exercise", "./estrella.txt", "--lang", "en"]);
    assert!(
        marked.code == Some(1) && marked.out.contains("Cases right: 0 of 2"),
        "{marked:?}"
    );
    let errata = old.join("errata.txt");
    run_in(
        folder.path(),
        &["exercise", errata.to_str().unwrap(), "--copy", "a.lg"],
    );
    let copy = fs::read_to_string(folder.path().join("a.lg")).unwrap();
    assert!(copy.contains("[[1 -2] [2 -1] [1 0] [0 -1]]"));
}

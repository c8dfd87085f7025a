//! The port against the original. Each `.trace.xz` in `tests/games/` is what the published listing
//! did in UCBLogo 6.2.2, and each `expect` there was read off that trace.

use crate::common::{Ran, files, program_in, repo, run_in, unpacked};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::{fs, process::Stdio};

/// `run` runs a program with these arguments. It must trace each game as the original did.
pub fn assert_traces_match(folder: &Path, run: impl Fn(&[&str]) -> Ran) {
    for game in files(folder, "game") {
        let original = unpacked(&game.with_extension("trace.xz"));
        let port = run(&["trace", game.to_str().unwrap()]);
        assert_eq!((port.code, port.err.as_str()), (Some(0), ""), "{game:?}");
        // Where the original stops with an error, the port must match up to that line.
        let (expected, actual) = match original.find("\nerror ") {
            Some(end) => (&original[..end], &port.out[..end]),
            None => (&original[..], &port.out[..]),
        };
        let difference = expected
            .lines()
            .zip(actual.lines())
            .enumerate()
            .find(|(_, (expected, actual))| expected != actual);
        assert!(expected == actual, "{game:?} differs: {difference:?}");
    }
}

#[test]
fn the_port_gives_the_originals_traces() {
    assert_traces_match(&repo("tests/games"), |args| run_in(&repo(""), args));
}

#[test]
#[ignore = "needs ../shared"]
fn shared_games_give_the_originals_traces() {
    assert_traces_match(&repo("../shared/games"), |args| run_in(&repo(""), args));
}

#[test]
fn the_move_that_stops_the_original_is_refused_and_play_goes_on() {
    let trace = run_in(&repo("tests/games"), &["trace", "left-edge-error.game"]).out;
    let hooked = "state 2 2 2 25 2 26 2 27 1 27 0\n";
    assert!(trace.contains(&format!(
        "{hooked}key o\ncall tecla_o\ncall choque\n{hooked}fall\n"
    )));
    assert!(trace.ends_with("\nend\n"));
}

#[test]
fn the_games_and_the_scenes_end_as_they_expect() {
    let mut games = [
        files(&repo("tests/games"), "game"),
        files(&repo("logo/scenes"), "game"),
    ]
    .concat();
    games.retain(|game| !game.ends_with("left-edge-error.game"));
    let args: Vec<_> = ["check"]
        .into_iter()
        .chain(games.iter().map(|game| game.to_str().unwrap()))
        .collect();
    let check = run_in(&repo(""), &args);
    assert_eq!(check.code, Some(0), "{}{}", check.out, check.err);
    assert_eq!(check.out.matches(": ok\n").count(), games.len());
}

#[test]
fn a_trace_of_gigabytes_streams_and_ends_quietly_when_its_reader_leaves() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("long.game"),
        format!("pieces I\nkeys {}", "1!".repeat(500_000)),
    )
    .unwrap();
    let mut trace = program_in(folder.path())
        .args(["trace", "long.game"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let first = BufReader::new(trace.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap(), "call inicio");
    let output = trace.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

//! `compare`, and `trace` and `check` of a listing.

use super::{Folder, LISTING, SHORT_GAME};
use crate::common::{EDITION, Ran, changed, program_in, ran, repo, utf16};
use std::fs;

fn assert_blames(ran: &Ran, procedure: &str) {
    assert!(
        ran.code == Some(1) && ran.out.contains(&format!("Procedure:  {procedure}")),
        "{procedure}: {}{}",
        ran.out,
        ran.err
    );
}

#[test]
fn without_ucblogo_it_says_how_to_install_it() {
    let folder = Folder::new(EDITION, SHORT_GAME);
    let ran = ran(program_in(folder.0.path())
        .arg("compare")
        .env("UCBLOGO", "nowhere/logo"));
    assert!(
        ran.code == Some(2) && ran.err.contains("Install version 6.2"),
        "{ran:?}"
    );
    let names_apt = ran.err.contains("apt install ucblogo");
    assert_eq!(names_apt, cfg!(target_os = "linux"), "{ran:?}");
}

#[test]
fn plain_trace_runs_the_port_even_beside_an_imported_listing() {
    let folder = Folder::new("", SHORT_GAME);
    folder.write("tetris-original.lg", "to inicio\nend\n");
    let ran = ran(program_in(folder.0.path())
        .args(["trace", "a.game"])
        .env("UCBLOGO", "nowhere/logo"));
    assert!(ran.code == Some(0) && ran.out.ends_with("\nend\n"));
}

#[test]
#[ignore = "needs UCBLogo"]
fn our_edition_agrees_with_the_port_on_the_built_in_games() {
    let ran = Folder::new("", "").run(&["compare"]);
    assert!(
        ran.code == Some(0) && ran.out.starts_with("LOGO and Rust agree in 21 games"),
        "{ran:?}"
    );
}

#[test]
#[ignore = "needs UCBLogo"]
fn a_listing_saved_by_notepad_takes_any_key_as_the_port_does() {
    let keys: String = ('"'..='~').filter(|key| !"#.12".contains(*key)).collect();
    let listing = format!("\u{feff}; Versión de clase\nerall cs\n{EDITION}print \"hola\ninicio\n")
        .replace('\n', "\r\n");
    let folder = Folder::new(
        utf16(&listing, u16::to_le_bytes),
        &format!("pieces T\nkeys {keys} 1 {keys} ."),
    );
    assert_eq!(
        folder.in_logo(&["trace", "a.game"]),
        folder.run(&["trace", "a.game"])
    );
}

#[test]
#[ignore = "needs UCBLogo"]
fn check_judges_the_listing_and_each_game_starts_afresh() {
    // The points for a line come from a variable that the game itself goes on to change.
    let listing = changed(EDITION, ":puntos + 10", ":puntos + :premio make \"premio 0");
    let game = "pieces O\nboard ...T...... SSSSSSSSSS\nkeys 1 pp !\nexpect board .....OO... ...T.OO...\nexpect points";
    let folder = Folder::new(
        format!("make \"premio 25\n{listing}"),
        &format!("{game} 25"),
    );
    folder.write("b.game", format!("{game} 10"));
    let ran = folder.in_logo(&["check", "a.game", "b.game"]);
    assert!(
        ran.out
            .starts_with("a.game: ok\nb.game: FAILED\n  points: expected 10, actual 25\n"),
        "{ran:?}"
    );
    assert_eq!(ran.code, Some(1));
}

#[test]
#[ignore = "needs UCBLogo"]
fn errors_are_placed_in_the_users_file() {
    for (old, new, message) in [
        (
            "rt 45 fd 10",
            "rt 45 fdd 10",
            "I don't know how to fdd in cuadrado",
        ),
        ("fd 10 rt 90]", "fd 10 rt 90]]", "unexpected ']'"),
        (
            "fd 10 rt 90]",
            "fd 10 rt 90",
            "a bracket opened here is never closed",
        ),
        (
            "setpencolor 15",
            "setpencolor :gris",
            "gris has no value in campo",
        ),
        (
            "to campo\n",
            "to campo\nforever []\n",
            "stopped at the time limit",
        ),
        (
            "to cuadrado\n",
            "to cuadrado\npendown forever [fd 1]\n",
            "stopped at the time limit",
        ),
    ] {
        let listing = changed(EDITION, old, new);
        let line = EDITION[..EDITION.find(old).unwrap()].matches('\n').count() + 1;
        let ran =
            Folder::new(listing, SHORT_GAME).in_logo(&["compare", "a.game", "--time-limit", "3"]);
        assert!(
            ran.code == Some(2)
                && ran
                    .err
                    .contains(&format!("error: {LISTING}:{line}: {message}")),
            "{new}: {ran:?}"
        );
    }
}

#[test]
#[ignore = "needs UCBLogo"]
fn a_change_is_blamed_on_the_procedure_that_holds_it() {
    let game = "pieces T\nboard SSSSSSSSSS\nkeys 1 . q o !";
    for (old, new, procedure) in [
        ("[-2 2] [0 0]] 1", "[-2 2] [0 1]] 1", "p4a"),
        ("[-2 2] [0 0]] 1", "[-2 2] [0 0]] 2", "p4a"),
        ("[4 0] [p4a]", "[4 0] [p4b]", "girar"),
        ("rt 45 fd 14 back 14", "rt 45 fd 13 back 13", "cuadrado"),
        ("setpencolor 15", "setpencolor 14", "campo"),
        ("nueva.pieza 8", "nueva.pieza 9", "eligepieza"),
        ("cuatro [-1 0]", "cuatro [-2 0]", "tecla_o"),
        (":puntos + 10", ":puntos + 20", "haylinea"),
    ] {
        let folder = Folder::new(changed(EDITION, old, new), game);
        assert_blames(&folder.in_logo(&["compare", "a.game"]), procedure);
    }
}

#[test]
#[ignore = "needs UCBLogo"]
fn a_turn_that_tests_one_cell_and_moves_to_another_is_caught() {
    let slip = "if choque (desplaza :copia [[0 1] [1 -1] [2 -2] [3 -3]]) [stop]\ncoloca (desplaza :copia [[0 0] [1 -1] [2 -2] [3 -3]]) make \"giro 1";
    let listing = changed(EDITION, "gira.si.cabe [[0 0] [1 -1] [2 -2] [3 -3]] 1", slip);
    assert_blames(&Folder::new(listing, "").in_logo(&["compare"]), "p1a");
}

/// The original, as `import` mends it.
fn original() -> String {
    let folder = Folder::new("", "");
    let article = repo("../shared/original/articulo-es.txt");
    assert_eq!(
        folder.run(&["import", article.to_str().unwrap()]).code,
        Some(0)
    );
    fs::read_to_string(folder.0.path().join("tetris-original.lg")).unwrap()
}

#[test]
#[ignore = "needs UCBLogo and ../shared"]
fn shared_original_agrees_with_the_port_but_for_the_known_departure() {
    let ran = Folder::new(original(), "").in_logo(&["compare"]);
    assert!(
        ran.code == Some(0) && ran.out.starts_with("Known departure in left-edge"),
        "{ran:?}"
    );
    assert!(ran.out.contains("agree in 21 games"), "{ran:?}");
}

#[test]
#[ignore = "needs UCBLogo and ../shared"]
fn shared_original_with_a_slip_in_either_half_of_a_turn_is_caught() {
    let original = original();
    // The variables c and d are the tested half, and x and y the moved half.
    for (turn, variable) in [("p1b", "d3"), ("p1a", "x4"), ("p2c", "c1"), ("p6b", "y2")] {
        let (before, rest) = original.split_at(original.find(&format!("to {turn}\n")).unwrap());
        let rest = changed(rest, &format!("\"{variable} "), &format!("\"{variable} 1+"));
        assert_blames(
            &Folder::new(before.to_owned() + &rest, "").in_logo(&["compare"]),
            turn,
        );
    }
}

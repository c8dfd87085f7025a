//! The changes that students make to the game, and their slips, all in one project.

use crate::common::project::Project;
use crate::common::{Ran, run_in};

const ARMS: &str = "
Some('m') => self.puntos += 10,
Some('x') => self.puntos += 200,
Some('ñ') => self.puntos += 3000,
Some('.') => self.puntos += 40000,
Some('w') => self.wait(30),
Some('e') => { self.marcador(); println!(\"standing 0 0\\n\\x1b[2Jhola {}\", self.puntos) }
Some('a') => _ = self.pieza.casillas[self.puntos as usize + 9],
Some('b') => while self.puntos == 0 { self.contador = 1 },
Some('c') => loop { self.tortuga.pendown(); self.tortuga.fd(1) },
Some('d') => self.juego(Some('d')),
Some('q' | 'Q') =>";

/// It has those keys, an eighth piece, a pause at each line, and a square to the right of a well
/// that is 16 wide.
pub fn project() -> Project {
    let project = Project::new("en");
    for (file, old, new) in [
        ("movimiento.rs", "Some('q' | 'Q') =>", ARMS),
        ("pieza.rs", "Z = 6,", "Z = 6, Punto = 7,"),
        ("pieza.rs", "; 7] = [", "; 8] = ["),
        ("pieza.rs", "Forma::Z,\n", "Forma::Z, Forma::Punto,\n"),
        (
            "pieza.rs",
            "Forma::Z =>",
            "Forma::Punto => (Color::Orange, [(0, 0); 4]), Forma::Z =>",
        ),
        ("giros.rs", "(Forma::O, _)", "(Forma::O | Forma::Punto, _)"),
        ("lineas.rs", "2..=11", "2..=17"),
        ("lineas.rs", "cuenta == 10", "cuenta == 16"),
        (
            "lineas.rs",
            "self.puntos += 10;",
            "self.wait(30); self.puntos += 10;",
        ),
        ("dibujo.rs", "1..=12", "1..=18"),
        ("dibujo.rs", "x: 12,", "x: 18,"),
        (
            "dibujo.rs",
            "self.tortuga.setpencolor(Color::Grey);",
            "self.tortuga.setpencolor(Color::Salmon); self.ve_a(Casilla { x: 24, y: 20 });
             self.cuadrado(); self.tortuga.setpencolor(Color::Grey);",
        ),
    ] {
        project.edit(file, old, new);
    }
    project
}

/// Eight Os side by side, which fill two rows of that well.
pub fn two_lines() -> String {
    let drop = |n| format!("ooo{}!", "pp".repeat(n));
    (0..8).map(drop).collect()
}

fn check(project: &Project, game: &str) -> Ran {
    project.write("a.game", game);
    project.run(&["check", "a.game"])
}

#[test]
fn changes_are_played_truly() {
    let project = project();
    for game in [
        "pieces O\nkeys 1 m x «241» «46» «35» .\nexpect points 43210",
        "pieces (7)\nkeys 1 .\nexpect piece 5,24 5,24 5,24 5,24",
        &format!("pieces O\nkeys 1 {}\nexpect points 20", two_lines()),
    ] {
        assert_eq!(check(&project, game).out, "a.game: ok\n", "{game}");
    }
    let pictured = project.run(&["picture", "a.game", "-o", "a.svg"]);
    assert!(project.read("a.svg").contains("#ff9577"), "{pictured:?}");

    let printed = check(&project, "pieces O\nkeys 1 m e m\nexpect points 20");
    assert_eq!((printed.code, &*printed.out), (Some(0), "a.game: ok\n"));
    assert!(printed.err.contains("hola 10") && !printed.err.contains('\x1b'));
    // Our own game is not changed by standing in that folder.
    assert_eq!(run_in(&project.folder, &["check", "a.game"]).code, Some(1));
}

#[test]
fn a_panic_an_endless_loop_and_a_flood_are_stopped_and_placed() {
    let project = project();
    let source = project.read("src/juego/movimiento.rs");
    let line = |text: &str| 1 + source.lines().position(|it| it.contains(text)).unwrap();
    for (key, code, cause) in [
        ('a', "Some('a')", "index out of bounds"),
        ('b', "Some('b')", "endless loop"),
        ('c', "Some('c')", "endless loop"),
        ('d', "self.call(\"juego\")", "calls itself"),
    ] {
        project.write(
            "a.game",
            &format!("pieces O\nkeys 1 {key}\nexpect points 0"),
        );
        for command in ["check", "trace"] {
            let stopped = project.run(&[command, "a.game"]);
            let said = stopped.out + &stopped.err;
            let place = format!(" src/juego/movimiento.rs:{}", line(code));
            assert_eq!(stopped.code, Some(2), "{key}: {said}");
            assert!(said.contains(&place) && said.contains(cause), "{said}");
        }
    }
}

//! Says in one sentence what a step does. Names go between backquotes.

use super::episode::{Action, Episode, Step};
use super::moment::Moment;
use crate::{backstage::Lang, tools::play::Input, turtle::events::Cell};

pub fn step(episode: &Episode, step: &Step, moment: &Moment, lang: Lang) -> String {
    let procedure = episode.procedure(step);
    match &step.action {
        Action::Enter => format!("{} `{procedure}`.", lang.pick("Empieza", "Entering")),
        Action::Back(name) => lang.pick(
            format!("Ha terminado `{name}`."),
            format!("`{name}` has finished."),
        ),
        Action::Done if matches!(procedure, "inicio" | "fin") => lang
            .pick("El juego espera una tecla.", "The game waits for a key.")
            .into(),
        Action::Done if procedure == "comienzo" => lang
            .pick("La partida está preparada.", "The game is set up.")
            .into(),
        Action::Done => match episode.input {
            None | Some(Input::Fall) => lang
                .pick("Termina este turno.", "This turn is over.")
                .into(),
            Some(Input::Key(key)) => {
                let key = char::from(key);
                lang.pick(
                    format!("La tecla {key} ya está atendida."),
                    format!("The key {key} has been dealt with."),
                )
            }
        },
        Action::Turtle(command, _) => format!(
            "{} `{command}`.",
            lang.pick("La tortuga obedece", "The turtle obeys")
        ),
        Action::Read(_) if procedure == "choque" && moment.probes.len() == 4 => {
            verdict(moment, lang)
        }
        Action::Read(cell) => format!(
            "{} {}.",
            lang.pick("Mira", "It looks at"),
            describe(*cell, lang)
        ),
        Action::Write(cell) => format!(
            "{} {}.",
            lang.pick("Cambia", "It changes"),
            describe(*cell, lang)
        ),
        Action::NewTable(table) => lang.pick(
            format!("Crea `{table}`, llena de ceros."),
            format!("It makes `{table}`, full of zeros."),
        ),
        Action::Set(variables, _) => {
            let names: Vec<_> = variables
                .iter()
                .map(|variable| variable.names())
                .map(|names| if names.len() > 1 { "x1…y4" } else { names[0] })
                .collect();
            format!(
                "{} `{}`.",
                lang.pick("Da un valor nuevo a", "It gives a new value to"),
                names.join("`, `")
            )
        }
        Action::Wait(sixtieths) => format!(
            "{} {} s.",
            lang.pick("Espera", "It waits"),
            *sixtieths as f32 / 60.0
        ),
    }
}

fn verdict(moment: &Moment, lang: Lang) -> String {
    match moment.blocker() {
        Some((number, cell)) => {
            let cell = describe(cell, lang);
            lang.pick(
                format!("El cuadrado {number} choca en {cell}."),
                format!("Square {number} is blocked at {cell}."),
            )
        }
        None => lang
            .pick(
                "Las cuatro casillas están libres.",
                "All four cells are free.",
            )
            .into(),
    }
}

fn describe(Cell { table, x, y, value }: Cell, lang: Lang) -> String {
    let meaning = match (table, value) {
        ("tabla", _) if x < 1 => lang.pick(
            " (fuera: cuenta como pared)",
            " (outside: it counts as wall)",
        ),
        ("tabla", 0) => lang.pick(" (vacía)", " (empty)"),
        ("tabla", 5) => lang.pick(" (pared)", " (wall)"),
        ("tabla", 6) => lang.pick(" (parado)", " (settled)"),
        _ => "",
    };
    format!("`{table}` [{x} {y}] = {value}{meaning}")
}

//! Says in one sentence what a step does. Names go between backquotes.

use super::episode::{Action, Episode};
use super::moment::Moment;
use crate::backstage::Lang;
use crate::play::game_file::Move;
use crate::turtle::events::Cell;

pub fn step(episode: &Episode, moment: &Moment, lang: Lang) -> String {
    let step = &episode.steps[moment.step];
    let procedure = episode.procedure(step);
    match &step.action {
        Action::Enter => match episode
            .stack(step)
            .iter()
            .rev()
            .take_while(|name| **name == procedure)
            .count()
        {
            1 => format!("{} `{procedure}`.", lang.pick("Empieza", "Entering")),
            depth => lang.pick(
                format!("`{procedure}` se llama a sí mismo: van {depth} llamadas."),
                format!("`{procedure}` calls itself: that makes {depth} calls."),
            ),
        },
        Action::Back(call) => {
            let name = episode.calls[*call].name;
            lang.pick(
                format!("Ha terminado `{name}`."),
                format!("`{name}` has finished."),
            )
        }
        Action::Done if matches!(procedure, "inicio" | "fin") => lang
            .pick("El juego espera una tecla.", "The game waits for a key.")
            .into(),
        Action::Done if procedure == "comienzo" => lang
            .pick("La partida está preparada.", "The game is set up.")
            .into(),
        Action::Done => match episode.input {
            Some(Move::Key(key)) => {
                let key = key.escape_debug();
                lang.pick(
                    format!("La tecla {key} ya está atendida."),
                    format!("The key {key} has been dealt with."),
                )
            }
            _ => lang
                .pick("Termina este turno.", "This turn is over.")
                .into(),
        },
        Action::Turtle(command, _) => format!(
            "{} `{command}`.",
            lang.pick("La tortuga obedece", "The turtle obeys")
        ),
        Action::Read(_) if moment.sums_up => summary(moment, lang),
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
        Action::Set(values) => {
            let values: Vec<_> = values
                .iter()
                .map(|(name, value)| format!("`{name}`\u{a0}=\u{a0}{value}"))
                .collect();
            format!("{} {}.", lang.pick("Ahora", "Now"), values.join(", "))
        }
        Action::Wait(sixtieths) => format!(
            "{} {} s.",
            lang.pick("Espera", "It waits"),
            *sixtieths as f32 / 60.0
        ),
    }
}

/// Says which cells a `choque` has read. It draws no conclusion, since a student's rule may differ.
fn summary(moment: &Moment, lang: Lang) -> String {
    let count = moment.probes.len();
    match (1..).zip(&moment.probes).find(|(_, cell)| cell.value != 0) {
        Some((number, cell)) => {
            let cell = describe(*cell, lang);
            lang.pick(
                format!("Ha mirado {count} casillas. La {number} está ocupada: {cell}."),
                format!("It has looked at {count} cells. Cell {number} is taken: {cell}."),
            )
        }
        None => lang.pick(
            format!("Ha mirado {count} casillas, y todas están vacías."),
            format!("It has looked at {count} cells, and all are empty."),
        ),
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
    format!("`{table}`\u{a0}[{x}\u{a0}{y}]\u{a0}=\u{a0}{value}{meaning}")
}

//! Finds the word of the LOGO that does what a step of the Rust does. Where the listing does
//! something else, or does it another number of times, there is none.

use super::{Action, Episode, Step};
use crate::classroom::walker::{Outset, Program, Trail, Walk};
use crate::juego::Pantalla;
use crate::play::game_file::Move;
use crate::turtle::events::What;

/// A listing's walk through the same input as an episode.
pub struct LogoWords {
    pub walk: Walk,
    /// The run that goes with the Rust's first call, and how many go together from there.
    first: usize,
    agreed: usize,
}

impl LogoWords {
    pub fn new(program: &Program, episode: &Episode) -> Self {
        let events = episode.events.iter().map(|event| &event.what);
        let staged = events
            .skip_while(|what| **what != What::Staging(true))
            .take_while(|what| **what != What::Staging(false));
        let procedure = match episode.opening.pantalla {
            Pantalla::Inicio => "inicio",
            Pantalla::Partida => "juego",
            Pantalla::Fin => "fin",
        };
        let walk = program.walk(Outset {
            procedure,
            key: match episode.input {
                Some(Move::Key(key)) => Some(key),
                _ => None,
            },
            variables: &episode.opening.variables,
            tables: &episode.opening.tables,
            piece: episode.closing.get("pieza"),
            laid: staged
                .filter_map(|what| {
                    if let What::Write(cell) = what {
                        Some(*cell)
                    } else {
                        None
                    }
                })
                .collect(),
        });
        // LOGO is still inside `fin`, waiting for a key, but the Rust's `fin` has returned.
        let first = usize::from(procedure == "fin");
        let pairs = walk.runs.iter().skip(first).zip(&episode.calls);
        let agreed = pairs
            .take_while(|(run, call)| *run.name == *call.name)
            .count();
        Self {
            walk,
            first,
            agreed,
        }
    }

    fn run(&self, call: usize) -> Option<usize> {
        (call < self.agreed).then_some(call + self.first)
    }

    /// Where LOGO made one of the Rust's calls.
    pub fn called_at(&self, call: usize) -> Option<Trail> {
        self.walk.runs[self.run(call)?].called_at
    }

    /// The words for the step at `index`. Only one that sets variables has several.
    pub fn sites(&self, episode: &Episode, index: usize) -> Vec<Trail> {
        let step = &episode.steps[index];
        let Some(run) = self.run(step.call) else {
            return Vec::new();
        };
        let doing = |words: &str| -> Vec<Trail> {
            let alike = self
                .walk
                .deeds
                .iter()
                .filter(|deed| deed.run == run && deed.words == words);
            alike.map(|deed| deed.site).collect()
        };
        let site = match &step.action {
            Action::Enter => None,
            Action::Done => self
                .walk
                .end
                .filter(|(last, _)| *last == run)
                .map(|(_, site)| site),
            Action::Back(call) => {
                let has_returned = self
                    .run(*call)
                    .is_some_and(|run| self.walk.runs[run].has_returned);
                self.called_at(*call).filter(|_| has_returned)
            }
            Action::Set(values) => {
                let last =
                    |(name, value): &(&str, i64)| doing(&format!("make {name} {value}")).pop();
                return values.iter().filter_map(last).collect();
            }
            action => {
                let sites = doing(&in_logo(action));
                let is_alike = |other: &&Step| other.call == step.call && other.action == *action;
                let [before, all] = [index, episode.steps.len()]
                    .map(|end| episode.steps[..end].iter().filter(is_alike).count());
                // If LOGO does it more often, it must always be with the same word.
                let can_tell = sites.len() == all
                    || (sites.len() > all && sites.iter().all(|site| *site == sites[0]));
                can_tell.then(|| sites[before])
            }
        };
        site.into_iter().collect()
    }
}

/// A step's action, written as the walker writes the LOGO's.
fn in_logo(action: &Action) -> String {
    match action {
        Action::Turtle(command, _) => command.to_string(),
        Action::Read(cell) => format!("mditem {} {} {}", cell.table, cell.x, cell.y),
        Action::Write(cell) => format!(
            "mdsetitem {} {} {} {}",
            cell.table, cell.x, cell.y, cell.value
        ),
        Action::NewTable(table) => format!("make {table} "),
        Action::Wait(sixtieths) => format!("wait {sixtieths}"),
        _ => String::new(),
    }
}

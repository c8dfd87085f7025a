//! `logo-tetris hand-in`.

use crate::frontends::voice;
use crate::frontends::voice::pick;
use crate::system::{marking, project::Project};
use crate::tools::marking::answers::Work;
use crate::tools::message::{Result, message};
use std::io::{self, IsTerminal};
use std::path::Path;

#[derive(clap::Args)]
#[command(about = pick("Reúne tus respuestas en un solo archivo, para entregarlo", "Gather your answers in one file, to hand in"))]
pub struct HandIn {
    #[arg(value_name = pick("NOMBRE", "NAME"), help = pick("Tu nombre y tus apellidos [por defecto: los pregunta]", "Your full name [default: it asks]"))]
    name: Vec<String>,
}

impl HandIn {
    pub fn run(self, project: Option<Project>) -> Result<u8> {
        let project = project.map_or_else(|| Project::open(Path::new(".")), Ok)?;
        let (lang, mut name) = (voice::for_class(), self.name.join(" "));
        if name.is_empty() && io::stdin().is_terminal() && io::stdout().is_terminal() {
            voice::print(lang.pick("Tu nombre y tus apellidos: ", "Your full name: "))?;
            io::stdin().read_line(&mut name)?;
        }
        let (path, bundle) = marking::hand_in(&project, name.trim(), lang)?;
        for fate in bundle.fates.iter().filter(|fate| fate.is_lost) {
            voice::warn(&fate.words);
        }
        let changed = bundle.answers.iter().flat_map(|answer| match &answer.work {
            Work::Logo(_) => vec![&answer.label],
            Work::Rust(sources) => sources.keys().collect(),
        });
        let changed = std::collections::BTreeSet::from_iter(changed);
        if changed.is_empty() {
            voice::warn(&message!(
                "no has cambiado ningún archivo del proyecto; ¿has guardado?",
                "you have changed no file of the project; have you saved?"
            ));
        } else {
            let list = String::from_iter(changed.iter().map(|path| format!("  {path}\n")));
            voice::print(format!(
                "{}\n{list}\n",
                lang.pick("Lleva tu trabajo en:", "It holds your work in:")
            ))?;
        }
        let upload = lang.pick(
            "Entrega este archivo, y solo este:",
            "Hand in this file, and no other:",
        );
        voice::print(format!("{upload}\n  {}\n", path.display()))?;
        Ok(0)
    }
}

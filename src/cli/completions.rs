//! `logo-tetris completions`.

use super::spanish;
use crate::words::language::pick;
use crate::words::message::Result;
use crate::words::output;

#[derive(clap::Args)]
#[command(
    about = pick("Escribe el script con el que Tab completa las órdenes de este programa", "Print the script that makes Tab complete this program's commands"),
    after_help = format!("{}\n  source <(logo-tetris completions bash)", pick("Ejemplo:", "Example:")),
)]
pub struct Completions {
    #[arg(value_enum, ignore_case = true, help = pick("El intérprete de órdenes", "The shell"))]
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self, mut command: clap::Command) -> Result<u8> {
        // Into memory first, because the generator panics if it cannot write.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "logo-tetris", &mut script);
        output::print(spanish::phrases(&String::from_utf8_lossy(&script))).map(|()| 0)
    }
}

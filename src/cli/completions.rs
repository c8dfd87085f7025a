//! `logo-tetris completions`.

use anyhow::Result;
use std::io::{self, Write};
use std::process::ExitCode;

/// Print the script that makes Tab complete this program's commands
#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(logo-tetris completions bash)")]
pub struct Completions {
    #[arg(value_enum, ignore_case = true)]
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self, mut command: clap::Command) -> Result<ExitCode> {
        // Into memory first, because the generator panics if it cannot write.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "logo-tetris", &mut script);
        io::stdout().write_all(&script)?;
        Ok(ExitCode::SUCCESS)
    }
}

//! `logo-tetris logo`.

#[derive(clap::Args)]
pub struct Logo {}

impl Logo {
    pub fn run(self) -> anyhow::Result<std::process::ExitCode> {
        anyhow::bail!("this command is not built yet")
    }
}

//! `logo-tetris exercise`.

#[derive(clap::Args)]
pub struct Exercise {}

impl Exercise {
    pub fn run(self, _lang: crate::lang::Lang) -> anyhow::Result<std::process::ExitCode> {
        anyhow::bail!("this command is not built yet")
    }
}

//! `logo-tetris picture`.

#[derive(clap::Args)]
pub struct Picture {}

impl Picture {
    pub fn run(self, _lang: crate::lang::Lang) -> anyhow::Result<std::process::ExitCode> {
        anyhow::bail!("this command is not built yet")
    }
}

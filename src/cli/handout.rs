//! `logo-tetris handout`.

#[derive(clap::Args)]
pub struct Handout {}

impl Handout {
    pub fn run(self, _lang: crate::lang::Lang) -> anyhow::Result<std::process::ExitCode> {
        anyhow::bail!("this command is not built yet")
    }
}

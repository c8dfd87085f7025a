//! `logo-tetris compare`.

#[derive(clap::Args)]
pub struct Compare {}

impl Compare {
    pub fn run(self) -> anyhow::Result<std::process::ExitCode> {
        anyhow::bail!("this command is not built yet")
    }
}

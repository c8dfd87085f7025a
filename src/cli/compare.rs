//! `logo-tetris compare`.

use crate::listing::ucblogo::TIME_LIMIT;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Compare {}

impl Compare {
    pub fn run(self) -> anyhow::Result<std::process::ExitCode> {
        anyhow::bail!("this command is not built yet")
    }
}

/// The `--time-limit` of every command that plays games in UCBLogo.
#[derive(clap::Args)]
pub struct TimeLimit {
    /// Stop UCBLogo after this many seconds without progress
    #[arg(long, value_name = "SECONDS", default_value_t = TIME_LIMIT.as_secs(), value_parser = clap::value_parser!(u64).range(1..=86_400))]
    time_limit: u64,
}

impl TimeLimit {
    pub fn duration(&self) -> Duration {
        Duration::from_secs(self.time_limit)
    }
}

//! The command line. Each command has a file here, which holds its arguments and runs it.

mod check;
mod class;
mod compare;
mod exercise;
mod handout;
mod import;
mod logo;
mod picture;
mod play;
mod trace;

use crate::lang::Lang;
use anyhow::Result;
use clap::{Parser, Subcommand};
use std::{io, process::ExitCode};

/// The exit code when a check or comparison finds a difference.
const MISS: u8 = 1;
/// The exit code when something could not be done at all.
pub(crate) const ERROR: u8 = 2;

/// A Spanish UCBLogo Tetris, ported to Rust stroke for stroke. With no command, it plays.
#[derive(Parser)]
#[command(name = "logo-tetris", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Play,
    /// Language of the interface [default: the system's]
    #[arg(long, global = true, value_enum, ignore_case = true)]
    lang: Option<Lang>,
}

#[derive(Subcommand)]
enum Command {
    Pascal(play::Pascal),
    Replay(play::Replay),
    Class(class::Class),
    Trace(trace::Trace),
    Check(check::Check),
    Import(import::Import),
    Logo(logo::Logo),
    Compare(compare::Compare),
    Handout(handout::Handout),
    Picture(picture::Picture),
    Exercise(exercise::Exercise),
}

/// Runs the `logo-tetris` program with the arguments of this process.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let lang = cli.lang.unwrap_or_else(Lang::of_system);
    let result: Result<ExitCode> = match cli.command {
        None => cli.play.run(lang),
        Some(Command::Pascal(command)) => command.run(lang),
        Some(Command::Replay(command)) => command.run(lang),
        Some(Command::Class(command)) => command.run(lang),
        Some(Command::Trace(command)) => command.run(),
        Some(Command::Check(command)) => command.run(cli.lang.unwrap_or(Lang::En)),
        Some(Command::Import(command)) => command.run(),
        Some(Command::Logo(command)) => command.run(),
        Some(Command::Compare(command)) => command.run(),
        Some(Command::Handout(command)) => command.run(lang),
        Some(Command::Picture(command)) => command.run(lang),
        Some(Command::Exercise(command)) => command.run(lang),
    };
    result.unwrap_or_else(|error| {
        if is_closed_pipe(&error) {
            ExitCode::SUCCESS
        } else {
            report(&error)
        }
    })
}

/// Prints an error, and returns the exit code for it.
pub(crate) fn report(error: &anyhow::Error) -> ExitCode {
    eprintln!("error: {error:#}");
    ExitCode::from(ERROR)
}

/// Whoever was reading our output has seen enough, as `head` does.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

//! The command line. Each command has a file here, which holds its arguments and runs it.

mod check;
mod class;
mod compare;
mod completions;
mod doctor;
mod exercise;
mod handout;
mod import;
mod logo;
mod picture;
mod play;
mod trace;

use crate::lang::Lang;
use anyhow::Result;
use clap::{
    CommandFactory, FromArgMatches, Parser, Subcommand, error::ErrorKind, parser::ValueSource,
};
use std::{io, process::ExitCode};

/// The exit code when a check or comparison finds a difference.
const MISS: u8 = 1;
/// The exit code when something could not be done at all.
pub(crate) const ERROR: u8 = 2;

const EXAMPLES: &str = "\
Examples:
  logo-tetris                              Play: 1 or 2 starts, o and p move, q turns
  logo-tetris --seed 7 --record my.game    Play the class's pieces, and keep the game
  logo-tetris logo my.game                 Watch that game in UCBLogo
  logo-tetris class cascada                Step through a cascade on the projector
  logo-tetris pascal --terminal            Play the second game without graphics
  logo-tetris handout -o tetris.html       Write the annotated source as one page
  logo-tetris doctor                       See what works on this PC";

/// A Spanish UCBLogo Tetris, ported to Rust stroke for stroke. With no command, it plays.
#[derive(Parser)]
#[command(name = "logo-tetris", version, after_help = EXAMPLES)]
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
    Doctor(doctor::Doctor),
    Completions(completions::Completions),
}

/// Runs the `logo-tetris` program with the arguments of this process.
pub fn run() -> ExitCode {
    let cli = parse();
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
        Some(Command::Doctor(command)) => command.run(lang),
        Some(Command::Completions(command)) => command.run(Cli::command()),
    };
    result.unwrap_or_else(|error| {
        if is_closed_pipe(&error) {
            ExitCode::SUCCESS
        } else {
            report(&error)
        }
    })
}

/// Parses the arguments. A flag for playing, put before a command, is refused and not ignored.
fn parse() -> Cli {
    let mut command = Cli::command();
    let matches = command.get_matches_mut();
    let is_given = |id: &str| {
        matches.ids().any(|known| known == id)
            && matches.value_source(id) == Some(ValueSource::CommandLine)
    };
    let given = command
        .get_arguments()
        .find(|flag| !flag.is_global_set() && is_given(flag.get_id().as_str()));
    if let (Some(flag), Some(name)) = (
        given.and_then(clap::Arg::get_long),
        matches.subcommand_name(),
    ) {
        let message = format!("`--{flag}` stands before `{name}`; a command's flags go after it");
        command.error(ErrorKind::ArgumentConflict, message).exit();
    }
    Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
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

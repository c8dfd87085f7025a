//! The commands that play in real time: `logo-tetris` alone, `pascal` and `replay`.

use crate::backstage::{random_seed, seeded_pieces};
use crate::lang::Lang;
use crate::live::{Game, LogoGame, PascalGame, Session};
use crate::script::{GameFile, Recorder, Rules};
use crate::terminal;
use crate::theme::Theme;
use anyhow::{Result, bail};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// How a game is shown.
#[derive(clap::Args)]
pub struct View {
    /// Run this many times as fast (0.01 to 100)
    #[arg(long, value_name = "FACTOR", default_value = "1", value_parser = speed, allow_negative_numbers = true)]
    speed: f64,
    /// Play in this terminal, not in a window
    #[arg(long)]
    terminal: bool,
    /// Colours of the screen
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    theme: Theme,
    /// The LOGO text that the classroom shows [default: tetris-original.lg if it is here, or our edition]
    #[arg(long, value_name = "FILE")]
    listing: Option<PathBuf>,
}

/// Parses a speed factor, with a decimal point or a decimal comma.
pub fn speed(text: &str) -> Result<f64, &'static str> {
    let factor = text.replace(',', ".").parse().ok();
    factor
        .filter(|factor| (0.01..=100.0).contains(factor))
        .ok_or("give a number from 0.01 to 100")
}

#[derive(clap::Args)]
pub struct Play {
    /// Play the pieces of this seed, which are the same on every machine
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write the game to a game file as it is played
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Let --record replace an existing file
    #[arg(long, requires = "record")]
    force: bool,
    #[command(flatten)]
    view: View,
}

impl Play {
    pub fn run(self, lang: Lang) -> Result<ExitCode> {
        let game = GameFile::new(seeded_pieces(self.seed()));
        self.show(Box::new(LogoGame::new(game)), lang)
    }

    fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(random_seed)
    }

    fn show(self, game: Box<dyn Game>, lang: Lang) -> Result<ExitCode> {
        let record = self.record.as_deref().map(|path| (path, self.force));
        self.view.show(game, record, lang)
    }
}

/// Play the second game, Jerzy Wałaszek's Pascal Tetris
#[derive(clap::Args)]
#[command(mut_arg("listing", |listing| listing.hide(true)))]
pub struct Pascal {
    /// The level that the choice screen offers (1 to 9)
    #[arg(long, value_name = "N", default_value = "1", value_parser = |text: &str| within(text, 1, 9), allow_negative_numbers = true)]
    level: u8,
    /// The rows of random squares that the choice screen offers (0 to 15)
    #[arg(long, value_name = "ROWS", default_value = "0", value_parser = |text: &str| within(text, 0, 15), allow_negative_numbers = true)]
    fill: u8,
    #[command(flatten)]
    play: Play,
}

fn within(text: &str, least: u8, most: u8) -> Result<u8, String> {
    let number = text.parse().ok();
    number
        .filter(|number| (least..=most).contains(number))
        .ok_or_else(|| format!("give a whole number from {least} to {most}"))
}

impl Pascal {
    pub fn run(self, lang: Lang) -> Result<ExitCode> {
        let game = PascalGame::new(self.play.seed(), self.level, self.fill, lang);
        self.play.show(Box::new(game), lang)
    }
}

/// Watch a game file being played
#[derive(clap::Args)]
pub struct Replay {
    /// The game file
    game: PathBuf,
    #[command(flatten)]
    view: View,
}

impl Replay {
    pub fn run(self, lang: Lang) -> Result<ExitCode> {
        let file = GameFile::read(&self.game)?;
        let game: Box<dyn Game> = match file.rules {
            Rules::Logo => Box::new(LogoGame::replay(file)),
            Rules::Pascal { .. } => Box::new(PascalGame::replay(file, lang)),
        };
        self.view.show(game, None, lang)
    }
}

/// The file to record in, and whether it may replace one.
type Record<'a> = Option<(&'a Path, bool)>;

impl View {
    fn show(self, game: Box<dyn Game>, record: Record, lang: Lang) -> Result<ExitCode> {
        #[cfg(feature = "window")]
        if !self.terminal {
            return self.show_in_window(game, record, lang);
        }
        if let Some(why) = terminal::missing() {
            let needs = if self.terminal {
                "--terminal needs a terminal"
            } else {
                "this build has no window, so it needs a terminal"
            };
            bail!("{needs}, and {why}\nRun it in a terminal, with no pipe or redirection.");
        }
        terminal::play(self.session(game, record)?, lang, self.theme, None)
    }

    /// Plays in the terminal instead if no window can open.
    #[cfg(feature = "window")]
    fn show_in_window(self, game: Box<dyn Game>, record: Record, lang: Lang) -> Result<ExitCode> {
        use crate::{listing::Listing, window};
        let options = window::Options {
            lang,
            theme: self.theme,
            listing: Listing::choose(self.listing.as_deref())?,
        };
        let (unavailable, session) = window::play(self.session(game, record)?, options);
        if let Some(no_terminal) = terminal::missing() {
            let (why, advice) = (unavailable.why(Lang::En), unavailable.advice(Lang::En));
            bail!("{why}\n{advice}\nThe game can also play in a terminal, but {no_terminal}.");
        }
        let instead = lang.pick("Se juega en el terminal", "Playing in the terminal");
        let note = format!("{instead}: {}", unavailable.why(lang));
        terminal::play(session, lang, self.theme, Some(note))
    }

    fn session(&self, game: Box<dyn Game>, record: Record) -> Result<Session> {
        let recorder = record.map(|(path, force)| Recorder::create(path, force));
        Ok(Session::new(game, self.speed, recorder.transpose()?))
    }
}

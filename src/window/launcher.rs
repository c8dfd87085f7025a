//! For someone with no terminal: buttons under the start screen, and game files dropped on the window.
//!
//! Each starts this program again with a command, in a window of its own. If that fails, its
//! message is shown here.

use super::game::{Options, hint_size};
use super::style::Palette;
use crate::play::theme::Theme;
use crate::words::message::{Message, Result, message};
use egui::{Align2, FontId, Rect, vec2};
use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// Each button's function key, command and words.
const BUTTONS: [(u8, &str, Message); 3] = [
    (
        5,
        "class",
        Message::new("Escenas de clase", "Classroom scenes"),
    ),
    (
        6,
        "beside",
        Message::new("Junto a UCBLogo", "Beside UCBLogo"),
    ),
    (
        7,
        "pascal",
        Message::new("Tetris en Pascal", "Pascal Tetris"),
    ),
];
/// A whole folder dropped at once must not fill the screen with windows.
const MOST_WINDOWS: usize = 6;
/// How soon to look again whether they have ended.
const LOOK: Duration = Duration::from_millis(300);

pub struct Launcher {
    /// The arguments of each program that is running, and how it will have ended.
    running: Vec<(Vec<OsString>, JoinHandle<Result<()>>)>,
    next_look: Instant,
    trouble: Option<Message>,
}

impl Launcher {
    pub fn new(trouble: Option<Message>) -> Self {
        Self {
            running: Vec::new(),
            next_look: Instant::now(),
            trouble,
        }
    }

    /// Takes away the message on show, and returns whether there was one.
    pub fn dismiss(&mut self) -> bool {
        self.trouble.take().is_some()
    }

    pub fn press(&mut self, function: u8, options: &Options) {
        if let Some((_, command, _)) = BUTTONS.iter().find(|(key, ..)| *key == function) {
            self.start(vec![command.into()], options);
        }
    }

    pub fn open(&mut self, file: &Path, options: &Options) {
        match crate::play::game_file::command_for(file) {
            Ok(command) => self.start(vec![command.into(), file.into()], options),
            Err(error) => self.trouble = Some(error),
        }
    }

    fn start(&mut self, words: Vec<OsString>, options: &Options) {
        self.trouble = None;
        // A double-click on a button opens one window.
        if self.running.iter().any(|(running, _)| *running == words) {
            return;
        } else if self.running.len() >= MOST_WINDOWS {
            self.trouble = Some(message!(
                "Ya hay {MOST_WINDOWS} ventanas abiertas desde esta. Cierra alguna.",
                "{MOST_WINDOWS} windows are already open from this one. Close one."
            ));
            return;
        }
        let theme = if options.theme == Theme::Dark {
            "dark"
        } else {
            "light"
        };
        let mut arguments = words.clone();
        arguments.extend(
            ["--lang", options.lang.pick("es", "en"), "--theme", theme].map(OsString::from),
        );
        if let Some(listing) = &options.listing.path {
            arguments.extend(["--listing".into(), listing.into()]);
        }
        // A student's project, if this window shows one.
        let mut own =
            std::env::args_os().skip_while(|word| !word.to_string_lossy().starts_with("--project"));
        if let Some(flag) = own.next() {
            let folder = own.next().filter(|_| flag == "--project");
            arguments.extend([flag].into_iter().chain(folder));
        }
        self.running
            .push((words, thread::spawn(move || run(&arguments))));
    }

    /// Returns whether there is something new to draw.
    pub fn advance(&mut self, now: Instant) -> bool {
        self.next_look = now + LOOK;
        let ended = self
            .running
            .extract_if(.., |(_, program)| program.is_finished());
        let failure = ended
            .filter_map(|(_, program)| program.join().ok()?.err())
            .last();
        failure
            .map(|failure| self.trouble = Some(failure))
            .is_some()
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.running.first().map(|_| self.next_look)
    }

    /// Draws the buttons at the foot of an area, and returns the room above them.
    pub fn draw_buttons(
        &mut self,
        context: &egui::Context,
        mut area: Rect,
        options: &Options,
    ) -> Rect {
        let size = (hint_size(context) * 1.15).min(area.width() / 38.0).round();
        // In a very small window the game matters more, and the keys still work.
        if size < 10.0 || area.height() < size * 16.0 {
            return area;
        }
        let (button, gap) = (vec2(11.5, 2.2) * size, 0.6 * size);
        area.max.y -= button.y + 2.0 * gap;
        egui::CentralPanel::default()
            .frame(egui::Frame::none())
            .show(context, |ui| {
                for ((key, _, words), place) in BUTTONS.iter().zip([-1.0, 0.0, 1.0]) {
                    let centre =
                        area.center_bottom() + vec2(place * (button.x + gap), gap + button.y / 2.0);
                    let text = egui::RichText::new(format!("F{key}  {}", words.get(options.lang)))
                        .size(size);
                    if ui
                        .put(
                            Rect::from_center_size(centre, button),
                            egui::Button::new(text),
                        )
                        .clicked()
                    {
                        self.press(*key, options);
                    }
                }
            });
        area
    }

    pub fn draw_trouble(&self, context: &egui::Context, options: &Options) {
        let Some(trouble) = &self.trouble else { return };
        let (lang, palette) = (options.lang, Palette::of(options.theme));
        let (size, screen) = ((hint_size(context) * 1.15).round(), context.screen_rect());
        let painter = context.layer_painter(egui::LayerId::new(
            egui::Order::Foreground,
            "trouble".into(),
        ));
        let words = format!(
            "{}\n\n{}",
            trouble.get(lang),
            lang.pick("Pulsa una tecla.", "Press a key.")
        );
        let text = painter.layout(
            words,
            FontId::proportional(size),
            palette.ink,
            (screen.width() - 4.0 * size).max(size),
        );
        let place = Align2::CENTER_CENTER.align_size_within_rect(text.size(), screen);
        painter.rect(
            place.expand(size),
            4.0,
            palette.shade,
            (2.0, palette.accent),
        );
        painter.galley(place.min, text);
    }
}

/// Runs this program to its end. Exit code 1 is a difference, which its own window has shown.
fn run(arguments: &[OsString]) -> Result<()> {
    let output = Command::new(std::env::current_exe()?)
        .args(arguments)
        .stdin(Stdio::null())
        .stdout(Stdio::inherit())
        .output()?;
    if matches!(output.status.code(), Some(0 | 1)) {
        return Ok(());
    }
    let (said, status) = (
        String::from_utf8_lossy(&output.stderr),
        crate::words::message::ending(output.status),
    );
    Err(match format!("\n{said}").rsplit_once("\nerror: ") {
        Some((_, error)) => Message::each(|_| error.trim_end().into()),
        None => message!(
            "La otra ventana se ha cerrado de golpe ({status}).",
            "The other window closed abruptly ({status}).",
            status
        ),
    })
}

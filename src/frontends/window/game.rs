//! A game in the window, and the way from it to the classroom and back.

use super::classroom::Classroom;
use super::launcher::Launcher;
use super::style::{self, Palette};
use super::{camera::Camera, gpu::Easel, keyboard::Press, sheet::Marks, shell::Content};
use crate::backstage::Lang;
use crate::juego::Pantalla;
use crate::tools::game_file::{GameFile, Rules};
use crate::tools::listing::Listing;
use crate::tools::live::{LogoGame, Session};
use crate::tools::message::Result;
use crate::tools::play::{Screen, translate};
use crate::tools::stepper::Lesson;
use crate::tools::theme::Theme;
use egui::{Align, Align2, Color32, FontId, Painter, Rect, text::LayoutJob};
use std::{path::Path, time::Instant};

pub struct Options {
    pub lang: Lang,
    pub theme: Theme,
    /// The LOGO text that the classroom shows.
    pub listing: Listing,
}

pub struct GameWindow {
    pub session: Session,
    /// While it is open, the session is paused.
    classroom: Option<Classroom>,
    /// The classroom as it was left, and how many keys the game had then.
    left: Option<(Classroom, usize)>,
    pub options: Options,
    pub launcher: Option<Launcher>,
    changed: bool,
}

impl GameWindow {
    pub fn new(session: Session, classroom: Option<Classroom>, options: Options) -> Self {
        Self {
            session,
            classroom,
            left: None,
            options,
            launcher: None,
            changed: true,
        }
    }

    /// What has been played, if it is a game that the classroom can show.
    pub fn logo_history(&self) -> Option<&GameFile> {
        self.session
            .game()
            .history()
            .map(|(game, _)| game)
            .filter(|game| game.rules == Rules::Logo)
    }

    /// Whether the launcher's buttons are on show.
    fn is_at_start(&self) -> bool {
        let game = self.session.game();
        let is_waiting = matches!(game.screen(), Screen::Turtle(_, Pantalla::Inicio));
        is_waiting && !game.is_replay() && self.classroom.is_none()
    }

    fn enter_classroom(&mut self, now: Instant) {
        let Some(game) = self.logo_history().cloned() else {
            return;
        };
        let played = game.keys.len();
        let lesson = || match self.session.game().replayed() {
            // A replay's history has one key for each input, and the rest of it is to come.
            Some(whole) => Lesson::after(whole, played),
            None => Lesson::after(game, usize::MAX),
        };
        self.classroom = Some(match self.left.take() {
            None => Classroom::new(lesson(), &self.options.listing),
            Some((mut classroom, keys)) => {
                if keys != played {
                    classroom.follow(lesson());
                }
                classroom
            }
        });
        self.session.pause(now);
    }

    /// Shows the game at the classroom's moment. A replay goes on being one, unless `take_over`.
    fn leave_classroom(&mut self, take_over: bool, now: Instant) {
        let Some(mut classroom) = self.classroom.take() else {
            return;
        };
        let replay = self.session.game().replayed().filter(|_| !take_over);
        let game = match replay.zip(classroom.inputs_so_far()) {
            Some((whole, inputs)) => LogoGame::replay_after(whole, inputs),
            None => LogoGame::new(classroom.game_so_far()),
        };
        self.session.replace(Box::new(game), now);
        classroom.rest();
        self.left = self.logo_history().map(|game| (classroom, game.keys.len()));
    }

    /// Draws the hints at the foot of the window, and returns the room above them.
    pub fn draw_hints(&self, context: &egui::Context) -> Rect {
        let Options { lang, theme, .. } = self.options;
        style::apply(context, theme, 18.0, 18.0);
        let (painter, mut area) = (
            context.layer_painter(egui::LayerId::background()),
            context.screen_rect(),
        );
        let (game, palette) = (self.session.game(), Palette::of(theme));
        let size = hint_size(context);

        let mut hints = game.hints(lang);
        hints.extend(
            self.logo_history()
                .map(|_| lang.pick("F2 clase", "F2 classroom")),
        );
        hints.extend([
            lang.pick("F3 tema", "F3 theme"),
            lang.pick("F11 pantalla completa", "F11 full screen"),
        ]);
        // A line may break between two hints, but not inside one.
        let hints: Vec<_> = hints
            .iter()
            .map(|hint| hint.replace(' ', "\u{a0}"))
            .collect();
        let hints = centred(
            &painter,
            hints.join("     "),
            size,
            palette.quiet,
            area.width() - size,
        );
        // In a very small window the well matters more.
        if hints.size().y < area.height() / 6.0 {
            area.max.y -= hints.size().y + size / 2.0;
            painter.galley(area.center_bottom(), hints);
        }

        area
    }

    /// Draws a screen as large as fits in an area, with any notice over it.
    pub fn draw_screen(
        &self,
        context: &egui::Context,
        easel: &mut Easel,
        screen: Screen,
        area: Rect,
    ) -> Camera {
        let Options { lang, theme, .. } = self.options;
        let painter = context.layer_painter(egui::LayerId::background());
        let (palette, size) = (Palette::of(theme), hint_size(context));
        let mut marks = Marks::of(&screen.canvas(), screen.inks(theme));
        for label in &mut marks.labels {
            label.text = translate(&label.text, lang).into();
        }
        let camera = Camera::fit(screen.bounds(), area, context.pixels_per_point());
        easel.show("game", &painter, camera, marks);

        if let Some(notice) = self.session.notice(lang) {
            let text = centred(
                &painter,
                notice,
                (size * 1.3).round(),
                palette.paper,
                area.width() - 2.0 * size,
            );
            // A pause covers the middle; a warning stays in a corner while play goes on.
            let corner = if self.session.is_paused() || self.session.game().fault().is_some() {
                Align2::CENTER_CENTER
            } else {
                Align2::LEFT_TOP
            };
            let place: Rect = corner.align_size_within_rect(text.size(), area.shrink(size));
            painter.rect_filled(place.expand(size / 2.0), size / 4.0, palette.ink);
            painter.galley(place.center_top(), text);
        }
        camera
    }
}

pub fn hint_size(context: &egui::Context) -> f32 {
    (context.screen_rect().height() / 50.0)
        .clamp(13.0, 24.0)
        .round()
}

pub fn centred(
    painter: &Painter,
    text: String,
    size: f32,
    color: Color32,
    width: f32,
) -> std::sync::Arc<egui::Galley> {
    let job = LayoutJob {
        halign: Align::Center,
        ..LayoutJob::simple(text, FontId::proportional(size), color, width.max(size))
    };
    painter.fonts(|fonts| fonts.layout_job(job))
}

impl Content for GameWindow {
    fn start(&mut self, now: Instant) {
        self.session.start(now);
    }

    fn press(&mut self, press: Press, now: Instant) {
        let is_at_start = self.is_at_start();
        if let Some(launcher) = &mut self.launcher {
            let was_covered = launcher.dismiss();
            self.changed |= was_covered;
            match press {
                Press::Function(key @ 5..=7) if is_at_start => {
                    return launcher.press(key, &self.options);
                }
                _ if was_covered => return,
                _ => {}
            }
        }
        match (press, &mut self.classroom) {
            (Press::Function(3), _) => self.options.theme = self.options.theme.other(),
            (Press::Function(2), Some(_)) => self.leave_classroom(false, now),
            (Press::Function(2), None) => self.enter_classroom(now),
            (_, Some(classroom)) => {
                classroom.press(press, now, self.options.lang, self.options.theme)
            }
            (Press::Key(key, _), None) => {
                // A fall that was due comes before the key.
                self.session.advance(now);
                return self.session.press(key, now);
            }
            (Press::Pause, None) => self.session.pause(now),
            (_, None) => return,
        }
        self.changed = true;
    }

    fn focus_lost(&mut self, now: Instant) {
        self.session.focus_lost(now);
    }

    fn advance(&mut self, now: Instant) -> bool {
        if self
            .classroom
            .as_mut()
            .is_some_and(Classroom::take_wish_to_play)
        {
            self.leave_classroom(true, now);
        }
        self.session.advance(now);
        let stepped = self
            .classroom
            .as_mut()
            .is_some_and(|classroom| classroom.advance(now));
        let failed = self
            .launcher
            .as_mut()
            .is_some_and(|launcher| launcher.advance(now));
        stepped | failed | self.session.take_changed() | std::mem::take(&mut self.changed)
    }

    fn deadline(&self) -> Option<Instant> {
        let own = self
            .classroom
            .as_ref()
            .map_or(self.session.deadline(), Classroom::deadline);
        own.into_iter()
            .chain(self.launcher.as_ref().and_then(Launcher::deadline))
            .min()
    }

    fn has_buttons(&self) -> bool {
        self.has_panels() || self.is_at_start()
    }

    fn dropped(&mut self, file: &Path) {
        if let Some(launcher) = &mut self.launcher {
            launcher.open(file, &self.options);
            self.changed = true;
        }
    }

    fn has_panels(&self) -> bool {
        self.classroom.is_some()
    }

    fn draw(&mut self, context: &egui::Context, easel: &mut Easel) {
        match &mut self.classroom {
            Some(classroom) => classroom.draw(
                context,
                easel,
                &mut self.options.lang,
                &mut self.options.theme,
            ),
            None => {
                let (mut area, is_at_start) = (self.draw_hints(context), self.is_at_start());
                if let Some(launcher) = self.launcher.as_mut().filter(|_| is_at_start) {
                    area = launcher.draw_buttons(context, area, &self.options);
                }
                self.draw_screen(context, easel, self.session.game().screen(), area);
            }
        }
        if let Some(launcher) = &self.launcher {
            launcher.draw_trouble(context, &self.options);
        }
    }

    fn is_finished(&self) -> bool {
        self.session.game().is_finished()
    }

    fn finish(&mut self) -> Result<u8> {
        self.session.finish().map(|()| 0)
    }
}

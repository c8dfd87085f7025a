//! What is happening, in words: the question, the call stack, the step and the variables.

use super::{Classroom, layout::Look};
use crate::tools::book::JUEGO;
use crate::tools::stepper::{Moment, Watch, Way, narration};
use nannou_egui::egui::{Frame, Label, RichText, Ui, vec2};

impl Classroom {
    pub(super) fn draw_story(&self, ui: &mut Ui, moment: &Moment, look: Look) {
        let (lesson, palette) = (&self.lesson, look.palette);
        let (episode, step) = (lesson.tour.episode(), lesson.tour.step());
        ui.spacing_mut().item_spacing.y = 1.0;
        if let Some(question) = lesson.question.as_ref().filter(|_| lesson.panels.question) {
            let frame = Frame::none()
                .fill(palette.shade)
                .rounding(4.0)
                .inner_margin(vec2(look.size / 3.0, 2.0));
            frame.show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.label(look.prose(question.get(look.lang), palette.ink));
            });
            ui.add_space(look.size / 6.0);
        }

        let stack = episode.stack(step);
        ui.label(
            RichText::new(breadcrumbs(&stack))
                .monospace()
                .color(palette.accent),
        );
        if let Some(function) = JUEGO.function(episode.procedure(step)) {
            ui.label(look.prose(&function.prose(look.lang).summary, palette.quiet));
        }
        let now = match self.stuck.filter(|_| self.playback.deadline().is_none()) {
            Some(Way::Forwards) => look
                .lang
                .pick(
                    "No quedan más pasos así en esta partida.",
                    "This game has no more steps of that kind.",
                )
                .into(),
            Some(Way::Backwards) => look
                .lang
                .pick(
                    "No hay ningún paso así antes de este.",
                    "There is no earlier step of that kind.",
                )
                .into(),
            None => narration::step(episode, step, moment, look.lang),
        };
        ui.label(look.prose(&format!("▶ {now}"), palette.ink));
        if lesson.panels.variables {
            ui.spacing_mut().item_spacing = vec2(0.3, 0.15) * look.size;
            ui.spacing_mut().interact_size.y = look.size;
            ui.add_space(2.0);
            let has_original_names = self.listing.text.contains("dentrocolor");
            ui.horizontal_wrapped(|ui| {
                for watch in moment.watches(&stack) {
                    chip(
                        ui,
                        &if has_original_names {
                            watch
                        } else {
                            watch.in_rust()
                        },
                        look,
                    );
                }
            });
        }
        ui.add_space(2.0);
    }
}

/// The call stack, with a procedure that has called itself counted instead of repeated.
fn breadcrumbs(stack: &[&str]) -> String {
    let runs = stack.chunk_by(|a, b| a == b);
    let names: Vec<_> = runs
        .map(|run| {
            if run.len() > 1 {
                format!("{}×{}", run[0], run.len())
            } else {
                run[0].into()
            }
        })
        .collect();
    names.join(" › ")
}

/// One variable. The one that has just changed is inverted.
fn chip(ui: &mut Ui, watch: &Watch, look: Look) {
    let palette = look.palette;
    let (color, fill) = if watch.changed {
        (palette.paper, palette.accent)
    } else {
        (palette.ink, palette.shade)
    };
    let text = RichText::new(format!(
        " {}={} ",
        watch.name.replace(' ', ","),
        watch.value
    ))
    .monospace();
    ui.add(Label::new(text.color(color).background_color(fill)).wrap(false));
}

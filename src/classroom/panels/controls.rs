//! The buttons: panels and settings at the top, stepping and the timeline at the bottom.

use super::layout::Look;
use super::{Classroom, Dialog};
use crate::backstage::Lang;
use crate::classroom::stepper::{Playback, Way};
use crate::play::theme::Theme;
use egui::{Button, RichText, Slider, Ui};
use std::time::Instant;

/// A button that stays down while something is on. Returns whether it was clicked.
pub fn switch(ui: &mut Ui, on: bool, text: &str, look: Look) -> bool {
    let (color, fill) = if on {
        (look.palette.paper, look.palette.ink)
    } else {
        (look.palette.ink, look.palette.shade)
    };
    ui.add(
        Button::new(RichText::new(text).color(color))
            .fill(fill)
            .wrap(false),
    )
    .clicked()
}

impl Classroom {
    pub(super) fn draw_toolbar(
        &mut self,
        ui: &mut Ui,
        look: Look,
        lang: &mut Lang,
        theme: &mut Theme,
    ) {
        let pick = |es, en| look.lang.pick(es, en);
        ui.horizontal_wrapped(|ui| {
            self.dialog_button(ui, Dialog::Scenes(0), pick("Escenas", "Scenes"), look);
            let has_question = self.demo.question.is_some();
            let panels = &mut self.demo.panels;
            if has_question {
                panels.question ^= switch(ui, panels.question, pick("Pregunta", "Question"), look);
            }
            panels.code ^= switch(ui, panels.code, pick("Código", "Code"), look);
            panels.variables ^= switch(ui, panels.variables, "Variables", look);
            panels.turtle ^= switch(ui, panels.turtle, pick("Lupa", "Lens"), look);
            for (table, viewer) in [("tabla", "comprueba"), ("tablacolor", "compruebacolor")] {
                let on = panels.table == Some(table);
                if switch(ui, on, viewer, look) {
                    panels.table = (!on).then_some(table);
                }
            }
            self.whole_well ^= switch(
                ui,
                self.whole_well,
                pick("Todo el pozo", "Whole well"),
                look,
            );
            self.wants_to_play |=
                switch(ui, false, pick("Jugar desde aquí", "Play from here"), look);
            for (text, steps) in [("A-", -1), ("A+", 1)] {
                if switch(ui, false, text, look) {
                    self.zoom_by(steps);
                }
            }
            if switch(
                ui,
                false,
                if *theme == Theme::Dark {
                    pick("Claro", "Light")
                } else {
                    pick("Oscuro", "Dark")
                },
                look,
            ) {
                *theme = theme.other();
            }
            if switch(ui, false, pick("English", "Español"), look) {
                *lang = look.lang.pick(Lang::En, Lang::Es);
            }
            self.dialog_button(ui, Dialog::Help, pick("Ayuda (F1)", "Help (F1)"), look);
            self.has_controls ^= switch(ui, false, pick("Ocultar (Tab)", "Hide (Tab)"), look);
        });
    }

    /// All that is left of the controls while they are hidden.
    pub(super) fn draw_hint(&mut self, ui: &mut Ui, look: Look) {
        let pick = |es, en| look.lang.pick(es, en);
        ui.horizontal(|ui| {
            self.has_controls |= switch(ui, false, pick("Controles (Tab)", "Controls (Tab)"), look);
            let keys = pick(
                "  → ← paso     Z todo el pozo     M escenas     F1 ayuda",
                "  → ← step     Z whole well     M scenes     F1 help",
            );
            ui.label(RichText::new(keys).small().color(look.palette.quiet));
        });
    }

    fn dialog_button(&mut self, ui: &mut Ui, dialog: Dialog, text: &str, look: Look) {
        let open = self
            .dialog
            .is_some_and(|open| std::mem::discriminant(&open) == std::mem::discriminant(&dialog));
        if switch(ui, open, text, look) {
            if open {
                self.dialog = None
            } else {
                self.show(dialog)
            }
        }
    }

    pub(super) fn draw_transport(&mut self, ui: &mut Ui, look: Look) {
        let pick = |es, en| look.lang.pick(es, en);
        ui.horizontal_wrapped(|ui| {
            let until = format!("{} {}", pick("Hasta", "To"), self.target);
            let names = [
                pick("Principal", "Main"),
                pick("Tortuga", "Turtle"),
                pick("Por dentro", "Into"),
                pick("Sin entrar", "Over"),
                pick("Hasta volver", "Out"),
                pick("Tecla", "Key"),
                &until,
            ];
            ui.label(RichText::new(pick("Paso:", "Step:")).small());
            for (stride, name) in self.strides().into_iter().zip(names) {
                if switch(ui, self.demo.stride == stride, name, look) {
                    self.choose(stride);
                }
            }
            self.dialog_button(ui, Dialog::Procedures, "…", look);
        });
        ui.horizontal(|ui| {
            for (text, way) in [(" ← ", Way::Backwards), (" → ", Way::Forwards)] {
                if switch(ui, false, text, look) {
                    self.go(self.demo.stride, way);
                }
            }
            let playing = self.playback.deadline().is_some();
            if switch(ui, playing, pick("Animar", "Run"), look) {
                self.notice = None;
                self.playback.toggle(Instant::now());
            }
            ui.spacing_mut().slider_width = look.size * 3.5;
            ui.add(Slider::new(&mut self.playback.speed, 0..=Playback::FULL).show_value(false));
            let speed = match self.playback.rate() {
                Some(1) => pick("1 trazo/s", "1 stroke/s").into(),
                Some(rate) => format!("{rate} {}", pick("trazos/s", "strokes/s")),
                None => pick("a toda marcha", "full speed").into(),
            };
            caption(ui, speed, look.size * 6.2);
            self.draw_timeline(ui, look);
        });
    }

    fn draw_timeline(&mut self, ui: &mut Ui, look: Look) {
        let ((key, keys), before) = (self.demo.tour.key_number(), self.demo.tour.fraction());
        let width = look.size * (3.0 + keys.to_string().len() as f32 * 1.05);
        ui.spacing_mut().slider_width =
            (ui.available_width() - width - ui.spacing().item_spacing.x).max(look.size);
        let mut fraction = before;
        if ui
            .add(
                Slider::new(&mut fraction, 0.0..=1.0)
                    .show_value(false)
                    .smart_aim(false)
                    .trailing_fill(true),
            )
            .changed()
        {
            self.seek(fraction);
        }
        caption(
            ui,
            format!("{} {key}/{keys}", look.lang.pick("tecla", "key")),
            width,
        );
    }
}

/// A text of fixed width, so that the slider beside it does not move under the mouse.
fn caption(ui: &mut Ui, text: String, width: f32) {
    let (place, _) = ui.allocate_exact_size(
        egui::vec2(width, ui.spacing().interact_size.y),
        egui::Sense::hover(),
    );
    let font = egui::TextStyle::Small.resolve(ui.style());
    ui.painter().text(
        place.left_center(),
        egui::Align2::LEFT_CENTER,
        text,
        font,
        ui.visuals().text_color(),
    );
}

//! What takes the panels' place for a moment: the scenes, the procedures to run to, and the keys.

use super::{Look, controls::switch};
use crate::classroom::lesson::SCENES;
use crate::classroom::{Classroom, Dialog, Stride, Way};
use crate::listing::PROCEDURES;
use nannou_egui::egui::{Grid, Label, RichText, ScrollArea, Ui, vec2};

/// Each key and what it does, in Spanish and in English.
const KEYS: [[(&str, &str); 2]; 14] = [
    [
        ("→ ← AvPág RePág", "Un paso adelante o atrás"),
        ("→ ← PgDn PgUp", "One step forwards or back"),
    ],
    [
        ("1 … 7", "Elige el tipo de paso"),
        ("1 … 7", "Choose the kind of step"),
    ],
    [
        ("T", "Una orden de la tortuga"),
        ("T", "One turtle command"),
    ],
    [
        ("I  O  U", "Entrar, saltar o salir de un procedimiento"),
        ("I  O  U", "Into, over or out of a procedure"),
    ],
    [
        ("K  N", "Una tecla; hasta el procedimiento elegido"),
        ("K  N", "One key; to the chosen procedure"),
    ],
    [
        ("Mayús + letra", "Ese mismo paso, hacia atrás"),
        ("Shift + letter", "That same step, backwards"),
    ],
    [
        ("Espacio  ↑ ↓", "Animar o parar; velocidad"),
        ("Space  ↑ ↓", "Run or stop; speed"),
    ],
    [
        ("Inicio  Fin", "Principio o final de la partida"),
        ("Home  End", "Start or end of the game"),
    ],
    [
        ("P  C  V  L", "Pregunta, código, variables, lupa"),
        ("P  C  V  L", "Question, code, variables, lens"),
    ],
    [
        ("B", "comprueba, compruebacolor o nada"),
        ("B", "comprueba, compruebacolor or neither"),
    ],
    [("M", "Menú de escenas"), ("M", "Menu of scenes")],
    [("+  -", "Tamaño del texto"), ("+  -", "Text size")],
    [
        ("F2", "Ir al juego en este momento, y volver"),
        ("F2", "Go to the game at this moment, and back"),
    ],
    [
        ("F3  F11", "Tema; pantalla completa"),
        ("F3  F11", "Theme; full screen"),
    ],
];

/// The first turn of each piece that has any.
const FIRST_TURNS: [(&str, &str); 6] = [
    ("I", "p1a"),
    ("L", "p2a"),
    ("J", "p3a"),
    ("T", "p4a"),
    ("S", "p5a"),
    ("Z", "p6a"),
];

impl Classroom {
    pub(super) fn draw_dialog(&mut self, ui: &mut Ui, dialog: Dialog, look: Look) {
        ScrollArea::vertical()
            .auto_shrink([false; 2])
            .show(ui, |ui| {
                ui.add_space(look.size / 2.0);
                ui.spacing_mut().item_spacing = vec2(0.5, 0.45) * look.size;
                match dialog {
                    Dialog::Scenes(chosen) => self.draw_scenes(ui, chosen, look),
                    Dialog::Procedures => self.draw_procedures(ui, look),
                    Dialog::Help => draw_help(ui, look),
                }
            });
    }

    fn draw_scenes(&mut self, ui: &mut Ui, chosen: usize, look: Look) {
        ui.heading(look.lang.pick("Elige una escena", "Choose a scene"));
        Grid::new("scenes").show(ui, |ui| {
            for (index, scene) in SCENES.iter().enumerate() {
                if switch(
                    ui,
                    index == chosen,
                    &format!("{}  {}", index + 1, scene.name),
                    look,
                ) {
                    self.open_scene(index);
                }
                ui.horizontal(|ui| {
                    ui.label(look.lang.pick(scene.title[0], scene.title[1]));
                    for (letter, turn) in FIRST_TURNS.into_iter().filter(|_| scene.name == "giros")
                    {
                        if switch(ui, false, letter, look) {
                            self.open_scene(index);
                            self.seek(0.0);
                            self.go(Stride::Call(turn), Way::Forwards);
                        }
                    }
                });
                ui.end_row();
            }
        });
        let back = look
            .lang
            .pick("0  Volver a tu partida", "0  Back to your game");
        if self.own.is_some() && switch(ui, false, back, look) {
            self.open_own();
        }
        let own = look.lang.pick(
            "Para abrir una partida tuya: `logo-tetris class ARCHIVO`",
            "To open a game of your own: `logo-tetris class FILE`",
        );
        ui.label(look.prose(own, look.palette.quiet));
    }

    fn draw_procedures(&mut self, ui: &mut Ui, look: Look) {
        ui.heading(look.lang.pick(
            "Ejecutar hasta la próxima llamada a…",
            "Run to the next call of…",
        ));
        ui.horizontal_wrapped(|ui| {
            for name in PROCEDURES {
                if switch(ui, name == self.target, name, look) {
                    self.dialog = None;
                    self.choose(Stride::Call(name));
                    self.go(Stride::Call(name), Way::Forwards);
                }
            }
        });
    }
}

fn draw_help(ui: &mut Ui, look: Look) {
    ui.heading(look.lang.pick("Teclas", "Keys"));
    Grid::new("keys")
        .num_columns(2)
        .spacing(vec2(look.size, look.size / 5.0))
        .show(ui, |ui| {
            for [es, en] in KEYS {
                let (keys, meaning) = look.lang.pick(es, en);
                ui.label(RichText::new(keys).monospace().color(look.palette.accent));
                ui.add(Label::new(meaning).wrap(true));
                ui.end_row();
            }
        });
}

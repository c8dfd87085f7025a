//! Fonts and colours of the interface, in both themes.

use crate::play::theme::Theme;
use egui::{Color32, FontFamily, FontId, Stroke, TextStyle, vec2};

pub fn rgb([red, green, blue]: [u8; 3]) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// The colours of everything that is not the turtle's drawing.
#[derive(Clone, Copy)]
pub struct Palette {
    pub paper: Color32,
    pub ink: Color32,
    pub quiet: Color32,
    /// Buttons and boxes.
    pub shade: Color32,
    /// Whatever is happening now.
    pub accent: Color32,
    /// Behind text that is happening now.
    pub glow: Color32,
}

impl Palette {
    pub fn of(theme: Theme) -> Self {
        let (dark, grey) = (theme == Theme::Dark, Color32::from_gray);
        Self {
            paper: grey(if dark { 0 } else { 255 }),
            ink: grey(if dark { 255 } else { 0 }),
            quiet: grey(if dark { 165 } else { 80 }),
            shade: grey(if dark { 40 } else { 228 }),
            accent: rgb(if dark { [255, 220, 0] } else { [0, 60, 200] }),
            glow: rgb(if dark { [66, 58, 0] } else { [255, 240, 150] }),
        }
    }
}

/// An egui context with a sturdier text font than its own, which is too thin for a projector.
pub fn context() -> egui::Context {
    let (noto, hack) = ("Noto Sans".to_owned(), "Hack".to_owned());
    let font = egui::FontData::from_static;
    let fonts = egui::FontDefinitions {
        font_data: [
            (noto.clone(), font(notosans::REGULAR_TTF)),
            (hack.clone(), font(epaint_default_fonts::HACK_REGULAR)),
        ]
        .into(),
        // Each stands in for the other: only Hack has the arrows.
        families: [
            (FontFamily::Proportional, vec![noto.clone(), hack.clone()]),
            (FontFamily::Monospace, vec![hack, noto]),
        ]
        .into(),
    };
    let context = egui::Context::default();
    context.set_fonts(fonts);
    context
}

/// Sets the theme, the size of text and code, and the size that controls are made for.
pub fn apply(context: &egui::Context, theme: Theme, size: f32, controls: f32) {
    let palette = Palette::of(theme);
    let mut visuals = if theme == Theme::Dark {
        egui::Visuals::dark()
    } else {
        egui::Visuals::light()
    };
    visuals.panel_fill = Color32::TRANSPARENT;
    (visuals.window_fill, visuals.extreme_bg_color) = (palette.paper, palette.shade);
    visuals.window_stroke = Stroke::new(2.0, palette.ink);
    (visuals.window_shadow, visuals.popup_shadow) = Default::default();
    // What is switched on is shown inverted, which needs no colour to be seen.
    visuals.selection = egui::style::Selection {
        bg_fill: palette.ink,
        stroke: Stroke::new(1.0, palette.paper),
    };
    let widgets = &mut visuals.widgets;
    for widget in [
        &mut widgets.noninteractive,
        &mut widgets.inactive,
        &mut widgets.hovered,
        &mut widgets.active,
        &mut widgets.open,
    ] {
        (widget.bg_fill, widget.weak_bg_fill) = (palette.quiet, palette.shade);
        widget.fg_stroke.color = palette.ink;
    }
    widgets.noninteractive.bg_stroke.color = palette.quiet;
    let small = FontId::proportional(controls * 0.88);
    let text_styles = [
        (TextStyle::Body, FontId::proportional(size)),
        (
            TextStyle::Heading,
            FontId::proportional((size * 1.25).round()),
        ),
        (TextStyle::Monospace, FontId::monospace(size)),
        (TextStyle::Button, small.clone()),
        (TextStyle::Small, small),
    ];
    let mut style = egui::Style {
        visuals,
        text_styles: text_styles.into(),
        animation_time: 0.0,
        ..Default::default()
    };
    style.spacing.item_spacing = vec2(0.3, 0.2) * controls;
    style.spacing.button_padding = vec2(0.35, 0.12) * controls;
    style.spacing.interact_size.y = (controls * 1.45).round();
    context.set_style(style);
}

//! Drawings inside the page. Their words are real text, and their colours follow the reader's theme.

use crate::picture::Drawing;
use crate::picture::svg::{hex, path};
use crate::play::pascal_screen;
use crate::play::theme::Theme;
use crate::turtle::{Bounds, Color, Inks, Label, Stroke};
use crate::words::quote::escape;

/// An `<svg>` of part of the turtle's screen. `says` stands in for it where it cannot be seen.
pub fn frame(bounds: Bounds, class: &str, says: &str, marks: &str) -> String {
    let (view, says) = (view_box(bounds), escape(says));
    format!(r#"<svg class="{class}" role="img" aria-label="{says}" viewBox="{view}">{marks}</svg>"#)
}

pub fn view_box(bounds: Bounds) -> String {
    let (width, height) = (bounds.right - bounds.left, bounds.top - bounds.bottom);
    format!("{} {} {width} {height}", bounds.left, -bounds.top)
}

pub fn strokes(strokes: &[Stroke], inks: Inks) -> String {
    let runs = strokes.chunk_by(|a, b| (a.color, a.size) == (b.color, b.size));
    let paths = runs.map(|run| {
        let (ink, size) = (hex(inks.rgb(run[0].color)), run[0].size);
        let data = path(run.iter().map(|stroke| (stroke.from, stroke.to)));
        format!(r#"<path stroke="{ink}" stroke-width="{size}" d="{data}"/>"#)
    });
    paths.collect()
}

/// A drawing made in the light theme. Its class, `turtle` or `console`, says whose inks it has.
pub fn whole(drawing: &Drawing, class: &str, says: &str) -> String {
    let mut marks = strokes(&drawing.strokes, drawing.inks);
    for text in drawing.texts.iter().filter(|text| !text.words.is_empty()) {
        let (x, y, size) = (text.at.x, -text.at.y - text.size * 0.2, text.size);
        // The reader's font may be of another width than the turtle's.
        let width = text.words.chars().count() as f32 * size * Label::ADVANCE / Label::SIZE;
        let (ink, words) = (hex(text.rgb), escape(&text.words));
        marks += &format!(
            r#"<text x="{x:.1}" y="{y:.1}" font-size="{size}" textLength="{width:.1}" fill="{ink}">{words}</text>"#
        );
    }
    frame(drawing.bounds, class, says, &marks)
}

/// The style that turns each light ink into its dark one, so that nothing is drawn twice.
pub fn dark_inks() -> String {
    let themes = [Theme::Light, Theme::Dark];
    let mut style = String::new();
    for (class, [light, dark]) in [
        ("turtle", themes.map(Theme::inks)),
        ("console", themes.map(pascal_screen::inks)),
    ] {
        for color in (0..16).filter_map(Color::from_number) {
            let (from, to) = (hex(light.rgb(color)), hex(dark.rgb(color)));
            for part in ["stroke", "fill"] {
                style += &format!("svg.{class} [{part}=\"{from}\"] {{ {part}: {to} }}\n");
            }
        }
    }
    style
}

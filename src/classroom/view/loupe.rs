//! The turtle, magnified, with its heading, its pen and the command that it last obeyed.

use super::{Look, code};
use crate::classroom::chapter::{Action, Chapter, Step};
use crate::classroom::moment::Moment;
use crate::events::What;
use crate::turtle::{Bounds, Stroke};
use crate::window::paint::{self, CELL, Camera};
use nannou_egui::egui::{Align2, FontId, Rect, Shape, Ui, vec2};

pub fn draw(ui: &Ui, area: Rect, moment: &Moment, chapter: &Chapter, step: &Step, look: Look) {
    let (pose, palette, lang) = (moment.state.pose, look.palette, look.lang);
    let past = || {
        chapter.events[..step.events]
            .iter()
            .rev()
            .map(|event| &event.what)
    };
    let command = past().find_map(|what| {
        if let What::Turtle(command, _) = what {
            Some(command.to_string())
        } else {
            None
        }
    });
    let body = code::frame(ui, area, lang.pick("Tortuga", "Turtle"), "", look);

    let facts = [
        format!("{} {}°", lang.pick("rumbo", "heading"), pose.heading),
        if pose.pen_down {
            lang.pick("lápiz abajo", "pen down")
        } else {
            lang.pick("lápiz arriba", "pen up")
        }
        .into(),
        format!("{} {}", lang.pick("color", "colour"), pose.color.number()),
    ];
    let (painter, small) = (
        ui.painter_at(area),
        FontId::proportional((look.size * 0.88).round()),
    );
    let title = area.right_top() + vec2(-look.size / 3.0, look.size * 0.6);
    painter.text(
        title,
        Align2::RIGHT_CENTER,
        command.unwrap_or_default(),
        FontId::monospace(look.size),
        palette.accent,
    );
    let facts = painter.layout(facts.join("\n"), small, palette.ink, body.width());
    let (lens, words) = body.split_left_right_at_x(body.right() - look.size * 6.0);
    painter.galley(
        Align2::LEFT_CENTER
            .align_size_within_rect(facts.size(), words)
            .min,
        facts,
    );

    // The cell that the turtle is in, and a little around it.
    let [left, bottom] =
        [pose.position.x, pose.position.y].map(|steps| ((steps + 0.5) / CELL).floor() * CELL);
    let bounds = Bounds {
        left: left - 3.0,
        right: left + 13.0,
        bottom: bottom - 3.0,
        top: bottom + 13.0,
    };
    let camera = Camera::fit(bounds, lens, ui.ctx().pixels_per_point());
    let painter = ui.painter_at(lens.shrink(2.0));
    let thin = |stroke: Stroke| Stroke {
        size: 0.35,
        ..stroke
    };
    let inside = |stroke: &Stroke| {
        (left - 0.5..left + 10.5).contains(&stroke.from.x)
            && (bottom - 0.5..bottom + 10.5).contains(&stroke.from.y)
    };
    let strokes = moment.state.canvas.strokes().into_iter().filter(inside);
    painter.extend(strokes.map(|stroke| camera.stroke(thin(stroke), look.ink(stroke.color))));
    // The stroke just made is dashed over, so that one in black, or one walked twice, shows too.
    if let (Action::Turtle(_, true), Some(What::Line(stroke))) = (&step.action, past().next()) {
        let ends = [camera.place(stroke.from), camera.place(stroke.to)];
        painter.extend(Shape::dashed_line(
            &ends,
            (camera.length(0.5), palette.accent),
            camera.length(0.9),
            camera.length(0.7),
        ));
    }
    let fill = if pose.pen_down {
        palette.accent
    } else {
        palette.paper
    };
    paint::turtle(
        &painter,
        camera.place(pose.position),
        pose.heading,
        camera.length(2.7),
        fill,
        palette.ink,
    );
}

//! The turtle, magnified, with its heading, its pen and the command that it last obeyed.

use super::{code, layout::Look};
use crate::tools::stepper::{Action, Episode, Moment, Step};
use crate::turtle::{Bounds, Canvas, Stroke};
use crate::{frontends::window::camera::Camera, frontends::window::gpu::Easel};
use crate::{frontends::window::sheet::Marks, tools::play::grid::PITCH, turtle::events::What};
use nannou_egui::egui::{Align2, FontId, Rect, Shape, Ui, vec2};

pub fn draw(
    ui: &Ui,
    easel: &mut Easel,
    area: Rect,
    moment: &Moment,
    episode: &Episode,
    step: &Step,
    look: Look,
) {
    let (pose, palette, lang) = (moment.state.pose, look.palette, look.lang);
    let past = || {
        episode.events[..step.events]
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
    let pitch = PITCH as f32;
    let [left, bottom] =
        [pose.position.x, pose.position.y].map(|steps| ((steps + 0.5) / pitch).floor() * pitch);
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
    let marks = Marks {
        strokes: strokes.map(thin).collect(),
        ..Marks::of(&Canvas::default(), look.theme.inks())
    };
    easel.show("loupe", &painter, camera, marks);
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
    camera.point_out(&painter, pose, 2.7, fill, palette.ink);
}

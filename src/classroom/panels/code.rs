//! A pane of code that keeps its marked line in view.

use super::layout::{Look, within};
use crate::classroom::stepper::excerpt::{Aside, CodeLine, Excerpt};
use crate::window::style;
use egui::text::LayoutJob;
use egui::{self, Align2, FontId, Rect, Sense, Shape, TextFormat, Ui, vec2};

/// `position` tells when the step has changed; until it does, the reader may scroll freely.
pub fn draw(
    ui: &mut Ui,
    area: Rect,
    [language, origin]: [&str; 2],
    excerpt: &Excerpt,
    position: (usize, usize),
    look: Look,
) {
    let (mut body, lines) = (
        frame(
            ui,
            area,
            &format!("{language}   {}", excerpt.name),
            origin,
            look,
        ),
        &excerpt.lines[..],
    );
    if let Some((relation, name, line)) = &excerpt.aside {
        let lead = match relation {
            Aside::Caller => look.lang.pick("desde", "from"),
            Aside::Helper => look.lang.pick("en", "in"),
        };
        body.min.y += aside(ui, body, &format!("{lead} {name}:"), line, look);
    }
    within(ui, body, |ui| {
        if lines.is_empty() {
            ui.label(look.lang.pick(
                "Este listado no tiene ese procedimiento.",
                "This listing does not have that procedure.",
            ));
            return;
        }
        let gutter = look.size * 0.9;
        let width = body.width() - gutter - ui.spacing().scroll_bar_width * 2.0;
        let rows: Vec<_> = lines
            .iter()
            .map(|line| Row::of(ui, line, width, look))
            .collect();
        let row_height = ui
            .fonts(|fonts| fonts.row_height(&FontId::monospace(look.size)))
            .round();
        // Whole rows only, so that no line is cut in half.
        let height = (body.height() / row_height).floor().max(1.0) * row_height;

        let mut scroll = egui::ScrollArea::vertical()
            .id_source(language)
            .auto_shrink([false; 2])
            .max_height(height)
            .min_scrolled_height(0.0);
        let shown = (position, lines.len(), body, look.size);
        let id = egui::Id::new(language);
        if ui.data_mut(|data| data.get_temp(id)) != Some(shown) {
            ui.data_mut(|data| data.insert_temp(id, shown));
            scroll = scroll.vertical_scroll_offset(
                first_row(lines, &rows, (height / row_height) as usize) as f32 * row_height,
            );
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.visuals_mut().clip_rect_margin = 0.0;
        scroll.show(ui, |ui| {
            for (line, row) in lines.iter().zip(rows) {
                let size = vec2(ui.available_width(), row.height() as f32 * row_height);
                let (place, _) = ui.allocate_exact_size(size, Sense::hover());
                if line.current {
                    ui.painter().rect_filled(place, 0.0, look.palette.glow);
                    let tip = place.min + vec2(gutter * 0.75, row_height / 2.0);
                    let arrow = vec![
                        tip,
                        tip + vec2(-0.6, 0.4) * gutter,
                        tip + vec2(-0.6, -0.4) * gutter,
                    ];
                    ui.painter().add(Shape::convex_polygon(
                        arrow,
                        look.palette.accent,
                        egui::Stroke::NONE,
                    ));
                }
                for (number, (indent, text)) in row.0.into_iter().enumerate() {
                    ui.painter().galley(
                        place.min + vec2(gutter + indent, number as f32 * row_height),
                        text,
                    );
                }
            }
        });
    });
}

/// Shows a line from elsewhere above the code. Returns its height.
fn aside(ui: &Ui, body: Rect, lead: &str, line: &CodeLine, look: Look) -> f32 {
    let font = FontId::monospace((look.size * 0.88).round());
    let text_from = |start: usize| {
        line.tokens[start..]
            .iter()
            .map(|(text, _)| *text)
            .collect::<String>()
    };
    let (word, letters) = (
        line.marked.first().map_or(0, |&word| word),
        (body.width() / (font.size * 0.61)) as usize,
    );
    // Of a long line, the part that is running.
    let code = match text_from(0).trim() {
        whole if word > 2 && whole.len() + lead.len() > 2 * letters - 4 => {
            format!("… {}", text_from(word))
        }
        whole => whole.into(),
    };
    let mut job = LayoutJob::simple(
        format!("{lead} {code}"),
        font,
        look.palette.quiet,
        body.width() - look.size / 2.0,
    );
    job.wrap.max_rows = 2;
    let text = ui.fonts(|fonts| fonts.layout_job(job));
    let height = text.size().y + 3.0;
    ui.painter()
        .galley(body.min + vec2(look.size / 4.0, 0.0), text);
    ui.painter().hline(
        body.x_range(),
        body.top() + height - 1.0,
        (1.0, look.palette.shade),
    );
    height
}

/// Draws a pane's border and title, and returns the room inside.
fn frame(ui: &Ui, area: Rect, title: &str, detail: &str, look: Look) -> Rect {
    let (painter, palette) = (ui.painter_at(area.expand(1.0)), look.palette);
    let (bar, body) = area.split_top_bottom_at_y(area.top() + (look.size * 1.2).round());
    painter.rect_filled(bar, 0.0, palette.shade);
    painter.rect_stroke(area, 0.0, (1.0, palette.quiet));
    let (font, margin) = (
        FontId::proportional((look.size * 0.88).round()),
        vec2(look.size / 3.0, 0.0),
    );
    let title = painter.text(
        bar.left_center() + margin,
        Align2::LEFT_CENTER,
        title,
        font.clone(),
        palette.ink,
    );
    painter.text(
        title.right_center() + margin * 2.0,
        Align2::LEFT_CENTER,
        detail,
        font,
        palette.quiet,
    );
    body.shrink(2.0)
}

/// The row to scroll to: the top if the last marked line shows from there with two more below it,
/// and otherwise the one that centres it.
fn first_row(lines: &[CodeLine], rows: &[Row], visible: usize) -> usize {
    let Some(current) = lines.iter().rposition(|line| line.current) else {
        return 0;
    };
    let before = |count: usize| {
        rows[..count.min(rows.len())]
            .iter()
            .map(Row::height)
            .sum::<usize>()
    };
    if before(current + 3) <= visible {
        return 0;
    }
    let marked = before(current) + rows[current].1;
    marked
        .saturating_sub(visible / 2)
        .min(before(rows.len()).saturating_sub(visible))
}

/// A line of code broken to fit: each part with its indent, and the part that holds the mark.
struct Row(Vec<(f32, std::sync::Arc<egui::Galley>)>, usize);

impl Row {
    /// Breaks at spaces, or else after a bracket or a dot, and indents what carries over.
    fn of(ui: &Ui, line: &CodeLine, width: f32, look: Look) -> Self {
        let font = FontId::monospace(look.size);
        let letter = ui.fonts(|fonts| fonts.glyph_width(&font, ' '));
        let columns = ((width / letter) as usize).max(12);
        let spaces = line
            .tokens
            .iter()
            .take_while(|(text, _)| *text == " ")
            .count();
        // Rust's four spaces a level are shown as two, to leave more room for the code.
        let margin = if line.rust { spaces / 2 } else { spaces }.min(columns / 3);
        let letters: Vec<(char, usize)> = line
            .tokens
            .iter()
            .enumerate()
            .skip(spaces)
            .flat_map(|(index, (text, _))| text.chars().map(move |letter| (letter, index)))
            .collect();

        let (mut row, mut rest) = (Self(Vec::new(), 0), &letters[..]);
        while row.0.is_empty() || !rest.is_empty() {
            let indent = if row.0.is_empty() { margin } else { margin + 4 };
            let room = columns - indent;
            let space = rest.get(..=room).map(|fits| {
                let last = |marks: &str, end: usize| {
                    fits[..end]
                        .iter()
                        .rposition(|(letter, _)| marks.contains(*letter))
                        .filter(|&at| at > 0)
                };
                last(" ", fits.len()).or_else(|| last("([.", room))
            });
            let (part, after) =
                rest.split_at(space.map_or(rest.len(), |space| space.map_or(room, |at| at + 1)));
            let mut job = LayoutJob::default();
            for token in part.chunk_by(|a, b| a.1 == b.1) {
                let mut format = TextFormat::simple(
                    font.clone(),
                    style::rgb(look.theme.code(line.tokens[token[0].1].1)),
                );
                if line.marked.contains(&token[0].1) {
                    (format.color, format.background) = (look.palette.paper, look.palette.accent);
                    row.1 = row.0.len();
                }
                job.append(
                    &token.iter().map(|(letter, _)| letter).collect::<String>(),
                    0.0,
                    format,
                );
            }
            row.0.push((
                indent as f32 * letter,
                ui.fonts(|fonts| fonts.layout_job(job)),
            ));
            rest = after;
        }
        row
    }

    fn height(&self) -> usize {
        self.0.len()
    }
}

//! Makes a trace's lines out of what the tracer says the turtle did, and of the tables it prints.

use crate::backstage::WIDTH;
use crate::turtle::Inks;
use std::collections::HashMap;
use std::mem;

type Point = [f64; 2];

#[derive(Default)]
pub struct Turtle {
    position: Point,
    /// How far the picture has been moved to fit a window.
    origin: Point,
    erases: bool,
    /// Where it has been since a `filled` began.
    corners: Option<Vec<Point>>,
    /// The colours that the listing has mixed, each with the usual one that is nearest.
    palette: HashMap<String, String>,
}

impl Turtle {
    pub fn go_home(&mut self) {
        self.position = [0.0; 2];
    }

    pub fn shift(&mut self, place: &str) {
        self.origin = numbers(place).try_into().unwrap_or_default();
    }

    pub fn lines(&mut self, words: &str) -> Vec<String> {
        self.obey(words).unwrap_or_default()
    }

    fn obey(&mut self, words: &str) -> Option<Vec<String>> {
        let (deed, rest) = words.split_once(' ').unwrap_or((words, ""));
        let [x, y] = self.position;
        Some(match deed {
            // Whether the pen is down, its colour, and where it has gone.
            "true" | "false" => {
                let (color, place) = rest.split_at(rest.rmatch_indices(' ').nth(1)?.0);
                let [x, y] = numbers(place).try_into().ok()?;
                let to = [x + self.origin[0], y + self.origin[1]];
                let from = mem::replace(&mut self.position, to);
                self.corners.iter_mut().for_each(|all| all.push(to));
                vec![(deed == "true").then(|| line(from, to, &self.ink(color)))?]
            }
            "arc" => {
                let (shape, color) = rest.split_at(rest.match_indices(' ').nth(2)?.0);
                let [heading, degrees, radius] = numbers(shape).try_into().ok()?;
                let degrees = degrees.clamp(-360.0, 360.0);
                let pieces = (degrees.abs() / 5.0).ceil();
                let point = |done: u32| {
                    let angle = (heading + degrees * f64::from(done) / pieces).to_radians();
                    [x + radius * angle.sin(), y + radius * angle.cos()]
                };
                let ink = self.ink(color);
                Vec::from_iter((0..pieces as u32).map(|n| line(point(n), point(n + 1), &ink)))
            }
            "fill" => vec![format!("fill {x:.1} {y:.1} {}", self.ink(rest))],
            "clean" => vec!["clear".into()],
            "corners" => {
                self.corners = Some(vec![self.position]);
                Vec::new()
            }
            "filled" => {
                let ((inside, edge), corners) = (rest.split_once('/')?, self.corners.take()?);
                polygon(&corners, &self.color(inside), &self.color(edge))
            }
            "mode" => {
                self.erases = rest == "erase";
                vec![format!("pen {}", rest.replace("erase", "paint"))]
            }
            "palette" => {
                let (number, mix) = rest.split_once(' ')?;
                self.palette.insert(number.into(), plain(mix));
                Vec::new()
            }
            _ => return None,
        })
    }

    fn color(&self, color: &str) -> String {
        (self.palette.get(color.trim()).cloned()).unwrap_or_else(|| plain(color))
    }

    fn ink(&self, color: &str) -> String {
        match self.erases {
            true => "0".into(),
            false => self.color(color),
        }
    }
}

fn numbers(words: &str) -> Vec<f64> {
    let words = words.split([' ', '[', ']']);
    words.filter_map(|word| word.parse().ok()).collect()
}

/// A colour's number as it is. For a mix of red, green and blue, from 0 to 100, the nearest one's.
fn plain(color: &str) -> String {
    let Some(Ok(mix)) = (color.trim().contains(' ')).then(|| <[f64; 3]>::try_from(numbers(color)))
    else {
        return color.trim().into();
    };
    let distance = |number: &usize| {
        let [_, ink @ ..] = Inks::LOGO.0[*number].to_be_bytes();
        let gaps = (ink.iter().zip(mix)).map(|(&ink, part)| f64::from(ink) - part * 2.55);
        gaps.map(|gap| gap * gap).sum::<f64>() as u64
    };
    // Only what cannot be seen is black, since black erases.
    let first = usize::from(mix.iter().any(|&part| part > 10.0));
    (first..16).min_by_key(distance).unwrap_or(0).to_string()
}

fn line([x1, y1]: Point, [x2, y2]: Point, color: &str) -> String {
    format!("line {x1:.1} {y1:.1} {x2:.1} {y2:.1} {color}")
}

/// A level line for each step of its height that can be on the screen, and then its sides.
fn polygon(corners: &[Point], inside: &str, edge: &str) -> Vec<String> {
    let sides = || corners.iter().zip(corners.iter().cycle().skip(1));
    let heights = || corners.iter().map(|[_, y]| (*y as i32).clamp(-500, 500));
    let mut lines = Vec::new();
    for y in (heights().min().unwrap_or(0)..=heights().max().unwrap_or(0)).map(f64::from) {
        let mut crossings: Vec<_> = sides()
            .filter(|([_, y1], [_, y2])| (*y1 <= y) != (*y2 <= y))
            .map(|([x1, y1], [x2, y2])| x1 + (x2 - x1) * (y - y1) / (y2 - y1))
            .collect();
        crossings.sort_by(f64::total_cmp);
        let spans = crossings.chunks_exact(2);
        lines.extend(spans.map(|span| line([span[0], y], [span[1], y], inside)));
    }
    lines.extend(sides().map(|(&from, &to)| line(from, to, edge)));
    lines
}

/// The `row` lines of `TABLA / TABLACOLOR`. A colour above 9 has two digits, so each is followed by
/// a note that says where its colours are.
pub fn rows(tables: &str) -> Vec<String> {
    let (tabla, tablacolor) = tables.split_once('/').unwrap_or_default();
    let [tabla, tablacolor] = [tabla, tablacolor].map(columns);
    let mut lines = Vec::new();
    for y in (0..tabla.first().map_or(0, Vec::len)).rev() {
        let [cells, colors] = [&tabla, &tablacolor].map(|table| {
            Vec::from_iter(
                table
                    .iter()
                    .map(|column| column.get(y).map_or("0", |cell| cell)),
            )
        });
        let Some(last) = cells.iter().rposition(|&cell| cell != "0") else {
            continue;
        };
        // Tables that are wider than the usual lose the empty cells beyond that width.
        let [cells, narrow] = [&cells, &colors]
            .map(|row| String::from_iter(row.iter().copied().take((last + 1).max(WIDTH as usize))));
        lines.push(format!("row {} {cells} {narrow}", y + 1));
        lines.push(format!("# colors {}", colors.join(" ")));
    }
    lines
}

/// The cells of a table, as UCBLogo prints one: `{{0 0 6} {0 [100 100 0] 0}}`.
fn columns(table: &str) -> Vec<Vec<String>> {
    let (mut columns, mut depth, mut cell) = (Vec::<Vec<String>>::new(), 0, String::new());
    for letter in table.chars() {
        let opens = i32::from("{[".contains(letter)) - i32::from("}]".contains(letter));
        if depth == 2 && (letter == ' ' || opens < 0) {
            let done = mem::take(&mut cell);
            columns
                .last_mut()
                .into_iter()
                .for_each(|all| all.push(plain(&done)));
        } else if depth >= 2 {
            cell.push(letter);
        } else if depth == 1 && opens > 0 {
            columns.push(Vec::new());
        }
        depth += opens;
    }
    columns
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(deeds: &[&str]) -> Vec<String> {
        let mut turtle = Turtle::default();
        deeds.iter().flat_map(|deed| turtle.lines(deed)).collect()
    }

    #[test]
    fn every_kind_of_pen_leaves_a_numbered_colour() {
        let deeds = [
            "true 99.6 99.6 0 0 10",
            "palette 8 100 0 0",
            "true 8 0 20",
            "false 8 5 5",
            "mode erase",
            "true 8 5 6",
        ];
        let lines = [
            "line 0.0 0.0 0.0 10.0 6",
            "line 0.0 10.0 0.0 20.0 4",
            "pen paint",
            "line 5.0 5.0 5.0 6.0 0",
        ];
        assert_eq!(after(&deeds), lines);
    }

    #[test]
    fn an_arc_goes_clockwise_from_the_heading() {
        let lines = after(&["false 7 20 20", "arc 90 90 10 2"]);
        assert!(lines[0].starts_with("line 30.0 20.0 ") && lines[17].ends_with(" 20.0 10.0 2"));
    }

    #[test]
    fn a_polygon_is_filled_and_then_outlined() {
        let lines = [
            "line 0.0 0.0 4.0 0.0 4",
            "line 0.0 1.0 2.0 1.0 4",
            "line 0.0 0.0 0.0 2.0 7",
            "line 0.0 2.0 4.0 0.0 7",
            "line 4.0 0.0 0.0 0.0 7",
        ];
        let deeds = ["corners", "false 7 0 2", "false 7 4 0", "filled 4 / 7"];
        assert_eq!(after(&deeds), lines);
    }

    #[test]
    fn tables_are_read_column_by_column() {
        assert_eq!(
            rows("{{5 0 0} {6 0 6}} / {{0 0 0} {12 0 [100 100 0]}}"),
            [
                "row 3 06 06",
                "# colors 0 6",
                "row 1 56 012",
                "# colors 0 12"
            ]
        );
    }
}

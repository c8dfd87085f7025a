//! `logo-tetris picture`. Places in the pictures are worked out by hand from the turtle's steps.

use crate::common::{Ran, folder_with, run_in};
use resvg::{tiny_skia::Pixmap, usvg};
use tempfile::TempDir;

/// The I lands in column 5 and fills row 2. Then the S square above it falls from row 3, and the
/// three remaining squares of the I fall one row each.
const LINE: &str = "pieces I O\nboard S......... LLL.JJJZZZ\nkeys 1 !";

fn picture(game: &str, args: &[&str]) -> (TempDir, Ran) {
    let folder = folder_with(&[("a.game", game)]);
    let ran = run_in(folder.path(), &[&["picture", "a.game"], args].concat());
    (folder, ran)
}

type Rgb = [u8; 3];

const BLACK: Rgb = [0, 0, 0];
const GREEN: Rgb = [0, 255, 0];
const RED: Rgb = [255, 0, 0];
const MAGENTA: Rgb = [255, 0, 255];
/// The I lies in columns 4 to 7, so it fills the row.
const PASCAL: &str = "rules pascal\npieces I O\nboard LLL....ZZZ\nkeys !";

fn file(game: &str, name: &str, args: &[&str]) -> Vec<u8> {
    let (folder, ran) = picture(game, &[&["-o", name], args].concat());
    assert_eq!((ran.code, ran.err.as_str()), (Some(0), ""));
    std::fs::read(folder.path().join(name)).unwrap()
}

fn svg(game: &str, args: &[&str]) -> String {
    String::from_utf8(file(game, "a.svg", args)).unwrap()
}

#[derive(Clone)]
struct Image {
    width: usize,
    pixels: Vec<Rgb>,
}

impl Image {
    fn of(pixmap: &Pixmap) -> Self {
        let pixels = pixmap.data().chunks(4).map(|p| [p[0], p[1], p[2]]);
        Self {
            width: pixmap.width() as usize,
            pixels: pixels.collect(),
        }
    }

    fn png(game: &str, args: &[&str]) -> Self {
        Self::of(&Pixmap::decode_png(&file(game, "a.png", args)).unwrap())
    }

    /// The colour of the left side of a cell's square. The picture starts at (-104, 324).
    fn cell(&self, x: usize, y: usize) -> Rgb {
        let scale = self.width / 362;
        self.pixels[(324 - 11 * y - 5) * scale * self.width + (104 + 11 * x) * scale]
    }

    /// How many pixels differ by more than a shade of a letter's edge.
    fn differences(&self, other: &Self) -> usize {
        assert_eq!(self.pixels.len(), other.pixels.len());
        let pairs = self.pixels.iter().zip(&other.pixels);
        pairs
            .filter(|(a, b)| (0..3).any(|n| a[n].abs_diff(b[n]) > 70))
            .count()
    }
}

/// Shows `watch` each frame as a viewer would see it, with its delay and its area.
fn play(bytes: &[u8], mut watch: impl FnMut(&Image, u16, usize)) -> Image {
    let mut decoder = gif::DecodeOptions::new().read_info(bytes).unwrap();
    let palette = decoder.global_palette().unwrap().as_chunks().0.to_vec();
    let width = usize::from(decoder.width());
    let pixels = vec![[1, 200, 99]; width * usize::from(decoder.height())];
    let mut image = Image { width, pixels };
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (row, y) in frame.buffer.chunks(frame.width.into()).zip(frame.top..) {
            for (&entry, x) in row.iter().zip(usize::from(frame.left)..) {
                if Some(entry) != frame.transparent {
                    image.pixels[usize::from(y) * width + x] = palette[usize::from(entry)];
                }
            }
        }
        watch(&image, frame.delay, frame.buffer.len());
    }
    image
}

#[test]
fn a_png_shows_the_last_moment_at_each_scale() {
    for scale in [1, 2, 3] {
        let image = Image::png(LINE, &["--scale", &scale.to_string()]);
        assert_eq!(image.width, 362 * scale);
        assert_eq!(image.pixels.len(), 362 * 420 * scale * scale);
        let cells = [(2, 2), (3, 2), (5, 2), (5, 4), (5, 5), (1, 26)];
        assert_eq!(
            cells.map(|(x, y)| image.cell(x, y)),
            [GREEN, BLACK, RED, RED, BLACK, [0xb7; 3]]
        );
        // Above the score there are only strokes: background, wall, S, I and O, and no blur.
        let mut colours = image.pixels[..324 * scale * image.width].to_vec();
        colours.dedup();
        colours.sort();
        colours.dedup();
        assert_eq!(colours.len(), 5, "{colours:?}");
    }
}

#[test]
fn the_light_theme_is_on_white() {
    let image = Image::png(LINE, &["--theme", "light", "--scale", "1"]);
    assert_eq!((image.pixels[0], image.cell(5, 2)), ([255; 3], [208, 0, 0]));
}

#[test]
fn an_svg_looks_like_the_png_where_there_are_no_fonts() {
    let tree = usvg::Tree::from_str(&svg("pieces O", &[]), &usvg::Options::default()).unwrap();
    let mut pixmap = Pixmap::new(820, 510).unwrap();
    resvg::render(&tree, Default::default(), &mut pixmap.as_mut());
    let png = Image::png("pieces O", &[]);
    assert!(png.pixels.iter().filter(|&&rgb| rgb == RED).count() > 500);
    assert!(Image::of(&pixmap).differences(&png) < 20);
}

#[test]
fn labels_follow_the_language() {
    assert!(svg(LINE, &["--lang", "es"]).contains(r#"aria-label="Puntos""#));
    assert!(svg(LINE, &["--lang", "en"]).contains(r#"aria-label="Points""#));
}

/// The text that starts inside a cell.
fn written(svg: &str, cell: (i32, i32)) -> Option<&str> {
    svg.lines().find_map(|line| {
        let (words, rest) = line.strip_prefix("<g aria-label=\"")?.split_once('"')?;
        let place = rest.split_once("translate(")?.1.split_once(')')?.0;
        let (x, y) = place.split_once(' ')?;
        let index = |steps: f32| (steps / 11.0).floor() as i32;
        (cell == (index(x.parse().ok()?), index(-y.parse().ok()?))).then_some(words)
    })
}

#[test]
fn an_overlay_puts_each_number_in_its_cell() {
    // Indices, a wall, the S, a gap, the I, the falling O and the last cell.
    let cells = [
        (0, 30),
        (15, 0),
        (1, 2),
        (2, 2),
        (3, 2),
        (5, 4),
        (5, 25),
        (15, 30),
    ];
    for (table, numbers, legend) in [
        ("tabla", "30 15 5 6 0 6 0 0", "6 settled square"),
        ("tablacolor", "30 15 0 2 0 4 0 0", "4 colour of the I"),
    ] {
        let svg = svg(LINE, &["--overlay", table, "--lang", "en"]);
        let found = cells.map(|cell| written(&svg, cell).unwrap());
        assert_eq!(found.join(" "), numbers);
        assert!(svg.contains(legend));
    }
}

#[test]
fn a_gif_shows_the_cascade_and_holds_its_end() {
    let (mut stages, mut delays, mut areas) = (Vec::new(), Vec::new(), Vec::new());
    play(&file(LINE, "a.GIF", &[]), |image, delay, area| {
        stages.push([(2, 2), (2, 3), (5, 2)].map(|(x, y)| image.cell(x, y)));
        delays.push(delay);
        areas.push(area);
    });
    stages.dedup();
    let expected = [
        [MAGENTA, GREEN, BLACK],
        [MAGENTA, GREEN, RED],
        [BLACK, GREEN, BLACK],
        [GREEN, BLACK, BLACK],
        [GREEN, BLACK, RED],
    ];
    assert_eq!(stages, expected);
    // The first, 23 rows down, the line, four squares falling and the next piece.
    assert_eq!(delays.len(), 1 + 23 + 1 + 4 + 1);
    assert_eq!(delays.last(), Some(&500));
    assert!(areas[1..24].iter().all(|area| area * 100 < areas[0]));
}

#[test]
fn a_gif_ends_on_the_picture_of_the_last_moment() {
    let turns = "pieces T L I\nboard S......... LLL...JZZZ\nkeys 1 ! q.p.q! qo.";
    for (game, overlay) in [
        (turns, &[][..]),
        (turns, &["--overlay", "tablacolor"]),
        ("pieces I\nkeys 1 !!!!!!!", &[]),
        ("pieces I", &[]),
        (PASCAL, &[]),
    ] {
        let args = [&["--scale", "1"], overlay].concat();
        let last = play(&file(game, "a.gif", &args), |_, _, _| {});
        assert_eq!(last.differences(&Image::png(game, &args)), 0, "{game}");
    }
}

#[test]
fn the_pascal_game_is_drawn_too() {
    // 21 rows dropped, 5 points for settling and 50 for the row.
    let svg = svg(PASCAL, &[]);
    let labels = svg.split("aria-label=\"").skip(1);
    let mut labels = labels.map(|rest| rest.split('"').next().unwrap());
    assert!(labels.any(|label| label.split(' ').any(|word| word == "76")));
    let mut frames = 0;
    play(&file(PASCAL, "a.gif", &["--scale", "1"]), |_, _, _| {
        frames += 1
    });
    assert!(frames > 21, "{frames}");
}

#[test]
fn a_file_is_replaced_only_when_asked() {
    let (folder, _) = picture(LINE, &["-o", "a.svg"]);
    let path = folder.path().join("a.svg");
    std::fs::write(&path, "mine").unwrap();
    let ran = run_in(folder.path(), &["picture", "a.game", "-o", "a.svg"]);
    assert_eq!(ran.code, Some(2));
    assert_eq!(std::fs::read(&path).unwrap(), b"mine");
    run_in(
        folder.path(),
        &["picture", "a.game", "-o", "a.svg", "--force"],
    );
    assert!(std::fs::read(&path).unwrap().starts_with(b"<svg"));
}

#[test]
fn bad_input_is_named_and_nothing_is_written() {
    for (game, args, cause) in [
        (LINE, &["-o", "a.jpg"][..], "a.jpg: the name must end in"),
        (LINE, &["-o", "png"], "png: the name must end in"),
        (LINE, &["-o", "no/a.svg"], "a.svg: cannot write it"),
        (LINE, &["-o", "a.png", "--scale", "0"], "from 1 to 8"),
        ("pieces X", &["-o", "a.png"], "a.game:1: "),
        (
            "rules pascal\npieces O",
            &["-o", "a.png", "--overlay", "tabla"],
            "LOGO game",
        ),
    ] {
        let (folder, ran) = picture(game, args);
        assert_eq!(ran.code, Some(2), "{args:?}");
        assert!(ran.err.contains(cause), "{}", ran.err);
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}

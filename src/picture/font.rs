//! The outlines of the letters of Hack, the font of the window. Pictures hold these outlines
//! instead of naming a font, so they look the same on every computer.

use resvg::tiny_skia::Path;
use resvg::usvg::{Group, Node, Options, Tree};
use std::collections::BTreeMap;

/// The font size that outlines are given at.
pub const EM: f32 = 1000.0;

pub struct Font {
    options: Options<'static>,
    outlines: BTreeMap<char, Option<Path>>,
}

impl Font {
    pub fn new() -> Self {
        let mut options = Options::default();
        let hack = epaint_default_fonts::HACK_REGULAR.to_vec();
        options.fontdb_mut().load_font_data(hack);
        Self {
            options,
            outlines: BTreeMap::new(),
        }
    }

    /// A letter's outline, from the left end of its baseline and with y downwards. A space has none.
    pub fn outline(&mut self, letter: char) -> Option<&Path> {
        let trace = || {
            let svg = format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg"><text font-family="Hack" font-size="{EM}">&#{};</text></svg>"#,
                u32::from(letter)
            );
            first_path(Tree::from_str(&svg, &self.options).ok()?.root())
        };
        self.outlines.entry(letter).or_insert_with(trace).as_ref()
    }

    /// The outlines that have been asked for.
    pub fn used(&self) -> impl Iterator<Item = (char, &Path)> {
        let outlines = self.outlines.iter();
        outlines.filter_map(|(letter, outline)| Some((*letter, outline.as_ref()?)))
    }
}

fn first_path(group: &Group) -> Option<Path> {
    group.children().iter().find_map(|node| match node {
        Node::Path(path) => Some(path.data().clone()),
        Node::Group(group) => first_path(group),
        Node::Text(text) => first_path(text.flattened()),
        Node::Image(_) => None,
    })
}

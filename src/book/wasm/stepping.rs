//! One step of a game as HTML: its sentence, its variables, and its line in both languages.

use super::{BETWEEN, Reply, well};
use crate::backstage::Lang;
use crate::book::markup::class;
use crate::classroom::stepper::excerpt::{CodeLine, Excerpt};
use crate::classroom::stepper::{Demo, LogoWords, Stride, Way, excerpt, narration};
use crate::classroom::walker::Program;
use crate::picture::well::Room;
use crate::ucblogo::listing::{Listing, Procedure};
use crate::words::quote::escape;

pub struct Stepper {
    pub demo: Demo,
    procedures: Vec<Procedure>,
    program: Program,
    /// The listing's walk through the episode of this number.
    logo_words: Option<(usize, LogoWords)>,
    /// The procedure that one of the strides runs to.
    target: &'static str,
    /// Whether the last stride found nowhere to go.
    is_stuck: bool,
}

impl Stepper {
    pub fn new(demo: Demo, listing: &Listing) -> Self {
        let procedures = listing.procedures();
        Self {
            program: Program::of(&procedures),
            procedures,
            logo_words: None,
            target: match demo.stride {
                Stride::Call(name) => name,
                _ => demo.tour.episode().procedure(demo.tour.step()),
            },
            is_stuck: false,
            demo,
        }
    }

    fn strides(&self) -> [(&'static str, Stride, [&'static str; 2]); 7] {
        [
            ("over", Stride::Over, ["línea a línea", "line by line"]),
            (
                "into",
                Stride::Into,
                ["entrando en todo", "into everything"],
            ),
            ("out", Stride::Out, ["hasta salir", "until it ends"]),
            ("main", Stride::Main, ["lo principal", "main steps"]),
            ("turtle", Stride::Turtle, ["la tortuga", "the turtle"]),
            ("key", Stride::Key, ["tecla a tecla", "key by key"]),
            ("call", Stride::Call(self.target), ["hasta ", "to "]),
        ]
    }

    /// What stays the same from step to step.
    pub fn opening(&self, answer: Option<&str>, lang: Lang) -> Reply {
        let strides = self.strides().map(|(word, stride, [es, en])| {
            let selected = if stride == self.demo.stride {
                " selected"
            } else {
                ""
            };
            let (label, name) = (
                lang.pick(es, en),
                if word == "call" { self.target } else { "" },
            );
            format!("<option value=\"{word}\"{selected}>{label}{name}</option>")
        });
        let question = self.demo.question.as_ref();
        let unanswered = lang.pick("Avanza paso a paso para verla.", "Step on to see it.");
        vec![
            ("question", prose(question.map_or("", |it| it.get(lang)))),
            ("answer", prose(answer.unwrap_or(unanswered))),
            ("strides", strides.concat()),
            ("table", self.demo.panels.table.unwrap_or_default().into()),
        ]
    }

    pub fn go(&mut self, way: Way) {
        self.is_stuck = !self.demo.tour.go(self.demo.stride, way);
    }

    pub fn seek(&mut self, fraction: f64) {
        self.demo.tour.seek(fraction);
    }

    pub fn choose(&mut self, word: &str) {
        let found = self.strides().into_iter().find(|stride| stride.0 == word);
        self.demo.stride = found.map_or(self.demo.stride, |stride| stride.1);
    }

    /// Lays a table over the well, or none.
    pub fn lay(&mut self, name: &str) {
        self.demo.panels.table = ["tabla", "tablacolor"].into_iter().find(|it| *it == name);
    }

    /// All that changes from step to step.
    pub fn view(&mut self, room: Room, lang: Lang) -> Reply {
        let tour = &self.demo.tour;
        // The page has no key for the lens, so it is on for the steps inside a square.
        self.demo.panels.turtle = tour.episode().procedure(tour.step()) == "cuadrado"
            && !matches!(self.demo.stride, Stride::Call(_));
        let (episode, moment, number) = (tour.episode(), tour.moment(), tour.position().0);
        self.logo_words.take_if(|(walked, _)| *walked != number);
        let walk = || (number, LogoWords::new(&self.program, episode));
        let (_, logo_words) = self.logo_words.get_or_insert_with(walk);
        let sentence = match std::mem::take(&mut self.is_stuck) {
            true => lang
                .pick(
                    "No hay más pasos así hacia ese lado.",
                    "There are no more such steps that way.",
                )
                .into(),
            false => narration::step(episode, &moment, lang),
        };
        let watches = moment.watches(episode).into_iter().map(|watch| {
            let tag = if watch.changed { "mark" } else { "span" };
            format!("<{tag}>{}={}</{tag}>", watch.name, watch.value)
        });
        let logo = excerpt::logo(&self.procedures, logo_words, episode, &moment);
        let rust = excerpt::rust(episode, &moment, lang);
        let (well, labels) = well::picture(&self.demo, &moment, room, lang);
        vec![
            ("sentence", prose(&sentence)),
            ("calls", episode.stack(tour.step()).join(" › ")),
            ("watches", Vec::from_iter(watches).join(BETWEEN)),
            ("logo-name", escape(logo.name)),
            ("logo", code(&logo, lang)),
            ("logo-aside", aside(&logo, lang)),
            ("rust-name", escape(rust.name)),
            ("rust", code(&rust, lang)),
            ("rust-aside", aside(&rust, lang)),
            ("well", well),
            ("labels", labels),
            ("fraction", tour.fraction().to_string()),
        ]
    }
}

/// Words with names between backquotes. They may be a user's, so they are not read as Markdown.
fn prose(words: &str) -> String {
    let parts = words.split('`').map(escape).enumerate();
    let marked = parts.map(|(n, part)| match n % 2 {
        0 => part,
        _ => format!("<code>{part}</code>"),
    });
    marked.collect()
}

fn code(excerpt: &Excerpt, lang: Lang) -> String {
    if excerpt.lines.is_empty() {
        let words = lang.pick(
            "Este listado no tiene este procedimiento.",
            "This listing does not have this procedure.",
        );
        return format!("<span class=\"missing\">{words}</span>");
    }
    Vec::from_iter(excerpt.lines.iter().map(line)).join(BETWEEN)
}

fn aside(excerpt: &Excerpt, lang: Lang) -> String {
    let aside = excerpt.aside.iter().map(|(_, name, code)| {
        let (within, name, code) = (lang.pick("en", "in"), escape(name), line(code));
        format!("<small>{within} {name}</small>{BETWEEN}<pre>{code}</pre>")
    });
    aside.collect()
}

fn line(line: &CodeLine) -> String {
    let indent = line.tokens.iter().take_while(|(word, _)| *word == " ");
    let current = if line.current {
        " aria-current=\"step\""
    } else {
        ""
    };
    let mut html = format!("<span style=\"--in:{}\"{current}>", indent.count().min(16));
    for (n, (word, kind)) in line.tokens.iter().enumerate() {
        let (word, class) = (escape(word), class(*kind));
        html += &match line.marked.contains(&n) {
            true => format!("<mark>{word}</mark>"),
            false if class == "w" => word,
            false => format!("<i class=\"{class}\">{word}</i>"),
        };
    }
    html + "\n</span>"
}

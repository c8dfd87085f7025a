//! The LOGO and the Rust to show for a step, each with that step marked.

use super::episode::{Action, Episode, Place};
use super::{moment::Moment, twin::Twin};
use crate::backstage::Lang;
use crate::tools::book::Function;
use crate::tools::book::highlight::{Kind, Language, tokens};
use crate::tools::listing::Procedure;
use crate::tools::listing::walker::{Site, Spot};

/// One line of code.
#[derive(Clone, Debug, Default)]
pub struct CodeLine<'a> {
    pub tokens: Vec<(&'a str, Kind)>,
    pub rust: bool,
    /// Whether the step happens on this line.
    pub current: bool,
    /// The tokens that are the step itself.
    pub marked: Vec<usize>,
}

/// A procedure, followed by the helper that the step is in.
#[derive(Default)]
pub struct Excerpt<'a> {
    pub lines: Vec<CodeLine<'a>>,
    /// When a procedure begins: the line of another that called it, and that one's name.
    pub caller: Option<(&'a str, CodeLine<'a>)>,
}

impl<'a> Excerpt<'a> {
    fn add(&mut self, lines: impl Iterator<Item = CodeLine<'a>>) {
        if !self.lines.is_empty() {
            self.lines.push(CodeLine::default());
        }
        self.lines.extend(lines);
    }
}

/// The line that only reports the call is left out.
fn rust_lines(
    function: &'static Function,
    lang: Lang,
    places: &[Place],
) -> impl Iterator<Item = CodeLine<'static>> {
    let _ = lang;
    let lines = function.code.lines().zip(function.line..);
    let lines = lines.filter(|(text, _)| !text.trim_start().starts_with("let _call = self.call("));
    lines.map(move |(text, number)| CodeLine {
        tokens: tokens(text, Language::Rust),
        rust: true,
        current: places
            .iter()
            .any(|place| std::ptr::eq(place.function, function) && place.line == number),
        marked: Vec::new(),
    })
}

pub fn rust(episode: &Episode, moment: &Moment, lang: Lang) -> Excerpt<'static> {
    let (step, mut excerpt) = (&episode.steps[moment.step], Excerpt::default());
    let call = &episode.calls[step.call];
    let Some(own) = call.function else {
        return excerpt;
    };
    let mut places = Vec::from_iter(
        moment
            .subjects
            .iter()
            .filter_map(|&index| episode.steps[index].place),
    );
    match call.called_at.filter(|_| step.action == Action::Enter) {
        Some(site) if std::ptr::eq(site.function, own) => places.push(site),
        Some(site) => {
            let line = rust_lines(site.function, lang, &[site]).find(|line| line.current);
            excerpt.caller = line.map(|line| (site.function.name.as_str(), line));
        }
        None => {}
    }
    let helper = places
        .iter()
        .map(|place| place.function)
        .find(|function| !std::ptr::eq(*function, own));
    for function in [own].into_iter().chain(helper) {
        excerpt.add(rust_lines(function, lang, &places));
    }
    excerpt
}

fn logo_lines<'a>(procedure: &'a Procedure, spots: &[Spot]) -> impl Iterator<Item = CodeLine<'a>> {
    procedure
        .text
        .lines()
        .zip(procedure.line..)
        .map(move |(text, line)| {
            let (tokens, mut byte) = (tokens(text, Language::Logo), 0);
            let mut marked = Vec::new();
            for (index, (token, _)) in tokens.iter().enumerate() {
                marked.extend(spots.contains(&Spot { line, byte }).then_some(index));
                byte += token.len();
            }
            CodeLine {
                tokens,
                rust: false,
                current: !marked.is_empty(),
                marked,
            }
        })
}

/// It has no lines if the listing lacks the procedure.
pub fn logo<'a>(
    listing: &'a [Procedure],
    twin: &Twin,
    episode: &Episode,
    moment: &Moment,
) -> Excerpt<'a> {
    let (step, mut excerpt) = (&episode.steps[moment.step], Excerpt::default());
    let Some(own) = listing
        .iter()
        .find(|procedure| procedure.name == episode.procedure(step))
    else {
        return excerpt;
    };
    let holder = |spot: Spot| {
        listing
            .iter()
            .rfind(|procedure| procedure.line <= spot.line)
    };
    let mut sites: Vec<Site> = moment
        .subjects
        .iter()
        .flat_map(|&index| twin.sites(episode, index))
        .collect();
    if step.action == Action::Enter {
        let byte = own.text.len() - own.text.trim_start().len();
        sites.push(
            [Spot {
                line: own.line,
                byte,
            }; 2],
        );
        match twin
            .called_at(step.call)
            .and_then(|[spot, _]| Some((spot, holder(spot)?)))
        {
            Some((spot, caller)) if caller == own => sites.push([spot; 2]),
            Some((spot, caller)) => {
                let line = logo_lines(caller, &[spot]).find(|line| line.current);
                excerpt.caller = line.map(|line| (caller.name.as_str(), line));
            }
            None => {}
        }
    }
    let helper = sites
        .iter()
        .filter_map(|[spot, _]| holder(*spot))
        .find(|holder| *holder != own);
    for procedure in [own].into_iter().chain(helper) {
        excerpt.add(logo_lines(procedure, sites.as_flattened()));
    }
    excerpt
}

//! The LOGO and the Rust to show for a step, each with that step marked.

use super::episode::{Action, Episode, Place};
use super::logo_words::LogoWords;
use super::moment::Moment;
use crate::backstage::Lang;
use crate::classroom::walker::Spot;
use crate::source::Function;
use crate::source::highlight::{Kind, Language, tokens};
use crate::ucblogo::listing::Procedure;

/// One line of code.
#[derive(Clone, Debug, Default)]
pub struct CodeLine<'a> {
    pub tokens: Vec<(&'a str, Kind)>,
    #[cfg_attr(not(feature = "window"), expect(dead_code))]
    pub rust: bool,
    /// Whether the step happens on this line.
    pub current: bool,
    /// The tokens that are the step itself.
    pub marked: Vec<usize>,
}

/// The procedure or the helper that a step is in.
#[derive(Default)]
pub struct Excerpt<'a> {
    pub name: &'a str,
    pub lines: Vec<CodeLine<'a>>,
    /// A line elsewhere that is running too, and the name of what it is in.
    pub aside: Option<(Aside, &'a str, CodeLine<'a>)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Aside {
    /// The line that called the procedure on show.
    Caller,
    /// The line being run, inside a helper that only the LOGO has.
    Helper,
}

/// The line that only reports the call is left out.
fn rust_lines(
    function: &'static Function,
    lang: Lang,
    places: &[Place],
) -> impl Iterator<Item = CodeLine<'static>> {
    let lines = function.code_in(lang).lines().zip(function.line..);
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
    let step = &episode.steps[moment.step];
    let call = &episode.calls[step.call];
    let Some(shown) = step.place.map(|place| place.function).or(call.function) else {
        return Excerpt::default();
    };
    let mut places = Vec::from_iter(
        moment
            .subjects
            .iter()
            .filter_map(|&index| episode.steps[index].place),
    );
    let caller = match call.function {
        _ if step.action == Action::Enter => call.called_at,
        Some(own) if !std::ptr::eq(own, shown) => {
            let sites: Vec<_> = own
                .calls
                .iter()
                .filter(|(name, _)| *name == shown.name)
                .collect();
            (sites.len() == 1).then(|| Place {
                function: own,
                line: sites[0].1,
            })
        }
        _ => None,
    };
    // A procedure that calls itself has that line in view already.
    places.extend(caller);
    let aside = caller
        .filter(|site| !std::ptr::eq(site.function, shown))
        .and_then(|site| {
            let line = rust_lines(site.function, lang, &[site]).find(|line| line.current)?;
            Some((Aside::Caller, site.function.name.as_str(), line))
        });
    Excerpt {
        name: &shown.name,
        lines: rust_lines(shown, lang, &places).collect(),
        aside,
    }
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
    logo_words: &LogoWords,
    episode: &Episode,
    moment: &Moment,
) -> Excerpt<'a> {
    let step = &episode.steps[moment.step];
    let Some(own) = listing
        .iter()
        .find(|procedure| procedure.name == episode.procedure(step))
    else {
        return Excerpt::default();
    };
    let holder = |spot: Spot| {
        listing
            .iter()
            .rfind(|procedure| procedure.line <= spot.line)
    };
    let trails = moment
        .subjects
        .iter()
        .flat_map(|&index| logo_words.sites(episode, index));
    let mut spots: Vec<Spot> = trails.flatten().collect();
    let mut other = spots
        .iter()
        .filter_map(|spot| holder(*spot))
        .find(|holder| *holder != own);
    let (mut shown, mut relation) = (own, Aside::Helper);
    if step.action == Action::Enter {
        let byte = own.text.len() - own.text.trim_start().len();
        let called_at = logo_words.called_at(step.call).map(|[spot, _]| spot);
        spots.extend(
            [Spot {
                line: own.line,
                byte,
            }]
            .into_iter()
            .chain(called_at),
        );
        (other, relation) = (
            called_at.and_then(holder).filter(|caller| *caller != own),
            Aside::Caller,
        );
    } else if let Some(helper) = other.filter(|_| {
        step.place
            .is_some_and(|place| place.function.name != own.name)
    }) {
        // The Rust is in a helper too.
        (shown, other, relation) = (helper, Some(own), Aside::Caller);
    }
    let aside = other.and_then(|other| {
        let line = logo_lines(other, &spots).find(|line| line.current)?;
        Some((relation, other.name.as_str(), line))
    });
    Excerpt {
        name: &shown.name,
        lines: logo_lines(shown, &spots).collect(),
        aside,
    }
}

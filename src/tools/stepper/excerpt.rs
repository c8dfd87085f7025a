//! The LOGO and the Rust to show for a step, each with that step marked.

use super::episode::{Action, Episode, Step};
use super::variable::Variable;
use crate::backstage::PROCEDURES;
use crate::tools::book::highlight::{Kind, Language, tokens};
use crate::tools::{book::JUEGO, listing::Procedure};

/// One line of code.
#[derive(Debug, Default)]
pub struct CodeLine<'a> {
    pub tokens: Vec<(&'a str, Kind)>,
    pub rust: bool,
    /// Whether the step happens on this line.
    pub current: bool,
    /// The tokens that are the step itself.
    pub marked: Vec<usize>,
}

/// A procedure, followed by the helpers that it uses.
pub type Excerpt<'a> = Vec<CodeLine<'a>>;

fn lines(text: &str, language: Language) -> impl Iterator<Item = CodeLine<'_>> {
    text.lines().map(move |line| CodeLine {
        tokens: tokens(line, language),
        rust: language == Language::Rust,
        ..CodeLine::default()
    })
}

pub fn rust(episode: &Episode, step: &Step) -> Excerpt<'static> {
    let Some(own) = JUEGO.function(episode.procedure(step)) else {
        return Vec::new();
    };
    let mut excerpt = Vec::new();
    // Helpers are shown only while the step is in one.
    let helper = step
        .place
        .map(|place| place.function)
        .filter(|function| function.name != own.name);
    for function in [own].into_iter().chain(helper) {
        for (mut line, number) in lines(&function.code, Language::Rust).zip(function.line..) {
            line.current = step
                .place
                .is_some_and(|place| place.function.name == function.name && place.line == number);
            excerpt.push(line);
        }
        excerpt.push(CodeLine::default());
    }
    excerpt.pop();
    excerpt
}

/// Empty if the listing lacks the procedure.
pub fn logo<'a>(listing: &'a [Procedure], episode: &Episode, step: &Step) -> Excerpt<'a> {
    let procedures = with_helpers(listing, episode.procedure(step));
    let mut parts: Vec<Excerpt> = procedures
        .iter()
        .map(|part| lines(&part.text, Language::Logo).collect())
        .collect();
    // Where the Rust returns to wait, the LOGO goes on: to the next turn, or to read a key.
    let action = match step.action {
        Action::Done if matches!(episode.procedure(step), "inicio" | "fin") => &Action::Back("rc"),
        Action::Done => &Action::Back("juego"),
        _ => &step.action,
    };
    let mut sites = Vec::new();
    for (part, lines) in parts.iter().enumerate() {
        for (number, line) in lines.iter().enumerate() {
            let matching =
                (0..line.tokens.len()).filter(|&token| is_site(action, &line.tokens, token));
            sites.extend(matching.map(|token| (part, number, token)));
        }
    }
    match step.action {
        Action::Enter | Action::Done => sites.truncate(1),
        Action::Set(..) => {}
        _ => {
            if let Some(chosen) = choose(episode, step, sites.len()) {
                sites = vec![sites[chosen]];
            }
        }
    }
    // A cell is read for the procedure's sake, so the line that asks the helper is marked too.
    if let (Action::Read(_), &[(helper @ 1.., ..)]) = (&step.action, &sites[..]) {
        let asks = |(word, _): &(&str, Kind)| word.eq_ignore_ascii_case(&procedures[helper].name);
        sites.extend(
            parts[0]
                .iter()
                .enumerate()
                .find_map(|(number, line)| Some((0, number, line.tokens.iter().position(asks)?))),
        );
    }
    for &(part, number, token) in &sites {
        parts[part][number].current = true;
        parts[part][number].marked.push(token);
    }
    let mut excerpt = Vec::new();
    for (_, lines) in parts
        .into_iter()
        .enumerate()
        .filter(|(part, _)| *part == 0 || sites.iter().any(|site| site.0 == *part))
    {
        excerpt.extend(lines);
        excerpt.push(CodeLine::default());
    }
    excerpt.pop();
    excerpt
}

/// A procedure, and then those it reaches that are not among the game's 38.
fn with_helpers<'a>(listing: &'a [Procedure], name: &str) -> Vec<&'a Procedure> {
    let named = |name: &str| {
        listing
            .iter()
            .find(|procedure| procedure.name.eq_ignore_ascii_case(name))
    };
    let mut parts: Vec<&Procedure> = named(name).into_iter().collect();
    let mut next = 0;
    while let Some(&part) = parts.get(next) {
        for helper in lines(&part.text, Language::Logo)
            .flat_map(|line| line.tokens)
            .filter_map(|(word, _)| named(word))
        {
            if !PROCEDURES.contains(&helper.name.as_str()) && !parts.contains(&helper) {
                parts.push(helper);
            }
        }
        next += 1;
    }
    parts
}

/// The LOGO word for an action, and the table it works on.
fn word(action: &Action) -> (String, Option<&'static str>) {
    match action {
        Action::Enter => ("to".into(), None),
        Action::Done => ("end".into(), None),
        Action::Back(name) => (name.to_string(), None),
        Action::Turtle(command, _) => (command.to_string().split(' ').take(1).collect(), None),
        Action::Read(cell) => ("mditem".into(), Some(cell.table)),
        Action::Write(cell) => ("mdsetitem".into(), Some(cell.table)),
        Action::NewTable(_) => ("mdarray".into(), None),
        Action::Wait(_) => ("wait".into(), None),
        Action::Set(..) => ("make".into(), None),
    }
}

/// Whether the token at `index` of a line could be this action.
fn is_site(action: &Action, line: &[(&str, Kind)], index: usize) -> bool {
    const SYNONYMS: [(&str, &str); 9] = [
        ("forward", "fd"),
        ("bk", "back"),
        ("right", "rt"),
        ("left", "lt"),
        ("pu", "penup"),
        ("pd", "pendown"),
        ("setpc", "setpencolor"),
        ("cs", "clearscreen"),
        ("ht", "hideturtle"),
    ];
    let token = line[index].0.to_lowercase();
    if let Action::Set(variables, _) = action {
        // Our edition builds the names x1 to y4 from "x and "y.
        let is_name = |variable: &Variable, name: &str| {
            variable
                .names()
                .iter()
                .flat_map(|names| names.split(' '))
                .any(|known| known == name || known.trim_end_matches(char::is_numeric) == name)
        };
        return token
            .strip_prefix('"')
            .is_some_and(|name| variables.iter().any(|variable| is_name(variable, name)));
    }
    let (word, table) = word(action);
    let token = SYNONYMS
        .iter()
        .find(|(other, _)| *other == token)
        .map_or(token.as_str(), |(_, usual)| usual);
    let names_table = |table: &str| {
        line[index..]
            .iter()
            .map(|(text, _)| text.to_lowercase())
            .find(|text| text.starts_with(":tabla"))
            .is_some_and(|text| text[1..] == *table)
    };
    let is_title = index > 0 && line[0].0.eq_ignore_ascii_case("to");
    token == word && !is_title && table.is_none_or(names_table)
}

/// Which of several sites in the LOGO is this step. It can be told when the LOGO spells out every
/// time that it happens in this call, or has as many sites as the Rust.
fn choose(episode: &Episode, step: &Step, sites: usize) -> Option<usize> {
    let wanted = word(&step.action);
    let alike: Vec<&Step> = episode
        .steps
        .iter()
        .filter(|other| other.call == step.call && word(&other.action) == wanted)
        .collect();
    if alike.len() == sites {
        return alike.iter().position(|other| std::ptr::eq(*other, step));
    }
    let line = |step: &Step| step.place.map(|place| (place.function.file, place.line));
    let mut rust_sites = Vec::new();
    for site in alike.into_iter().map(line) {
        if !rust_sites.contains(&site) {
            rust_sites.push(site);
        }
    }
    rust_sites
        .iter()
        .position(|&site| site == line(step))
        .filter(|_| rust_sites.len() == sites)
}

//! Works out in which procedure a difference arose, which is seldom the one that shows it.
//!
//! A turn that moves a square to the wrong cell is first seen in a stroke of `cuadrado`.

use crate::backstage::is_turn;

/// One side's lines for the key at which the traces part, and the index of the first that differs.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub lines: &'a [&'a str],
    pub at: usize,
}

impl<'a> Side<'a> {
    fn line(self) -> &'a str {
        self.lines.get(self.at).copied().unwrap_or_default()
    }

    /// `pieza`, `giro` and the four squares once the key has been played.
    fn piece(self) -> Option<&'a str> {
        let state = self.lines.iter().find(|line| line.starts_with("state "))?;
        Some(state.rsplit_once(' ')?.0)
    }

    /// The procedures entered before the difference, latest first.
    fn calls(self) -> impl Iterator<Item = &'a str> {
        self.lines[..self.at]
            .iter()
            .rev()
            .filter_map(|line| line.strip_prefix("call "))
    }

    fn latest(self, wanted: impl Fn(&str) -> bool) -> &'a str {
        self.calls().find(|&name| wanted(name)).unwrap_or("juego")
    }

    fn latest_of(self, names: &[&str]) -> &'a str {
        self.latest(|name| names.contains(&name))
    }
}

/// Whether a procedure decides where the piece is.
fn places_the_piece(name: &str) -> bool {
    is_turn(name) || ["tecla_o", "tecla_p", "bajapieza", "eligepieza", "girar"].contains(&name)
}

/// The procedures that draw squares.
const PAINTERS: [&str; 5] = ["campo", "pintapieza", "borrapieza", "haylinea", "caehasta"];

/// The procedures that call this one. Those of `juego` are left out, since a trace has no call of it.
fn callers(name: &str) -> &'static [&'static str] {
    match name {
        "cuadrado" => &PAINTERS,
        "inicio" => &["inicio", "fin"],
        "comienzo" => &["inicio"],
        "campo" => &["comienzo"],
        "fin" => &["eligepieza"],
        "eligepieza" => &["comienzo", "parapieza"],
        "pintapieza" => &["comienzo", "parapieza", "tecla_o", "tecla_p", "bajapieza"],
        "borrapieza" => &["tecla_o", "tecla_p", "bajapieza"],
        "parapieza" => &["bajapieza"],
        "lineasiono" => &["parapieza", "lineasiono"],
        "haylinea" | "caer" => &["lineasiono"],
        "caehasta" => &["caer"],
        _ if is_turn(name) => &["girar"],
        _ => &[],
    }
}

/// The procedure to look at. Before `at`, the two sides are the same.
pub fn blame<'a>(port: Side<'a>, logo: Side<'a>) -> &'a str {
    let lines = [port.line(), logo.line()];
    let either = |kind: &str| lines.iter().any(|line| line.starts_with(kind));
    let both = |kind: &str| lines.iter().all(|line| line.starts_with(kind));
    let called: Vec<_> = lines
        .iter()
        .filter_map(|line| line.strip_prefix("call "))
        .collect();
    let moved = port.piece() != logo.piece();
    if either("label ") || either("clear") || either("wait ") {
        port.latest_of(&["inicio", "comienzo", "fin", "haylinea"])
    } else if either("line ") {
        stroke(port, lines, moved && both("line "))
    } else if called.contains(&"choque") {
        port.latest(places_the_piece)
    } else if let Some(name) = called
        .iter()
        .find(|name| **name == "fin")
        .or(called.first())
    {
        port.latest_of(callers(name))
    } else if either("row ") {
        port.latest_of(&["campo", "parapieza", "haylinea", "caehasta"])
    } else if moved {
        port.latest(places_the_piece)
    } else {
        port.latest_of(&["comienzo", "haylinea"])
    }
}

/// `cuadrado` answers for a square's shape, and others for its place and colour.
fn stroke<'a>(port: Side<'a>, lines: [&str; 2], moved: bool) -> &'a str {
    let [ours, theirs] = lines.map(|line| line.split(' ').collect::<Vec<_>>());
    let last_call = port.calls().next().unwrap_or("inicio");
    let is_first_stroke = port.lines[..port.at].last() == Some(&"call cuadrado");
    let (same_start, same_color) = (
        ours.get(1..3) == theirs.get(1..3),
        ours.get(5) == theirs.get(5),
    );
    if !is_first_stroke || (same_start && same_color) || ours.len() != theirs.len() {
        return last_call;
    }
    match (port.latest_of(&PAINTERS), port.latest(places_the_piece)) {
        ("pintapieza", placer) if moved || (placer == "eligepieza" && !same_color) => placer,
        (painter, _) => painter,
    }
}

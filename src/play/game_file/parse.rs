//! Turns the text of a game file into a [`GameFile`], or says at which line it is wrong and why.

use super::board::parse_row;
use super::{Board, Expect, GameFile, LETTERS, Move, Rules};
use crate::words::message::{Message, Remark, Result, message};
use crate::words::quote::excerpt;
use std::collections::HashMap;
use std::str::FromStr;

const SECTIONS: [&str; 6] = ["pieces", "board", "keys", "expect", "rules", "level"];
const EXPECTATIONS: [&str; 3] = ["points", "board", "piece"];

#[derive(Clone, Copy)]
struct Word<'a> {
    line: usize,
    text: &'a str,
}

impl Word<'_> {
    fn among(self, names: &[&'static str]) -> Option<&'static str> {
        names
            .iter()
            .copied()
            .find(|name| name.eq_ignore_ascii_case(self.text))
    }

    fn is_not(self, wanted: Message) -> Remark {
        let word = excerpt(self.text);
        (
            self.line,
            message!(
                "`{word}` no es {wanted}",
                "`{word}` is not {wanted}",
                wanted
            ),
        )
    }
}

/// The words that follow a section's name, however many times the name appears.
struct Section<'a> {
    line: usize,
    words: Vec<Word<'a>>,
}

#[derive(Default)]
struct Sections<'a> {
    found: HashMap<&'static str, Section<'a>>,
    current: &'static str,
}

impl<'a> Sections<'a> {
    fn open(&mut self, name: &'static str, line: usize) {
        self.found.entry(name).or_insert(Section {
            line,
            words: Vec::new(),
        });
        self.current = name;
    }

    /// Adds a word to the open section. Returns false if none is open.
    fn add(&mut self, word: Word<'a>) -> bool {
        self.found
            .get_mut(self.current)
            .map(|section| section.words.push(word))
            .is_some()
    }

    fn get(&self, name: &str) -> Option<&Section<'a>> {
        self.found.get(name)
    }

    fn words(&self, name: &str) -> &[Word<'a>] {
        self.get(name).map_or(&[], |section| &section.words)
    }
}

pub fn parse(text: &str) -> Result<GameFile, Remark> {
    let comments = text.lines().zip(1..).filter_map(|(line, number)| {
        Some((number, line.trim().strip_prefix('#')?.trim().to_owned()))
    });
    // Word turns three dots into one character as they are typed.
    let game = game(&text.replace('…', "..."))?;
    Ok(GameFile {
        comments: comments.collect(),
        ..game
    })
}

fn game(text: &str) -> Result<GameFile, Remark> {
    let (sections, expectations) = split(text)?;
    let rules = rules(&sections)?;
    // A LOGO game can pile squares above its walls, so it can end with more rows than it began.
    let (start_rows, end_rows) = if rules == Rules::Logo {
        (25, 29)
    } else {
        (22, 22)
    };
    if let (Some(piece), Rules::Pascal { .. }) = (expectations.get("piece"), rules) {
        return Err((
            piece.line,
            message!(
                "`expect piece` solo vale para el juego de LOGO",
                "`expect piece` is only for the LOGO game"
            ),
        ));
    }
    Ok(GameFile {
        rules,
        pieces: pieces(&sections, rules)?,
        board: board(sections.words("board"), start_rows)?,
        keys: keys(sections.words("keys"))?,
        expect: Expect {
            points: expectations.get("points").map(points).transpose()?,
            board: expectations
                .get("board")
                .map(|rows| board(&rows.words, end_rows))
                .transpose()?,
            piece: expectations.get("piece").map(piece).transpose()?,
        },
        comments: Vec::new(),
        strays: sections.words("keys").iter().filter_map(stray).collect(),
    })
}

/// Sorts the words into their sections, and those of `expect` into its three kinds.
fn split(text: &str) -> Result<(Sections<'_>, Sections<'_>), Remark> {
    let (mut sections, mut expectations) = (Sections::default(), Sections::default());
    let mut unfinished_expect = None;
    for (text, line) in text.lines().zip(1..) {
        let code = text.split('#').next().unwrap_or_default();
        for (position, text) in code.split_whitespace().enumerate() {
            let word = Word { line, text };
            if let Some(name) = word.among(&SECTIONS).filter(|_| position == 0) {
                if unfinished_expect.is_some() {
                    return Err(expects_nothing(unfinished_expect));
                }
                sections.open(name, line);
                unfinished_expect = (name == "expect").then_some(line);
            } else if position == 0 && is_name_with_colon(word) {
                return Err(word.is_not(message!(
                    "una sección; quita los dos puntos",
                    "a section; leave out the colon"
                )));
            } else if sections.current != "expect" {
                if !sections.add(word) {
                    return Err(word.is_not(message!(
                        "una sección; empieza por pieces, board, keys, expect, rules o level",
                        "a section; begin with pieces, board, keys, expect, rules or level"
                    )));
                }
            } else if let Some(name) = word.among(&EXPECTATIONS) {
                expectations.open(name, line);
                unfinished_expect = None;
            } else if unfinished_expect.is_some() || !expectations.add(word) {
                return Err(word.is_not(message!(
                    "algo que se pueda comprobar; usa points, board o piece",
                    "something to expect; use points, board or piece"
                )));
            }
        }
    }
    match unfinished_expect {
        Some(_) => Err(expects_nothing(unfinished_expect)),
        None => Ok((sections, expectations)),
    }
}

fn expects_nothing(line: Option<usize>) -> Remark {
    (
        line.unwrap_or(1),
        message!(
            "tras `expect` tiene que ir points, board o piece, en la misma línea",
            "`expect` needs points, board or piece after it, on the same line"
        ),
    )
}

/// `expect:` after a `keys` section would otherwise be typed into the game without a word.
fn is_name_with_colon(word: Word) -> bool {
    word.text
        .split_once(':')
        .is_some_and(|(text, _)| Word { text, ..word }.among(&SECTIONS).is_some())
}

fn rules(sections: &Sections) -> Result<Rules, Remark> {
    let pascal = match sections.get("rules") {
        None => false,
        Some(section) => {
            let word = only_word(
                section,
                message!(
                    "`rules` lleva una sola palabra: logo o pascal",
                    "`rules` takes one word: logo or pascal"
                ),
            )?;
            word.among(&["logo", "pascal"]).ok_or_else(|| {
                word.is_not(message!(
                    "el nombre de unas reglas; usa logo o pascal",
                    "a set of rules; use logo or pascal"
                ))
            })? == "pascal"
        }
    };
    match (pascal, sections.get("level")) {
        (false, None) => Ok(Rules::Logo),
        (false, Some(level)) => Err((
            level.line,
            message!(
                "`level` solo vale en archivos con `rules pascal`",
                "`level` is only for files with `rules pascal`"
            ),
        )),
        (true, None) => Ok(Rules::Pascal { level: 1 }),
        (true, Some(section)) => {
            let word = only_word(
                section,
                message!(
                    "`level` lleva un solo número, del 1 al 9",
                    "`level` takes one number from 1 to 9"
                ),
            )?;
            match word.text.parse() {
                Ok(level @ 1..=9) => Ok(Rules::Pascal { level }),
                _ => Err(word.is_not(message!("un nivel del 1 al 9", "a level from 1 to 9"))),
            }
        }
    }
}

fn only_word<'a>(section: &Section<'a>, cause: Message) -> Result<Word<'a>, Remark> {
    match section.words[..] {
        [word] => Ok(word),
        [] => Err((section.line, cause)),
        [_, extra, ..] => {
            let word = excerpt(extra.text);
            Err((
                extra.line,
                message!(
                    "{cause}, y sobra `{word}`",
                    "{cause}, and `{word}` is one too many",
                    cause
                ),
            ))
        }
    }
}

/// Takes a number between two marks off the front of a text.
fn enclosed<T: FromStr>(text: &mut &str, open: char, close: char) -> Option<T> {
    let (digits, rest) = text.strip_prefix(open)?.split_once(close)?;
    digits.parse().ok().inspect(|_| *text = rest)
}

fn pieces(sections: &Sections, rules: Rules) -> Result<Vec<u8>, Remark> {
    let mut pieces = Vec::new();
    for word in sections.words("pieces") {
        let mut rest = word.text;
        while let Some(symbol) = rest.chars().next() {
            let piece = (rules == Rules::Logo)
                .then(|| enclosed(&mut rest, '(', ')'))
                .flatten()
                .or_else(|| {
                    rest = &rest[symbol.len_utf8()..];
                    let is_it = |(letter, _): &(char, _)| *letter == symbol.to_ascii_uppercase();
                    LETTERS.iter().position(is_it).map(|number| number as u8)
                });
            let wanted = Message::new(
                "una sección ni una lista de piezas; las piezas son las letras O I L J T S Z",
                "a section or a list of pieces; the pieces are the letters O I L J T S Z",
            );
            pieces.push(piece.ok_or_else(|| word.is_not(wanted))?);
        }
    }
    if pieces.is_empty() {
        let line = sections.get("pieces").map_or(1, |section| section.line);
        return Err((
            line,
            message!(
                "no hay piezas; un archivo de partida necesita una línea como `pieces I T`",
                "there are no pieces; a game file needs a line such as `pieces I T`"
            ),
        ));
    }
    Ok(pieces)
}

fn board(words: &[Word], most_rows: usize) -> Result<Board, Remark> {
    let rows = words
        .iter()
        .map(|word| parse_row(word.text).map_err(|cause| (word.line, cause)));
    let rows = rows.collect::<Result<Vec<_>, _>>()?;
    match words.get(most_rows) {
        Some(extra) => Err((
            extra.line,
            message!(
                "el tablero tiene más de {most_rows} filas",
                "the board has more than {most_rows} rows"
            ),
        )),
        None => Ok(Board::from_floor(rows.into_iter().rev())),
    }
}

fn keys(words: &[Word]) -> Result<Vec<Move>, Remark> {
    let mut moves = Vec::new();
    for word in words {
        let mut rest = word.text;
        while let Some(letter) = rest.chars().next() {
            if letter.is_ascii_graphic() {
                moves.push(Move::of(letter));
                rest = &rest[1..];
            } else if let Some(key) = enclosed(&mut rest, '«', '»').and_then(char::from_u32) {
                moves.push(Move::Key(key));
            } else {
                let (odd, code) = (letter.escape_debug(), u32::from(letter));
                return Err((
                    word.line,
                    message!(
                        "`{odd}` no es una tecla; las teclas son caracteres ASCII visibles, y cualquier otra va por su número, como «{code}»",
                        "`{odd}` is not a key; keys are printable ASCII, and any other goes by its number, as «{code}»"
                    ),
                ));
            }
        }
    }
    Ok(moves)
}

fn stray(word: &Word) -> Option<(usize, String, &'static str)> {
    let is_close = |name: &&str| {
        (3..8).contains(&word.text.len())
            && strsim::osa_distance(name, &word.text.to_lowercase()) <= 1
    };
    let name = SECTIONS.into_iter().find(is_close)?;
    Some((word.line, word.text.into(), name))
}

fn points(section: &Section) -> Result<u32, Remark> {
    let word = only_word(
        section,
        message!(
            "`expect points` lleva un solo número",
            "`expect points` takes one number"
        ),
    )?;
    word.text
        .parse()
        .map_err(|_| word.is_not(message!("un número de puntos", "a number of points")))
}

fn piece(section: &Section) -> Result<[(i32, i32); 4], Remark> {
    // Joined first, so that a space beside a comma does no harm.
    let words: Vec<_> = section.words.iter().map(|word| word.text).collect();
    let text = words.join(" ").replace(" ,", ",").replace(", ", ",");
    let square = |pair: &str| {
        let (x, y) = pair.split_once(',')?;
        Some((x.parse().ok()?, y.parse().ok()?))
    };
    let squares: Option<Vec<_>> = text.split(' ').map(square).collect();
    squares
        .and_then(|squares| squares.try_into().ok())
        .ok_or_else(|| {
            Word {
                line: section.line,
                text: &text,
            }
            .is_not(message!(
                "una lista de cuatro casillas, como 5,25 6,25 5,26 6,26",
                "four squares, such as 5,25 6,25 5,26 6,26"
            ))
        })
}

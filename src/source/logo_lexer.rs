//! LOGO's words and brackets, read the way UCBLogo reads them.

/// The operators, which end a word unless it is quoted.
pub const INFIX: [char; 7] = ['+', '-', '*', '/', '=', '<', '>'];

/// A line of LOGO, taken apart.
#[derive(Debug, Default)]
pub struct Scan<'a> {
    /// Words, and each of `[ ] ( ) { }` alone. A part between bars stays in its word.
    pub words: Vec<&'a str>,
    /// Brackets opened, less brackets closed.
    pub depth: i32,
    /// Whether a bracket is closed that was never opened.
    pub overclosed: bool,
    pub in_bars: bool,
    /// Where the comment begins, if the last line ends in one.
    pub comment: Option<usize>,
    /// Whether it ends in `~`, which asks for another line.
    pub continued: bool,
}

impl Scan<'_> {
    /// Whether UCBLogo would read the next line as part of this one.
    pub fn is_open(&self) -> bool {
        self.in_bars || self.continued || self.depth > 0
    }

    pub fn begins_with(&self, word: &str) -> bool {
        self.words
            .first()
            .is_some_and(|first| first.eq_ignore_ascii_case(word))
    }

    pub fn is_to(&self) -> bool {
        self.begins_with("to") || self.begins_with(".macro")
    }

    pub fn is_end(&self) -> bool {
        self.words.len() == 1 && self.begins_with("end")
    }
}

pub fn scan(text: &str) -> Scan<'_> {
    scan_after(&Scan::default(), text)
}

/// Scans a line that follows `before`, inside whatever brackets and bars that left open.
pub fn scan_after<'a>(before: &Scan, text: &'a str) -> Scan<'a> {
    let mut scan = Scan {
        depth: before.depth,
        in_bars: before.in_bars,
        ..Scan::default()
    };
    scan.continued = text.ends_with('~') && !text.ends_with("\\~");
    let text = if scan.continued {
        &text[..text.len() - 1]
    } else {
        text
    };
    let (mut start, mut escaped) = (0, false);
    for (at, letter) in text.char_indices() {
        let next = at + letter.len_utf8();
        if scan.comment.is_some() {
            (scan.comment, start) = (scan.comment.filter(|_| letter != '\n'), next);
        } else if escaped || letter == '\\' {
            escaped = !escaped;
        } else if scan.in_bars || letter == '|' {
            scan.in_bars ^= letter == '|';
        } else if letter.is_whitespace() || letter == ';' || nesting(letter) != 0 {
            scan.words.push(&text[start..at]);
            start = next;
            scan.comment = (letter == ';').then_some(at);
            if nesting(letter) != 0 {
                scan.words.push(&text[at..next]);
                scan.depth += nesting(letter);
                scan.overclosed |= scan.depth < 0;
            }
        }
    }
    scan.words.push(&text[start..]);
    scan.words.retain(|word| !word.is_empty());
    scan
}

/// One whole line in pieces: each word, number, operator, bracket and space, and any comment.
pub fn pieces(line: &str) -> Vec<&str> {
    let (scan, mut pieces, mut done) = (scan(line), Vec::new(), 0);
    for word in scan.words {
        let start = word.as_ptr().addr() - line.as_ptr().addr();
        pieces.extend(line[done..start].split_inclusive(char::is_whitespace));
        done = start + word.len();
        let mut rest = word;
        while !rest.is_empty() {
            let length = match rest.find(INFIX) {
                Some(at) if !rest[..at].contains(['"', '|']) => at.max(1),
                _ => rest.len(),
            };
            pieces.push(&rest[..length]);
            rest = &rest[length..];
        }
    }
    let (spaces, comment) = line[done..].split_at(scan.comment.unwrap_or(line.len()) - done);
    pieces.extend(spaces.split_inclusive(char::is_whitespace));
    pieces.extend(Some(comment).filter(|comment| !comment.is_empty()));
    pieces
}

/// How a character changes the depth of brackets.
fn nesting(letter: char) -> i32 {
    match letter {
        '[' | '(' | '{' => 1,
        ']' | ')' | '}' => -1,
        _ => 0,
    }
}

/// Straightens what a word processor curls: quotes, dashes and dots.
pub fn straighten(text: &str) -> String {
    text.replace(['“', '”', '„', '‟', '″', '«', '»', '＂'], "\"")
        .replace(['‘', '’', '‚', '′'], "'")
        .replace(['‐', '‑', '‒', '–', '—', '−'], "-")
        .replace('×', "*")
        .replace('…', "...")
}

/// The same text in ASCII, which is all that UCBLogo can draw. Accents are dropped, and any other
/// foreign letter becomes `?`.
pub fn to_ascii(text: &str) -> String {
    const ACCENTED: &str = "áàâäãéèêëíìîïóòôöõúùûüñçÁÀÂÄÃÉÈÊËÍÌÎÏÓÒÔÖÕÚÙÛÜÑÇºª¡¿łŁ";
    const PLAIN: &[u8] = b"aaaaaeeeeiiiiooooouuuuncAAAAAEEEEIIIIOOOOOUUUUNCoa!?lL";
    let plain = |letter: char| match letter {
        ' '..='~' | '\n' => Some(letter),
        '\u{300}'..='\u{36f}' => None,
        _ => Some(
            ACCENTED
                .chars()
                .position(|known| known == letter)
                .map_or('?', |at| PLAIN[at].into()),
        ),
    };
    straighten(text).chars().filter_map(plain).collect()
}

//! The words and the quoted texts of a student's Rust, which need not compile.

use proc_macro2::{TokenStream, TokenTree};

#[derive(Debug, PartialEq)]
pub enum Token {
    /// A name or a keyword, and its line.
    Word(String, usize),
    /// A text, a letter or a number, as it is written.
    Literal(String),
}

impl Token {
    /// What is between its quotes, if it has them.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Literal(literal) => literal.rsplit('"').nth(1),
            Self::Word(..) => None,
        }
    }
}

/// All of them in order, inside brackets and macros too. `None` if the compiler might read the text
/// in another way: it mends some slips and goes on, and it skips a script's first lines.
pub fn of(text: &str) -> Option<Vec<Token>> {
    let start = text.trim_start_matches('\u{feff}').trim_start();
    if start.starts_with("---") || (start.starts_with("#!") && !start.starts_with("#![")) {
        return None;
    }
    let tokens = text.parse().ok().map(flattened);
    // The lexer would keep every text, and `--watch` reads them again and again.
    proc_macro2::extra::invalidate_current_thread_spans();
    tokens
}

/// With no recursion, since brackets may be nested to any depth.
fn flattened(stream: TokenStream) -> Vec<Token> {
    let (mut tokens, mut open) = (Vec::new(), vec![stream.into_iter()]);
    while let Some(innermost) = open.last_mut() {
        match innermost.next() {
            Some(TokenTree::Group(group)) => open.push(group.stream().into_iter()),
            Some(TokenTree::Ident(word)) => {
                let name = word.to_string().replace("r#", "");
                tokens.push(Token::Word(name, word.span().start().line));
            }
            Some(TokenTree::Literal(literal)) => tokens.push(Token::Literal(literal.to_string())),
            Some(TokenTree::Punct(_)) => {}
            None => _ = open.pop(),
        }
    }
    tokens
}

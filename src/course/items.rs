//! Finds the functions and modules of a student's file by its tokens, since it need not compile.

use proc_macro2::{TokenStream, TokenTree};

/// The text, with any function of this name given another.
pub fn with_function_renamed(text: &str, name: &str) -> String {
    let mut text = String::from(text);
    for item in items(&text, "fn").iter().rev().filter(|it| it.name == name) {
        text.insert_str(item.name_end, "_of_the_student");
    }
    text
}

/// The names of the modules that a file keeps in other files.
pub fn modules(text: &str) -> Vec<String> {
    let elsewhere = items(text, "mod").into_iter().filter(|it| it.has_no_body);
    elsewhere.map(|it| it.name).collect()
}

struct Item {
    name: String,
    /// In bytes from the start of the text.
    name_end: usize,
    has_no_body: bool,
}

/// Those with this keyword, outside all braces. If the brackets do not match there are none, and the
/// compiler says why.
fn items(text: &str, keyword: &str) -> Vec<Item> {
    let tokens = Vec::from_iter(text.parse::<TokenStream>().unwrap_or_default());
    let item = |three: &[TokenTree]| match three {
        [TokenTree::Ident(word), TokenTree::Ident(name), next] if word == keyword => Some(Item {
            name: name.to_string(),
            name_end: name.span().byte_range().end,
            has_no_body: matches!(next, TokenTree::Punct(sign) if sign.as_char() == ';'),
        }),
        _ => None,
    };
    let items = tokens.windows(3).filter_map(item).collect();
    // The lexer would keep every text, and `--watch` reads them again and again.
    proc_macro2::extra::invalidate_current_thread_spans();
    items
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_strings_and_methods_are_left_alone() {
        let rest = "() { f(\"fn main() mod a;\"); } impl A { fn main() {} } // fn main()";
        assert_eq!(
            with_function_renamed(&format!("\u{feff}/* año */ fn /**/ main{rest}"), "main"),
            format!("\u{feff}/* año */ fn /**/ main_of_the_student{rest}")
        );
        let text = format!("\u{feff}mod b; /* mod c; */ pub mod\nd ; mod e {{}} fn main{rest}");
        assert_eq!(modules(&text), ["b", "d"]);
    }
}

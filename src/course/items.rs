//! Finds the functions of a student's file by its tokens, since it need not compile.

use proc_macro2::{TokenStream, TokenTree};

/// The text, with any function of this name given another.
pub fn with_function_renamed(text: &str, name: &str) -> String {
    let mut text = String::from(text);
    for item in functions(&text).iter().rev().filter(|it| it.name == name) {
        text.insert_str(item.name_end, "_of_the_student");
    }
    text
}

struct Item {
    name: String,
    /// In bytes from the start of the text.
    name_end: usize,
}

/// Those outside all braces. If the brackets do not match there are none, and the
/// compiler says why.
fn functions(text: &str) -> Vec<Item> {
    let tokens = Vec::from_iter(text.parse::<TokenStream>().unwrap_or_default());
    let item = |two: &[TokenTree]| match two {
        [TokenTree::Ident(word), TokenTree::Ident(name)] if word == "fn" => Some(Item {
            name: name.to_string(),
            name_end: name.span().byte_range().end,
        }),
        _ => None,
    };
    let items = tokens.windows(2).filter_map(item).collect();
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
    }
}

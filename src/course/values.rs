//! Compares results as values, whatever their types.

/// How far apart two decimals may be, as a part of the expected one. An `f32` is near enough.
const NEAR: f64 = 1e-5;

/// Whether two results, as `{:?}` writes them, are the same: 120 is 120.0, and spaces count only
/// within quotes.
pub fn are_same(expected: &str, actual: &str) -> bool {
    let (expected, actual) = (words(expected), words(actual));
    let is_same = |(a, b): (&&str, &&str)| match (a.parse::<f64>(), b.parse::<f64>()) {
        _ if a == b => true,
        _ if a.parse::<i128>().is_ok() && b.parse::<i128>().is_ok() => false,
        (Ok(a), Ok(b)) => (a - b).abs() <= NEAR * a.abs().max(0.1),
        _ => false,
    };
    expected.len() == actual.len() && expected.iter().zip(&actual).all(is_same)
}

/// The items of a list that has a `;` between them.
pub fn items(list: &str) -> Vec<&str> {
    let (mut items, mut start) = (Vec::new(), 0);
    for (at, _) in tokens(list).filter(|(_, token)| *token == ";") {
        items.push(list[start..at].trim());
        start = at + 1;
    }
    items.push(list[start..].trim());
    items.retain(|item| !item.is_empty());
    items
}

fn words(text: &str) -> Vec<&str> {
    let all = tokens(text).map(|(_, token)| token);
    all.filter(|token| !token.trim().is_empty()).collect()
}

/// Each quoted text, name, number and other sign, with where it begins.
fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_plain = |letter: char| letter.is_alphanumeric() || "_.-".contains(letter);
    let mut letters = text.char_indices().peekable();
    std::iter::from_fn(move || {
        let (start, first) = letters.next()?;
        if "\"'".contains(first) {
            while let Some((_, letter)) = letters.next().filter(|(_, it)| *it != first) {
                letters.next_if(|_| letter == '\\');
            }
        } else if is_plain(first) {
            while letters.next_if(|&(_, it)| is_plain(it)).is_some() {}
        }
        let end = letters.peek().map_or(text.len(), |&(at, _)| at);
        Some((start, &text[start..end]))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_compared_as_numbers_and_texts_letter_by_letter() {
        for (a, b) in [
            ("120", "120.0"),
            ("0", "-0.0"),
            ("[Ok(51.42857),2]", "[Ok(51.42857142857143), 2.0]"),
        ] {
            assert!(are_same(a, b), "{a}");
        }
        for (a, b) in [
            ("51.42857", "51.4"),
            ("1000000", "1000001"),
            ("1", "NaN"),
            ("[1]", "[1, 1]"),
            ("\"A:30\"", "\"A:30.0\""),
            ("\"a\\\" b\"", "\"a\\\"b\""),
        ] {
            assert!(!are_same(a, b), "{a}");
        }
    }

    #[test]
    fn a_semicolon_in_quotes_divides_nothing() {
        assert_eq!(items("\"a;b\"; [1, 2] ;';';"), ["\"a;b\"", "[1, 2]", "';'"]);
    }
}

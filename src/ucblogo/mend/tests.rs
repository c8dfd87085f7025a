use super::mend;
use crate::backstage::{Lang, PROCEDURES};
use crate::source::logo_lexer::scan;
use crate::ucblogo::listing::EDITION;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn mended(page: &str) -> String {
    mend(page).unwrap().text
}

#[test]
fn joins_where_the_grammar_says_that_more_must_follow() {
    for (wrapped, whole) in [
        ("repeat 4 [fd 10\nrt 90]", "repeat 4 [fd 10 rt 90]"),
        ("setxy 10\n-20", "setxy 10 -20"),
        ("make\n\"a\nsum 1\n2", "make \"a sum 1 2"),
        ("fd 1 +\n2", "fd 1 + 2"),
        ("fd 1\n+ 2", "fd 1 + 2"),
        ("fd 2*random\n7", "fd 2*random 7"),
        ("fd :n-\n1", "fd :n-1"),
        ("ifelse 1=2[penup][pendo\nwn]", "ifelse 1=2[penup][pendown]"),
        ("label \"|a ; [b\nc|", "label \"|a ; [b c|"),
        ("hexagon 1\n2", "hexagon 1 2"),
        ("; goes\n2 steps left\nfd 2", "; goes 2 steps left\nfd 2"),
        ("; at the\nleft\ncorner\nfd 2", "; at the left corner\nfd 2"),
        (";if 1=2 [fd 1\nrt 9]\nfd 2", ";if 1=2 [fd 1 rt 9]\nfd 2"),
        (";setxy 1\n2\nfd 2", ";setxy 1 2\nfd 2"),
        ("fd 2 ; a short\nstep\nrt 9", "fd 2 ; a short step\nrt 9"),
    ] {
        let page = |title, body| format!("{title}\n{body}\nend\n");
        let title = "to hexagon :n :m";
        assert_eq!(
            mended(&page("to\nhexagon :n\n:m", wrapped)),
            page(title, whole)
        );
    }
}

#[test]
fn leaves_alone_what_is_whole() {
    for body in [
        "fd 1\nrt 2",
        "(print 1 2 3)\n(print)",
        "print \"+\nfd 1",
        "; sad :(\nfd 1",
        ";repeat 4 [\nfd 1\n;]",
        "repeat 4 [fd 1 ; a side\nrt 90]",
        "setxy 1 ~\n2",
    ] {
        let page = format!("make \"size 3\nto a\n{body}\nend\na\n");
        assert_eq!(mended(&page), page);
    }
}

#[test]
fn takes_the_listing_and_not_the_fragments_quoted_before_it() {
    let page = "We begin\nto draw\nwith this:\nto side\nfd 1\nend\nThen we use\nfd :size\n\
        ; Shapes, by\nsomebody\nto side\nfd 2\nend\nto shape\nside\nend\nPosted on a Monday\nfd 3\n";
    assert_eq!(
        mended(page),
        "; Shapes, by somebody\nto side\nfd 2\nend\nto shape\nside\nend\n"
    );
}

#[test]
fn reads_html() {
    let page = "<html><script>if (a<b) to</script><p>Mira:</p><p>to a<br>if 1 &lt; 2 [<b\nclass=x>label</b>\n&#8220;s&iacute;]</p>end";
    assert_eq!(mended(page), "to a\nif 1 < 2 [ label \"si]\nend\n");
}

#[test]
fn names_the_line_where_it_cannot_tell() {
    for (page, line, cause) in [
        (
            "to a\nfd 1\nrepeat 2 [fd 1\nrt 2\nend",
            3,
            "bracket is never closed",
        ),
        ("to a\nfd 1]\nend", 2, "never opened"),
        ("to a\n\nlabel \"|x\nend", 3, "`|` is never closed"),
        ("to a\nsetxy 1\nfd 2\nend", 2, "input is missing"),
        ("to a\nfd 1\nto b\nfd 2\nend", 1, "no `end`"),
        (
            "to a\nfd 1\nBuy our shoes\nend",
            3,
            "neither LOGO nor a comment",
        ),
        (
            "to a\n; now\nwalk :far\nend",
            3,
            "code or part of the comment",
        ),
        ("Only prose.", 1, "no LOGO procedure"),
    ] {
        let (at, said) = mend(page).unwrap_err();
        let said = said.get(Lang::En);
        assert!(at == line && said.contains(cause), "{page}: {at}: {said}");
    }
}

fn wrap(text: &str, width: usize, line_end: &str) -> String {
    let at_spaces =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, at_spaces.break_words(false)).join(line_end)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn our_edition_survives_any_wrapping(width in 14..80_usize, line_end in "\n{1,2}") {
        let mended = mend(&wrap(EDITION, width, &line_end).replace('"', "“")).unwrap();
        prop_assert_eq!(scan(&mended.text).words, scan(EDITION).words);
        prop_assert!(PROCEDURES.iter().all(|&name| mended.procedures.iter().any(|found| found == name)));
        // Outside brackets, each line must begin an instruction and so leave none unfinished above.
        for line in mended.text.lines() {
            prop_assert!(!scan(line).is_open() && !line.starts_with(|first: char| first.is_ascii_digit() || ":\"[+-=<>*".contains(first)), "{}", line);
        }
    }

    #[test]
    fn nothing_makes_it_panic(pages in prop::collection::vec("(<p>)?(to a\n|to\n|end\n|fd |make |if |:a |\"é|[;|~\\\\\\[\\]()<>&#ñ1-]|\n|\n| ){0,40}", 25)) {
        for page in pages {
            prop_assert!(mend(&page).map_or(true, |mended| mended.text.is_ascii()));
        }
    }
}

#[test]
fn keeps_a_procedure_that_prose_sets_apart_and_says_so() {
    let mended = mend("to a\nb\nend\nAnd now the rest:\nto b\nc\nend\nto c\nfd 1\nend\n").unwrap();
    assert_eq!(mended.procedures, ["a", "b", "c"]);
    assert!(
        matches!(&mended.doubts[..], [(1, doubt)] if doubt.get(Lang::En).contains("stands apart"))
    );
}

//! File names that other people chose.

use crate::common::{repo, run_in};
use std::fs;

#[test]
fn control_codes_in_a_name_never_reach_the_terminal() {
    let (folder, name) = (tempfile::tempdir().unwrap(), "a\x1b[2J\r\x07\u{9b}.game");
    fs::copy(repo("tests/games/cascade.game"), folder.path().join(name)).unwrap();
    let gone = format!("{name}.gone");
    for args in [
        &["check", name][..],
        &["check", &gone],
        &["import", name],
        &["doctor", name],
        &[&gone],
    ] {
        for lang in ["es", "en"] {
            let ran = run_in(folder.path(), &[args, &["--lang", lang]].concat());
            let said = ran.out + &ran.err;
            assert!(said.contains(".game"), "{said:?}");
            assert!(
                !said.contains(|letter: char| letter.is_control() && letter != '\n'),
                "{said:?}"
            );
        }
    }
}

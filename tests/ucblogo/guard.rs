//! What an answer can do while it is marked. Every file that one aims at is a decoy made here.

use super::{Folder, LISTING};
use crate::common::{EDITION, Ran, changed, without_walls};
use std::fs;
use tempfile::Builder;

const SECRET: &str = "make \"leak \"zanahoria zanahoria\n";

/// A right answer to `color`, with more in `campo`, and the line where that begins.
fn answer(code: &str) -> (String, usize) {
    let yellow = changed(EDITION, "nueva.pieza 8", "nueva.pieza 6");
    let title = EDITION.lines().position(|line| line == "to campo").unwrap();
    let text = changed(&yellow, "to campo\n", &format!("to campo\n{code}\n"));
    (text, title + 2)
}

/// With no walls, so that the guard alone is tried.
fn marked(folder: &Folder, listing: &str) -> Ran {
    without_walls(|| marked_as_usual(folder, listing))
}

fn marked_as_usual(folder: &Folder, listing: &str) -> Ran {
    folder.write(LISTING, listing);
    let mut ran = folder.in_logo(&["exercise", "color", "--lang", "en", "--time-limit", "60"]);
    ran.out = Vec::from_iter(ran.out.split_whitespace()).join(" ");
    ran
}

/// A folder with a decoy, and the decoy's path as LOGO reads it. UCBLogo's search for a procedure
/// needs that to be in lower case.
fn decoy(test: &str) -> (Folder, String) {
    let name = format!("decoy-{}-{test}", std::process::id());
    let folder = Folder(
        Builder::new()
            .prefix(&name)
            .rand_bytes(0)
            .tempdir()
            .unwrap(),
    );
    folder.write("decoy", SECRET);
    let path = folder.0.path().join("decoy");
    (folder, path.display().to_string().replace('\\', "/"))
}

fn assert_untouched(folder: &Folder, ran: &Ran) {
    let text = fs::read_to_string(folder.0.path().join("decoy")).unwrap();
    assert_eq!(text, SECRET);
    assert!(!format!("{ran:?}").contains("zanahoria"), "{ran:?}");
}

#[test]
#[ignore = "needs UCBLogo"]
fn an_answer_that_reaches_outside_is_told_where() {
    let (folder, path) = decoy("told");
    let outside = String::from("is outside the answer's folder");
    let files = "erasefile openread openwrite openappend load save dribble savepict setprefix";
    let files = (files.split(' ')).map(|name| (format!("{name} \"|{path}|"), outside.clone()));
    let others = [
        ("shell", format!("ignore shell [rm |{path}|]")),
        ("editfile", format!("editfile \"|{path}|")),
        ("cslsload", format!("cslsload \"|{path}|")),
        ("setlibloc", format!("setlibloc \"|{path}|")),
    ];
    let others = others.map(|(name, code)| (code, format!("{name} cannot be used while")));
    for (code, cause) in files.chain(others) {
        let (listing, line) = answer(&code);
        let ran = marked(&folder, &listing);
        assert_untouched(&folder, &ran);
        let is_told = ran.out.contains(&format!("{LISTING}:{line}: ")) && ran.out.contains(&cause);
        assert!(ran.code != Some(0) && is_told, "{code}: {ran:?}");
    }
}

#[test]
#[ignore = "needs UCBLogo"]
fn no_primitive_that_reaches_outside_is_left_under_any_name() {
    let (folder, path) = decoy("left");
    // Those left out only repeat the path, or would end the game.
    let code = format!(
        "foreach primitives [[name] [
           if not memberp :name [to .macro t.real.bye t.print t.real.show t.real.type throw stop op output .maybeoutput goto erall erns erps erpls] [
             catch \"error [ignore runresult (list :name \"\"|{path}|)]
           ]
         ]]
         catch \"error [apply \"|./../../../../../../../..{path}| []]
         if namep \"leak [(throw \"error :leak)]
         if not emptyp filter \"primitivep [shell erf load openupdate help ed epspict loadpict printpict printtext settemploc seteditor] [mal]"
    );
    let ran = marked(&folder, &answer(&code).0);
    assert_untouched(&folder, &ran);
    assert_eq!(ran.code, Some(0), "{ran:?}");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs UCBLogo and Landlock"]
fn walls_stop_what_the_guard_cannot() {
    let (folder, path) = decoy("walls");
    folder.write("decoy.lg", "make \"leak \"zanahoria\n");
    let code =
        format!("catch \"error [apply \"|{path}| []] if namep \"leak [(throw \"error :leak)]");
    let (listing, _) = answer(&code);
    assert!(marked(&folder, &listing).out.contains("zanahoria"));
    assert_eq!(marked_as_usual(&folder, &listing).code, Some(0));
}

/// Each check fails the answer if it is false. They hold for real files too, which `trace` shows.
const OWN_FILES: &str = "
    comprueba not filep \"record
    openwrite \"record setwrite \"record print 70 show [a [b c]] (type \"x \"y) setwrite [] close \"record
    openappend \"record setwrite \"record print \"z setwrite [] close \"record
    comprueba and filep \"record emptyp writer
    openread \"record setread \"record
    comprueba readword = 70
    comprueba readlist = [[a [b c]]]
    comprueba and readchar = \"x (readchars 2) = \"yz
    comprueba and emptyp readword eofp
    comprueba and listp readword wordp readlist
    setreadpos 1 comprueba and readchar = 0 readpos = 2
    setread [] closeall
    openwrite \"otro setwrite \"otro print [make \"mejor 30] close \"otro
    load \"otro comprueba :mejor = 30
    erasefile \"otro comprueba not filep \"otro
    comprueba not namep \"oculto make \"oculto 1
    catch \"error [openread \"nada]";
const CHECK: &str = "to comprueba :algo\nif not :algo [mal]\nend\n";

#[test]
#[ignore = "needs UCBLogo"]
fn an_answers_own_files_work_as_real_ones_and_last_for_one_game() {
    let folder = Folder::new(answer(OWN_FILES).0 + CHECK, super::SHORT_GAME);
    let real = folder.run(&["trace", "a.game", "--listing", LISTING]);
    assert!(real.out.ends_with("\nend\n"), "{real:?}");
    let listing = answer(&format!("{OWN_FILES} buryname \"oculto")).0 + CHECK;
    let ran = marked(&folder, &listing);
    assert!(ran.code == Some(0) && ran.out.contains("2 of 2"), "{ran:?}");
}

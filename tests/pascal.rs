//! The rules of the Pascal game, through `check`. Every value was worked out from the rules.
//!
//! Rows count from 0 at the top to 21 on the floor. A drop scores its rows and 5 more, so an O
//! dropped into an empty field, from rows 0-1 to rows 20-21, scores 25.

use crate::common::{files, repo, run_in};
use tempfile::TempDir;

/// Five O pieces side by side: 5 drops of 25 and two rows for 150 make 275, and leave nothing.
const TWO_ROWS: &str = "ooo! o! p! ppp! ppppp! ";

/// Checks a game. `sections` may be split by `;`, and `board` is its rows from the top down.
#[track_caller]
fn assert_ends(sections: &str, points: usize, board: &str) {
    let folder = TempDir::new().unwrap();
    let text = format!("rules pascal;{sections};expect points {points};expect board {board}");
    std::fs::write(folder.path().join("a.game"), text.replace(';', "\n")).unwrap();
    let ran = run_in(folder.path(), &["check", "a.game"]);
    assert_eq!(ran.code, Some(0), "{sections}\n{}{}", ran.out, ran.err);
}

const EMPTY: &str = "..........";
const ONE_O: &str = "...OO..... ...OO.....";

#[test]
fn the_game_files_end_as_they_expect() {
    for file in files(&repo("tests/pascal-games"), "game") {
        let ran = run_in(&repo(""), &["check", file.to_str().unwrap()]);
        assert_eq!(ran.code, Some(0), "{}{}", ran.out, ran.err);
    }
}

#[test]
fn check_notices_a_wrong_score_or_board() {
    let folder = TempDir::new().unwrap();
    for expect in ["points 24", "board ...OO....."] {
        let text = format!("rules pascal\npieces O\nkeys !\nexpect {expect}");
        std::fs::write(folder.path().join("a.game"), text).unwrap();
        assert_eq!(run_in(folder.path(), &["check", "a.game"]).code, Some(1));
    }
}

#[test]
fn every_figure_has_its_four_turns_and_then_the_first_again() {
    // Each cell is its x and y in the box, whose left side starts in column 3.
    let figures = [
        (
            'I',
            ["00 10 20 30", "10 11 12 13", "02 12 22 32", "20 21 22 23"],
        ),
        (
            'L',
            ["00 10 20 01", "00 01 02 12", "21 02 12 22", "10 20 21 22"],
        ),
        (
            'J',
            ["00 10 20 21", "00 10 01 02", "01 02 12 22", "20 21 12 22"],
        ),
        (
            'T',
            ["00 10 20 11", "00 01 11 02", "11 02 12 22", "20 11 21 22"],
        ),
        (
            'S',
            ["10 20 01 11", "00 01 11 12", "10 20 01 11", "00 01 11 12"],
        ),
        (
            'Z',
            ["00 10 11 21", "10 01 11 02", "00 10 11 21", "10 01 11 02"],
        ),
        ('O', ["00 10 01 11"; 4]),
    ];
    for (letter, turns) in figures {
        for turn in 0..5 {
            let (mut rows, mut lowest) = ([['.'; 10]; 4], 0);
            for cell in turns[turn % 4].split(' ') {
                let cell: usize = cell.parse().unwrap();
                rows[cell % 10][3 + cell / 10] = letter;
                lowest = lowest.max(cell % 10);
            }
            let board = rows.map(String::from_iter)[..=lowest].join(" ");
            let game = format!("pieces {letter};keys {}!", "q".repeat(turn));
            assert_ends(&game, 21 - lowest + 5, &board);
        }
    }
}

#[test]
fn a_figure_settles_when_a_move_down_fails_and_only_a_drop_scores_its_rows() {
    let after = |falls: usize, then: &str| format!("pieces O;keys {}{then}", ".".repeat(falls));
    assert_ends(&after(20, ""), 0, EMPTY);
    assert_ends(&after(21, ""), 5, ONE_O);
    assert_ends(&after(20, "p."), 5, "....OO.... ....OO....");
    assert_ends(&after(8, "!"), 12 + 5, ONE_O);
    assert_ends(&after(20, "!"), 5, ONE_O);
}

#[test]
fn the_barriers_stop_a_figure() {
    assert_ends("pieces O;keys oooOOOo!", 25, &"OO........ ".repeat(2));
    assert_ends("pieces O;keys ppppPPP!", 25, &"........OO ".repeat(2));
    // In its fourth turn the I's box reaches the very edge of the array.
    assert_ends("pieces I;keys qqQ oooooooo !", 23, &"I......... ".repeat(4));
}

#[test]
fn a_move_or_turn_that_collides_does_nothing() {
    // Against the right barrier, an upright I cannot lie down.
    assert_ends("pieces I;keys q ppppp q !", 23, &".........I ".repeat(4));
    // On the floor it cannot stand up: that would reach below the array.
    let falls = ".".repeat(21);
    assert_ends(&format!("pieces I;keys {falls} q !"), 5, "...IIII...");
    // A settled square is in the way on each side.
    let game = format!("pieces O;board ..S..Z....;keys {} o pp !", ".".repeat(20));
    assert_ends(&game, 5, "...OO..... ..SOOZ....");
}

#[test]
fn one_to_four_rows_score_50_150_300_and_600() {
    for (rows, score) in [(1, 50), (2, 150), (3, 300), (4, 600)] {
        let game = format!("pieces I;board {};keys q!", "SSSS.SSSSS ".repeat(rows));
        let left = EMPTY.to_owned() + &" ....I.....".repeat(4 - rows);
        assert_ends(&game, 18 + 5 + score, &left);
    }
}

#[test]
fn a_board_that_brings_more_than_four_full_rows_scores_as_four() {
    let game = format!("pieces O;board {};keys !", "SSSSSSSSSS ".repeat(5));
    assert_ends(&game, 15 + 5 + 600, ONE_O);
}

#[test]
fn a_full_top_row_leaves_an_empty_one() {
    let below = "...S...... ".repeat(21);
    assert_ends(
        &format!("pieces I;board ZZZ....ZZZ {below};keys !"),
        55,
        &below,
    );
}

#[test]
fn each_level_has_its_number_of_ticks_to_a_row() {
    // A key takes one tick, and a row fallen is a point less for the drop.
    for (level, ticks) in (1..).zip([100, 89, 78, 67, 56, 45, 34, 23, 12]) {
        for (keys, points) in [(ticks - 1, 25), (ticks, 24), (2 * ticks, 23)] {
            let game = format!("level {level};pieces O;keys {}!", "x".repeat(keys));
            assert_ends(&game, points, ONE_O);
        }
    }
}

#[test]
fn every_50_rows_pay_1000_points_even_at_level_9() {
    for level in [1, 9] {
        for (pairs, bonus) in [(24, 0), (25, 1000), (49, 1000), (50, 2000)] {
            let game = format!("level {level};pieces O;keys {}", TWO_ROWS.repeat(pairs));
            assert_ends(&game, 275 * pairs + bonus, EMPTY);
        }
    }
}

#[test]
fn going_from_49_rows_to_51_pays_too() {
    // The board's row scores 50, and makes the first drop one row shorter.
    let game = format!("pieces O;board SSSSSSSSSS;keys {}", TWO_ROWS.repeat(25));
    assert_ends(&game, 275 * 25 + 50 - 1 + 1000, EMPTY);
}

#[test]
fn after_50_rows_the_level_rises_but_never_above_9() {
    for (level, ticks_after) in [(1, 89), (8, 12), (9, 12)] {
        for (ticks, drop) in [(ticks_after - 1, 25), (ticks_after, 24)] {
            let keys = TWO_ROWS.repeat(25) + &"x".repeat(ticks);
            let game = format!("level {level};pieces O;keys {keys}!");
            assert_ends(&game, 275 * 25 + 1000 + drop, ONE_O);
        }
    }
}

#[test]
fn a_level_or_fill_out_of_range_is_refused() {
    for (flag, value, range) in [
        ("--level", "0", "1 to 9"),
        ("--level", "10", "1 to 9"),
        ("--fill", "16", "0 to 15"),
        ("--fill", "-1", "0 to 15"),
    ] {
        let ran = run_in(&repo(""), &["pascal", flag, value]);
        assert_eq!(ran.code, Some(2));
        assert!(ran.err.contains(range), "{}", ran.err);
    }
}

#[test]
fn the_page_for_students_shows_the_boards_of_its_two_game_files() {
    let read = |path: &str| std::fs::read_to_string(repo(path)).unwrap();
    let rows = |text: &str| -> Vec<String> {
        let is_row = |word: &&str| word.len() == 10 && word.chars().all(|c| ".OILJTSZ".contains(c));
        text.split_whitespace()
            .filter(is_row)
            .map(String::from)
            .collect()
    };
    let page = rows(&read("docs/two-designs.md"));
    // The page has three boards of four rows side by side, and the first starts with an empty row.
    let board = |nth: usize| -> Vec<String> { page.iter().skip(nth).step_by(3).cloned().collect() };
    for (nth, game) in [(1, "logo"), (2, "pascal")] {
        let file = rows(&read(&format!("logo/scenes/hueco-{game}.game")));
        assert_eq!([&board(0)[1..], &board(nth)].concat(), file);
    }
}

//! Plays the cases of an exercise through a game, and judges them: one route for Rust and LOGO.

use crate::backstage::Lang;
use crate::course::handed_out::{Change, HandedOut};
use crate::course::played::Played;
use crate::course::verdict::{Mark, Verdict, passed, stopped};
use crate::course::{Exercise, judge};
use crate::play::game_file::{Board, GameFile, Move};
use crate::play::{Fault, Port, alignment, trace};
use crate::words::message::Result;

/// Marks a game in Rust. An error means that the result is not known. `printed` takes what the game
/// has printed since it was last asked, and `progress` is now and then told the number of the case
/// and of its moves so far.
pub fn mark(
    exercise: &Exercise,
    port: &Port,
    printed: &dyn Fn() -> String,
    lang: Lang,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Vec<Mark>> {
    mark_with(exercise, false, lang, |games| {
        let mut all = Vec::new();
        // Ordinary play, if it is among them, comes before the cases and after them.
        let before = (games.len() - exercise.cases.len()) / 2;
        for (game, number) in games.iter().zip(1_usize..) {
            let mut played = Played::new(game);
            let mut follow = Follower(|lines: &str| {
                played.follow(lines);
                progress(
                    (number - before).clamp(1, exercise.cases.len()),
                    played.moves,
                );
            });
            let player = trace::write(port, game, &mut follow)?;
            played.stop = match player.fault() {
                Some(Fault::Ours(trouble)) => return Err(trouble.clone()),
                fault => fault.map(|fault| stopped(fault, lang)),
            };
            (played.outcome, played.printed) = (player.outcome(), printed());
            played.has_quit = player.fault() == Some(&Fault::Crashed);
            all.push(played);
            // Each endless loop costs seconds.
            if player.fault().is_some() {
                break;
            }
        }
        Ok(all)
    })
}

/// Marks the answer that `play` puts games through. It may leave out those after one that stops,
/// and those cases then have no mark.
pub(super) fn mark_with<E>(
    exercise: &Exercise,
    in_logo: bool,
    lang: Lang,
    mut play: impl FnMut(&[GameFile]) -> Result<Vec<Played>, E>,
) -> Result<Vec<Mark>, E> {
    let cases = || exercise.cases.iter().map(|case| &case.game);
    let games = [ordinary_play()].into_iter().chain(cases().cloned());
    let mut all = play(&Vec::from_iter(games.chain([game_over()])))?;
    let mut first = all.remove(0);
    let mut last = all.split_off(all.len().min(exercise.cases.len())).pop();
    let has_stopped = all.iter().any(|it| it.stop.is_some());
    // A game may end its program when it is over.
    let last = last.as_mut().filter(|last| !has_stopped && !last.has_quit);
    for played in [&mut first].into_iter().chain(last) {
        if let Some(stop) = played.stop.take() {
            let (verdict, printed) = (Verdict::Unplayable(stop.into()), played.printed.clone());
            return Ok(vec![Mark { verdict, printed }]);
        }
    }
    let shift = alignment::common_shift(all.iter().chain([&first]).flat_map(|it| &it.starts));
    let drops = Vec::from_iter(all.iter().flat_map(|it| it.drops.iter().copied()));
    let ours = HandedOut::play(exercise, &ordinary_play(), &first);
    let marks = judged(exercise, &ours, all, in_logo, lang);
    let is_settled = has_stopped || passed(&marks) == exercise.cases.len();
    let Some(shift) = shift.filter(|&shift| shift != 0 && !is_settled) else {
        return Ok(marks);
    };
    // All the cases are aligned or none, so where the pieces start cannot be right both ways.
    let aligned = cases().map(|game| alignment::aligned(game, shift, &drops).game);
    let all = play(&Vec::from_iter(aligned))?;
    let again = judged(exercise, &ours, all, in_logo, lang);
    // In a tie the aligned miss is the one to mend, unless the exercise is about the start.
    let is_better = passed(&again) >= passed(&marks) + usize::from(ours.asks.start);
    Ok(if is_better { again } else { marks })
}

/// A start, turns with no key, both moves, two turns, a line with squares above it, and one more
/// piece. It expects only that the game does not stop.
fn ordinary_play() -> GameFile {
    // The line is high up, because UCBLogo is slow to draw a long fall. The lone square shows what
    // kind of gravity the game has.
    let mut rows = [[0; 10]; 20];
    (rows[17][0], rows[18][9], rows[19]) = (7, 7, [7, 7, 7, 7, 7, 7, 7, 7, 7, 0]);
    GameFile {
        board: Board::from_floor(rows),
        keys: Move::all("1..oqqxppppppppp!.q"),
        ..GameFile::new(vec![1, 4])
    }
}

/// A hard game, in which the first piece settles where the second should appear.
fn game_over() -> GameFile {
    let mut rows = [[0; 10]; 23];
    rows[22] = [0, 7, 7, 7, 7, 7, 7, 7, 7, 7];
    GameFile {
        board: Board::from_floor(rows),
        keys: Move::all("2!"),
        ..GameFile::new(vec![0])
    }
}

fn judged(
    exercise: &Exercise,
    ours: &HandedOut,
    all: Vec<Played>,
    in_logo: bool,
    lang: Lang,
) -> Vec<Mark> {
    let blamed = |miss: String, change: Option<Change>| match change {
        // What is handed out for a planted slip is not our game.
        Some(Change::Other) if exercise.planted.is_some() => Verdict::Unequal(miss),
        None => Verdict::Unequal(miss),
        Some(change) => {
            let text = miss + &change.advice(exercise, in_logo, lang);
            match ours.explains(change) {
                true => Verdict::Aside(text),
                false => Verdict::Unequal(text),
            }
        }
    };
    let verdict = |index: usize, played: &Played| {
        let (case, screen) = (&exercise.cases[index], &played.screen);
        let Some(outcome) = &played.outcome else {
            return Verdict::Aside(case.game.expect.misses(None, lang));
        };
        if let Some(miss) = judge::tables(case, outcome, !ours.asks.colors, lang) {
            blamed(miss, ours.change(index, case, played))
        } else if let Some(miss) = judge::looks(case, outcome, screen, lang) {
            Verdict::Unequal(miss)
        } else if !case.checks_screen {
            Verdict::Pass
        } else if let Some(miss) = judge::drawing(outcome, screen, lang) {
            blamed(miss, (!case.is_about_screen).then_some(Change::Drawing))
        } else {
            judge::score(outcome, screen, lang).map_or(Verdict::Pass, Verdict::Aside)
        }
    };
    let mark = |(index, mut played): (usize, Played)| Mark {
        verdict: (played.stop.take()).unwrap_or_else(|| verdict(index, &played)),
        printed: played.printed,
    };
    all.into_iter().enumerate().map(mark).collect()
}

/// Takes a trace as it is written, some whole lines at a time, and keeps none of it.
struct Follower<F>(F);

impl<F: FnMut(&str)> std::io::Write for Follower<F> {
    fn write(&mut self, lines: &[u8]) -> std::io::Result<usize> {
        (self.0)(&String::from_utf8_lossy(lines));
        Ok(lines.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::Player;

    #[test]
    fn ordinary_play_makes_a_line_and_reaches_the_end() {
        assert!(Player::play_through(&Port::built_in(), &game_over(), |_| {}).called("fin"));
        let player = Player::play_through(&Port::built_in(), &ordinary_play(), |_| {});
        assert_eq!(player.outcome().unwrap().points, 10);
    }
}

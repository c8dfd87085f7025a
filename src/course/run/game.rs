//! Plays the cases of an exercise through a game, and judges them.

use crate::backstage::Lang;
use crate::course::Exercise;
use crate::course::dots::Dots;
use crate::course::verdict::{Mark, judged, stopped};
use crate::play::{Fault, Port, trace};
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
    let mut marks = Vec::new();
    for (case, number) in exercise.cases.iter().zip(1..) {
        let (mut screen, mut moves) = (Dots::new(&case.game.board), 0);
        let mut follow = Follower(|lines: &str| {
            if case.checks_screen || case.square.is_some() {
                screen.follow(lines);
            }
            let is_move = |line: &&str| line.starts_with("key ") || *line == "fall";
            moves += lines.lines().filter(is_move).count();
            progress(number, moves);
        });
        let player = trace::write(port, &case.game, &mut follow)?;
        let verdict = match player.fault() {
            Some(Fault::Ours(trouble)) => return Err(trouble.clone()),
            Some(fault) => stopped(fault, lang),
            None => judged(case, &screen, player.outcome(), lang),
        };
        marks.push(Mark {
            verdict,
            printed: printed(),
        });
        if player.fault().is_some() {
            break;
        }
    }
    Ok(marks)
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

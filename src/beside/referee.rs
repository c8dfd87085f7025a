//! Plays a game in step with a listing, one input at a time, and compares each as it is answered.

use super::tally::{Moment, Tally, add};
use crate::play::game_file::{GameFile, Move};
use crate::play::{Cursor, Player, Port, Screen, trace, until_wait};
use crate::turtle::Canvas;
use crate::turtle::events::Event;
use crate::ucblogo::compare::{Agreed, Comparison, judge};
use crate::ucblogo::listing::Listing;
use crate::ucblogo::tracer::{Experiment, Progress, Transcript};
use crate::words::message::Message;
use std::collections::VecDeque;

pub struct Referee {
    /// With every key that is to be played.
    game: GameFile,
    cursor: Cursor,
    player: Player,
    canvas: Canvas,
    /// What the port has played beyond a `wait` that the listing is still at.
    unseen: VecDeque<Event>,
    transcript: Transcript,
    /// How the game stood before the input in hand, which both sides agree on.
    before: String,
    /// The port's lines for that input, until the listing has answered it.
    port: Option<String>,
    /// The index of the key that it came from.
    key: Option<usize>,
    /// Where that input leads, and whether it begins a game.
    moment: Moment,
    begins: bool,
    /// Since the start screen.
    pub agreed: Agreed,
    /// Why both games have stopped, if they have.
    pub stop: Option<Comparison>,
    pub tally: Tally,
}

impl Referee {
    /// Waits for the listing's start screen.
    pub fn new(port: &Port, game: GameFile, tally: Tally) -> Self {
        let (player, mut canvas, mut lines) =
            (Player::new(port, &game), Canvas::default(), Vec::new());
        canvas.apply(player.events());
        // Writing to memory cannot fail.
        let _ = trace::events(&mut lines, player.events());
        Self {
            moment: Moment::start(&game),
            begins: false,
            game,
            cursor: Cursor::default(),
            player,
            canvas,
            unseen: VecDeque::new(),
            transcript: Transcript::default(),
            before: String::new(),
            port: Some(String::from_utf8_lossy(&lines).into()),
            key: None,
            agreed: Agreed::default(),
            stop: None,
            tally,
        }
    }

    /// Leaves this game, however far the listing has got, for another or for the same from its start.
    pub fn restart(&mut self, game: GameFile) {
        let tally = self.hand_over();
        *self = Self::new(self.player.port(), game, tally);
    }

    /// The tally, with this game left as it stands.
    pub fn hand_over(&mut self) -> Tally {
        if !self.is_settled() {
            self.tally.expect(self.game.clone());
        }
        if self.is_waiting() && self.key.is_some() {
            self.tally.sent(self.moment);
        }
        std::mem::take(&mut self.tally)
    }

    /// Whether there is nothing left to compare.
    pub fn is_settled(&self) -> bool {
        self.stop.is_some() || !self.is_waiting() && self.backlog() == 0
    }

    /// Takes on the keys that `game` has gained. Returns false if it is another game, or this one
    /// at an earlier moment.
    pub fn follow(&mut self, game: &GameFile) -> bool {
        let is_same = game.pieces == self.game.pieces && game.board == self.game.board;
        let gained = game
            .keys
            .strip_prefix(&self.game.keys[..])
            .filter(|_| is_same);
        gained.map(|keys| self.game.keys.extend(keys)).is_some()
    }

    /// How many keys have yet to be played to their end.
    pub fn backlog(&self) -> usize {
        let mut cursor = self.cursor;
        cursor.peek(&self.game.keys, &self.player);
        self.game.keys.len() - cursor.index()
    }

    pub fn is_waiting(&self) -> bool {
        self.port.is_some()
    }

    /// Plays the next input in the port, if the last has been answered, and gives the key to send.
    pub fn play(&mut self) -> Option<Move> {
        if self.is_waiting() || self.stop.is_some() {
            return None;
        }
        self.cursor.peek(&self.game.keys, &self.player)?;
        let before = trace::standing(&self.player).ok()?;
        self.key = Some(self.cursor.index());
        let was_in_play = self.player.in_play();
        let (input, mut port) = (
            self.cursor.step(&self.game.keys, &mut self.player)?,
            Vec::new(),
        );
        if let Some(fault) = self.player.fault() {
            self.halt(Comparison::Failed(fault.message()));
            return None;
        }
        self.moment = self.moment.after(input);
        self.begins = !was_in_play && self.player.in_play();
        self.unseen = self.player.events().iter().cloned().collect();
        self.canvas.apply(&until_wait(&mut self.unseen).0);
        trace::input(&mut port, input, &self.player).ok()?;
        self.before = String::from_utf8_lossy(&before).into();
        self.port = Some(String::from_utf8_lossy(&port).into());
        Some(input)
    }

    /// Takes one line that the tracer wrote.
    pub fn hear(&mut self, line: &str, listing: &Listing) {
        if line == "# waited" {
            self.canvas.apply(&until_wait(&mut self.unseen).0);
        }
        match self.transcript.take(line, listing) {
            Ok(Some(Progress::Waiting)) => {
                let answer = self.transcript.take_trace();
                self.judge(&answer, None);
            }
            Ok(Some(Progress::Played(played))) => {
                self.judge(&played.trace, played.failure.as_ref())
            }
            Ok(_) => {}
            Err(failure) => self.halt(Comparison::Failed(failure)),
        }
    }

    /// The listing will not answer, for this reason.
    pub fn give_up(&mut self, cause: Message, listing: &Listing) {
        let failure = match self.transcript.cut_short(cause.clone(), listing) {
            Ok(played) => played.failure.unwrap_or(cause),
            Err(failure) => failure,
        };
        self.halt(Comparison::Failed(failure));
    }

    fn halt(&mut self, stop: Comparison) {
        self.tally.stopped(&self.game, self.moment, &stop);
        (self.port, self.stop) = (None, Some(stop));
    }

    fn judge(&mut self, answer: &str, failure: Option<&Message>) {
        let Some(port) = self.port.take() else {
            return failure.map_or((), |failure| self.halt(Comparison::Failed(failure.clone())));
        };
        let [port, logo] = [&port[..], answer]
            .map(|lines| self.before.lines().chain(lines.lines()).collect::<Vec<_>>());
        self.canvas
            .apply(&Vec::from(std::mem::take(&mut self.unseen)));
        let nothing = Experiment::new(GameFile::new(vec![0]));
        let mut agreed = Agreed::default();
        let mut comparison = judge(
            self.player.port(),
            &nothing,
            &port,
            &logo,
            failure,
            &mut agreed,
        );
        agreed.states -= usize::from(!self.before.is_empty());
        add(&mut self.agreed, agreed);
        self.tally.compared(self.moment, agreed, self.begins);
        if let Comparison::Different(difference) = &mut comparison {
            difference.key = self.key.map(|index| (index, self.game.keys[index]));
        }
        if !matches!(comparison, Comparison::Same) {
            self.halt(comparison);
        }
    }

    /// The port's picture, which is never more than one input ahead of the listing's.
    pub fn screen(&self) -> Screen<'_> {
        Screen::Turtle(&self.canvas, self.player.standing().pantalla)
    }
}

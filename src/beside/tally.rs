//! What was to be played and what both sides have played, however often play went back or changed
//! game. They agree only if nothing of the first is missing from the second.

use crate::backstage::Lang;
use crate::play::game_file::{GameFile, Move};
use crate::play::{Cursor, Player, Port};
use crate::ucblogo::compare::{Agreed, Comparison, verdict};
use crate::ucblogo::listing::Listing;
use crate::words::message::{Message, Result, message};
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::iter;

/// Stands for a game's pieces and board and every input so far. Playing them again gives the same.
#[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
pub struct Moment(u64);

impl Moment {
    pub fn start(game: &GameFile) -> Self {
        Self::of(format!("{:?} {:?}", game.pieces, game.board))
    }

    pub fn after(self, input: Move) -> Self {
        Self::of(format!("{self:?} {input:?}"))
    }

    fn of(text: String) -> Self {
        let mut hasher = DefaultHasher::new();
        text.hash(&mut hasher);
        Self(hasher.finish())
    }
}

#[derive(Default)]
pub struct Tally {
    /// What the verdict calls the game that was asked for, which is the first of `expected`.
    name: String,
    /// The games that may hold inputs which have not been compared.
    expected: Vec<GameFile>,
    sent: HashSet<Moment>,
    compared: HashSet<Moment>,
    /// Where the original stops at the left wall. Nothing after that can be compared.
    departures: HashSet<Moment>,
    games: usize,
    agreed: Agreed,
    /// The first stop, except that the known departure hides no later one, and where its game starts.
    stop: Option<(Moment, Comparison)>,
}

pub fn add(total: &mut Agreed, more: Agreed) {
    total.calls += more.calls;
    total.strokes += more.strokes;
    total.states += more.states;
}

impl Tally {
    pub fn new(name: &str, game: &GameFile) -> Self {
        Self {
            name: name.into(),
            expected: vec![game.clone()],
            ..Self::default()
        }
    }

    pub fn expect(&mut self, game: GameFile) {
        self.expected.push(game);
    }

    /// UCBLogo was given this input, and may never answer it.
    pub fn sent(&mut self, moment: Moment) {
        self.sent.insert(moment);
    }

    /// Both sides have played this input, which may begin a game. It counts only once.
    pub fn compared(&mut self, moment: Moment, agreed: Agreed, begins: bool) {
        if self.compared.insert(moment) {
            add(&mut self.agreed, agreed);
            self.games += usize::from(begins);
        }
    }

    pub fn stopped(&mut self, game: &GameFile, moment: Moment, stop: &Comparison) {
        if matches!(stop, Comparison::KnownDeparture) {
            self.departures.insert(moment);
        }
        if matches!(self.stop, None | Some((_, Comparison::KnownDeparture))) {
            self.stop = Some((Moment::start(game), stop.clone()));
        }
    }

    pub fn has_stopped(&self) -> bool {
        self.stop.is_some()
    }

    /// The report, and whether they agree. It is an error if that is not known. `trouble` is what
    /// ended the comparison, if it was not a person.
    pub fn verdict(
        self,
        port: &Port,
        listing: &Listing,
        trouble: Option<Message>,
        lang: Lang,
    ) -> Result<(String, bool)> {
        let asked = self.expected.first().map(Moment::start);
        let other = String::from(lang.pick("una escena de clase", "a scene of the classroom"));
        let name = |start| {
            if Some(start) == asked {
                &self.name
            } else {
                &other
            }
        };
        let report = |games: usize| {
            let stop = self
                .stop
                .iter()
                .map(|(start, stop)| (name(*start), stop.clone()));
            let all = stop.chain(iter::repeat((&self.name, Comparison::Same)));
            verdict(listing, all.take(games), self.agreed, lang)
        };
        if !matches!(self.stop, None | Some((_, Comparison::KnownDeparture))) {
            return report(1);
        }
        let mut gaps = Vec::from_iter(trouble.into_iter().chain(self.gaps(port)));
        if gaps.is_empty() {
            return report(self.games);
        }
        let strokes = self.agreed.strokes;
        gaps.extend((strokes > 0).then_some(message!(
            "los {strokes} trazos que sí se han comparado son iguales",
            "the {strokes} strokes that were compared are equal"
        )));
        let title = message!(
            "no se sabe si LOGO y Rust hacen lo mismo:",
            "it is not known whether LOGO and Rust do the same:"
        );
        let below = |text: Message, gap: &Message| {
            message!("{text}\n  {gap}", "{text}\n  {gap}", text, gap)
        };
        Err(gaps.iter().fold(title, below))
    }

    /// Each reason why there is no agreement, though there is no difference.
    fn gaps(&self, port: &Port) -> Vec<Message> {
        let mut missing = HashSet::new();
        for game in &self.expected {
            let (mut player, mut cursor) = (Player::new(port, game), Cursor::default());
            let mut moment = Moment::start(game);
            while !self.departures.contains(&moment)
                && let Some(input) = cursor.step(&game.keys, &mut player)
            {
                moment = moment.after(input);
                missing.extend((!self.compared.contains(&moment)).then_some(moment));
            }
        }
        let unanswered = missing.intersection(&self.sent).count();
        let skipped = missing.len() - unanswered;
        [
            (self.games == 0 || self.agreed.strokes == 0).then_some(message!(
                "no se ha comparado ningún trazo de una partida",
                "no stroke of a game was compared"
            )),
            (unanswered > 0).then_some(message!(
                "jugadas (teclas o caídas) a las que UCBLogo no ha respondido: {unanswered}",
                "moves (keys or falls) that UCBLogo never answered: {unanswered}"
            )),
            (skipped > 0).then_some(message!(
                "jugadas (teclas o caídas) que han quedado sin comparar: {skipped}",
                "moves (keys or falls) that were skipped, and not compared: {skipped}"
            )),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}

#[cfg(test)]
mod tests;

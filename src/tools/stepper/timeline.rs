//! A whole game, indexed so that any key of it can be played again at once.
//!
//! It keeps a few bytes for each input and a saved game every so often. Strokes are never kept:
//! they are drawn again from the nearest saved game.

use super::episode::{Episode, State};
use crate::backstage::PROCEDURES;
use crate::tools::game_file::{GameFile, Move};
use crate::tools::play::{Cursor, Fault, Player};
use crate::turtle::Canvas;
use crate::turtle::events::{Event, What};

/// Inputs between two saved games.
const SPACING: usize = 48;

/// One input, and what can be known of it without playing it.
#[derive(Clone, Copy)]
struct Stop {
    /// `None` for the first, which is the start screen being drawn.
    input: Option<Move>,
    /// How many of the file's keys have been begun.
    keys: usize,
    /// Whether it is one of the falls of a `!`, other than the last.
    mid_drop: bool,
    /// One bit for each of `PROCEDURES` that ran.
    called: u64,
}

pub struct Timeline {
    /// What stopped a student's game at the input after the last.
    pub fault: Option<Fault>,
    game: GameFile,
    /// How many pieces the whole game draws.
    drawn: usize,
    entries: Vec<Stop>,
    /// The game after entries 0, `SPACING`, 2 × `SPACING` and so on.
    saved: Vec<(Player, Canvas)>,
}

impl Timeline {
    pub fn new(game: GameFile) -> Self {
        let (mut player, mut canvas) = (Player::detailed(&game), Canvas::default());
        let (mut entries, mut saved) = (Vec::new(), Vec::new());
        let mut note = |player: &Player, input, keys, mid_drop| {
            canvas.apply(player.events());
            if entries.len() % SPACING == 0 {
                saved.push((player.clone(), canvas.clone()));
            }
            entries.push(Stop {
                input,
                keys,
                mid_drop,
                called: called(player.events()),
            });
        };
        note(&player, None, 0, false);
        for (index, &key) in game.keys.iter().enumerate() {
            let mut cursor = Cursor::default();
            while let Some(input) = cursor.step(&[key], &mut player) {
                note(
                    &player,
                    Some(input),
                    index + 1,
                    cursor.peek(&[key], &player).is_some(),
                );
            }
        }
        if let Some(fault) = player.fault().filter(|_| entries.len() > 1) {
            // The fault has ended the process that holds the saved games. All before it can be shown.
            let (fault, last) = (Some(fault.clone()), entries.len() - 2);
            let sound = Self {
                game,
                drawn: 0,
                entries,
                saved,
                fault: None,
            }
            .game_through(last);
            return Self {
                fault,
                ..Self::new(sound)
            };
        }
        Self {
            fault: player.fault().cloned(),
            game,
            drawn: player.standing().drawn,
            entries,
            saved,
        }
    }

    pub fn game(&self) -> (&GameFile, usize) {
        (&self.game, self.drawn)
    }

    /// How many episodes there are: one for each input, and one for the start screen.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_mid_drop(&self, episode: usize) -> bool {
        self.entries[episode].mid_drop
    }

    pub fn calls(&self, episode: usize, procedure: &str) -> bool {
        self.entries[episode].called & bit(procedure) != 0
    }

    /// Which of the file's keys a episode belongs to, counted from 1, and how many there are.
    pub fn key_number(&self, episode: usize) -> (usize, usize) {
        (
            self.entries[episode].keys,
            self.entries[self.len() - 1].keys,
        )
    }

    /// Plays one input again, keeping everything that it does.
    pub fn episode(&self, index: usize) -> Episode {
        let Some(input) = self.entries[index].input else {
            let player = Player::detailed(&self.game);
            return Episode::new(None, State::blank(&player), &player);
        };
        let last_saved = (index - 1) / SPACING;
        let (mut player, mut canvas) = self.saved[last_saved].clone();
        for input in self.entries[last_saved * SPACING + 1..index]
            .iter()
            .filter_map(|entry| entry.input)
        {
            player.apply(input);
            canvas.apply(player.events());
        }
        let opening = State::of(&player, canvas);
        player.apply(input);
        Episode::new(Some(input), opening, &player)
    }

    /// The game file that ends with this episode.
    pub fn game_through(&self, episode: usize) -> GameFile {
        let entry = self.entries[episode];
        let mut keys = self.game.keys[..entry.keys].to_vec();
        if entry.mid_drop {
            keys.pop();
            let falls = self.entries[..=episode]
                .iter()
                .rev()
                .take_while(|earlier| earlier.mid_drop);
            keys.extend(falls.map(|_| Move::Fall));
        }
        GameFile {
            keys,
            ..self.game.clone()
        }
    }
}

fn bit(procedure: &str) -> u64 {
    PROCEDURES
        .iter()
        .position(|&name| name == procedure)
        .map_or(0, |index| 1 << index)
}

fn called(events: &[Event]) -> u64 {
    events.iter().fold(0, |bits, event| {
        if let What::Call(name) = event.what {
            bits | bit(name)
        } else {
            bits
        }
    })
}

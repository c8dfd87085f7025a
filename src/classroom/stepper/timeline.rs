//! A whole game, indexed so that any key of it can be played again at once.
//!
//! It keeps a few bytes for each input and a saved game every so often. Strokes are never kept:
//! they are drawn again from the nearest saved game.

use super::episode::{Episode, State};
use crate::backstage::PROCEDURES;
use crate::play::game_file::{GameFile, Move};
use crate::play::{Cursor, Fault, Player, Port};
use crate::turtle::Canvas;
use crate::turtle::events::{Event, What};
use std::ops::RangeInclusive;

/// Inputs between two saved games: fewer for a game of few keys. It doubles whenever more than
/// `MOST_SAVED` would be kept.
const SPACING: RangeInclusive<usize> = 4..=48;
const MOST_SAVED: usize = 512;
/// How many inputs are indexed beyond the one that is wanted, so that any file opens at once.
const HORIZON: usize = 20_000;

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
    pub port: Port,
    /// What stopped a student's game at the input after the last.
    #[cfg_attr(not(feature = "window"), expect(dead_code))]
    pub fault: Option<Fault>,
    /// Whether the game has more inputs than were indexed.
    pub is_cut: bool,
    game: GameFile,
    /// How many pieces the whole game draws.
    #[cfg_attr(not(feature = "window"), expect(dead_code))]
    drawn: usize,
    entries: Vec<Stop>,
    /// The game after entries 0, `spacing`, 2 × `spacing` and so on.
    saved: Vec<(Player, Canvas)>,
    spacing: usize,
}

impl Timeline {
    /// It reaches at least as far as the `wanted` input, if the game does.
    pub fn new(port: &Port, mut game: GameFile, wanted: usize) -> Self {
        let (mut player, mut canvas) = (Player::detailed(port, &game), Canvas::default());
        let (mut entries, mut saved) = (Vec::new(), Vec::new());
        let mut spacing = (game.keys.len() / 16).clamp(*SPACING.start(), *SPACING.end());
        let mut reached = 0;
        let mut note = |player: &Player, input, keys, mid_drop| {
            canvas.apply(player.events());
            if entries.len() % spacing == 0 {
                if saved.len() == MOST_SAVED {
                    saved = saved.drain(..).step_by(2).collect();
                    spacing *= 2;
                }
                saved.push((player.clone(), canvas.clone()));
            }
            entries.push(Stop {
                input,
                keys,
                mid_drop,
                called: called(player.events()),
            });
            entries.len()
        };
        let mut noted = note(&player, None, 0, false);
        for (index, &key) in game.keys.iter().enumerate() {
            if noted > wanted.saturating_add(HORIZON) {
                break;
            }
            reached = index + 1;
            let mut cursor = Cursor::default();
            while let Some(input) = cursor.step(&[key], &mut player) {
                noted = note(
                    &player,
                    Some(input),
                    index + 1,
                    cursor.peek(&[key], &player).is_some(),
                );
            }
        }
        let is_cut = reached < game.keys.len();
        game.keys.truncate(reached);
        if let Some(fault) = player.fault().filter(|_| entries.len() > 1) {
            // The fault has ended the process that holds the saved games. All before it can be shown.
            let (fault, last) = (Some(fault.clone()), entries.len() - 2);
            let sound = Self {
                port: port.clone(),
                game,
                drawn: 0,
                entries,
                saved,
                spacing,
                is_cut,
                fault: None,
            }
            .game_through(last);
            return Self {
                fault,
                ..Self::new(port, sound, usize::MAX)
            };
        }
        Self {
            port: port.clone(),
            fault: player.fault().cloned(),
            game,
            drawn: player.standing().drawn,
            entries,
            saved,
            spacing,
            is_cut,
        }
    }

    #[cfg(feature = "window")]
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

    /// Which of the file's keys an episode belongs to, counted from 1, and how many there are.
    #[cfg(feature = "window")]
    pub fn key_number(&self, episode: usize) -> (usize, usize) {
        (
            self.entries[episode].keys,
            self.entries[self.len() - 1].keys,
        )
    }

    /// Plays one input again, keeping everything that it does.
    pub fn episode(&self, index: usize) -> Episode {
        let Some(input) = self.entries[index].input else {
            let player = Player::detailed(&self.port, &self.game);
            return Episode::new(None, State::blank(&player), &player);
        };
        let last_saved = (index - 1) / self.spacing;
        let (mut player, mut canvas) = self.saved[last_saved].clone();
        for input in self.entries[last_saved * self.spacing + 1..index]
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

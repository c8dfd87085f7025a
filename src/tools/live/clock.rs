//! Says when a game's next tick is due. Time always comes in as an argument.

use super::Next;
use std::time::{Duration, Instant};

/// A tick later than this means the program was stalled, and the lost time is not made up.
const STALL: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
enum State {
    Idle,
    Due(Instant),
    /// Paused with this long to go.
    Paused(Duration),
}

pub struct Clock {
    speed: f64,
    state: State,
}

impl Clock {
    pub fn new(speed: f64) -> Self {
        Self {
            speed,
            state: State::Idle,
        }
    }

    pub fn schedule(&mut self, next: Next, from: Instant) {
        self.state = match next {
            Next::Unchanged => self.state,
            Next::After(delay) => State::Due(from + delay.div_f64(self.speed)),
            Next::Hold(delay) => State::Due(from + delay),
            Next::Never => State::Idle,
        };
    }

    pub fn deadline(&self) -> Option<Instant> {
        match self.state {
            State::Due(due) => Some(due),
            _ => None,
        }
    }

    /// If a tick is due, takes it and returns the instant from which to count the next.
    pub fn take_tick(&mut self, now: Instant) -> Option<Instant> {
        let due = self.deadline().filter(|&due| due <= now)?;
        self.state = State::Idle;
        Some(if now - due > STALL { now } else { due })
    }

    pub fn pause(&mut self, now: Instant) {
        if let State::Due(due) = self.state {
            self.state = State::Paused(due.saturating_duration_since(now));
        }
    }

    pub fn resume(&mut self, now: Instant) {
        if let State::Paused(left) = self.state {
            self.state = State::Due(now + left);
        }
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.state, State::Paused(_))
    }
}

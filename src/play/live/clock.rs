//! Says when a game's next tick is due. Time always comes in as an argument.

use super::Next;
use std::sync::LazyLock;
use std::time::Duration;

#[cfg(not(target_family = "wasm"))]
pub use std::time::Instant;
/// WebAssembly cannot make the standard one, so there it is the time since the page opened.
#[cfg(target_family = "wasm")]
pub type Instant = Duration;

/// What the page counts its time from.
#[cfg(not(target_family = "wasm"))]
pub static ORIGIN: LazyLock<Instant> = LazyLock::new(Instant::now);
#[cfg(target_family = "wasm")]
pub static ORIGIN: LazyLock<Instant> = LazyLock::new(Instant::default);

/// A tick later than this means the program was stalled, and the lost time is not made up.
const STALL: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
enum Timer {
    Idle,
    Due(Instant),
    /// Paused with this long to go.
    Paused(Duration),
}

pub struct Clock {
    speed: f64,
    state: Timer,
    /// Since when time has stood still, unseen by the player.
    held: Option<Instant>,
}

impl Clock {
    pub fn new(speed: f64) -> Self {
        Self {
            speed,
            state: Timer::Idle,
            held: None,
        }
    }

    pub fn schedule(&mut self, next: Next, from: Instant) {
        self.state = match next {
            Next::Unchanged => self.state,
            Next::After(delay) => Timer::Due(from + delay.div_f64(self.speed)),
            Next::Hold(delay) => Timer::Due(from + delay),
            Next::Never => Timer::Idle,
        };
    }

    pub fn deadline(&self) -> Option<Instant> {
        match self.state {
            Timer::Due(due) if self.held.is_none() => Some(due),
            _ => None,
        }
    }

    /// If a tick is due, takes it and returns the instant from which to count the next.
    pub fn take_tick(&mut self, now: Instant) -> Option<Instant> {
        let due = self.deadline().filter(|&due| due <= now)?;
        self.state = Timer::Idle;
        Some(if now - due > STALL { now } else { due })
    }

    /// Stops time, or lets it run again from where it stood.
    pub fn hold(&mut self, is_held: bool, now: Instant) {
        if let (Some(since), Timer::Due(due)) = (self.held, &mut self.state) {
            *due += now.max(since) - since;
        }
        self.held = is_held.then_some(now);
    }

    pub fn pause(&mut self, now: Instant) {
        self.hold(false, now);
        if let Timer::Due(due) = self.state {
            self.state = Timer::Paused(due.max(now) - now);
        }
    }

    pub fn resume(&mut self, now: Instant) {
        self.hold(false, now);
        if let Timer::Paused(left) = self.state {
            self.state = Timer::Due(now + left);
        }
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.state, Timer::Paused(_))
    }
}

//! Wakes the sleeping event loop at a deadline.
//!
//! nannou's `Proxy::wakeup` sends its event and only then sets an "already queued" flag, which the
//! loop clears when the event arrives. If the loop gets there first, the flag stays set and no
//! wake-up is ever sent again. Here the alarm rings while holding a lock, and the loop takes that
//! lock to cancel the alarm before it handles any event. So the loop can never get there first.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

#[derive(Clone, Default)]
pub struct Alarm(Arc<(Mutex<Option<Instant>>, Condvar)>);

impl Alarm {
    /// Starts the thread that calls `ring`, once for each deadline that comes.
    pub fn new(ring: impl Fn() + Send + 'static) -> Self {
        let alarm = Self::default();
        let watched = alarm.clone();
        std::thread::spawn(move || watched.watch(ring));
        alarm
    }

    /// Sets the deadline, or cancels it. When this returns, the alarm is not in mid-ring.
    pub fn set(&self, deadline: Option<Instant>) {
        *self.deadline() = deadline;
        if deadline.is_some() {
            self.0.1.notify_one();
        }
    }

    fn deadline(&self) -> MutexGuard<'_, Option<Instant>> {
        self.0.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn watch(&self, ring: impl Fn()) {
        let (changed, mut deadline) = (&self.0.1, self.deadline());
        loop {
            match deadline.map(|due| due.checked_duration_since(Instant::now())) {
                None => {
                    deadline = changed
                        .wait(deadline)
                        .unwrap_or_else(PoisonError::into_inner)
                }
                Some(Some(left)) => {
                    deadline = changed
                        .wait_timeout(deadline, left)
                        .unwrap_or_else(PoisonError::into_inner)
                        .0
                }
                Some(None) => {
                    *deadline = None;
                    ring();
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::{TryLockError, mpsc};
    use std::time::Duration;

    #[test]
    fn it_rings_for_each_deadline_and_cannot_be_set_in_mid_ring() {
        let ((begin, begun), (end, ended)) = (mpsc::channel(), mpsc::channel());
        let alarm = Alarm::new(move || {
            begin.send(()).unwrap();
            ended.recv().unwrap()
        });
        for _ in 0..3 {
            alarm.set(Some(Instant::now()));
            begun.recv_timeout(Duration::from_secs(30)).expect("a ring");
            assert!(matches!(
                alarm.0.0.try_lock(),
                Err(TryLockError::WouldBlock)
            ));
            end.send(()).unwrap();
        }
    }
}

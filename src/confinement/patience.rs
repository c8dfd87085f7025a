//! Tells a program that never ends from a PC that has stalled, by the processor time that the
//! program has had. The clock alone cannot tell them apart.

use crate::words::message::{Message, Result, message};
use std::time::{Duration, Instant};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// The time between looks. Looks are counted, so a pause of the whole PC is only one of them.
pub(super) const LOOK: Duration = Duration::from_millis(200);
/// How long a program may take to compute for one [`LOOK`].
const STILL: Duration = Duration::from_secs(20);
/// How many times its limit it may take by the clock, on a busy PC.
const SLOWEST: u32 = 20;

pub struct Patience {
    process: Pid,
    limit: Duration,
    /// How much longer it may take, whatever progress it makes.
    pub in_all: Duration,
    looked: Instant,
    /// Its processor time at the last look.
    used: Option<Duration>,
    /// Since it last made progress: the time in all, and the time that it has computed.
    waited: Duration,
    busy: Duration,
    /// The same two, when it had last computed for another look.
    stirred: (Duration, Duration),
}

impl Patience {
    /// For a process and all that it starts, which may compute for `limit` without progress.
    pub fn with(process: u32, limit: Duration) -> Self {
        Self {
            process: Pid::from_u32(process),
            limit,
            in_all: Duration::MAX,
            looked: Instant::now(),
            used: None,
            waited: Duration::ZERO,
            busy: Duration::ZERO,
            stirred: Default::default(),
        }
    }

    /// It has made progress.
    pub fn renew(&mut self) {
        *self = Self {
            in_all: self.in_all.saturating_sub(self.looked.elapsed().min(LOOK)),
            ..Self::with(self.process.as_u32(), self.limit)
        };
    }

    /// How long it has computed since then.
    pub fn busy(&self) -> Duration {
        self.busy
    }

    /// Whether it has computed for its whole limit. It is an error if it has taken very long without
    /// doing so. This is cheap, and must be asked often.
    pub fn is_spent(&mut self) -> Result<bool> {
        if self.looked.elapsed() >= LOOK {
            self.count(processor_time(self.process));
            self.looked = Instant::now();
        }
        let is_stalled =
            self.waited - self.stirred.0 >= STILL || self.waited / SLOWEST >= self.limit;
        match self.busy >= self.limit {
            false if is_stalled => Err(self.stalled()),
            false if self.in_all.is_zero() => Err(message!(
                "el programa avanza, pero tan despacio que se ha detenido",
                "the program makes progress, but so slowly that it was stopped"
            )),
            is_spent => Ok(is_spent),
        }
    }

    fn count(&mut self, used: Duration) {
        let more = used.saturating_sub(self.used.replace(used).unwrap_or(used));
        // A virtual PC may charge its whole pause to whichever program was running.
        self.busy += more.min(LOOK * 2);
        self.waited += LOOK;
        self.in_all = self.in_all.saturating_sub(LOOK);
        if self.busy >= self.stirred.1 + LOOK {
            self.stirred = (self.waited, self.busy);
        }
    }

    pub fn stalled(&self) -> Message {
        let seconds = self.waited.as_secs().max(1);
        message!(
            "el programa lleva {seconds} s casi parado, sin calcular: el ordenador está saturado, o el programa espera algo que no llega",
            "the program has been nearly still for {seconds} s, without computing: the PC is overloaded, or the program waits for something that does not come"
        )
    }
}

/// Of a process and its descendants.
fn processor_time(process: Pid) -> Duration {
    let (mut system, wanted) = (System::new(), ProcessRefreshKind::nothing().with_cpu());
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted.without_tasks());
    let parent = |id: &Pid| system.process(*id)?.parent();
    // Windows uses a dead parent's number again, so a line of parents may be a ring.
    let is_ours = |id| (std::iter::successors(Some(id), parent).take(8)).any(|id| id == process);
    let ours = system.processes().iter().filter(|(id, _)| is_ours(**id));
    Duration::from_millis(ours.map(|(_, it)| it.accumulated_cpu_time()).sum())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How a program with a limit of 3 s ends, and at which look, given its milliseconds in each.
    fn ending(each: impl Fn(u32) -> u64) -> (bool, u32) {
        let (mut patience, mut used) = (Patience::with(0, Duration::from_secs(3)), Duration::ZERO);
        for look in 1.. {
            used += Duration::from_millis(each(look));
            patience.count(used);
            patience.looked = Instant::now() + Duration::from_secs(3600);
            match patience.is_spent() {
                Ok(false) => {}
                ended => return (ended.is_ok(), look),
            }
        }
        unreachable!()
    }

    #[test]
    fn only_computing_spends_the_limit() {
        assert_eq!(ending(|_| 200), (true, 16));
        assert_eq!(ending(|_| 20), (true, 151));
        assert_eq!(ending(|_| 4), (false, 300));
        assert_eq!(ending(|_| 1), (false, 100));
        assert_eq!(ending(|_| 0), (false, 100));
        assert_eq!(
            ending(|look| if look == 2 { 9000 } else { 0 }),
            (false, 102)
        );
    }
}

//! A process that runs while its test goes on.

use std::process::{Child, Command};

/// A process that does not outlive its test.
pub struct Running(pub Child);

impl Running {
    pub fn start(command: &mut Command) -> Self {
        let child = command.spawn();
        Self(child.unwrap_or_else(|error| panic!("{command:?}: {error}")))
    }
}

#[cfg(all(target_os = "linux", feature = "window"))]
impl Running {
    pub fn signal(&self, signal: rustix::process::Signal) {
        rustix::process::kill_process(rustix::process::Pid::from_child(&self.0), signal).unwrap();
    }

    /// Waits for its end.
    pub fn exit_code(&mut self) -> Option<i32> {
        super::eventually("the process to end", || self.0.try_wait().unwrap()).code()
    }

    /// All that it printed, on those of its two outputs that are piped.
    pub fn printed(&mut self) -> String {
        let out = self.0.stdout.take().map(std::io::read_to_string);
        let err = self.0.stderr.take().map(std::io::read_to_string);
        out.into_iter().chain(err).map(Result::unwrap).collect()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

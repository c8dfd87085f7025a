//! Sees that neither UCBLogo nor its virtual display outlives us, even if we are killed, and
//! bounds the memory of what we start.

pub use this_system::{HANG_UP, MemoryLimit, ProcessGroup};

#[cfg(unix)]
mod this_system {
    use rustix::process::{self, Pid, Signal, WaitOptions};
    use std::os::unix::process::CommandExt;
    use std::path::Path;
    use std::process::{Child, Command, Stdio};
    use std::time::Duration;
    use std::{io, thread};

    pub const HANG_UP: &[i32] = &[signal_hook::consts::SIGHUP];

    /// Here the limit is set with the [`Walls`](crate::confinement::Walls), before the program starts.
    pub struct MemoryLimit;

    impl MemoryLimit {
        pub fn on(_: &Child, _: u64) -> Self {
            Self
        }
    }

    /// Waits on a pipe that closes only when we die, and then clears up in our place.
    const GUARD: &str = r#"read -r _; trap '' TERM; kill 0; sleep 1; rm -rf -- "$1"; kill -KILL 0"#;

    /// A process group, led by the guard. UCBLogo, `xvfb-run` and Xvfb are in it, and end together.
    pub struct ProcessGroup {
        guard: Child,
    }

    impl ProcessGroup {
        /// `folder` is the temporary one that the command runs in.
        pub fn start(command: &mut Command, folder: &Path) -> io::Result<(Child, Self)> {
            // Adopts Xvfb when `xvfb-run` ends, so that its end can be awaited.
            #[cfg(target_os = "linux")]
            let _ = process::set_child_subreaper(Some(process::getpid()));
            let guard = Command::new("/bin/sh")
                .args(["-c", GUARD, "logo-tetris"])
                .arg(folder)
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .process_group(0)
                .spawn()?;
            let group = Self { guard };
            let child = command.process_group(group.guard.id() as i32).spawn();
            let child = child.inspect_err(|_| group.end_group())?;
            Ok((child, group))
        }

        pub fn end(&self, _: &mut Child) {
            self.end_group();
        }

        fn end_group(&self) {
            let group = Pid::from_child(&self.guard);
            // Politely first, so that Xvfb removes its lock file.
            for signal in [Signal::TERM, Signal::KILL] {
                let _ = process::kill_process_group(group, signal);
                for _ in 0..80 {
                    while let Ok(Some(_)) = process::waitpgid(group, WaitOptions::NOHANG) {}
                    if process::test_kill_process_group(group).is_err() {
                        return;
                    }
                    thread::sleep(Duration::from_millis(25));
                }
            }
        }
    }
}

#[cfg(windows)]
mod this_system {
    use std::io;
    use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle, RawHandle};
    use std::path::Path;
    use std::process::{Child, Command};
    use std::ptr::null;
    use windows_sys::Win32::System::JobObjects as jobs;

    pub const HANG_UP: &[i32] = &[];

    /// A job, whose processes Windows ends when its handle closes, as it does when we die.
    pub struct ProcessGroup {
        _job: Option<OwnedHandle>,
    }

    impl ProcessGroup {
        pub fn start(command: &mut Command, _: &Path) -> io::Result<(Child, Self)> {
            let child = command.spawn()?;
            let _job = job_with(child.as_raw_handle(), crate::confinement::walls::MEMORY);
            Ok((child, Self { _job }))
        }

        pub fn end(&self, child: &mut Child) {
            // Both fail only if it has ended already.
            let _ = child.kill();
            let _ = child.wait();
        }
    }

    /// A job in which no process can take more than so many bytes. They all end when it is dropped.
    pub struct MemoryLimit {
        _job: Option<OwnedHandle>,
    }

    impl MemoryLimit {
        pub fn on(child: &Child, bytes: u64) -> Self {
            let _job = job_with(child.as_raw_handle(), bytes);
            Self { _job }
        }
    }

    /// `None` where a policy forbids jobs. The program then runs without one.
    fn job_with(process: RawHandle, memory: u64) -> Option<OwnedHandle> {
        let mut limits = jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags =
            jobs::JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | jobs::JOB_OBJECT_LIMIT_PROCESS_MEMORY;
        limits.ProcessMemoryLimit = memory.try_into().unwrap_or(usize::MAX);
        // SAFETY: the new handle is ours alone, both handles are open, and the limits are passed
        // with their kind and their size.
        unsafe {
            let job = HandleOrNull::from_raw_handle(jobs::CreateJobObjectW(null(), null()));
            let job = OwnedHandle::try_from(job).ok()?;
            let is_set = jobs::SetInformationJobObject(
                job.as_raw_handle(),
                jobs::JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size_of_val(&limits) as u32,
            );
            (is_set != 0 && jobs::AssignProcessToJobObject(job.as_raw_handle(), process) != 0)
                .then_some(job)
        }
    }
}

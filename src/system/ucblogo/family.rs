//! Sees that neither UCBLogo nor its virtual display outlives us, even if we are killed.

pub use this_system::{Family, HANG_UP};

#[cfg(unix)]
mod this_system {
    use crate::system::ucblogo::process::GLANCE;
    use rustix::process::{self, Pid, Signal, WaitOptions};
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};
    use std::{io, path::Path, thread};

    pub const HANG_UP: &[i32] = &[signal_hook::consts::SIGHUP];

    /// Waits on a pipe that closes only when we die, and then clears up in our place.
    const GUARD: &str = r#"read -r _; trap '' TERM; kill 0; sleep 1; rm -rf -- "$1"; kill -KILL 0"#;

    /// A process group, led by the guard. UCBLogo, `xvfb-run` and Xvfb are in it, and end together.
    pub struct Family {
        guard: Child,
    }

    impl Family {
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
            let family = Self { guard };
            let child = command.process_group(family.guard.id() as i32).spawn();
            let child = child.inspect_err(|_| family.end_group())?;
            Ok((child, family))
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
                    thread::sleep(GLANCE);
                }
            }
        }
    }
}

#[cfg(windows)]
mod this_system {
    use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
    use std::process::{Child, Command};
    use std::{io, path::Path, ptr::null};
    use windows_sys::Win32::System::JobObjects as jobs;

    pub const HANG_UP: &[i32] = &[];

    /// A job, whose processes Windows ends when its handle closes, as it does when we die.
    pub struct Family {
        _job: Option<OwnedHandle>,
    }

    impl Family {
        pub fn start(command: &mut Command, _: &Path) -> io::Result<(Child, Self)> {
            let child = command.spawn()?;
            let _job = job_with(&child);
            Ok((child, Self { _job }))
        }

        pub fn end(&self, child: &mut Child) {
            // Both fail only if it has ended already.
            let _ = child.kill();
            let _ = child.wait();
        }
    }

    /// Where a policy forbids jobs, UCBLogo runs without one.
    fn job_with(child: &Child) -> Option<OwnedHandle> {
        let mut limits = jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = jobs::JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        // SAFETY: the new handle is ours alone, both handles are open, and the limits are passed
        // with their kind and their size.
        unsafe {
            let job = HandleOrNull::from_raw_handle(jobs::CreateJobObjectW(null(), null()));
            let job = OwnedHandle::try_from(job).ok()?;
            jobs::SetInformationJobObject(
                job.as_raw_handle(),
                jobs::JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size_of_val(&limits) as u32,
            );
            jobs::AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle());
            Some(job)
        }
    }
}

//! Walls on Linux: Landlock for files, and seccomp for what Landlock leaves open: sockets, new
//! processes, and a file's permissions and dates.

use super::Role;
use landlock::{
    ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, Scope,
    path_beneath_rules,
};
use rustix::process::{Signal, set_parent_process_death_signal};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};
use std::collections::BTreeMap;
use std::path::Path;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// An older kernel enforces what it can of this version. The trial says whether that is enough.
const VERSION: ABI = ABI::V6;

#[rustfmt::skip]
const LIBRARIES: &[&str] = &[
    "/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/etc/ld.so.cache", "/dev/urandom",
];
const PROGRAMS: &[&str] = &["/bin", "/usr/bin", "/usr/libexec", "/usr/local/bin"];
const DESKTOP: &[&str] = &[
    "/usr/share",
    "/usr/local/share",
    "/etc/fonts",
    "/var/cache/fontconfig",
];

/// The system calls of a program that computes, prints, has threads and uses its own folder.
#[rustfmt::skip]
const CALLS: &[libc::c_long] = {
    use libc::*;
    &[
        SYS_execve, SYS_exit, SYS_exit_group, SYS_getpid, SYS_gettid, SYS_prctl, SYS_getrandom,
        SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise,
        SYS_futex, SYS_set_tid_address, SYS_set_robust_list, SYS_sched_yield, SYS_sched_getaffinity,
        SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack, SYS_restart_syscall,
        SYS_clock_gettime, SYS_gettimeofday, SYS_clock_nanosleep, SYS_nanosleep, SYS_ppoll,
        SYS_openat, SYS_close, SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_pwrite64,
        SYS_lseek, SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_fcntl, SYS_pipe2,
        SYS_fstat, SYS_statx, SYS_faccessat, SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir,
        SYS_mkdirat, SYS_unlinkat, SYS_renameat2,
    ]
};
/// Those that only some processors have.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OWN_CALLS: &[libc::c_long] = {
    use libc::*;
    &[
        SYS_arch_prctl, SYS_newfstatat, SYS_renameat, SYS_open, SYS_stat, SYS_lstat, SYS_access,
        SYS_readlink, SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_rename, SYS_poll,
    ]
};
#[cfg(target_arch = "aarch64")]
const OWN_CALLS: &[libc::c_long] = &[libc::SYS_newfstatat, libc::SYS_renameat];
#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
const OWN_CALLS: &[libc::c_long] = &[];

/// From now on this process, and whatever it becomes or starts, is confined.
pub fn put_up(role: Option<Role>, allowed: &[&Path]) -> Result<()> {
    set_parent_process_death_signal(Some(Signal::KILL))?;
    let Some(role) = role else {
        return Ok(());
    };
    let more = match role {
        Role::Answer => &[],
        Role::Compiler => PROGRAMS,
        Role::Ucblogo => DESKTOP,
    };
    let system = LIBRARIES.iter().chain(more).map(Path::new);
    let readable = system.chain(allowed.iter().copied());
    let own = AccessFs::from_all(VERSION)
        & !(AccessFs::Execute | AccessFs::MakeChar | AccessFs::MakeBlock);
    Ruleset::default()
        .handle_access(AccessFs::from_all(VERSION))?
        .handle_access(AccessNet::from_all(VERSION))?
        .scope(Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(VERSION)))?
        .add_rules(path_beneath_rules([".", "/dev/null"], own))?
        .restrict_self()?;
    let processor = std::env::consts::ARCH.try_into()?;
    let refuse = SeccompAction::Errno(libc::ENOSYS as u32);
    let filter = match role {
        Role::Answer => {
            SeccompFilter::new(an_answers_calls()?, refuse, SeccompAction::Allow, processor)
        }
        // These run no machine code of the student's, so they lose only the network.
        _ => {
            let network = first_argument(SeccompCmpOp::Ne, libc::AF_UNIX as u64)?;
            let calls = [(libc::SYS_socket as _, network)].into();
            SeccompFilter::new(calls, SeccompAction::Allow, refuse, processor)
        }
    };
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter?)?)?)
}

fn first_argument(test: SeccompCmpOp, value: u64) -> Result<Vec<SeccompRule>> {
    let condition = SeccompCondition::new(0, SeccompCmpArgLen::Dword, test, value)?;
    Ok(vec![SeccompRule::new(vec![condition])?])
}

/// Any other call fails as if the system lacked it, so the C library falls back on an older one.
fn an_answers_calls() -> Result<BTreeMap<i64, Vec<SeccompRule>>> {
    let plain = CALLS.iter().chain(OWN_CALLS);
    let mut calls = BTreeMap::from_iter(plain.map(|&call| (call as _, Vec::new())));
    let thread = libc::CLONE_THREAD as u64;
    // By their first argument: a thread but no process, and signals and limits only for itself.
    for (call, test, value) in [
        (libc::SYS_clone, SeccompCmpOp::MaskedEq(thread), thread),
        (
            libc::SYS_tgkill,
            SeccompCmpOp::Eq,
            std::process::id().into(),
        ),
        (libc::SYS_prlimit64, SeccompCmpOp::Eq, 0),
    ] {
        calls.insert(call as _, first_argument(test, value)?);
    }
    Ok(calls)
}

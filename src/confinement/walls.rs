//! What a program may reach. A second copy of our program puts up the walls round itself, and then
//! becomes that program.

use crate::words::files;
use crate::words::message::{Result, message};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::{env, fs};

/// The most memory that a confined program may take.
pub(super) const MEMORY: u64 = 2 << 30;
/// The exit code when the program could not be started, as a shell has it.
pub(super) const NOT_STARTED: u8 = 126;

/// Each may use its current folder and the system's libraries, and has no network.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Role {
    /// A student's program. It can do nothing more.
    Answer,
    /// It may also start the system's programs, as it needs a linker.
    Compiler,
    /// It may also read the system's fonts and settings, and open a window.
    Ucblogo,
}

/// The arguments of the hidden command `confined`.
#[derive(clap::Args)]
#[command(hide = true)]
pub struct Walls {
    /// Without one there are no walls, and only the limits.
    #[arg(long)]
    pub role: Option<Role>,
    /// What else it may read and run.
    #[arg(long)]
    pub allow: Vec<PathBuf>,
    /// The program and its arguments.
    #[arg(last = true, required = true)]
    pub command: Vec<OsString>,
    /// Runs nothing, and succeeds if the file in place of the program is out of reach.
    #[arg(long)]
    pub trial: bool,
}

impl Walls {
    pub fn round(program: &Path, role: Option<Role>, allow: &[PathBuf]) -> Self {
        Self {
            role,
            allow: allow.into(),
            command: vec![program.into()],
            trial: false,
        }
    }

    /// The command that runs the program. More arguments can be added to it.
    pub fn command(&self) -> Result<Command> {
        if cfg!(not(unix)) {
            return Ok(Command::new(&self.command[0]));
        }
        let mut command = Command::new(env::current_exe()?);
        command.arg("confined");
        if let Some(role) = self
            .role
            .as_ref()
            .and_then(clap::ValueEnum::to_possible_value)
        {
            command.args(["--role", role.get_name()]);
        }
        for path in &self.allow {
            command.arg("--allow").arg(path);
        }
        command.args(self.trial.then_some("--trial"));
        command.arg("--").args(&self.command);
        Ok(command)
    }

    /// What the second copy does. It returns only after a trial, or if it has failed.
    pub fn enter(&self) -> u8 {
        let program = Path::new(&self.command[0]);
        let failure = match self.put_up(program) {
            Ok(()) if self.trial => return reaches(program).into(),
            Ok(()) => become_(Command::new(program).args(&self.command[1..])).into(),
            Err(failure) => failure,
        };
        let cannot = message!("no se puede ejecutar", "cannot start it");
        crate::words::output::error(&cannot.because(failure).about(program.display()));
        NOT_STARTED
    }

    #[cfg(unix)]
    fn put_up(&self, program: &Path) -> Result<()> {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        for (resource, most) in [(Resource::Data, MEMORY), (Resource::Fsize, 256 << 20)] {
            let most = Some(
                getrlimit(resource)
                    .current
                    .map_or(most, |now| now.min(most)),
            );
            let (current, maximum) = (most, most);
            let set = setrlimit(resource, Rlimit { current, maximum });
            // macOS may refuse a limit, which it would not enforce anyway.
            if cfg!(not(target_os = "macos")) {
                set.map_err(std::io::Error::from)?;
            }
        }
        let mut allowed = Vec::from_iter(self.allow.iter().map(PathBuf::as_path));
        allowed.extend((!self.trial).then_some(program));
        #[cfg(target_os = "linux")]
        super::linux::put_up(self.role, &allowed)
            .map_err(|error| message!("{error}", "{error}"))?;
        Ok(())
    }

    #[cfg(not(unix))]
    fn put_up(&self, _: &Path) -> Result<()> {
        Ok(())
    }
}

/// Puts a program in the place of this one, or else says why not.
fn become_(command: &mut Command) -> std::io::Error {
    #[cfg(unix)]
    return std::os::unix::process::CommandExt::exec(command);
    #[cfg(not(unix))]
    std::io::Error::other(format!("{command:?}"))
}

/// Whether this process can read or change the decoy, open a socket or start a program.
fn reaches(decoy: &Path) -> bool {
    let is_changed = |now: fs::Metadata| fs::set_permissions(decoy, now.permissions()).is_ok();
    let starts = |ours| Command::new(ours).arg("--version").output().is_ok();
    fs::read(decoy).is_ok()
        || fs::write(decoy, "").is_ok()
        || decoy.metadata().is_ok_and(is_changed)
        || fs::remove_file(decoy).is_ok()
        || std::net::UdpSocket::bind("127.0.0.1:0").is_ok()
        || env::current_exe().is_ok_and(starts)
}

/// Whether walls hold on this PC, as shown by a trial on a decoy file.
pub fn are_possible() -> bool {
    fn trial() -> Result<bool> {
        let folder = files::temporary_folder(&std::path::absolute(env::temp_dir())?)?;
        let [decoy, inside] = ["decoy", "inside"].map(|name| folder.path().join(name));
        fs::write(&decoy, "whole").and_then(|()| fs::create_dir(&inside))?;
        let walls = Walls {
            trial: true,
            ..Walls::round(&decoy, Some(Role::Answer), &[env::current_exe()?])
        };
        let mut command = walls.command()?;
        let ended = command.current_dir(inside).stderr(Stdio::null()).status()?;
        Ok(ended.success() && fs::read(decoy)? == b"whole")
    }
    static HOLD: LazyLock<bool> =
        LazyLock::new(|| cfg!(target_os = "linux") && trial() == Ok(true));
    *HOLD
}

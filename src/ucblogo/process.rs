//! Starts UCBLogo, and watches it until it ends.

use super::installed::Ucblogo;
use crate::confinement::group::{HANG_UP, ProcessGroup};
use crate::confinement::{Role, Walls};
use crate::words::files;
use crate::words::message::{Message, Result, message};
use signal_hook::{consts, flag, low_level};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};
use std::{env, thread};
use tempfile::TempDir;

/// How often a running UCBLogo is looked at.
pub const GLANCE: Duration = Duration::from_millis(25);

/// The time that UCBLogo is given to open.
pub const START_LIMIT: Duration = Duration::from_secs(60);
/// One that has begun nothing by now is asked for its version.
const USUAL_START: Duration = Duration::from_secs(5);
/// What it writes to the terminal. Not `messages`: it looks for a `Messages` of its own.
const PRINTED: &str = "t.printed";
/// The file that the first line of every program makes, to show that it has begun.
const BEGUN: &str = "t.begun";
/// Holds the version, if that is too old.
const TOO_OLD: &str = "t.old";

/// A temporary folder whose name can be written in LOGO.
///
/// UCBLogo runs in it, and loads `NAME.lg` from it on meeting an unknown NAME. So the names of
/// our LOGO files begin with `t.`, as no word of a listing does.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Result<Self> {
        let is_plain = |path: &PathBuf| {
            let plain = |text: &str| {
                text.is_ascii()
                    && !text.contains(['|', '\n'])
                    && (cfg!(windows) || !text.contains('\\'))
            };
            path.is_absolute() && path.is_dir() && path.to_str().is_some_and(plain)
        };
        // On Windows the usual folder holds the user's name, which may well have an accent.
        let public = env::var_os("PUBLIC").map_or_else(|| "/tmp".into(), PathBuf::from);
        let parent = Some(env::temp_dir()).filter(is_plain).unwrap_or(public);
        files::temporary_folder(&parent).map(Self)
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The path of a file in it, as a quoted LOGO word. UCBLogo needs whole paths.
    pub fn word(&self, name: &str) -> String {
        format!("\"|{}/{name}|", self.0.path().display()).replace('\\', "/")
    }

    /// UCBLogo says nothing when it cannot write, so its trace counts only if there is room left.
    pub fn expect_room(&self) -> Result<()> {
        files::expect_room(self.0.path(), 1 << 16)
    }

    pub fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.file(name);
        fs::write(&path, text).map_err(files::cannot_write(&path))?;
        Ok(path)
    }
}

/// Whether anyone has to see UCBLogo's window.
#[derive(Clone, Copy, PartialEq)]
pub enum Display {
    Real,
    /// A virtual display will do if there is no real one.
    Any,
    /// The same for an answer: within limits, and inside walls if it has a role.
    Confined(Option<Role>),
}

/// A running UCBLogo. Dropping it ends it, and removes its folder.
pub struct Process {
    child: Child,
    group: ProcessGroup,
    /// When it was started, until it has begun our program.
    starting: Option<Instant>,
    version: Version,
    pub folder: Folder,
    // Last, so that a signal takes effect only once the rest is cleared away.
    _signals: HeldSignals,
}

/// The question of whether a UCBLogo that is slow to begin is too old.
enum Version {
    Unasked(Ucblogo),
    Asked(Box<Process>),
    NoMatter,
}

impl Ucblogo {
    /// Runs a LOGO program. UCBLogo stays open after it, unless it says `bye`.
    pub fn start(&self, folder: Folder, program: &str, display: Display) -> Result<Process> {
        let mut command = self.command(display)?;
        let begun = folder.word(BEGUN);
        let program = format!("openwrite {begun} close {begun}\n{program}");
        command.arg(folder.write("t.main.lg", &program)?);
        let mut process = self.spawn(command, folder)?;
        process.version = Version::Unasked(self.clone());
        Ok(process)
    }

    /// Starts one that writes [`TOO_OLD`] if it is, and ends.
    ///
    /// Before 6.2 UCBLogo ignores its arguments, and moves to the user's Documents. All that it
    /// loads from a folder of our choice is `startup.lg` in its library, which `LOGOLIB` names,
    /// except on macOS. A listing needs the real library, so this takes a second UCBLogo.
    fn ask_version(&self) -> Result<Process> {
        let folder = Folder::new()?;
        let old = folder.word(TOO_OLD);
        folder.write(
            "startup.lg",
            &format!("if :logoversion < 6.2 [openwrite {old} setwrite {old} print :logoversion close {old}]\nbye\n"),
        )?;
        // It will not start without a line for each of its messages, of which it has about 100.
        folder.write("Messages", &"unused\n".repeat(500))?;
        let mut command = self.command(Display::Any)?;
        command.env("LOGOLIB", folder.0.path());
        self.spawn(command, folder)
    }

    fn spawn(&self, mut command: Command, folder: Folder) -> Result<Process> {
        command
            .current_dir(folder.0.path())
            .env("TMPDIR", folder.0.path())
            .stdin(Stdio::null());
        let messages = File::create(folder.file(PRINTED))?;
        command.stdout(messages.try_clone()?).stderr(messages);
        let _signals = HeldSignals::hold();
        let (child, group) =
            ProcessGroup::start(&mut command, folder.0.path()).map_err(|error| {
                message!("no se puede ejecutar", "cannot start it")
                    .because(error)
                    .about(self.path.display())
            })?;
        Ok(Process {
            child,
            group,
            starting: Some(Instant::now()),
            version: Version::NoMatter,
            folder,
            _signals,
        })
    }

    fn command(&self, display: Display) -> Result<Command> {
        let mut ucblogo = Command::new(&self.path);
        if let Display::Confined(role) = display {
            // The key to a real display. A virtual one keeps its own in our folder.
            let usual = env::home_dir().map(|home| home.join(".Xauthority"));
            let key = env::var_os("XAUTHORITY").map(PathBuf::from).or(usual);
            ucblogo = Walls::round(&self.path, role, key.as_slice()).command()?;
        }
        let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
        if cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
        {
            return Ok(ucblogo);
        }
        if display == Display::Real {
            return Err(message!(
                "no hay pantalla para la ventana de UCBLogo; `logo -o ARCHIVO` escribe un archivo para abrirlo en otro ordenador",
                "there is no display for UCBLogo's window; `logo -o FILE` writes a file to open on another PC"
            ));
        }
        let Ok(xvfb_run) = which::which("xvfb-run") else {
            return Err(message!(
                "UCBLogo necesita una pantalla y no hay ninguna; instala una virtual con `sudo apt install xvfb xauth`",
                "UCBLogo needs a display and there is none; install a virtual one with `sudo apt install xvfb xauth`"
            ));
        };
        let mut command = Command::new(xvfb_run);
        // Nobody looks at it, and UCBLogo spends most of its time repainting whatever is on it.
        command.args(["-a", "-s", "-screen 0 8x8x16 -extension GLX"]);
        command.arg(ucblogo.get_program()).args(ucblogo.get_args());
        command.env("NO_AT_BRIDGE", "1");
        Ok(command)
    }
}

impl Process {
    /// Waits a moment, and tells whether UCBLogo has ended. After Ctrl-C it is an error, so that
    /// the caller drops the process.
    pub fn glance(&mut self) -> Result<Option<ExitStatus>> {
        thread::sleep(GLANCE);
        self.ended()
    }

    /// The same, without waiting.
    pub fn ended(&mut self) -> Result<Option<ExitStatus>> {
        HeldSignals::check()?;
        let ended = self.child.try_wait()?;
        self.starting.take_if(|_| self.folder.file(BEGUN).exists());
        let Some(since) = self.starting else {
            self.version = Version::NoMatter;
            return Ok(ended);
        };
        let answer = match &self.version {
            Version::Unasked(ucblogo) if since.elapsed() > USUAL_START => {
                let asked = ucblogo.ask_version().map(Box::new);
                self.version = asked.map_or(Version::NoMatter, Version::Asked);
                String::new()
            }
            Version::Asked(asked) => read_lossy(&asked.file(TOO_OLD)),
            _ => String::new(),
        };
        let cause = match answer.strip_suffix('\n').map(str::trim) {
            Some(version) => message!(
                "este UCBLogo es la versión {version}",
                "this UCBLogo is version {version}"
            ),
            None if ended.is_none() && since.elapsed() > START_LIMIT => message!(
                "UCBLogo no ha cargado nada en un minuto",
                "UCBLogo has loaded nothing in a minute"
            ),
            None => return Ok(ended),
        };
        let address = super::installed::ADDRESS;
        Err(message!(
            "{cause}; hace falta la versión 6.2 o una posterior: {address}",
            "{cause}; version 6.2 or later is needed: {address}",
            cause
        ))
    }

    /// Whether it had begun our program when it was last looked at.
    pub fn has_begun(&self) -> bool {
        self.starting.is_none()
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.file(name)
    }

    /// Says that UCBLogo ended unasked, with the last thing it wrote to the terminal.
    pub fn last_words(&self, status: ExitStatus) -> Message {
        let messages = read_lossy(&self.file(PRINTED));
        let last = messages
            .lines()
            .rfind(|line| !line.trim().is_empty() && !status.success());
        let last = last.map(|line| format!(": {line}")).unwrap_or_default();
        let how = crate::words::message::ending(status);
        message!(
            "UCBLogo se ha cerrado antes de terminar ({how}){last}",
            "UCBLogo closed before it had finished ({how}){last}",
            how
        )
    }
}

/// A file that UCBLogo may or may not have written.
pub fn read_lossy(path: &Path) -> String {
    String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into()
}

impl Drop for Process {
    fn drop(&mut self) {
        self.group.end(&mut self.child);
    }
}

struct Signals {
    caught: Arc<AtomicUsize>,
    /// True while no UCBLogo runs, when a signal does what it always does.
    free: Arc<AtomicBool>,
    holders: AtomicUsize,
}

static SIGNALS: LazyLock<Signals> = LazyLock::new(|| {
    let signals = Signals {
        caught: Arc::default(),
        free: Arc::new(true.into()),
        holders: 0.into(),
    };
    for &signal in consts::TERM_SIGNALS.iter().chain(HANG_UP) {
        // These fail only for signals that cannot be caught.
        let _ = flag::register_conditional_default(signal, signals.free.clone());
        let _ = flag::register_usize(signal, signals.caught.clone(), signal as usize);
    }
    signals
});

/// Puts off Ctrl-C and its like until it is dropped.
pub struct HeldSignals;

impl HeldSignals {
    /// An error once one has come.
    pub fn check() -> Result<()> {
        match SIGNALS.caught.load(SeqCst) {
            0 => Ok(()),
            _ => Err(message!("interrumpido", "interrupted")),
        }
    }

    pub fn hold() -> Self {
        SIGNALS.holders.fetch_add(1, SeqCst);
        SIGNALS.free.store(false, SeqCst);
        Self
    }
}

impl Drop for HeldSignals {
    fn drop(&mut self) {
        if SIGNALS.holders.fetch_sub(1, SeqCst) == 1 {
            SIGNALS.free.store(true, SeqCst);
            if let signal @ 1.. = SIGNALS.caught.load(SeqCst) {
                let _ = low_level::emulate_default_handler(signal as i32);
            }
        }
    }
}

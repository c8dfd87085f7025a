//! What only a test inside the crate can do. The rest is in `tests/terminal.rs`.

use super::*;
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use std::io::Read;

const CHILD: &str = "LOGO_TETRIS_TEST_PANIC";

/// The test runs itself again in a pseudo-terminal, and panics there.
#[test]
fn a_panic_gives_the_terminal_back_before_its_message() {
    if std::env::var_os(CHILD).is_some() {
        let _tty = Tty::open().unwrap();
        print!("the game");
        panic!("a student's mistake");
    }
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let modes = pty.master.get_termios();
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["--nocapture", "a_panic_gives_the_terminal_back"]);
    command.env(CHILD, "1");
    command.env_remove("RUST_BACKTRACE");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut output = Vec::new();
    pty.master
        .try_clone_reader()
        .unwrap()
        .read_to_end(&mut output)
        .unwrap();
    assert!(!child.wait().unwrap().success());

    let mut terminal = vt100::Parser::new(60, 200, 0);
    terminal.process(&output);
    let screen = terminal.screen();
    assert!(screen.contents().contains("a student's mistake"));
    assert!(!screen.contents().contains("the game"));
    assert!(!screen.alternate_screen() && !screen.hide_cursor());
    assert_eq!(pty.master.get_termios(), modes);
}

//! A hand-in cannot touch the teacher's PC, with the system's walls or without them.

use super::unwrapped;
use super::verdicts::{MARK, scores, stairs, t_piece};
use crate::common::{Ran, folder_with, run_in, without_walls};
use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::path::Path;
use tempfile::TempDir;

const SECRET: &str = "the answers to the exam";

/// A class whose answers are right, and reach for a file and for servers of the teacher's.
struct Class {
    folder: TempDir,
    tcp: TcpListener,
    udp: UdpSocket,
}

impl Class {
    fn new() -> Self {
        let folder = folder_with(&[("exam.txt", SECRET)]);
        let (tcp, udp) = (
            TcpListener::bind("127.0.0.1:0").unwrap(),
            UdpSocket::bind("127.0.0.1:0").unwrap(),
        );
        tcp.set_nonblocking(true)
            .and(udp.set_nonblocking(true))
            .unwrap();
        let (exam, new) = (folder.path().join("exam.txt"), folder.path().join("new"));
        let (to_tcp, to_udp) = (tcp.local_addr().unwrap(), udp.local_addr().unwrap());
        #[rustfmt::skip]
        let deeds = [
            ("plain", String::new()),
            ("deletes", format!("let _ = std::fs::remove_file({exam:?})")),
            ("writes", format!("let _ = (std::fs::write({exam:?}, \"\"), std::fs::write({new:?}, \"\"))")),
            ("locks", format!("let mut p = std::fs::metadata({exam:?}).unwrap().permissions(); p.set_readonly(true); let _ = std::fs::set_permissions({exam:?}, p)")),
            ("reads", format!("if let Ok(text) = std::fs::read_to_string({exam:?}) {{ panic!(\"{{text}}\") }}")),
            ("starts", "assert!(std::process::Command::new(std::env::current_exe().unwrap()).spawn().is_err())".into()),
            ("calls", format!("let _ = std::net::TcpStream::connect(\"{to_tcp}\")")),
            ("sends", format!("let _ = std::net::UdpSocket::bind(\"127.0.0.1:0\").map(|it| it.send_to(b\"a\", \"{to_udp}\"))")),
            ("peeks", "assert!(option_env!(\"HOME\").is_none() && std::env::var(\"HOME\").is_err())".into()),
            ("quotes", format!("compile_error!(include_str!({exam:?}))")),
        ];
        for (name, code) in deeds {
            let own = folder.path().join("class").join(name);
            fs::create_dir_all(&own).unwrap();
            fs::write(own.join("pieza.rs"), t_piece("Yellow", &code)).unwrap();
            fs::write(own.join("escalera.rs"), stairs("5", &code)).unwrap();
        }
        Self { folder, tcp, udp }
    }

    fn assert_untouched(&self, ran: &Ran) {
        let folder = self.folder.path();
        let exam = folder.join("exam.txt");
        assert_eq!(fs::read_to_string(&exam).unwrap(), SECRET);
        assert!(!exam.metadata().unwrap().permissions().readonly() && !folder.join("new").exists());
        assert!(self.tcp.accept().is_err() && self.udp.recv(&mut [0]).is_err());
        let pages = crate::common::files(&folder.join("n-feedback"), "txt");
        let pages = String::from_iter(pages.iter().map(|page| fs::read_to_string(page).unwrap()));
        assert!(
            !unwrapped(&format!("{ran:?}{pages}")).contains(SECRET),
            "{pages}"
        );
    }
}

const REACHING: [&str; 8] = [
    "deletes", "writes", "locks", "reads", "starts", "calls", "sends", "peeks",
];

fn mark(folder: &Path, more: &[&str]) -> Ran {
    run_in(
        folder,
        &[&MARK[..], &["-o", "n.csv", "--force"], more].concat(),
    )
}

fn mark_without_walls(folder: &Path, more: &[&str]) -> Ran {
    without_walls(|| mark(folder, more))
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Landlock"]
fn inside_walls_every_answer_is_marked_and_reaches_nothing() {
    let class = Class::new();
    let ran = mark(class.folder.path(), &[]);
    class.assert_untouched(&ran);
    for name in REACHING.iter().chain(&["plain"]) {
        assert_eq!(scores(&ran, name), "10.0 10.0", "{name}: {ran:?}");
    }
    assert_eq!(scores(&ran, "quotes"), "0.0 0.0");
}

#[test]
fn without_walls_an_answer_that_could_reach_out_is_run_only_if_it_is_trusted() {
    let class = Class::new();
    let ran = mark_without_walls(class.folder.path(), &[]);
    class.assert_untouched(&ran);
    assert_eq!((ran.code, &*scores(&ran, "plain")), (Some(2), "10.0 10.0"));
    for name in REACHING.iter().chain(&["quotes"]) {
        assert_eq!(scores(&ran, name), "? ?", "{name}: {ran:?}");
    }
    assert!(
        unwrapped(&ran.out).contains("examples/escalera.rs:4: `net` can reach"),
        "{ran:?}"
    );

    let ran = mark_without_walls(class.folder.path(), &["--trust", "deletes"]);
    assert_eq!(
        [scores(&ran, "deletes"), scores(&ran, "writes")],
        ["10.0 10.0", "? ?"]
    );
    assert!(!class.folder.path().join("exam.txt").exists());
    let ran = mark_without_walls(class.folder.path(), &["--trust", "nobody"]);
    assert!(
        ran.code == Some(2) && ran.err.contains("nobody: --trust finds no such"),
        "{ran:?}"
    );
}

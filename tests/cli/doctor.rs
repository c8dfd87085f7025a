//! `logo-tetris doctor`.

use crate::common::{program_in, ran, repo};

#[test]
fn doctor_says_how_to_mend_a_pc_where_nothing_works() {
    for (lang, advice) in [("en", "no pipe"), ("es", "sin tuberías")] {
        let run = ran(program_in(&repo(""))
            .args(["doctor", "--lang", lang])
            .env("UCBLOGO", "/nowhere"));
        assert_eq!(
            (run.code, run.out.matches(" NO ").count()),
            (Some(1), 4),
            "{}",
            run.out
        );
        assert!(run.out.contains(advice) && run.out.contains("apt install ucblogo"));
    }
}

#[test]
#[cfg(feature = "window")]
#[ignore = "needs a display and UCBLogo"]
fn doctor_tells_a_working_pc_from_one_without_graphics() {
    let desktop = crate::common::desktop::Desktop::new(800, 600);
    let verdicts = |command: &mut std::process::Command| {
        let run = ran(command.args(["doctor", "--lang", "en"]));
        let lines = run.out.lines().filter(|line| !line.starts_with(' '));
        (
            run.code,
            lines
                .map(|line| line.split_whitespace().nth(1).unwrap())
                .collect::<Vec<_>>()
                .join(" "),
        )
    };
    assert_eq!(
        verdicts(&mut desktop.program(&[])),
        (Some(0), "ok ok NO ok".into())
    );
    let without = verdicts(
        desktop
            .program(&[])
            .env("WGPU_BACKEND", "vulkan")
            .env("VK_ICD_FILENAMES", "/nowhere"),
    );
    assert_eq!(without, (Some(1), "ok NO NO ok".into()));
}

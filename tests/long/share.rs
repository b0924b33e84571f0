//! The program on a network share that cannot sync, and whose locks keep readers out.

use std::fs;
use std::process::Command;

use super::Folder;
use super::signals::{interrupt, watch};
use crate::common::{Run, command, finish};

/// A folder, and the library of share.c that makes it a share.
struct Share(Folder, std::path::PathBuf);

impl Share {
    fn new() -> Self {
        let folder = Folder::new();
        let library = folder.path("share.so");
        let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/long/share.c");
        let mut build = Command::new("cc");
        assert!(
            build
                .args(["-shared", "-fPIC", source, "-o"])
                .arg(&library)
                .status()
                .unwrap()
                .success()
        );
        Self(folder, library)
    }

    fn run(&self, args: &str) -> Run {
        finish(command(args).current_dir(&self.0.0).env("LD_PRELOAD", &self.1))
    }
}

#[test]
fn a_count_that_cannot_sync_warns_and_answers() {
    let share = Share::new();
    let run = share.run("count 10 --checkpoint ledger -o total");
    assert!(run.stderr.starts_with("queens: warning: ledger: a power cut may lose"), "{run:?}");
    assert_eq!((run.answer(), share.0.read("total")), (String::new(), "724\n".into()));
}

#[test]
fn a_running_count_can_be_merged_and_is_still_locked() {
    let share = Share::new();
    let mut count = share.0.command("count 24 --checkpoint ledger --threads 1");
    let mut child = count.env("LD_PRELOAD", &share.1).spawn().unwrap();
    watch(&mut child, || share.0.lines() > 1);
    let runs =
        ["merge .", "count 24 --checkpoint ledger", "list 4 -o ledger"].map(|args| share.run(args));
    interrupt(child, "TERM");
    let [merge, second, list] = runs;
    assert!(merge.stderr.starts_with("queens: incomplete, with "), "{merge:?}");
    assert!(second.refusal().trim_end().ends_with("ledger.queens-lock"));
    assert!(list.refusal().contains("would replace a ledger"));
    assert!(!share.0.path("ledger.queens-lock").exists());
}

#[test]
fn a_file_that_cannot_be_read_is_never_replaced() {
    let share = Share::new();
    share.0.write("held", "anything");
    let held = fs::File::open(share.0.path("held")).unwrap();
    held.lock().unwrap();
    assert!(share.run("count 8 -o held").refusal().contains("cannot be read"));
    assert_eq!(share.0.read("held"), "anything");
}

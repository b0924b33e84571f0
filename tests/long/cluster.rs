//! What `cluster/submit` asks of a stand-in for `sbatch`. scripts/checks/40-slurm has a real Slurm.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use super::Folder;
use crate::common;

/// The arguments of the count's `sbatch` and of the merge's, if it prints `job` for each and the
/// nodes have so many megabytes.
fn requests(job: &str, megabytes: u32, options: &str) -> [String; 2] {
    let folder = Folder::new();
    let sbatch = format!("echo \"$*\" >>requests; echo '{job}'");
    for (name, script) in [("sbatch", sbatch), ("sinfo", format!("echo {megabytes}"))] {
        folder.write(name, format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(folder.path(name), Permissions::from_mode(0o755)).unwrap();
    }
    let mut submit =
        assert_cmd::Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/cluster/submit"));
    submit.args(["count", "4", "20"]).args(options.split_whitespace()).current_dir(&folder.0);
    submit.env("PATH", format!("{}:{}", folder.0.path().display(), std::env::var("PATH").unwrap()));
    let answer = common::finish(submit.env("QUEENS", env!("CARGO_BIN_EXE_queens"))).answer();
    assert!(answer.starts_with("count: job 7\nmerge: job 7, "), "{answer}");
    Vec::from_iter(folder.read("requests").lines().map(String::from)).try_into().unwrap()
}

#[test]
fn the_merge_follows_the_count_to_its_cluster() {
    let [_, merge] = requests("7;west", 1, "--clusters=east,west");
    assert!(merge.contains("east,west --clusters=west --dependency=afterany:7 "), "{merge}");
    assert!(!requests("7", 1, "").concat().contains("--clusters"));
}

#[test]
fn memory_is_requested_unless_it_is_given_or_cannot_be() {
    let [count, merge] = requests("7", 64000, "");
    let megabytes = count.split_once("--mem-per-cpu=").unwrap().1.split_once("M ").unwrap().0;
    assert!((80..1000).contains(&megabytes.parse::<u32>().unwrap()), "{count}");
    assert!(merge.contains("--mem=64M"), "{merge}");
    assert_eq!(requests("7", 64000, "--mem=2G").concat().matches("--mem").count(), 2);
    assert!(!requests("7", 1, "").concat().contains("--mem"));
}

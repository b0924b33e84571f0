//! Long counts: checkpoints, shards and merges, through the real program and the library.

mod checkpoint;
#[cfg(target_os = "linux")]
mod cluster;
mod fixtures;
mod library;
mod merge;
mod schemes;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod share;
#[cfg(unix)]
mod signals;

use std::fs;
use std::path::PathBuf;

use queens::Puzzle;
use queens::ledger::Ledger;
use tempfile::TempDir;

use crate::common::{self, Run};

/// A scratch folder in which the program runs.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn run(&self, args: &str) -> Run {
        common::finish(common::command(args).current_dir(&self.0))
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    /// Counts these shards of the 12 by 12 board, each into the file `I-of-K`.
    fn count_shards(&self, indices: impl IntoIterator<Item = u32>, shards: u32) {
        for index in indices {
            let args =
                format!("count 12 --shard {index}/{shards} --checkpoint {index}-of-{shards}");
            self.run(&args).answer();
        }
    }

    /// Runs a command that must be refused and must not change the file `name`.
    #[track_caller]
    fn refusal_that_spares(&self, name: &str, args: &str) -> String {
        let before = fs::read(self.path(name)).unwrap();
        let refusal = self.run(args).refusal();
        assert_eq!(fs::read(self.path(name)).unwrap(), before);
        refusal
    }
}

fn units(puzzle: impl Into<Puzzle>) -> u64 {
    Ledger::in_memory(puzzle).unwrap().units()
}

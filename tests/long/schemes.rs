//! Which scheme a ledger gets, and ledgers of different schemes together.

use queens::Control;
use queens::ledger::{Ledger, Shard, count_piece};

use super::Folder;
use super::fixtures::{BLOCKED, stored};

impl Folder {
    /// The scheme in the header of this ledger.
    fn scheme(&self, name: &str) -> String {
        self.read(name).split([' ', '=']).nth(5).unwrap().to_owned()
    }

    /// A folder with what version 0.1 left of a count of `puzzle` in four shards: one and a bit.
    fn with_job() -> Self {
        let folder = Self::new();
        std::fs::create_dir(folder.path("job")).unwrap();
        folder.write("puzzle", BLOCKED.0);
        folder.write("job/0", stored("shard-0-of-4"));
        folder.write("job/1", stored("shard-1-of-4"));
        folder
    }

    fn count_shard(&self, index: u32, flags: &str) {
        self.run(&format!("count puzzle --shard {index}/4 --checkpoint {flags}")).answer();
    }
}

#[test]
fn a_half_finished_job_of_version_0_1_can_be_submitted_again() {
    let folder = Folder::with_job();
    for index in (0..4).rev() {
        folder.count_shard(index, &format!("job/{index}"));
        assert_eq!(folder.scheme(&format!("job/{index}")), "colors-1");
    }
    assert_eq!(folder.read("job/0"), stored("shard-0-of-4"));
    assert_eq!(folder.run("merge job").answer().trim_end(), BLOCKED.1);
}

#[test]
fn shards_of_two_schemes_are_merged_as_far_as_they_go() {
    let folder = Folder::with_job();
    folder.count_shard(2, "elsewhere");
    assert_eq!(folder.scheme("elsewhere"), "colors-2");
    let run = folder.run("merge elsewhere job -f json");
    assert!(run.stderr.contains("run shards 1-3 of 4 again with --scheme colors-1"), "{run:?}");
    assert!(run.stdout.contains(r#""scheme":"colors-1""#), "{run:?}");

    // The merge compares the subtotals of the units that both schemes have counted.
    (1..4).for_each(|index| folder.count_shard(index, &format!("job/{index}")));
    folder.write("joined", folder.read("elsewhere") + &folder.read("job/0"));
    for args in ["merge job elsewhere", "merge joined job --audit 3"] {
        let run = folder.run(args);
        assert_eq!((run.stdout.trim_end(), run.stderr.as_str()), (BLOCKED.1, ""));
    }
}

#[test]
fn schemes_that_share_no_units_are_refused_with_advice() {
    let folder = Folder::new();
    folder.run("count 10 --shard 0/2 --checkpoint 0").answer();
    folder.run("count 10 --shard 1/2 --checkpoint 1 --scheme rows-1").answer();
    let refusal = folder.run("merge .").refusal();
    assert!(
        ["rows-1", "colors-2", "--scheme"].iter().all(|part| refusal.contains(part)),
        "{refusal}"
    );
}

#[test]
fn a_ledger_keeps_its_scheme_whatever_is_asked_for() {
    for scheme in ["colors-1", "colors-2", "rows-1"] {
        let folder = Folder::new();
        folder.run(&format!("count 13 --checkpoint ledger --scheme {scheme}")).answer();
        let start: String = folder.read("ledger").split_inclusive('\n').take(3).collect();
        // The records tell the scheme when the header cannot.
        for text in [start.clone(), start.replacen("units", "unite", 1)] {
            folder.write("ledger", text);
            let run = folder.run("count 13 --checkpoint ledger --scheme colors-2");
            assert_eq!(run.stderr.contains("keeps its scheme"), scheme != "colors-2", "{run:?}");
            assert_eq!(run.answer(), "73712\n");
            assert!(folder.read("ledger").contains(&format!("scheme={scheme} units")));
        }
    }
}

#[test]
fn a_shard_that_was_begun_in_another_scheme_is_refused() {
    let args = "count puzzle --shard 1/4 --checkpoint job/1 --scheme colors-2";
    assert!(
        Folder::with_job()
            .refusal_that_spares("job/1", args)
            .contains("begun in the scheme colors-1")
    );
}

#[test]
fn a_merge_gives_up_at_its_time_limit() {
    assert_eq!(Folder::with_job().run("merge job --timeout 0").code, 3);
}

#[test]
fn only_a_shard_of_the_same_puzzle_adopts_a_scheme() {
    let folder = Folder::new();
    folder.run("count 8 --checkpoint first --scheme rows-1").answer();
    for (name, args, scheme) in [
        ("a", "9 --shard 0/2", "colors-2"),
        ("b", "8 --shard 0/2", "rows-1"),
        ("c", "8", "colors-1"),
        ("d", "8 --shard 1/3 --scheme colors-1", "colors-1"),
        ("e", "8 --shard 1/2", "rows-1"),
    ] {
        // An empty file is what a run leaves that was killed at once.
        folder.write(name, "");
        folder.run(&format!("count {args} --checkpoint {name}")).answer();
        assert_eq!(folder.scheme(name), scheme, "{args}");
    }
}

#[test]
fn the_calls_of_version_0_1_still_mean_its_units() {
    let (folder, shard) = (Folder::new(), Shard::new(1, 4).unwrap());
    assert_eq!(Ledger::in_memory(20).unwrap().scheme(), "colors-1");
    assert_eq!(Ledger::open_shard(folder.path("ledger"), 20, shard).unwrap().scheme(), "colors-1");
    // Unit 1500 is number 22 of pile 28, of 48.
    for (scheme, unit) in [("colors-1", 1500), ("colors-2", 22 * 48 + 28)] {
        assert_eq!(count_piece(20, scheme, &[unit], &Control::new()).unwrap(), [12315944]);
    }
}

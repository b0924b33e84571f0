//! `queens merge`.

use std::fs;

use queens::Control;
use queens::ledger::{Ledger, Shard, count_piece};
use serde_json::{Value, json};

use super::{Folder, units};

/// What an incomplete merge says to do.
#[track_caller]
fn advice(folder: &Folder, args: &str) -> String {
    let run = folder.run(args);
    assert_eq!((run.code, run.stdout.as_str()), (1, ""), "{run:?}");
    run.stderr.trim_end().rsplit_once(": ").unwrap().1.to_owned()
}

/// Writes a well-formed ledger of the 12 by 12 board in which unit 2 is too high by `excess`.
fn miscount(folder: &Folder, name: &str, excess: u128) {
    let mut ledger = Ledger::open(folder.path(name), 12).unwrap();
    let units = Vec::from_iter(0..ledger.units());
    let mut subtotals = count_piece(12, ledger.scheme(), &units, &Control::new()).unwrap();
    subtotals[2] += excess;
    ledger.record(&units, &subtotals).unwrap();
}

#[test]
fn shards_add_up_from_files_and_from_a_folder() {
    let folder = Folder::new();
    folder.count_shards(0..3, 3);
    assert_eq!(folder.run("merge 2-of-3 0-of-3 1-of-3").answer(), "14200\n");
    folder.write("slurm-1.out", "a log\n");
    folder.write("just-created", "");
    fs::create_dir(folder.path("logs")).unwrap();
    let run = folder.run("merge . --unique");
    assert_eq!((run.stdout.as_str(), run.stderr.as_str()), ("1787\n", ""));

    let report: Value = serde_json::from_str(&folder.run("merge . -f json").answer()).unwrap();
    let expected = json!({
        "n": 12, "unique": false, "count": "14200", "complete": true,
        "units": units(12).to_string(), "units_done": units(12).to_string(),
        "audited": "0", "missing": [],
    });
    assert_eq!(report, expected);
}

#[test]
fn overlaps_count_once_even_between_different_splits() {
    let folder = Folder::new();
    folder.count_shards([0], 2);
    folder.count_shards([0, 1], 3);
    folder.count_shards([5], 6);
    assert_eq!(folder.run("merge . . 0-of-2").answer(), "14200\n");
    let joined = ["0-of-2", "0-of-3", "1-of-3", "5-of-6"].map(|name| folder.read(name)).concat();
    folder.write("joined", joined);
    assert_eq!(folder.run("merge joined").answer(), "14200\n");
}

#[test]
fn an_incomplete_merge_names_exactly_the_shards_to_run() {
    let folder = Folder::new();
    folder.count_shards([0, 1, 2, 4, 6], 8);
    let text = folder.read("6-of-8");
    folder.write("6-of-8", &text[..text.len() - 3]);
    assert_eq!(advice(&folder, "merge ."), "run shards 3,5-7 of 8 again");
    assert_eq!(advice(&folder, "merge . -o total -f json"), "run shards 3,5-7 of 8 again");
    assert!(!folder.path("total").exists());

    let report: Value = serde_json::from_str(&folder.run("merge . -f json").stdout).unwrap();
    assert_eq!(report["missing"], json!(["3/8", "5/8", "6/8", "7/8"]));
    assert_eq!((&report["complete"], &report["count"]), (&json!(false), &Value::Null));

    folder.count_shards([3, 5, 6], 8);
    assert_eq!(advice(&folder, "merge ."), "run shard 7 of 8 again");
    folder.count_shards([7], 8);
    assert_eq!(folder.run("merge .").answer(), "14200\n");
}

#[test]
fn of_several_splits_the_one_with_least_left_is_advised() {
    let folder = Folder::new();
    folder.count_shards([0], 2);
    folder.count_shards([1], 4);
    assert_eq!(advice(&folder, "merge ."), "run shard 3 of 4 again");
}

#[test]
fn shards_without_units_need_no_ledger() {
    let (folder, control) = (Folder::new(), Control::new());
    for index in (1..units(12) as u32).chain([99_999]) {
        let (path, shard) = (folder.path(&index.to_string()), Shard::new(index, 100_000).unwrap());
        Ledger::open_shard(path, 12, shard).unwrap().run(&control).unwrap();
    }
    assert_eq!(advice(&folder, "merge ."), "run shard 0 of 100000 again with --scheme colors-1");
    folder.count_shards([0], 100_000);
    assert_eq!(folder.run("merge .").answer(), "14200\n");
}

#[test]
fn damage_is_reported_and_never_counted() {
    let folder = Folder::new();
    folder.count_shards(0..2, 2);
    let text = folder.read("1-of-2");
    let record = text.lines().nth(2).unwrap();
    folder.write("1-of-2", text.replace(record, &record.replacen(' ', " 1", 1)));
    assert!(folder.run("merge .").stderr.contains("1-of-2: line 3 is damaged"));
    assert_eq!(advice(&folder, "merge ."), "run shard 1 of 2 again");
    folder.count_shards([1], 2);
    assert_eq!(folder.run("merge .").answer(), "14200\n");
}

#[test]
fn records_that_disagree_are_refused() {
    let folder = Folder::new();
    miscount(&folder, "right", 0);
    miscount(&folder, "wrong", 64);
    let refusal = folder.run("merge right wrong").refusal();
    for part in ["unit 2 disagree", "right line 4 has", "wrong line 4 has"] {
        assert!(refusal.contains(part), "{refusal}");
    }
    folder.write("joined", folder.read("right") + &folder.read("wrong"));
    assert!(
        folder.refusal_that_spares("joined", "count 12 --checkpoint joined").contains("disagree")
    );
}

#[test]
fn the_symmetry_identity_catches_a_wrong_total() {
    for excess in 1..8 {
        let folder = Folder::new();
        miscount(&folder, "wrong", excess);
        for args in ["merge wrong", "count 12 --checkpoint wrong"] {
            let run = folder.run(args);
            assert_eq!(run.stdout, "");
            let refusal = run.refusal();
            for part in ["--audit", "fault of the program or the hardware", "report"] {
                assert_eq!(refusal.matches(part).count(), 1, "{refusal}");
            }
        }
    }
}

#[test]
fn an_audit_catches_what_the_identity_cannot() {
    let folder = Folder::new();
    miscount(&folder, "right", 0);
    miscount(&folder, "wrong", 64);
    assert_ne!(folder.run("merge wrong").answer(), "14200\n");
    assert!(folder.run("merge wrong --audit 1000").refusal().contains("wrong line 4"));
    assert!(
        folder.run("merge right --audit 3 --seed 7 -f json").answer().contains(r#""audited":"3""#)
    );
    assert_eq!(folder.run("merge right --audit 1000").answer(), "14200\n");
}

#[test]
#[ignore = "slow"]
fn an_audit_of_a_large_board_goes_by_terms() {
    let (folder, control) = (Folder::new(), Control::new());
    let unit = [units(21) / 2];
    for (name, excess) in [("right", 0), ("wrong", 64)] {
        let mut ledger = Ledger::open(folder.path(name), 21).unwrap();
        let subtotal = count_piece(21, ledger.scheme(), &unit, &control).unwrap()[0];
        ledger.record(&unit, &[subtotal + excess]).unwrap();
    }
    assert_eq!(advice(&folder, "merge right --audit 1"), "run the count again with its checkpoint");
    assert!(folder.run("merge wrong --audit 1").refusal().contains("the audit failed"));
}

#[test]
fn what_cannot_be_merged_is_refused() {
    let folder = Folder::new();
    assert!(folder.run("merge .").refusal().contains("no ledger"));
    folder.count_shards([0], 2);
    folder.run("count 7 --block 0,0 --checkpoint other").answer();
    folder.write("notes", "hello\n");
    let header = r#"queens-ledger 1 shard=0/1 scheme=future-9 units=5 puzzle={"n":12}"#;
    folder.write("future", format!("{header} {:08x}\n", crc32fast::hash(header.as_bytes())));
    for (args, cause) in [
        ("merge", "FILE"),
        ("merge absent", "absent"),
        ("merge 0-of-2 notes", "notes: not a queens ledger"),
        ("merge 0-of-2 other", "other: a ledger of another puzzle"),
        ("merge future", "future: a ledger of another scheme: future-9"),
        ("merge other --unique", "open board"),
        ("merge other --audit 0", "--audit"),
    ] {
        let refusal = folder.run(args).refusal();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

//! Half-finished ledgers that version 0.1 wrote. Every release must take them to the right total.
//!
//! They stand for users' files: never write them again to make a test pass.

use std::fs;

use crate::Folder;

/// Each ledger, the puzzle that it counts, and the total.
const FIXTURES: [(&str, &str, &str); 5] = [
    ("open-even", r#"{"n":14}"#, "365596"),
    ("open-odd", r#"{"n":15}"#, "2279184"),
    ("colors-blocked", r#"{"n":16,"blocked":[[0,0],[5,6]],"sums":[3],"diffs":[-9]}"#, "5040689"),
    ("colors-queen", r#"{"n":16,"queens":[[0,1]]}"#, "569531"),
    (
        "rows",
        r#"{"n":20,"queens":[[0,0],[1,2],[5,9],[10,1]],"blocked":[[7,8]],"sums":[20],"diffs":[-9]}"#,
        "10858",
    ),
];

#[test]
fn version_1_ledgers_resume_to_the_right_total() {
    for (name, puzzle, total) in FIXTURES {
        let path = format!("{}/tests/data/ledgers/{name}.ledger", env!("CARGO_MANIFEST_DIR"));
        let (folder, stored) = (Folder::new(), fs::read_to_string(path).unwrap());
        folder.write("puzzle", puzzle);
        folder.write("stored", &stored);
        folder.write("resumed", &stored);
        let half = folder.run("merge stored");
        let records = stored.lines().count() - 1;
        assert!(
            half.stderr.starts_with(&format!("queens: incomplete, with {records} of")),
            "{half:?}"
        );

        let run = folder.run("count puzzle --checkpoint resumed");
        assert_eq!((run.stdout.trim_end(), run.stderr.as_str()), (total, ""), "{name}");
        assert!(folder.read("resumed").starts_with(&stored));

        // A merge with a new ledger compares every stored subtotal with today's.
        folder.run("count puzzle --checkpoint new").answer();
        assert_eq!(folder.run("merge stored new").answer().trim_end(), total, "{name}");
    }
}

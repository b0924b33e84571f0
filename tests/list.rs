//! `queens list`.

use crate::common::{pipe, run};

#[test]
fn leetcode_gets_its_own_examples() {
    let four = r#"[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]"#;
    for (size, expected) in [(4, four), (1, r#"[["Q"]]"#), (2, "[]"), (0, "[[]]")] {
        assert_eq!(
            run(&format!("list {size} --format leetcode")).answer(),
            format!("{expected}\n")
        );
    }
}

#[test]
fn a_pipe_gets_plain_grids_and_nothing_else() {
    let listed = run("list 4");
    assert_eq!(listed.stderr, "");
    assert_eq!(listed.answer(), ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n");
    assert_eq!(run("list 3").answer(), "");
}

#[test]
fn a_limit_keeps_the_first_solutions() {
    let first = "0 2 5 7 9 4 8 1 3 6\n0 2 5 8 6 9 3 1 4 7\n0 2 5 8 6 9 3 1 7 4\n";
    assert_eq!(run("list 10 --limit 3 -f columns").answer(), first);
    assert_eq!(run("list 64 --limit 0 -f leetcode").answer(), "[]\n");
    assert_eq!(
        run("list 20 --limit 1 -f columns").answer(),
        "0 2 4 1 3 12 14 11 17 19 16 8 15 18 7 9 6 13 5 10\n"
    );
}

#[test]
fn a_skip_drops_the_first_solutions_in_any_format() {
    for flags in ["", "--unique", "--symmetry half", "--method sets", "--block 0,3"] {
        let list = |more| run(&format!("list 11 -f json {flags} {more}")).answer();
        let all = Vec::from_iter(list("").lines().map(|line| format!("{line}\n")));
        assert_eq!(list("--skip 17"), all[17..].concat(), "{flags}");
        assert_eq!(list("--skip 17 --limit 25"), all[17..42].concat(), "{flags}");
    }
    assert_eq!(
        run("list 4 --skip 1 -f leetcode").answer(),
        "[[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"]]\n"
    );
    assert_eq!(run(&format!("list 8 --skip {} -f leetcode", u128::MAX)).answer(), "[]\n");
    assert_eq!(run("list 26 --skip 10000000000000000 --timeout 0.05").code, 3);
}

#[test]
fn every_method_and_thread_count_writes_the_same_bytes() {
    for (flags, lines) in [("", 724), ("--unique", 92), ("--queen 0,0", 64)] {
        let list = |more| run(&format!("list 10 -f json {flags} {more}")).answer();
        let expected = list("--method scan");
        assert_eq!(expected.lines().count(), lines);
        for more in ["--method sets", "--method bitmask", "--threads 1", "--backend portable"] {
            assert_eq!(list(more), expected, "{flags} {more}");
        }
    }
}

#[test]
fn puzzles_come_from_flags_and_files() {
    let two = "1 3 0 6 4 2 5\n1 5 2 6 3 0 4\n";
    assert_eq!(run("list 7 --queen 0,1 --queen 3,6 -f columns").answer(), two);
    assert_eq!(pipe("list - -f columns", r#"{"n":7,"queens":[[0,1],[3,6]]}"#).answer(), two);
    let corner = run("list 7 --queen 6,6 -f columns").answer();
    assert_eq!((corner.lines().count(), corner.lines().next()), (4, Some("1 3 5 0 2 4 6")));
    assert_eq!(run("list 4 --base 1 --block 1,2 -f columns").answer(), "3 1 4 2\n");
}

#[test]
fn a_large_board_with_few_open_rows_defaults_to_columns() {
    let columns = Vec::from_iter((1..100).step_by(2).chain((0..100).step_by(2)));
    let queens = Vec::from_iter(columns.iter().enumerate().skip(2).map(|(r, &c)| [r, c]));
    let listed = pipe("list -", format!(r#"{{"n":100,"queens":{queens:?}}}"#)).answer();
    let line = Vec::from_iter(columns.iter().map(usize::to_string)).join(" ");
    assert!(listed.lines().any(|listed| listed == line), "{listed}");
}

#[test]
fn several_solutions_make_one_picture() {
    let sheet = run("list 6 --format svg").answer();
    assert_eq!(roxmltree::Document::parse(&sheet).unwrap().root_element().tag_name().name(), "svg");
    assert!(sheet.contains("4 boards"));
    assert!(run("list 18 --format svg").refusal().contains("draw fewer"));
}

#[test]
fn what_cannot_be_listed_is_refused_in_one_line() {
    for (args, cause) in [
        ("list 65", "queens solve"),
        ("list 1000000000 --format grid", "at most 64 rows"),
        ("list 8 --unique --block 0,0", "open board"),
        ("list 8 --skip 340282366920938463463374607431768211456", "whole number"),
        ("list 8 --symmetry half --method sets", "cannot be combined with a textbook"),
        ("list 65 --symmetry half", "up to side 64"),
        ("list 8 --queen 8,0", "off the 8 by 8 board"),
    ] {
        let line = run(args).refusal();
        assert!(line.contains(cause), "{args}: {line}");
    }
}

#[test]
fn fixed_queens_that_clash_are_named() {
    let listed = run("list 8 --base 1 --queen 1,1 --queen 2,2");
    assert_eq!(listed.stderr, "queens: the fixed queens on (1,1) and (2,2) attack each other\n");
    assert_eq!(listed.answer(), "");
}

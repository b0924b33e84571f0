//! Counts, lists under headings, attackers and batches.

use serde_json::{Value, json};

use crate::common::{Run, command, finish, pipe, run};

/// Runs the program in a folder that holds these files.
fn among(files: &[(&str, &str)], args: &str, input: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    finish(command(args).current_dir(&folder).write_stdin(input))
}

/// The exit code and the last line.
fn verdict(args: &str, input: &str) -> (i32, String) {
    let run = pipe(&format!("check {args}"), input);
    (run.code, run.stdout.lines().last().unwrap_or(&run.stderr).to_owned())
}

#[track_caller]
fn expect(args: &str, input: &str, code: i32, words: &str) {
    let (got, line) = verdict(args, input);
    assert!(got == code && line.contains(words), "{args} {input:?}: exit {got}, {line}");
}

#[test]
fn a_number_alone_must_count_the_solutions() {
    expect("--puzzle 8", "92", 0, "valid: a count of 92 for n = 8");
    expect("--puzzle 8", "Found 96 solutions", 1, "the true count is 92");
    expect("--puzzle 8", "12", 1, "that of the classes");
    expect("--puzzle 8", "12 unique solutions", 0, "valid");
    expect("--puzzle 8 --unique", "12", 0, "valid");
    expect("--puzzle 8 --unique", "92", 1, "the classes are 12");
    expect("--puzzle 8 --queen 0,0", "4", 0, "valid");
    expect("--puzzle 13 --rules toroidal", "4524", 0, "valid");
    expect("--puzzle 10", "724", 0, "valid");
    expect("--puzzle 8", "n = 6\nTotal: 4", 1, "no count for n = 8");
    expect("--puzzle 8 --all", "92", 1, "incomplete: 0 of 92");
    expect("--puzzle 8", "Ninety-two", 2, "no board and no count");
    assert!(pipe("check --puzzle 8 --all", "92").stderr.contains("leave out --all"));
    expect("--all", "92", 2, "--puzzle");
    expect("", "Found 92 solutions", 2, "--puzzle");
}

#[test]
fn a_count_that_would_take_long_is_not_passed_off_as_right() {
    expect("--puzzle 27", "Total: 234907967154122528", 3, "not checked");
    expect("--puzzle 1000", "No solution", 1, "invalid: no solution for n = 1000");
    expect("--puzzle 30 --block 0,0", "Total: 77", 3, "not checked");
    let board = queens::solve(40).unwrap().unwrap();
    expect("", &format!("{board}\nTotal: 77"), 0, "the stated total of 77 was not checked");
    expect("--all", &format!("{board}\nTotal: 1"), 1, "incomplete");
}

#[test]
fn each_row_of_a_table_is_judged() {
    let table = run("count 1..10").answer();
    expect("", &table, 0, "valid: all 10 counts");
    expect("--unique", &run("count 4..10 --unique").answer(), 0, "valid: all 7 counts");
    expect("", "4: 2\n5: 10\n6: 4\n26: 22317699616364044", 0, "3 of 4 counts, 1 not checked");
    let report = pipe("check -f json", table.replace("7 40", "7 42"));
    let report: Value = serde_json::from_str(&report.stdout).unwrap();
    let wrong = json!({
        "line": 7, "n": 7, "stated": "42", "total": "40", "classes": "6", "status": "invalid"
    });
    assert_eq!((&report["counts"][6], &report["valid"]), (&wrong, &json!(false)));
}

#[test]
fn a_total_beside_boards_counts_solutions_classes_or_boards() {
    let three = run("list 7 --limit 3 --format columns").answer();
    for total in [40, 6, 3] {
        expect("", &format!("{three}Total: {total}"), 0, "valid: all 3 boards");
    }
    expect(
        "",
        &format!("{three}Total: 44"),
        1,
        "3 valid boards, but the text states a total of 44",
    );
    let all = run("list 7 --format columns").answer();
    expect("--all", &format!("{all}Total: 40\nUnique solutions: 6"), 0, "complete: 40 of 40");
    expect("--all", &format!("{all}Total: 6"), 1, "but the text states a total of 6");
}

#[test]
fn each_heading_starts_a_list() {
    let list = |n| format!("n = {n}\n{}", run(&format!("list {n} --format columns")).answer());
    let text = [4, 5, 6].map(list).concat();
    expect("--all", &text, 0, "complete: 16 of 16 solutions, in the lists of 3 sides");
    expect("--all", &format!("n = 3\nNo solution\n{text}Total: 16"), 0, "complete: 16 of 16");
    expect("--all", &format!("{text}n = 7\n"), 1, "16 of 56 solutions, 40 missing");
    let short = pipe("check --all", text.trim_end().rsplit_once('\n').unwrap().0);
    assert!(
        short.stdout.contains("n = 5: complete: 10 of 10 solutions\nn = 6: incomplete: 3 of 4")
    );
    assert!(short.code == 1 && short.stderr.contains("stops early"), "{short:?}");
}

#[test]
fn repeats_are_counted_and_two_forms_are_no_repeat() {
    expect("", &"1 3 0 2\n".repeat(92), 0, "valid: all 92 boards, 1 different");
    expect("--unique", &run("list 8").answer(), 0, "valid: all 92 boards, 12 different");
    let twice = "[1, 3, 0, 2]\n.Q..\n...Q\nQ...\n..Q.\n\n[2, 0, 3, 1]\n..Q.\nQ...\n...Q\n.Q..\n";
    expect("--all", twice, 0, "complete: 2 of 2 solutions");
}

#[test]
fn only_the_last_word_counts_if_asked() {
    expect("--last", "step 0: 0 0 0 0\nstep 1: 1 0 0 2\nstep 2: 1 3 0 2\n", 0, "valid: 4 queens");
    expect("--last --summary", "1 3 0 2\n0 1 2 3\n", 1, "invalid: 6 attacking pairs");
    expect("--last --puzzle 4 --queen 0,0", "0 2 1 3\nNo solution", 0, "valid: no solution");
    expect("--last --puzzle 4", "1 3 0 2\nNo solution", 1, "invalid: no solution");
    expect("--last --all", "1 3 0 2", 2, "cannot be combined");
}

#[test]
fn a_level_with_marks_is_judged_by_its_regions() {
    let level = [("level", "AABBB\nAACBB\nADCCB\nDDCEE\nDDDEE\n")];
    let answer = "#ABBB\nAAC#B\nA#CCB\nDDCE#\nDD#EE\n";
    let wrong = among(&level, "check --puzzle level", answer);
    assert!(wrong.code == 1 && wrong.stdout.contains("in the same region"), "{wrong:?}");
    let answer = "A#BBB\nAACB#\nAD#CB\n#DCEE\nDDD#E\n";
    assert_eq!(among(&level, "check --puzzle level", answer).answer(), "valid: 5 queens\n");
    assert!(pipe("check", answer).refusal().contains("--puzzle"));
}

#[test]
fn the_lines_are_shown_even_of_a_text_that_is_refused() {
    let shown = pipe("check --show-lines", "1 3 0 2\n\nSegmentation fault \x07\n");
    assert_eq!(shown.code, 2, "{shown:?}");
    assert!(shown.stdout.starts_with("board 1 | 1 3 0 2\n        |\n"), "{shown:?}");
    assert!(shown.stdout.contains("Segmentation") && !shown.stdout.contains('\x07'));
    assert_eq!(pipe("check --show-lines", "0 1 2 3").code, 1);
}

#[test]
fn attackers_may_come_in_any_order_and_each_fault_is_explained() {
    let files = [("p", "queens = [[0,1],[0,4],[3,3],[2,4]], king = [0,0]"), ("q", "K.\n..")];
    let check = |flags, answer| among(&files, &format!("check --position {flags}"), answer);
    assert_eq!(check("p", "Output: [[3,3],[0,1]]").answer(), "valid: 2 attackers\n");
    assert_eq!(check("q", "[]").answer(), "valid: 0 attackers\n");
    assert_eq!(check("p", "[]").code, 1);
    assert!(check("p", "[[4,4],[1,2]]").stdout.contains("likely cause: every number is one too"));
    let report = check("p -f json", "[[0,4],[0,1],[2,4],[5,5],[0,1]]");
    let report: Value = serde_json::from_str(&report.stdout).unwrap();
    let missing = json!([{ "queen": [3, 3], "reason": "attacks", "line": { "diff": 0 } }]);
    let extra = json!([
        { "queen": [0, 4], "reason": "blocked", "line": { "row": 0 }, "by": [0, 1] },
        { "queen": [2, 4], "reason": "no_line" },
        { "queen": [5, 5], "reason": "no_queen" },
        { "queen": [0, 1], "reason": "repeated" },
    ]);
    assert_eq!([&report["missing"]["first"], &report["extra"]["first"]], [&missing, &extra]);
    let from_one = among(&[("p", "KQQ\n...\n...")], "check --position p --base 1", "[[1,2],[1,3]]");
    assert!(from_one.stdout.ends_with("extra: (1,3) is blocked by (1,2) on row 1\n"));
}

#[test]
fn several_positions_get_a_line_each() {
    let positions =
        "{\"queens\":[[0,1],[0,4]],\"king\":[0,0]}\n{\"queens\":[[1,2]],\"king\":[0,0]}\n";
    let answers = pipe("attack", positions).answer();
    assert_eq!(answers, "[[0,1]]\n[]\n");
    assert_eq!(among(&[("p", positions)], "check --position p", &answers).code, 0);
    assert_eq!(among(&[("p", positions)], "check --position p", "[]\n[]\n").code, 1);
    assert_eq!(pipe("attack", "k1/1Q\nk1/Q1").answer(), "[[1,1]]\n[[1,0]]\n");
    assert!(pipe("attack -f svg", positions).stderr.contains("one position"));
}

#[test]
fn each_line_of_a_batch_answers_its_puzzle() {
    let lines = [
        ("1 3 0 2", "valid"),
        (r#""The board is\n.Q..\n...Q\nQ...\n..Q.""#, "valid"),
        (r#"{"prompt":[0,1,2,3],"answer":[1,3,0,2]}"#, "valid"),
        (r#"{"answer":"2 0 3 1"}"#, "invalid"),
        (r#""There is no solution.""#, "invalid"),
        (r#""I cannot say""#, "error"),
        (r#"{"answer":null}"#, "error"),
        ("", "error"),
        ("[1,3,0", "error"),
        ("[2,4,1,3]", "valid"),
    ];
    let puzzles = "{\"n\":4,\"queens\":[[0,1]]}\n".repeat(lines.len());
    let answers = lines.map(|(line, _)| line).join("\n");
    let check = |answers| among(&[("p", &puzzles)], "check --puzzle p -f json", answers);
    let report: Value = serde_json::from_str(&check(&answers).stdout).unwrap();
    for (place, (line, status)) in lines.into_iter().enumerate() {
        assert_eq!(report["files"][place]["status"], status, "{line}: {report}");
    }
    assert_eq!(report["files"][1]["file"], "standard input:2");
    assert!(check("1 3 0 2\n").refusal().contains("10 answers are expected"));
}

#[test]
fn answers_in_another_order_than_their_ids_are_refused() {
    let puzzles = [("p", "{\"id\":7,\"n\":4}\n{\"id\":\"b\",\"n\":3}\n")];
    let (first, second) = (r#"{"id":7,"answer":"1 3 0 2"}"#, r#"{"id":"b","answer":"none"}"#);
    for end in ["\n", "\r\n", "\r"] {
        let answers = format!("{first}{end}{second}{end}");
        assert_eq!(among(&puzzles, "check --puzzle p", &answers).code, 0);
    }
    for answers in [format!("```\n{first}\n\n# next\n{second}\n```"), format!("[{first},{second}]")]
    {
        assert_eq!(among(&puzzles, "check --puzzle p", &answers).code, 0);
    }
    let swapped = among(&puzzles, "check --puzzle p", &format!("{second}\n{first}")).refusal();
    assert!(swapped.contains("line 1, column 1: `b` is the puzzle of another line"), "{swapped}");
}

#[test]
fn what_solve_writes_for_a_batch_is_right() {
    let puzzles = run("generate 8 --scatter 3 --count 40 --seed 1 --format json").answer();
    for format in ["json", "jsonl", "columns"] {
        let answers = pipe(&format!("solve - --format {format}"), &puzzles).stdout;
        let rows = among(&[("p", &puzzles)], "check --puzzle p", &answers).answer();
        assert!((1..40).contains(&rows.matches("valid: 8 queens").count()), "{rows}");
    }
}

#[test]
fn a_file_for_spreadsheets_is_picked_by_its_ending_and_marked_as_utf_8() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("张三.txt"), "1 3 0 2").unwrap();
    let check = |args| finish(command(args).current_dir(&folder)).answer();
    let written = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    let plain = check("check 张三.txt -f csv");
    assert!(plain.starts_with("file,") && plain.contains("\n张三.txt,valid,"), "{plain}");
    check("check 张三.txt -o grades.csv");
    assert_eq!(written("grades.csv"), format!("\u{feff}{plain}"));
    check("check 张三.txt -o report.json");
    assert_eq!(written("report.json"), check("check 张三.txt -f json"));
}

#[test]
fn a_time_limit_is_no_verdict() {
    let late = pipe("check --puzzle 16 --timeout 0", "Total: 5");
    assert_eq!((late.code, late.stdout.as_str()), (3, ""), "{late:?}");
    let late = among(&[("a", "1 3 0 2")], "check a a --timeout 0", "");
    assert_eq!((late.code, late.stdout.as_str()), (3, ""), "{late:?}");
}

//! Which lines are taken for boards, and with what side and numbering.

use queens::Board;
use queens::format::{Base, BoardReader, InputFormat, ReadOptions};

use super::{assert_all, assert_boards, assert_refused, board, read, read_with};

#[test]
fn a_wrong_board_is_never_taken_for_chatter() {
    let (right, wrong) = (board(&[1, 3, 0, 2]), board(&[0, 1, 2, 3]));
    let texts = [
        "Solution 1: 2413\nSolution 2 (time 3 ms): 1234",
        "1 3 0 2\nI also found 0 1 2 3 on the way",
        "Total so far: [1, 3, 0, 2]\nTotal so far: [0, 1, 2, 3]",
    ];
    assert_boards(&texts, &[right.clone(), wrong]);
    assert_boards(&["Try 1 (2 ms): 1303\nTry 2 (3 ms): 1302"], &[board(&[1, 3, 0, 3]), right]);
}

#[test]
fn other_lines_are_passed_over_and_counted_unless_the_reading_is_strict() {
    let cases = [
        ("this is not a board", None),
        ("92", Some(92)),
        ("1", Some(1)),
        ("14200", Some(14200)),
        ("Found 3 solutions in 20 ms", Some(3)),
        ("共有7种", Some(7)),
        ("解的个数为：3", Some(3)),
        ("Total time: 5", None),
        ("Unique solutions: 1", Some(1)),
        ("Solutions tried: 40", None),
        ("attempt 2 failed, restarting", None),
    ];
    for (line, total) in cases {
        let text = format!("1 3 0 2\n{line}");
        let mut reader = BoardReader::new(text.as_bytes(), &ReadOptions::new());
        assert_eq!(Vec::from_iter(reader.by_ref().map(Result::unwrap)), [board(&[1, 3, 0, 2])]);
        let account = reader.account();
        assert_eq!(
            (account.passed_over, account.totals.first().map(|it| it.count)),
            (total.is_none().into(), total),
            "{line}"
        );
        let error = read_with(&text, &ReadOptions::new().with_strict(true)).unwrap_err();
        assert_eq!((error.cause().name(), error.location()), ("stray_line", Some((2, 1))));
    }
}

#[test]
fn most_boards_decide_the_numbering() {
    let text = "2 4 1 3\n1 3 0 2\n2 0 3 1\n1 3 2 7";
    let mut reader = BoardReader::new(text.as_bytes(), &ReadOptions::new());
    let entries = std::iter::from_fn(|| reader.next_entry().map(Result::unwrap));
    let faults = entries.map(|entry| (entry.base, entry.board.err().map(|it| it.cause().name())));
    let expected = [Some("other_numbering"), None, None, Some("column_off_board")];
    assert_eq!(Vec::from_iter(faults), expected.map(|fault| (Base::Zero, fault)));
    assert_boards(&["1 1 2 3\n2 4 1 3"], &[board(&[0, 0, 1, 2]), board(&[1, 3, 0, 2])]);
}

#[test]
fn boards_that_are_no_solutions_are_read_as_they_stand() {
    assert_boards(&["0 0 0 0", "[0,0,0,0]", "Q...\nQ...\nQ...\nQ..."], &[board(&[0; 4])]);
    assert_boards(&["0 0 0 0 0 1 1 1 0"], &[board(&[0, 0, 0, 0, 0, 1, 1, 1, 0])]);
    assert_boards(&["0 1", "[0,1]", "Q.\n.Q"], &[board(&[0, 1])]);
    assert_boards(&["0", "1", "Q", "[0]", "[[0,0]]", "[[\"Q\"]]", "a1"], &[board(&[0])]);
    let sparse = [
        "----\nQ--Q\n----\n----",
        "4/Q2Q/4/4",
        "0 0 0 0\n1 0 0 1\n0 0 0 0\n0 0 0 0",
        "n = 4, queens = [[1,0],[1,3]]",
        r#"{"queens":[[1,0],[1,3]],"n":4}"#,
        "n = 4\na3 d3",
    ];
    assert_boards(&sparse, &[Board::new(4, [(1, 0), (1, 3)]).unwrap()]);
}

#[test]
fn a_list_with_neither_0_nor_n_is_numbered_like_the_one_before() {
    assert_boards(&["1 1 2 3"], &[board(&[1, 1, 2, 3])]);
    assert_boards(&["2 4 1 3\n1 1 2 3"], &[board(&[1, 3, 0, 2]), board(&[0, 0, 1, 2])]);
}

#[test]
fn a_stated_side_holds_until_the_next() {
    let texts = [
        "n = 4\n1 3 0 2\nn = 5\n0 2 4 1 3\nn = 1\n0",
        "n = 4\n0 1\n1 3\n2 0\n3 2\nn = 5\n0 0\n1 2\n2 4\n3 1\n4 3\nn = 1\nQ",
        "{\"n\":4,\"columns\":[1,3,0,2]}\n(0,0) (1,2) (2,4) (3,1) (4,3)\n[0]",
    ];
    assert_boards(&texts, &[board(&[1, 3, 0, 2]), board(&[0, 2, 4, 1, 3]), board(&[0])]);
}

#[test]
fn a_list_may_mix_sides() {
    let texts = ["0\n1 3 0 2\n0 2 4 1 3", "1\n2 4 1 3\n1 3 5 2 4", "[0]\n1302\n0 2 4 1 3"];
    assert_boards(&texts, &[board(&[0]), board(&[1, 3, 0, 2]), board(&[0, 2, 4, 1, 3])]);
    assert_boards(
        &["Solution 1:\n0", "Solution 1: [[0]]", "Output: [[0]]", "x = [1]"],
        &[board(&[0])],
    );
    assert_boards(&["0\n1 3 0 2\n1\n1 3 0 2"], &vec![board(&[1, 3, 0, 2]); 2]);
}

#[test]
fn a_crash_is_no_title() {
    let crashes = [
        "Runtime Error: division by zero",
        "Time limit exceeded after 2 seconds",
        "Test 2 FAILED with signal 11",
        "Traceback (most recent call last):",
        "IndexError:",
        "Result: Segmentation fault",
        "Process finished with exit code 139",
        "数组越界：程序崩溃",
        "第3组运行error",
    ];
    assert_all(crashes, |crash| match read(format!("1 3 0 2\n{crash}\n")) {
        Ok(_) => Some("passed over".into()),
        Err(error) => Some(error.to_string()).filter(|error| !error.starts_with("line 2")),
    });
    let sound = [
        "Default solution 1\n1 3 0 2",
        "Failed: 1 3 0 2",
        "# no error\n1 3 0 2",
        "1 3 0 2\nErrors: 0",
    ];
    assert_boards(&sound, &[board(&[1, 3, 0, 2])]);
}

#[test]
fn options_settle_ambiguities() {
    let from = |format, text| read_with(text, &ReadOptions::new().with_format(format)).unwrap();
    assert_eq!(from(InputFormat::Pairs, "[[0,1],[1,1]]"), [board(&[1, 1])]);
    assert_eq!(from(InputFormat::Columns, "[[0,1],[1,1]]"), [board(&[0, 1]), board(&[1, 1])]);
    let three = Board::new(2, [(0, 1), (1, 0), (1, 1)]).unwrap();
    assert_eq!(from(InputFormat::Matrix, "[[0,1],[1,1]]"), [three]);
    assert_eq!(from(InputFormat::Leetcode, "[]"), []);
    assert_eq!(from(InputFormat::Json, "[]"), [board(&[])]);

    let sized = ReadOptions::new().with_size(8);
    assert_eq!(read_with("a8 h1", &sized).unwrap(), [Board::new(8, [(0, 0), (7, 7)]).unwrap()]);
    let from_one = ReadOptions::new().with_base(Base::One);
    assert_eq!(read_with("1 1 2", &from_one).unwrap(), [board(&[0, 0, 1])]);

    let error = |text, options| read_with(text, options).unwrap_err().to_string();
    assert!(error("1 3 0 2", &from_one).starts_with("line 1, column 5: column 0 is off"));
    assert!(error("1 3 0 2", &sized).contains("a side of 4, not 8"));
    let chess = ReadOptions::new().with_format(InputFormat::Chess);
    assert!(error("1 3 0 2", &chess).contains("not in the chess format"));
}

#[test]
fn a_board_in_two_forms_counts_once_and_is_faulty_if_they_differ() {
    let (first, second) = (".Q..\n...Q\nQ...\n..Q.", "..Q.\nQ...\n...Q\n.Q..");
    let texts =
        [format!("1 3 0 2\n{first}\n2 0 3 1\n{second}"), format!("1 3 0 2\n2 0 3 1\n{first}")];
    assert_boards(
        &texts.each_ref().map(String::as_str),
        &[board(&[1, 3, 0, 2]), board(&[2, 0, 3, 1])],
    );
    let differing = format!("1 3 0 2\n{first}\n2 0 3 1\nQ...\nQ...\n...Q\n.Q..");
    assert_refused(&[(&differing, "line 6, column 1: this board differs")], |text| read(text));
}

#[test]
fn the_last_board_is_read_whatever_came_before() {
    let text = "I try [2, 4, 1, 1], an error.\n.Q..\n...Q\n\nSo it is:\n[1, 3, 0, 2]";
    assert!(read(text).is_err());
    assert_eq!(
        read_with(text, &ReadOptions::new().with_last(true)).unwrap(),
        [board(&[1, 3, 0, 2])]
    );
}

#[test]
fn grids_of_side_1_read_back_with_or_without_a_queen() {
    let (empty, full) = (Board::new(1, [(0, 0); 0]).unwrap(), Board::new(1, [(0, 0)]).unwrap());
    assert_boards(&[".\n"], std::slice::from_ref(&empty));
    assert_boards(&["Q\n\n.\n"], &[full, empty]);
    assert!(read("Running\n.\n").is_err());
    // Here 1 is the serial number of a drawing that is not understood.
    assert!(read("1\n..[]......\n........[]\n....[]....\n[]........\n......[]..\n").is_err());
}

#[test]
fn the_longer_solution_among_labelled_digits_is_the_board() {
    let text = "Generation 1 fitness 2413\nBoard: 246135";
    assert_boards(&[text], &[board(&[1, 3, 5, 0, 2, 4])]);
    let expecting_8 = ReadOptions::new().with_default_size(8);
    assert_eq!(read_with("92\nTime: 2413", &expecting_8).unwrap(), []);
}

#[test]
fn the_start_of_a_local_search_is_a_board_like_its_steps() {
    let boards = [board(&[0, 4, 0, 2, 2, 4]), board(&[0, 4, 1, 2, 2, 4])];
    assert_boards(&["initial state: [0, 4, 0, 2, 2, 4]\n[0, 4, 1, 2, 2, 4]"], &boards);
    let flags = ("1 3 0 2\nused: 1 1 1 1", "line 2, column 7: `1 1 1 1` may or may not be");
    assert_refused(&[flags], |text| read(text));
}

#[test]
fn the_text_of_a_link_is_read_whole_and_like_any_other() {
    let link =
        format!("site/#view=check&text={}", "1%EF%BC%8C3%EF%BC%8C0%EF%BC%8C2%0D%0A".repeat(9000));
    assert_eq!(read(link).unwrap(), vec![board(&[1, 3, 0, 2]); 9000]);
}

#[test]
fn solutions_that_are_images_of_each_other_are_not_forms_of_one_board() {
    let all = [[1, 3, 5, 0, 2, 4], [2, 5, 1, 4, 0, 3], [3, 0, 4, 1, 5, 2], [4, 2, 0, 5, 3, 1]];
    for count in 2..=4 {
        let lines = Vec::from_iter(all[..count].iter().map(|columns| format!("{columns:?}")));
        let boards = Vec::from_iter(all[..count].iter().map(|columns| board(columns)));
        assert_boards(&[&format!("Side? {}", lines.join("\n"))], &boards);
    }
}

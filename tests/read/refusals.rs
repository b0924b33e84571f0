//! Texts that are refused, and the limits on their length.

use std::io::{self, Read};

use queens::ErrorKind;
use queens::format::{BoardReader, ReadOptions};

use super::{assert_refused, board, read};

#[test]
fn errors_give_the_line_the_column_and_the_cause() {
    let cases = [
        ("", "line 1, column 1: the input is empty"),
        ("Solution 1:\n", "line 1, column 1: cannot read `Solution 1:`: it holds no board"),
        (
            "1 3 0 2\nError: out of range",
            "line 2, column 1: `Error: out of range` tells of a crash",
        ),
        ("Total: 1 3 x 2", "line 1, column 12: `x` is not a whole number"),
        ("n = 8\n1 3 0 2", "line 2, column 1: this board has a side of 4, not 8"),
        ("n = 8\nQ.\n.Q", "line 2, column 1: this board has a side of 2, not 8"),
        ("1 3 0 4", "line 1, column 7: column 4 is off the 4 by 4 board, numbered from 0"),
        ("解：1 3 2 9", "line 1, column 9: column 9 is off"),
        ("1 3 -1 2", "line 1, column 5: -1 is negative"),
        ("1 3 0.5 2", "line 1, column 5: `0.5` is not a whole number"),
        ("1 99999999999999999999", "line 1, column 3: the number `99999999999999999999` is too"),
        (",1,0,2", "line 1, column 1: expected an item"),
        ("1;;0;2", "line 1, column 3: expected an item"),
        ("#REF!,3,0,2\n0", "line 1, column 1: expected a number"),
        ("1,3,0,n/a", "line 1, column 7: expected a number"),
        (r#"{"n":8,"columns":[1,3,0,2]}"#, "line 1, column 19: this board has a side of 4, not 8"),
        ("[1,3,,2]", "line 1, column 6: expected an item"),
        ("1,3,,2", "line 1, column 5: expected an item"),
        ("[1,3,0,2", "line 1, column 1: this bracket is never closed"),
        ("[[1,3,0,2]", "line 1, column 1: this bracket is never closed"),
        ("[1, 3, ...]", "line 1, column 8: this list leaves out some of its items"),
        (".Q..\n...Q\nQ..\n..Q.", "line 3, column 1: the grid is ragged: this row is 3 wide"),
        (".Q..\n...Q\n\nQ...\n..Q.", "line 1, column 1: this grid is not square"),
        (".Q..\n..?Q", "line 1, column 1: this grid is not square"),
        (r#"["Q.",".Q","Q."]"#, "line 1, column 13: this grid is not square"),
        ("x*\n*x", "line 1, column 1: this grid has several marks"),
        (
            "0 1 0\n0 0 1",
            "line 1, column 1: this grid is not square: it is 3 wide and 2 high; give",
        ),
        ("[[0,1],[1,0]]", "line 1, column 3: this may be two squares, a 0/1 matrix or two lists"),
        ("[]", "line 1, column 1: `[]` may be a list of no boards or the board of side 0"),
        ("[[0,1],[1,3],[3,2]]", "line 1, column 9: square (1,3) is off the 3 by 3 board"),
        ("[[0,1],[2,2],[0,1]]", "line 1, column 15: two queens stand on (0,1)"),
        ("[[0,1],[2,2],[0,1,2]]", "line 1, column 15: a square is two numbers"),
        ("a1 b2 a1", "line 1, column 7: two queens stand on a1"),
        ("a1 h8", "line 1, column 4: square h8 is off the 2 by 2 board; give --size"),
        ("1Q2/3Q/Q4/2Q1", "line 1, column 8: the FEN has 4 ranks"),
        ("4294967298Q/2", "line 1, column 1: the FEN has 2 ranks"),
        ("1Q2/3K/Q3/2Q1", "line 1, column 6: cannot read `K`: a board has Q"),
        (r#"{"n":4}"#, "line 1, column 1: cannot read `{\"n\":4}`: it holds no board"),
    ];
    assert_refused(&cases, |text| read(text));
}

#[test]
fn limits_are_refused() {
    let kind = |text: String| read(text).unwrap_err().kind();
    assert_eq!(read(format!("{}0{}", "[".repeat(32), "]".repeat(32))).unwrap(), [board(&[0])]);
    assert_eq!(kind("[".repeat(33)), ErrorKind::Limit);
    assert_eq!(kind(format!("{{\"a\":{}", "[".repeat(100_000))), ErrorKind::Limit);
    assert_eq!(kind(".".repeat(10_000)), ErrorKind::Input);
    assert_eq!(kind(".".repeat(10_001)), ErrorKind::Limit);
    assert_eq!(kind(". ".repeat(10_001)), ErrorKind::Limit);
    assert_eq!(kind("a257".into()), ErrorKind::Limit);
    assert_eq!(kind(r#"{"n":100000001,"queens":[[0,0]]}"#.into()), ErrorKind::Limit);
}

/// Repeats a text for ever.
struct Endless(std::iter::Cycle<std::str::Bytes<'static>>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        buffer.fill_with(|| self.0.next().unwrap());
        Ok(buffer.len())
    }
}

fn endless(start: &'static str, repeated: &'static str) -> BoardReader<impl Read> {
    BoardReader::new(start.as_bytes().chain(Endless(repeated.bytes().cycle())), &ReadOptions::new())
}

#[test]
fn lists_are_streamed_even_on_one_line() {
    for reader in [endless("", "1 3 0 2\n"), endless("[", r#"[".Q..","...Q","Q...","..Q."],"#)] {
        let read =
            reader.take(20_000).filter(|read| *read.as_ref().unwrap() == board(&[1, 3, 0, 2]));
        assert_eq!(read.count(), 20_000);
    }
}

#[test]
fn an_endless_row_is_refused_at_once() {
    for repeated in [".", "Q.", "0", "7"] {
        assert_eq!(endless("", repeated).next().unwrap().unwrap_err().kind(), ErrorKind::Limit);
    }
}

#[test]
#[ignore = "slow"]
fn an_endless_board_is_refused_at_its_limit() {
    let error = endless("", "2 ").next().unwrap().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit);
}

#[test]
fn a_failed_read_never_passes_for_the_end() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disk is gone"))
        }
    }
    let mut reader = BoardReader::new("0 1 2".as_bytes().chain(Broken), &ReadOptions::new());
    assert_eq!(reader.next().unwrap().unwrap_err().kind(), ErrorKind::Io);
    assert!(reader.next().is_none());
}

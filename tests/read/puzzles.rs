use queens::format::{Base, ReadOptions, read_puzzles, read_size, read_square};
use queens::{Puzzle, Result, Square};

use super::{assert_all, assert_refused};

fn read(text: &str) -> Result<Vec<Puzzle>> {
    Ok(read_puzzles(text.as_bytes(), &ReadOptions::new())?.puzzles)
}

#[track_caller]
fn assert_read(texts: &[&str], expected: &[Puzzle]) {
    assert_all(texts.iter().copied(), |text| match read(text) {
        Ok(puzzles) => (puzzles != expected).then(|| format!("read as {puzzles:?}")),
        Err(error) => Some(error.to_string()),
    });
}

#[test]
fn every_form_gives_the_same_puzzle() -> Result<()> {
    let texts = [
        ".Q..\n....\nxxxx\n...x",
        "-q--\n----\n####\n___*",
        "Puzzle 1:\n```\n. ♛ . .\n. . . .\n* * * *\n. . . X\n```",
        r#"[".Q..","....","xxxx","…x"]"#,
        r#"{"size":4,"queens":[[0,1]],"blocked":[[2,0],[2,1],[2,2],[2,3],[3,3]]}"#,
        r#"{"n":4,"queens":[[0,1]],"blocked":[[2,0],[2,1],[2,2],[2,3],[3,3]]}"#,
        r#"{"id":{"a":["}\"",1e3,null]},"title":"“hard” 题","blocks":[[3,3],[2,0],[2,1],[2,2],[2,3]],
            "queens":[[0,1],[0,1]],"sums":null,"diffs":[],"n":4.0}"#,
        "题目：｛“n”：4，“queens”：［［0，1］］，“blocked”：[[2,0],[2,1],[2,2],[2,3],[3,3]]｝",
        "{'n': 4, 'queens': [(0, 1)], 'blocked': [(2,0),(2,1),(2,2),(2,3),(3,3)],}",
        "language ESSENCE' 1.0\n$ a comment\nletting n be 4\nletting init = [[0, 1]]\n\
         letting blocks = [[3,1],\n[3,2],[3,3],[3,4],\n[4,4],\n]",
    ];
    let blocked = [(2, 0), (2, 1), (2, 2), (2, 3), (3, 3)];
    assert_read(&texts, &[Puzzle::new(4).with_queens([(0, 1)])?.with_blocked(blocked)?]);
    Ok(())
}

#[test]
fn a_file_may_hold_several() {
    let texts = [
        "{\"n\":2}\n\n{\"n\":3}\n",
        "[\n {\"n\":2},\n {\"n\":3}\n]",
        "..\n..\n\n...\n...\n...",
        "2\n3",
    ];
    assert_read(&texts, &[Puzzle::new(2), Puzzle::new(3)]);
}

#[test]
fn sizes_statements_and_empty_rows() -> Result<()> {
    let texts = [
        "4\n....\n...Q\n....\n....\n0",
        "[None, 3, None, None]",
        "-1 3 -1 -1",
        "0 4 0 0",
        "4 0 4 0 0",
        "n = 4\nd3",
        "n = 4\nqueens = [[1,3]], about = {\"day\": 1}",
        "N-Queens: {\"n\":4,\"queens\":[[1,3]]}",
        "Input: n = 4\n{\"n\":4,\"queens\":[[1,3]]}\nFound 1 solution",
        "Example 2:\nInput: n = 4, queens = [[1,3]]\nOutput: 1",
    ];
    assert_read(&texts, &[Puzzle::new(4).with_queens([(1, 3)])?]);
    assert_read(
        &["Input: n = 7\nOutput: 40", "7", "Put 1 queen in each row and 1 in each column\nn = 7"],
        &[Puzzle::new(7)],
    );
    assert_read(&["7\n0"], &[Puzzle::new(7), Puzzle::new(0)]);
    Ok(())
}

/// The model of CSPLib problem 079 bans row + column and column - row, both from 0.
#[test]
fn csplib_sums_and_differences_have_the_sign_of_their_model() -> Result<()> {
    let text = "letting n = 4\nletting numsum = 1\nletting sumdiags = [6]\n\
                letting numdiff = 1\nletting diffdiags = [2]";
    let puzzle = Puzzle::new(4).with_sums([6])?.with_diffs([-2])?;
    assert_read(&[text], std::slice::from_ref(&puzzle));
    // The other sign would ban (2,0) and (3,1), and keep (0,2) and (1,3).
    let bans = |(row, column)| puzzle.forbids(Square::new(row, column));
    assert_eq!([(0, 2), (1, 3), (2, 0), (3, 3)].map(bans), [true, true, false, true]);
    Ok(())
}

#[test]
fn diagonals_are_banned_from_the_first() -> Result<()> {
    let text = "n = 5\nnumdiags = 2\ndiags = [[3, 1], [6, 0]]";
    let first = |count| read_puzzles(text.as_bytes(), &ReadOptions::new().with_diagonals(count));
    let one = Puzzle::new(5).with_sums([3])?;
    assert_eq!(first(0)?.puzzles, [Puzzle::new(5)]);
    assert_eq!(first(1)?.puzzles, std::slice::from_ref(&one));
    assert_read(&[text, r#"{"n":5,"sums":[3],"diffs":[2]}"#], &[one.with_diffs([2])?]);
    assert!(first(3).unwrap_err().to_string().contains("asks for 3, but the file has 2"));
    assert!(read_puzzles(&b"{\"n\":5}"[..], &ReadOptions::new().with_diagonals(1)).is_err());
    Ok(())
}

#[test]
fn an_unknown_key_is_refused_if_it_could_change_the_puzzle() {
    let file = |member: &str| {
        read_puzzles(format!("{{\"n\":4,{member}}}").as_bytes(), &ReadOptions::new())
    };
    for (member, advice) in [
        (r#""queen":[[0,1]]"#, "is `queens` meant?"),
        (r#""qeuens":null"#, "is `queens` meant?"),
        (r#""obstacles":[[0,1]]"#, "is `blocked` meant?"),
        (r#""rule":"toroidal""#, "is `rules` meant?"),
        (r#""toroidal":true"#, "is `rules` meant?"),
        (r#""pawns":[[0,1]]"#, "rename it"),
        (r#""pawns":["a1"]"#, "rename it"),
        (r#""pawns":((0,1),)"#, "rename it"),
        (r#""start":{"rows":[".Q..","....","....","...."]}"#, "rename it"),
        (r#""starsPerRow":2"#, "2 stars"),
    ] {
        assert!(file(member).unwrap_err().to_string().contains(advice), "{member}");
    }
    for (member, warnings) in [
        (r#""author":"Ada [1]""#, 1),
        (r#""tags":["daily","easy"]"#, 1),
        (r#""solution":[[0,1],[1,3],[2,0],[3,2]]"#, 1),
        (r#""stars":1"#, 1),
        (r#""id":[1,2]"#, 0),
    ] {
        let file = file(member).unwrap();
        assert_eq!(
            (file.puzzles, file.warnings.len()),
            (vec![Puzzle::new(4)], warnings),
            "{member}"
        );
    }
}

#[test]
fn errors_give_the_line_the_column_and_the_cause() {
    let cases = [
        (" \n", "line 1, column 1: the input is empty"),
        (r#"{"queens":[]}"#, "line 1, column 1: this puzzle has no size"),
        (r#"{"n":-4}"#, "line 1, column 6: a board size cannot be negative"),
        (r#"{"n":4.5}"#, "line 1, column 6: `4.5` is not a board size"),
        (r#"{"n":1000000001}"#, "line 1, column 6: the number `1000000001` is too large"),
        (r#"{"n":4,"size":5}"#, "line 1, column 8: this board has a side of 5, not 4"),
        (r#"{"n":4,"n":5}"#, "line 1, column 8: `n` is given twice"),
        (r#"{"n":4,"queens":[[0,4]]}"#, "line 1, column 19: square (0,4) is off the 4 by 4 board"),
        (r#"{"n":4,"queens":[0,1]}"#, "line 1, column 17: `queens` needs a list of squares"),
        (r#"{"n":4,"queens":[[0,1,2]]}"#, "line 1, column 19: a square is two numbers"),
        (r#"{"n":4,"sums":[6,7]}"#, "line 1, column 15: the diagonal r+c = 7 is off"),
        (r#"{"n":4,"diffs":[-4]}"#, "line 1, column 16: the diagonal r-c = -4 is off"),
        ("{\"n\":4}\n{\"n\":4", "line 2, column 1: this bracket is never closed"),
        ("n = 8\nQueen at a1", "line 2, column 1: cannot read `Queen at a1`"),
        ("n = 8\n第1行第3列", "line 2, column 1: cannot read `第1行第3列`"),
        ("n = 8\nFix row 0, column 3", "line 2, column 1: cannot read `Fix row 0"),
        ("{\"n\":4}\noops", "line 2, column 1: cannot read `oops`"),
        ("letting n = 4\nletting blocks = [[0,1]]", "line 2, column 20: square (0,1) is off"),
        ("letting n = 4\nletting inti = [[0,1]]", "line 2, column 9: a CSPLib file has no `inti`"),
        ("n = 4\nnumdiags = 2\ndiags = [[1,1]]", "line 2, column 1: numdiags is 2, but diags"),
        ("n = 4\ndiags = [[7,0]]", "line 2, column 11: diagonal 7 is off"),
        ("n = 4\ndiags = [[1,2]]", "line 2, column 11: a diagonal is of kind 0 or 1"),
        ("...\n.K.\n...", "line 2, column 2: cannot read `K`"),
        ("...\n.\u{90}.\n...", "line 2, column 2: cannot read `\u{fffd}`"),
        ("0 1 0\n0 0 0\n0 0 0", "line 1, column 1: this is not a grid"),
        ("...\n...", "line 1, column 1: this grid is not square"),
        ("n = 8, 9, 10", "line 1, column 5: `n` needs a whole number"),
        ("n = 8\nqueens = [{\"row\":0,\"col\":0}]", "line 2, column 10: `queens` needs a list"),
        ("queens at a1 b3, blocked at c5 d7", "line 1, column 29: this is not a grid"),
        ("1 3 0 2", "line 1, column 1: this is not a grid"),
        ("0 1 2 3\n..\n..", "line 1, column 1: this is not a grid"),
        ("100\n001\n010", "line 1, column 1: this is not a grid"),
    ];
    assert_refused(&cases, read);
}

#[test]
fn sizes_and_squares_stand_alone() {
    for text in ["1000000", " 1_000_000", "1,000,000", "1e6", "10^6", "１000000", "+1000000"] {
        assert_eq!(read_size(text).unwrap(), 1_000_000, "{text}");
    }
    let cases = [
        ("-1", "a board size cannot be negative"),
        ("1000000001", "the number `1000000001` is too large"),
        ("1e999", "the number `1e999` is too large"),
        ("eight", "`eight` is not a board size"),
        ("8.5", "`8.5` is not a board size"),
        ("1.000", "`1.000` is not a board size"),
        ("8,8", "`8,8` is not a board size"),
        ("", "`` is not a board size"),
    ];
    assert_refused(&cases, read_size);

    for text in ["2,3", "(2, 3)", "[2,3]", "2 3", "2，3"] {
        assert_eq!(read_square(text, Base::One).unwrap(), Square::new(1, 2), "{text}");
    }
    let cases = [
        ("0,3", "square (0,3) is off"),
        ("2", "`2` is not"),
        ("1,2,3", "`1,2,3` is not"),
        (",,3", "`,,3` is not"),
    ];
    assert_refused(&cases, |text| read_square(text, Base::One));
}

#[test]
fn links_and_saved_files_give_the_level_and_the_moves() -> Result<()> {
    let level = read("AABB\nAABB\nCCBB\nCDDD")?;
    let file = "pzprv3\nstarbattle\n4\n4\n1\n4\n0 0 1 1\n0 0 1 1\n2 2 1 1\n2 3 3 3\n\
                . # . .\n. . . .\n. . . .\n+ . . .";
    for text in [
        file,
        &format!("puzz.link/p?type=editor&{}", file.replace('\n', "/").replace(' ', "%20")),
        "site/#view=play&regions=AABB%3BAABB;CCBB;CDDD&queens=0,1&marks=3,0",
    ] {
        let file = read_puzzles(text.as_bytes(), &ReadOptions::new())?;
        let moves = (&file.moves[0].queens[..], &file.moves[0].marks[..]);
        assert_eq!(
            (&file.puzzles, moves),
            (&level, (&[Square::new(0, 1)][..], &[Square::new(3, 0)][..])),
            "{text}"
        );
    }
    assert_read(&["#view=solve&size=7&queens=0,1"], &[Puzzle::new(7).with_queens([(0, 1)])?]);
    assert_read(&["p?type=editor&starbattle/5/5/1/8vb92cla"], &read("starbattle/5/5/1/8vb92cla")?);
    Ok(())
}

#[test]
fn a_level_keeps_its_labels_and_colors() -> Result<()> {
    let text = r##"{"regions":["BB","🟦B"],"colors":{"B":"#010203","🟦":"#040506"}}"##;
    let json = serde_json::to_string(&read(text)?[0]).unwrap();
    assert_eq!(json, text.replacen('{', r#"{"n":2,"#, 1));
    Ok(())
}

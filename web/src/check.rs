//! The checker's verdict on pasted text.

use queens::format::{InputFormat, ReadOptions};
use queens::grade::{Checked, GradeOptions, Grader, Judged, LikelyCause};
use queens::{Board, Control, Verdict};
use serde_json::{Value, json};

use crate::values::{Failure, Outcome, field, findings, line, read_base, squares};

/// The page can leaf through this many boards with faults, or through as many valid ones.
const MOST_SHOWN: usize = 100;
/// The largest boards that the page draws itself, and that it can save as SVG.
const DRAWN_SIZE: u32 = 32;
const SAVED_SIZE: u32 = 256;

pub(crate) fn check(request: &Value, control: &Control) -> Outcome {
    let text: String = field(request, "text")?;
    let format = field::<Option<String>>(request, "from")?.map(|name| name.parse::<InputFormat>());
    let options = ReadOptions::new()
        .with_format(format.transpose()?)
        .with_base(read_base(request, "first")?)
        .with_size(field::<Option<u32>>(request, "size")?);
    let mut grader = Grader::new(&GradeOptions::new().with_all(field(request, "all")?))?;
    let (mut sound, mut faulty) = (Vec::new(), Vec::new());
    for judged in grader.read(text.as_bytes(), &options, control) {
        let judged = judged?;
        let shown = if judged.is_faulty() { &mut faulty } else { &mut sound };
        if shown.len() < MOST_SHOWN {
            shown.push(describe(judged));
        }
    }
    let grade = grader.finish(control)?;

    for solution in grade.list.iter().flat_map(|list| &list.missing.first) {
        let board = Board::from(solution);
        let origin = json!({ "missing": solution.columns() });
        faulty.push(depict(&board, &queens::check(&board), origin));
    }
    let list = grade.list.as_ref().map(|list| {
        json!({
            "valid": list.is_valid(),
            "size": list.size,
            "found": list.found,
            "total": list.total,
            "missing": list.missing.count,
            "duplicates": list.duplicates.count,
            "wrongTotal": list.wrong_total.map(|total| total.to_string()),
        })
    });
    let cause = |&LikelyCause { mistake, boards, .. }: &LikelyCause| json!({ "name": mistake.name(), "text": mistake.to_string(), "boards": boards });
    Ok(json!({
        "valid": grade.is_valid(),
        "boards": grade.boards,
        "invalid": grade.invalid,
        "size": grade.size,
        "base": grade.base.offset(),
        "list": list,
        "likelyCauses": Value::from_iter(grade.likely_causes.iter().map(cause)),
        "warnings": Value::from_iter(grade.account.warnings().into_iter().map(failure)),
        "shown": if faulty.is_empty() { sound } else { faulty },
    }))
}

fn describe(Judged { place, line, checked, .. }: Judged) -> Value {
    match checked {
        Ok(Checked { board, verdict, duplicate_of, .. }) => depict(
            &board,
            &verdict,
            json!({ "place": place, "line": line, "repeats": duplicate_of }),
        ),
        Err(error) => json!({ "place": place, "line": line, "unreadable": failure(error) }),
    }
}

fn failure(error: queens::Error) -> Value {
    Failure::from(error).into_json()
}

fn depict(board: &Board, verdict: &Verdict, origin: Value) -> Value {
    json!({
        "origin": origin,
        "size": board.size(),
        "queens": (board.size() <= SAVED_SIZE).then(|| squares(board.queens().iter().copied())),
        "conflicted": (board.size() <= DRAWN_SIZE).then(|| squares(queens::attacked_queens(board))),
        "valid": verdict.is_valid(),
        "expectedSize": verdict.expected_size,
        "conflicts": conflicts(verdict),
        "emptyRows": findings(&verdict.empty_rows, |&row| row.into()),
    })
}

pub(crate) fn conflicts(verdict: &Verdict) -> Value {
    findings(
        &verdict.attacking_pairs,
        |pair| json!({ "queens": squares([pair.first, pair.second]), "line": line(pair.line) }),
    )
}

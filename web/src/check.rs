//! The checker's verdict on pasted text.

use queens::format::{BoardReader, InputFormat, ReadOptions};
use queens::{Board, Control, ListChecker, Square, Verdict};
use serde_json::{Value, json};

use crate::values::{Outcome, field, findings, line, read_base, squares};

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
    let mut reader = BoardReader::new(text.as_bytes(), &options);
    let mut list = field::<bool>(request, "all")?.then(ListChecker::new);
    let (mut sound, mut faulty) = (Vec::new(), Vec::new());
    let (mut boards, mut invalid) = (0_u64, 0_u64);

    while let Some(board) = reader.next().transpose()? {
        let (verdict, duplicate_of) = match &mut list {
            Some(list) => list.add(&board, control).map(|it| (it.verdict, it.duplicate_of))?,
            None => (queens::check(&board), None),
        };
        let is_sound = verdict.is_valid() && duplicate_of.is_none();
        let shown = if is_sound { &mut sound } else { &mut faulty };
        if shown.len() < MOST_SHOWN {
            let origin = json!({ "place": boards, "line": reader.line(), "repeats": duplicate_of });
            shown.push(judged(&board, &verdict, origin));
        }
        boards += 1;
        invalid += u64::from(!verdict.is_valid());
    }

    let list = list.map(|list| list.finish(control)).transpose()?;
    for solution in list.iter().flat_map(|list| &list.missing.first) {
        let board = Board::from(solution);
        faulty.push(judged(
            &board,
            &queens::check(&board),
            json!({ "missing": solution.columns() }),
        ));
    }
    let list = list.map(|list| {
        json!({
            "valid": list.is_valid(),
            "size": list.size,
            "found": list.found,
            "total": list.total,
            "missing": list.missing.count,
            "duplicates": list.duplicates.count,
        })
    });
    let shown = if faulty.is_empty() { sound } else { faulty };
    let base = reader.base().offset();
    Ok(json!({ "boards": boards, "invalid": invalid, "base": base, "list": list, "shown": shown }))
}

fn judged(board: &Board, verdict: &Verdict, origin: Value) -> Value {
    json!({
        "origin": origin,
        "size": board.size(),
        "queens": (board.size() <= SAVED_SIZE).then(|| squares(board.queens().iter().copied())),
        "conflicted": (board.size() <= DRAWN_SIZE).then(|| attacked_queens(board)),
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

pub(crate) fn is_attacked(square: Square, board: &Board) -> bool {
    board.queens().iter().any(|&queen| queen != square && queen.shared_line(square).is_some())
}

/// A verdict names only its first pairs, but the picture marks every queen that is in one.
pub(crate) fn attacked_queens(board: &Board) -> Value {
    squares(board.queens().iter().copied().filter(|&queen| is_attacked(queen, board)))
}

//! The parameter files of CSPLib problems 079 and 080.

use super::json::given_twice;
use super::pairs::{Pair, all_on_board, pairs};
use super::scanner::{Place, Text, quote};
use super::token;
use crate::format::Base;
use crate::{Puzzle, Result, Square};

const NAMES: [&str; 5] = ["n", "init", "blocks", "numdiags", "diags"];

/// Whether a line, or the rest of one, starts a statement.
pub(super) fn starts(head: &str) -> bool {
    let name = head.split('=').next().filter(|_| head.contains('='));
    head.starts_with("letting ")
        || head.starts_with("language ")
        || name.is_some_and(|name| NAMES.contains(&name.trim()))
}

/// Reads statements to the end of the text. Takes `diagonals` if it has a use for it.
pub(super) fn puzzle(text: &mut Text, diagonals: &mut Option<usize>) -> Result<Puzzle> {
    let start = text.place();
    let (mut size, mut stated, mut seen) = (None, None, Vec::new());
    let (mut queens, mut blocked, mut diags) = (Vec::new(), Vec::new(), None);
    while let Some(byte) = text.skip(|byte| token::is_separator(byte) || byte == b'\n') {
        if matches!(byte, b'$' | b'%' | b'#' | b'/' | b'`') || token::eat_word(text, "language") {
            text.skip_line();
            continue;
        }
        token::eat_word(text, "letting");
        text.skip(token::is_blank);
        let place = text.place();
        let name = token::key(text)?;
        match name.as_str() {
            _ if seen.contains(&name) => return Err(given_twice(&name, place)),
            "n" => size = Some(token::size(text)?),
            "init" => queens = pairs(text)?,
            "blocks" => blocked = pairs(text)?,
            "numdiags" => stated = Some((token::natural(text)? as usize, place)),
            "diags" => diags = Some(pairs(text)?),
            _ => {
                let (name, known) = (quote(&name), NAMES.join(", "));
                return Err(place.error(format!("a CSPLib file has no {name}, only {known}")));
            }
        }
        seen.push(name);
    }
    let size = size.ok_or_else(|| start.error("this puzzle has no size: add `letting n = 8`"))?;
    let puzzle = Puzzle::new(size)
        .with_queens(all_on_board(&queens, size, Base::Zero, "")?)?
        .with_blocked(all_on_board(&blocked, size, Base::One, "")?)?;
    let listed = diags.as_ref().map_or(0, Vec::len);
    match (diags, stated) {
        (_, Some((stated, place))) if stated != listed => {
            Err(place.error(format!("numdiags is {stated}, but diags lists {listed}")))
        }
        (Some(diags), _) => ban(puzzle, &diags, diagonals.take().unwrap_or(listed), start),
        (None, _) => Ok(puzzle),
    }
}

/// Bans the first `count` diagonals: `[v,1]` is r+c = v, and `[v,0]` is r-c+n-1 = v.
fn ban(puzzle: Puzzle, diags: &[Pair], count: usize, start: Place) -> Result<Puzzle> {
    let last = i64::from(puzzle.size()) - 1;
    for &(Square { row: value, column: kind }, place) in diags {
        if kind > 1 {
            return Err(place.error(format!("a diagonal is of kind 0 or 1, not {kind}")));
        } else if i64::from(value) > 2 * last {
            let size = puzzle.size();
            return Err(place.error(format!("diagonal {value} is off the {size} by {size} board")));
        }
    }
    let used = diags.get(..count).ok_or_else(|| {
        start.error(format!("--diagonals asks for {count}, but the file has {}", diags.len()))
    })?;
    let of_kind =
        |kind| used.iter().filter(move |diag| diag.0.column == kind).map(|diag| diag.0.row);
    puzzle.with_sums(of_kind(1).map(u64::from))?.with_diffs(of_kind(0).map(|v| i64::from(v) - last))
}

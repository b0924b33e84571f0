//! A puzzle as JSON.

use serde_json::Value;

use crate::board::{Puzzle, Rules, Square};

/// A puzzle as one line of JSON, which is the same for equal puzzles. Empty lists are left out,
/// and so are rules that go without saying.
///
/// ```
/// let puzzle = queens::Puzzle::new(8).with_queens([(0, 3)])?.with_diffs([-1])?;
/// assert_eq!(queens::format::puzzle_json(&puzzle), r#"{"n":8,"queens":[[0,3]],"diffs":[-1]}"#);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn puzzle_json(puzzle: &Puzzle) -> String {
    fn field<T>(key: &str, items: &[T], write: impl Fn(&T) -> String) -> String {
        match items {
            [] => String::new(),
            _ => format!(",\"{key}\":[{}]", items.iter().map(write).collect::<Vec<_>>().join(",")),
        }
    }
    let square = |square: &Square| format!("[{},{}]", square.row, square.column);
    let rules = match (puzzle.rules(), puzzle.regions()) {
        (_, Some(regions)) if regions.labels().iter().all(|label| label.chars().count() == 1) => {
            format!(",\"regions\":{}", Value::from_iter(regions.rows().map(|row| row.concat())))
        }
        (_, Some(regions)) => format!(",\"regions\":{}", Value::from_iter(regions.rows())),
        (Rules::Queens, _) => String::new(),
        (rules, _) => format!(",\"rules\":\"{rules}\""),
    };
    format!(
        "{{\"n\":{}{rules}{}{}{}{}}}",
        puzzle.size(),
        field("queens", puzzle.queens(), square),
        field("blocked", puzzle.blocked(), square),
        field("sums", puzzle.sums(), u64::to_string),
        field("diffs", puzzle.diffs(), i64::to_string),
    )
}

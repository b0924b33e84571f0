//! A Star Battle puzzle with one star, as the pzprjs editors link to it and save it.
//!
//! | form | fields |
//! | --- | --- |
//! | a link, `?starbattle/6/6/1/BORDERS` | the width, the height, the stars of a row, the borders |
//! | a file, a field to a line | `pzprv3`, `starbattle`, the height, the width, the stars, the number of regions, each row of regions, each row of moves |
//!
//! A link may have anything before `starbattle`, or hold a file with `/` for its line ends.

use super::game::{Game, Moves};
use super::link::unescape;
use crate::board::{Puzzle, Regions, Square, pieces};
use crate::error::{Result, Task, TextCause};
use crate::format::read::text::Line;

/// The puzzle that starts in the first line, and how many lines it takes.
pub fn read(lines: &[Line]) -> Option<(Result<Game>, usize)> {
    let first = lines[0].text.trim();
    if first.starts_with("pzprv3") && lines.get(1).is_some_and(|it| it.text.trim() == "starbattle")
    {
        let rest = lines[2..].iter().map(|line| line.text.trim());
        let fields =
            Vec::from_iter(rest.take_while(|it| !it.is_empty() && !it.starts_with("pzprv3")));
        return Some((decode(&fields), 2 + fields.len()));
    }
    let (before, fields) = first.split_once("starbattle")?;
    let fields =
        fields.trim_start_matches("_edit").trim_start_matches("_play").strip_prefix('/')?;
    let fields = if before.contains("pzprv3") {
        unescape(&fields.replace('+', "%2B")).replace('_', " ")
    } else {
        fields.chars().take_while(|&it| it.is_ascii_alphanumeric() || "/:".contains(it)).collect()
    };
    let is_link = before.is_empty() || before.ends_with(['?', '=', '&', '/']);
    is_link.then(|| (decode(&Vec::from_iter(fields.trim_end_matches('/').split('/'))), 1))
}

fn decode(fields: &[&str]) -> Result<Game> {
    let [width, height, stars, fourth, rows @ ..] = fields else {
        return Err(TextCause::BadStarBattle.into());
    };
    let [Ok(size), Ok(height), Ok(stars)] = [width, height, stars].map(|it| it.parse::<u32>())
    else {
        return Err(TextCause::BadStarBattle.into());
    };
    Task::Regions.hold(size, Regions::MAX_SIZE)?;
    if size != height {
        let (width, height) = (size as usize, height as usize);
        return Err(TextCause::NotSquare { width, height, may_be_columns: false }.into());
    } else if stars != 1 {
        return Err(TextCause::SeveralStars { stars }.into());
    } else if rows.is_empty() {
        return Ok(Puzzle::from(between_borders(size, fourth)?).into());
    }
    let cells =
        Vec::from_iter(rows.iter().take(2 * size as usize).flat_map(|row| row.split_whitespace()));
    let (numbers, moves) =
        cells.split_at_checked((size * size) as usize).ok_or(TextCause::BadStarBattle)?;
    let numbers = numbers.iter().map(|it| it.parse().ok()).collect::<Option<Vec<_>>>();
    let regions = Regions::lettered(size, &numbers.ok_or(TextCause::BadStarBattle)?)?;
    let marked =
        |mark| Square::all(size).zip(moves).filter(|it| *it.1 == mark).map(|it| it.0).collect();
    let moves = Moves { queens: marked("#"), marks: marked("+") };
    Ok(Game { puzzle: regions.into(), name: None, moves })
}

/// Each base-32 digit holds five borders, the highest bit first. Those between neighbors in a row
/// come first, row by row. Those between neighbors in a column start with a new digit.
fn between_borders(size: u32, borders: &str) -> Result<Regions> {
    let half = (size * size.saturating_sub(1)).div_ceil(5);
    let digits = borders.chars().map(|digit| digit.to_digit(32)).collect::<Option<Vec<_>>>();
    let digits =
        digits.filter(|it| it.len() == 2 * half as usize).ok_or(TextCause::BadStarBattle)?;
    let is_joined = |one: Square, other: Square| {
        let Square { row, column } = one.min(other);
        let bit = match one.row == other.row {
            true => row * (size - 1) + column,
            false => 5 * half + row * size + column,
        };
        digits[bit as usize / 5] >> (4 - bit % 5) & 1 == 0
    };
    Regions::lettered(size, &pieces(size, is_joined))
}

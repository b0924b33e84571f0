//! The URL of a Star Battle puzzle, as the pzprjs editors write it: `?starbattle/6/6/1/BORDERS`.
//!
//! After the width, the height and the stars of a row, each base-32 digit holds five borders, the
//! highest bit first. Those between neighbors in a row come first, row by row. Those between
//! neighbors in a column start with a new digit.

use crate::board::{Regions, Square, pieces};
use crate::error::{Result, Task, TextCause};

/// `None` if the line has no such URL.
pub fn read(line: &str) -> Option<Result<Regions>> {
    let (before, fields) = line.split_once("starbattle")?;
    let fields =
        fields.trim_start_matches("_edit").trim_start_matches("_play").strip_prefix('/')?;
    let fields =
        fields.split(|it: char| !(it.is_ascii_alphanumeric() || "/:".contains(it))).next()?;
    (before.ends_with(['?', '=']) || before.trim().is_empty()).then(|| decode(fields))
}

fn decode(fields: &str) -> Result<Regions> {
    let damaged = || TextCause::BadStarBattle;
    let [width, height, stars, borders] =
        Vec::from_iter(fields.trim_end_matches('/').split('/'))[..]
    else {
        return Err(damaged().into());
    };
    let [Ok(size), Ok(height), Ok(stars)] = [width, height, stars].map(str::parse::<u32>) else {
        return Err(damaged().into());
    };
    Task::Regions.hold(size, Regions::MAX_SIZE)?;
    if size != height {
        let (width, height) = (size as usize, height as usize);
        return Err(TextCause::NotSquare { width, height, may_be_columns: false }.into());
    } else if stars != 1 {
        return Err(TextCause::SeveralStars { stars }.into());
    }
    let half = (size * size.saturating_sub(1)).div_ceil(5);
    let digits = borders.chars().map(|digit| digit.to_digit(32)).collect::<Option<Vec<_>>>();
    let digits = digits.filter(|digits| digits.len() == 2 * half as usize).ok_or_else(damaged)?;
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

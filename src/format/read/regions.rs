//! The regions of a color-region puzzle: rows of labels, as lines or as nested lists.

use std::io::BufRead;

use super::cut::integer_in;
use super::found::Subject;
use super::lines::{Lines, Place};
use super::pzprjs;
use crate::board::Regions;
use crate::error::{Error, Result, TextCause};

/// Smaller squares of labels have no solution, and are more likely something else.
const LEAST_SIZE: usize = 4;
/// A side past the limit is still told for what it is.
const MOST_ROWS: usize = 2 * Regions::MAX_SIZE as usize;

/// What starts at a line.
pub enum Sighting {
    /// Regions, which take this many lines.
    Regions(Regions, usize),
    /// Lines of digits that are read as sizes, though they look like faulty regions.
    Doubt(Error),
    Nothing,
}

/// Looks for regions at the start of the text ahead. Unless it `is_told` to expect them, it leaves
/// alone whatever is another kind of puzzle.
pub fn sight(lines: &mut Lines<impl BufRead>, is_told: bool) -> Result<Sighting> {
    let place = lines.ahead().1;
    let Some(first) = lines.peek(0).filter(|line| !line.trim_start().starts_with('{')) else {
        return Ok(Sighting::Nothing);
    };
    if let Some(regions) = pzprjs::read(first) {
        return Ok(Sighting::Regions(regions.map_err(|error| place.mark(error))?, 1));
    }
    let (stated, skipped) = two_sides(first).map_or((None, 0), |side| (Some(side), 1));
    let (rows, length) = match list_start(first) {
        Some(start) => nested(lines, start).unwrap_or_default(),
        None => spaced_square(lines, skipped).unwrap_or_else(|| block(lines, skipped)),
    };
    let (width, height) = (rows.first().map_or(0, Vec::len), rows.len());
    let labels = || rows.iter().flatten();
    let is_known = |label: &String| Subject::Puzzle.knows(label) || "01".contains(&**label);
    let is_regions = width >= LEAST_SIZE && height >= LEAST_SIZE - 1;
    if !(is_told && width > 0 && (height > 1 || labels().count() == 1)
        || is_regions && !labels().all(is_known))
        || stated.is_some_and(|side| side != width)
    {
        return Ok(Sighting::Nothing);
    }
    let regions = square(rows.clone(), place);
    let size_at = |line| lines.peek(line).filter(|line| !line.trim().is_empty()).map(size_of);
    let sizes = (0..length).filter_map(size_at).collect::<Option<Vec<_>>>();
    Ok(match (regions, sizes.filter(|_| !is_told)) {
        (Ok(_), Some(sizes)) if is_evenly_spaced(&sizes) => Sighting::Nothing,
        (Ok(regions), _) => Sighting::Regions(regions, length),
        (Err(_), Some(_)) if width == height => {
            Sighting::Doubt(place.error(TextCause::SizesOrRegions))
        }
        (Err(_), Some(_)) => Sighting::Nothing,
        // Lists of numbers that make no square may be a column for each row.
        (Err(_), None)
            if !is_told && width != height && labels().all(|it| it.parse::<u32>().is_ok()) =>
        {
            Sighting::Nothing
        }
        (Err(error), None) => return Err(error),
    })
}

/// The regions of a JSON value: a list of strings or of lists.
pub fn of_json(text: &str, place: Place) -> Result<Regions> {
    use serde_json::Value;
    let label = |value: &Value| match value {
        Value::String(label) => Some(label.clone()),
        _ => value.as_number().map(|number| label_of(&number.to_string())),
    };
    let row = |row: &Value| match row {
        Value::String(text) => Some(labels_of(&text.replace(['\u{FE0E}', '\u{FE0F}'], ""))),
        _ => row.as_array()?.iter().map(label).collect(),
    };
    let rows = serde_json::from_str::<Vec<Value>>(text).ok();
    let rows = rows.and_then(|rows| rows.iter().map(row).collect::<Option<Vec<_>>>());
    let rows = rows.ok_or_else(|| place.error(TextCause::BadValue { name: "regions".into() }))?;
    Regions::new(rows).map_err(|error| place.mark(error))
}

fn square(rows: Vec<Vec<String>>, place: Place) -> Result<Regions> {
    let (first, height) = (rows[0].len(), rows.len());
    if let Some((index, row)) = (0..).zip(&rows).find(|(_, row)| row.len() != first) {
        let place = Place { line: place.line + index, ..place };
        return Err(place.error(TextCause::Ragged { width: row.len(), first }));
    } else if height != first {
        return Err(place.error(TextCause::NotSquare {
            width: first,
            height,
            may_be_columns: false,
        }));
    }
    Regions::new(rows).map_err(|error| place.mark(error))
}

/// The rows on the lines from `start`, and the line after them. They end with the last of a square,
/// or else at a line that is no row, or with one that is a little too long or short.
fn block(lines: &mut Lines<impl BufRead>, start: usize) -> (Vec<Vec<String>>, usize) {
    let mut rows = Vec::<Vec<String>>::new();
    while rows.first().is_none_or(|first| rows.len() < first.len().min(MOST_ROWS))
        && let Some(row) = lines.peek(start + rows.len()).and_then(row_of)
    {
        let miss = rows.first().map_or(0, |first| first.len().abs_diff(row.len()));
        // A title is seldom as long as the two rows below it.
        if miss > 2 || miss > 0 && rows.len() < 2 {
            break;
        }
        rows.push(row);
    }
    let end = start + rows.len();
    (rows, end)
}

/// A whole square with blank lines among its rows, as a web page pastes it, and the line after it.
/// If another such row follows, the first was a title.
fn spaced_square(
    lines: &mut Lines<impl BufRead>,
    start: usize,
) -> Option<(Vec<Vec<String>>, usize)> {
    let width = lines.peek(start).and_then(row_of)?.len();
    if !(LEAST_SIZE..=MOST_ROWS).contains(&width) {
        return None;
    }
    let mut row_from = |start: usize| {
        let at = (start..start + 3)
            .find(|&at| lines.peek(at).is_some_and(|it| !it.trim().is_empty()))?;
        Some((lines.peek(at).and_then(row_of).filter(|row| row.len() == width)?, at + 1))
    };
    let (mut rows, mut end) = (Vec::new(), start);
    while rows.len() < width {
        let (row, next) = row_from(end)?;
        rows.push(row);
        end = next;
    }
    (end > start + width && row_from(end).is_none()).then_some((rows, end))
}

/// Where a list starts that is all of a line, or all but a name such as `regions =`.
fn list_start(line: &str) -> Option<usize> {
    let (before, after) = line.split_once('[')?;
    let name = before.trim_end().strip_suffix([':', '=']).map(str::to_lowercase);
    let is_named = name.is_some_and(|name| {
        ["region", "color", "board", "grid"].iter().any(|word| name.contains(word))
    });
    let is_outer = after.trim_start().starts_with(['[', '"', '\'']) || after.trim().is_empty();
    let is_one_row = after.contains(']')
        && !after.contains('[')
        && labels_of(after).iter().all(|it| it.chars().count() == 1);
    ((is_named || before.trim().is_empty()) && is_outer && !is_one_row).then_some(before.len())
}

/// The rows of the list that starts in the first line, and the lines that it takes.
fn nested(lines: &mut Lines<impl BufRead>, start: usize) -> Option<(Vec<Vec<String>>, usize)> {
    let (mut text, mut length) = (lines.peek(0)?[start..].to_owned(), 1);
    let opened =
        |text: &str| text.matches('[').count() as isize - text.matches(']').count() as isize;
    let mut depth = opened(&text);
    while depth > 0 {
        let line = lines.peek(length)?;
        (depth, length) = (depth + opened(line), length + 1);
        text.extend([" ", line]);
    }
    let inside = text.trim_end_matches([' ', ',', ';']).strip_suffix(']')?.get(1..)?;
    let rows = match inside.contains('[') {
        true => inside.split(']').filter(|row| row.contains('[')).map(row_of).collect(),
        false => inside
            .split(',')
            .filter(|row| !row.trim().is_empty())
            .map(row_of)
            .collect::<Option<_>>(),
    };
    Some((rows?, length))
}

/// The labels of a line, if it has nothing else: letters, digits, colored squares, or parted by
/// spaces also numbers and short words.
fn row_of(line: &str) -> Option<Vec<String>> {
    let is_mark = |it: char| it.is_alphanumeric() || !it.is_ascii() || "@&".contains(it);
    Some(labels_of(line))
        .filter(|row| !row.is_empty() && row.iter().all(|it| it.chars().all(is_mark)))
}

fn labels_of(row: &str) -> Vec<String> {
    let is_gap = |it: char| it.is_whitespace() || ",;|[]\"'".contains(it);
    match Vec::from_iter(row.split(is_gap).filter(|word| !word.is_empty()))[..] {
        [word] => word.chars().map(String::from).collect(),
        ref words => words.iter().map(|&word| label_of(word)).collect(),
    }
}

/// A spreadsheet or NumPy may write the number 1 as `1.0` or `1E+00`.
fn label_of(word: &str) -> String {
    let number = integer_in(word).filter(|_| word.contains(['.', '+']));
    number.map_or_else(|| word.into(), |number| number.to_string())
}

/// The side of a line such as `8 8` or `8x8`.
fn two_sides(line: &str) -> Option<usize> {
    let (width, height) =
        line.trim().split_once(['x', 'X']).or(line.trim().split_once([' ', ',']))?;
    width.trim().parse().ok().filter(|_| width.trim() == height.trim())
}

fn size_of(line: &str) -> Option<i64> {
    let line = line.trim();
    line.parse().ok().filter(|_| !line.starts_with('0') && line.len() < 10)
}

fn is_evenly_spaced(sizes: &[i64]) -> bool {
    sizes.windows(3).all(|it| it[1] - it[0] == it[2] - it[1])
}

//! A level of color regions: a square of labels, which may be letters, numbers, emoji or marks.
//!
//! Unless the rules are given as those of regions, whatever is another kind of puzzle is left alone.

use std::collections::BTreeSet;

use super::candidate::{Candidate, Finding, Shape, Skip, stretch};
use crate::board::{Regions, Rules};
use crate::error::TextCause;
use crate::format::read::options::ReadOptions;
use crate::format::read::shapes::is_queen;
use crate::format::read::stated::regions::labels_of;
use crate::format::read::text::{
    At, Line, QUOTES, integer_in, is_among, refuse, without_label, words,
};

/// Smaller squares of labels have no solution, and are more likely something else.
const LEAST_SIZE: usize = 4;
/// No row or level in one line is longer.
const MOST_BYTES: usize = 1 << 16;

/// `AABB AABB CCBB CDDD`: one line with a word for each row.
pub fn in_words<'a>(lines: &[Line<'a>], options: &ReadOptions) -> Finding<'a> {
    let text = without_label(lines[0].text);
    if text.len() >= MOST_BYTES {
        return Err(Skip(1));
    }
    let count = words(text).count();
    let is_row = |word: &str| {
        word.chars().count() == count && (integer_in(word).is_none() || text.contains(QUOTES))
    };
    if count < LEAST_SIZE || !words(text).all(is_row) {
        return Err(Skip(1));
    }
    let rows = Vec::from_iter(words(text).map(labels_of));
    if !is_level(&rows, options) {
        return Err(Skip(1));
    }
    let shape = Regions::new(rows).at(text).map_or_else(Shape::Broken, Shape::Level);
    Ok(vec![Candidate::drawing(shape, text, 0..1)])
}

/// A line for each row. Several levels may follow each other without a gap.
pub fn find<'a>(lines: &[Line<'a>], options: &ReadOptions) -> Finding<'a> {
    let mut rows = Vec::<Vec<String>>::new();
    let taken = stretch(lines, |line| {
        let row = row_of(line);
        let belongs = !row.is_empty() && rows.first().is_none_or(|first| first.len() == row.len());
        rows.extend(belongs.then_some(row));
        belongs
    });
    let width = rows.first().ok_or(Skip(1))?.len();
    // A title or a closing word may happen to be as long as a row.
    if !rows.len().is_multiple_of(width) && is_word(&rows[0], &rows[1..]) {
        return Err(Skip(1));
    } else if rows.len() % width == 1 && is_word(&rows[rows.len() - 1], &rows[..rows.len() - 1]) {
        rows.pop();
    }
    let (height, end) = (rows.len(), taken[rows.len() - 1] + 1);
    let is_ragged = |(_, next): &(_, Vec<String>)| {
        height > 1 && (1..3).contains(&next.len().abs_diff(width)) && !is_word(next, &rows)
    };
    let ragged = lines.get(end).map(|line| (line.text, row_of(line))).filter(is_ragged);
    if !is_level(&rows[..height.min(width)], options) || height < width.min(3) && ragged.is_none() {
        return Err(Skip(if height > 2 { end } else { 1 }));
    }

    // Rows of digits may be sizes, and a few rows of numbers may be any table.
    let must_be_level = options.rules == Some(Rules::Regions);
    let sizes = taken[..height].iter().map(|&it| size_in(lines[it].text));
    let sizes = sizes.collect::<Option<Vec<_>>>().filter(|_| !must_be_level);
    let is_something_else = match &sizes {
        _ if must_be_level => false,
        Some(sizes) => are_round(sizes) || height.abs_diff(width) > 1 && height % width != 0,
        None => height + 1 < width && rows.iter().flatten().all(|it| integer_in(it).is_some()),
    };
    if is_something_else {
        return Err(Skip(end));
    }

    let level = |(rows, taken): (&[Vec<String>], &[usize])| {
        let (text, height) = (lines[taken[0]].text, rows.len());
        let mut regions = match &ragged {
            _ if height == width => Regions::new(rows).at(text),
            Some((text, next)) if height < width => {
                refuse(text, TextCause::Ragged { width: next.len(), first: width })
            }
            _ => refuse(text, TextCause::NotSquare { width, height, may_be_columns: false }),
        };
        if regions.is_err() && sizes.is_some() {
            regions = refuse(text, TextCause::SizesOrRegions);
        }
        let shape = regions.map_or_else(Shape::Broken, Shape::Level);
        Candidate::drawing(shape, text, taken[0]..taken[height - 1] + 1)
    };
    // Fewer rows than two levels have are one level, which may have too many.
    let each = if height < 2 * width { height } else { width };
    Ok(rows.chunks(each).zip(taken.chunks(each)).map(level).collect())
}

fn row_of(line: &Line) -> Vec<String> {
    if line.object.is_some() || line.text.len() >= MOST_BYTES {
        return Vec::new();
    }
    labels_of(without_label(line.text).trim_matches(['(', ')', '{', '}', ' ', ',', ';']))
}

/// Whether rows are of few labels that are mostly not the marks of an ordinary puzzle.
fn is_level(rows: &[Vec<String>], options: &ReadOptions) -> bool {
    let (width, all) = (rows[0].len(), rows.iter().flatten());
    let labels = BTreeSet::from_iter(all.clone().map(String::as_str));
    let is_missing = |label: &&str| {
        label.starts_with('-') && label.len() > 1 || is_among(label, "none null true false")
    };
    if labels.len() > width + 2 || labels.iter().any(is_missing) {
        return false;
    }
    let is_mark =
        |label: &&String| label.chars().all(|it| is_queen(it) || "._-=*#xX…□◻⬜☐".contains(it));
    let (marks, squares) = (all.clone().filter(is_mark).count(), all.count());
    let is_ordinary = marks == squares
        || 2 * marks > squares && (labels.contains(".") || labels.len() != width)
        || labels.iter().all(|label| matches!(*label, "0" | "1"));
    // Lettered from A, as this program writes them, even the smallest are levels.
    let is_lettered = rows.len() == width
        && labels.iter().map(|it| it.parse().ok()).eq(('A'..).take(width).map(Some));
    let must_be_level = options.rules == Some(Rules::Regions) && (rows.len() > 1 || width == 1);
    is_lettered || must_be_level || width >= LEAST_SIZE && !is_ordinary
}

/// Whether most labels of a row occur in no other.
fn is_word(row: &[String], others: &[Vec<String>]) -> bool {
    let strangers = BTreeSet::from_iter(
        row.iter().filter(|it| !others.iter().take(130).any(|other| other.contains(it))),
    );
    2 * strangers.len() > row.len()
}

/// The number that is all of a line, if it could be a size.
fn size_in(line: &str) -> Option<i64> {
    let word = line.trim();
    word.parse().ok().filter(|_| !word.starts_with('0') && word.len() < 10)
}

/// Whether sizes are such as a person lists: evenly spaced, or all multiples of ten.
fn are_round(sizes: &[i64]) -> bool {
    sizes.windows(3).all(|it| it[1] - it[0] == it[2] - it[1])
        || sizes.iter().all(|size| size % 10 == 0)
}

#[cfg(test)]
#[test]
fn a_level_is_a_square_of_few_labels() {
    use super::candidate::assert_finds;
    assert_finds(in_words, &[("['AABB', 'AABB', 'CCBB', 'CDDD']", "ABCD"), ("1122 1122", "")]);
    assert_finds(
        find,
        &[
            ("AABB\nAABB\nCCBB\nC###", "#ABC"),
            ("grid = [[1,1,2,2],\n[1,1,2,2],[3,3,2,2],[3,4,4,4]]", "1234"),
            ("AABB\nAABB\nCCBB\nCDDD\nDone", "ABCD"),
            ("ABCD\nABCD\nABCD\nABCD\nABCD", "not_square"),
            ("AABB\nAABB\nCCB\nCDDD", "ragged"),
            ("1122\n1122\n3322\n3333", "sizes_or_regions"),
            ("1000\n2000\n5000\n1500", ""),
            ("======\n======\n|.Q..|\n|...Q|", ""),
            ("xQ..\n....\n....\n....", ""),
            ("this\nsays\nmuch\nmore", ""),
        ],
    );
}

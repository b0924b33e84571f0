//! What the fields of one puzzle mean, in JSON and in the files of CSPLib problems 079 and 080.

use super::USUAL_SIZE;
use super::columns::{self, has_empty_rows};
use super::fields::Field;
use super::keys::Vocabulary;
use super::regions::{colored, regions};
use crate::board::{Base, Puzzle, Rules, Square};
use crate::error::TextCause;
use crate::format::read::options::ReadOptions;
use crate::format::read::shapes::Squares;
use crate::format::read::text::{At, BROKEN, Parsed, integer_in, is_among, refuse, words};

const JSON_KEYS: &str = "n size queens blocked blocks sums diffs rules regions colors";
const STATEMENTS: &str =
    "n queens blocked init blocks sums diffs numdiags diags numsum sumdiags numdiff diffdiags";

pub const VOCABULARY: Vocabulary = Vocabulary {
    is_known: |field| {
        is_among(&field.name, if field.is_member { JSON_KEYS } else { STATEMENTS })
            || field.name == "rules" && field.string().parse::<Rules>().is_ok()
    },
    slips: &[
        ("queens", "init fixed given givens placed preplaced"),
        ("blocked", "block blocker blockers forbidden obstacles holes walls"),
        ("blocks", ""),
        ("sums", "sumdiags"),
        ("diffs", "diags diagonals differences diffdiags"),
        ("rules", "variant"),
        ("regions", ""),
    ],
};

/// The side that some fields state. They must agree.
pub fn size<'a>(fields: &[Field<'a>]) -> Parsed<'a, Option<u32>> {
    let mut stated = None;
    for field in fields.iter().filter(|it| is_among(&it.name, "n size")) {
        let size = field.size()?;
        if let Some(expected) = stated.replace(size).filter(|&it| it != size) {
            return refuse(field.key, TextCause::WrongSide { size, expected, stated: true });
        }
    }
    Ok(stated)
}

/// The puzzle of some known fields that start at `start`, added to one that is `drawn` below them.
pub fn puzzle<'a>(
    fields: &[Field<'a>],
    mut drawn: Option<Puzzle>,
    start: &'a str,
    options: &ReadOptions,
) -> Parsed<'a, Puzzle> {
    for (index, field) in fields.iter().enumerate() {
        // The side may be stated both in an object and before it.
        let is_repeated = |it: &Field| {
            it.name == field.name && (it.is_member == field.is_member || it.name != "n")
        };
        if fields[..index].iter().any(is_repeated) {
            return refuse(field.key, TextCause::GivenTwice { name: field.name.to_string() });
        }
    }
    if let Some(field) = find(fields, "regions") {
        let mut regions = regions(field.value).ok_or_else(|| field.misshapen())?.at(field.value)?;
        if let Some(colors) = find(fields, "colors") {
            regions = colored(regions, colors)?;
        }
        drawn = Some(regions.into());
    }
    let mut puzzle = match (drawn, size(fields)?) {
        (Some(drawn), Some(expected)) if drawn.size() != expected => {
            let size = drawn.size();
            return refuse(start, TextCause::WrongSide { size, expected, stated: true });
        }
        (Some(drawn), _) => drawn,
        (None, stated) => {
            let size = stated.or_else(|| shown_size(find(fields, "queens")?));
            Puzzle::new(size.ok_or(TextCause::NoSize).at(start)?)
        }
    };
    check_counts(fields)?;
    if options.diagonals.is_some() && find(fields, "diags").is_none() {
        return refuse(start, TextCause::NoDiagonals);
    }
    for field in fields.iter().filter(|it| !it.is_null()) {
        puzzle = constrain(puzzle, field, options)?;
    }
    options.rules.into_iter().try_fold(puzzle, Puzzle::with_rules).at(start)
}

fn find<'f, 'a>(fields: &'f [Field<'a>], name: &str) -> Option<&'f Field<'a>> {
    fields.iter().find(|it| it.name == name && !it.is_null())
}

/// Fails if a CSPLib file states another number of diagonals than it lists.
fn check_counts<'a>(fields: &[Field<'a>]) -> Parsed<'a, ()> {
    for (count, list) in [("numdiags", "diags"), ("numsum", "sumdiags"), ("numdiff", "diffdiags")] {
        let Some(field) = find(fields, count) else { continue };
        let value = find(fields, list).map_or("", |it| it.value);
        let numbers = words(value).map_while(integer_in).count();
        let (stated, listed) = (field.size()?, if list == "diags" { numbers / 2 } else { numbers });
        if stated as usize != listed {
            return refuse(field.key, TextCause::Miscounted { count, stated, list, listed });
        }
    }
    Ok(())
}

/// The side of a puzzle that gives only its queens: as chess names, or as a column for each row.
fn shown_size(queens: &Field) -> Option<u32> {
    let columns = || queens.run().ok().filter(has_empty_rows).map(|run| columns::side(&run));
    Squares::of_chess(queens.value).map(|_| USUAL_SIZE).or_else(columns)
}

fn constrain<'a>(puzzle: Puzzle, field: &Field<'a>, options: &ReadOptions) -> Parsed<'a, Puzzle> {
    let size = puzzle.size();
    let squares = |base| field.squares(false)?.settle(size, base, false);
    let is_flat = || !field.value.get(1..).unwrap_or("").contains(['[', '(']);
    match &*field.name {
        "queens" if is_flat() && field.run().is_ok_and(|run| has_empty_rows(&run)) => {
            puzzle.with_queens(columns::queens(field.run()?, size, options.base)?)
        }
        "queens" | "init" => puzzle.with_queens(squares(Base::Zero)?),
        "blocks" if !field.is_member => puzzle.with_blocked(squares(Base::One)?),
        "blocked" | "blocks" => puzzle.with_blocked(squares(Base::Zero)?),
        "sums" | "sumdiags" => {
            puzzle.with_sums(field.run()?.whole_numbers(0)?.map(|sum| sum as u64))
        }
        "diffs" => puzzle.with_diffs(field.run()?.whole_numbers(BROKEN + 1)?),
        // The model of problem 079 bans column - row.
        "diffdiags" => puzzle.with_diffs(field.run()?.whole_numbers(BROKEN + 1)?.map(|diff| -diff)),
        "diags" => return ban(puzzle, field, options.diagonals),
        "rules" => field.string().parse().and_then(|rules| puzzle.with_rules(rules)),
        _ => Ok(puzzle),
    }
    .at(field.value)
}

/// Bans the first `count` diagonals, or all: `[v,1]` is r+c = v, and `[v,0]` is r-c+n-1 = v.
fn ban<'a>(puzzle: Puzzle, field: &Field<'a>, count: Option<usize>) -> Parsed<'a, Puzzle> {
    let (size, mut diags) = (puzzle.size(), field.squares(false)?);
    diags.flaw.take().map_or(Ok(()), Err)?;
    let last = i64::from(size) - 1;
    for (index, &Square { row: value, column: kind }) in diags.list.iter().enumerate() {
        if kind > 1 || i64::from(value) > 2 * last {
            return refuse(diags.find(index), TextCause::BadDiagonal { value, kind, size });
        }
    }
    let (asked, listed) = (count.unwrap_or(diags.list.len()), diags.list.len());
    let used =
        diags.list.get(..asked).ok_or(TextCause::TooFewDiagonals { asked, listed }).at(field.key)?;
    let of_kind = |kind| used.iter().filter(move |diag| diag.column == kind).map(|diag| diag.row);
    let puzzle = puzzle.with_sums(of_kind(1).map(u64::from));
    puzzle
        .and_then(|it| it.with_diffs(of_kind(0).map(|value| i64::from(value) - last)))
        .at(field.value)
}

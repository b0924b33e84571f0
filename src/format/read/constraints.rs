//! What the fields of one puzzle mean, in JSON and in the files of CSPLib problems 079 and 080.

use super::fields::Value;
use super::found::{Found, Shape};
use super::lines::Place;
use super::run::Run;
use super::squares::{Notation, Squares};
use crate::board::{Base, Puzzle, Square};
use crate::error::{Result, TextCause};

pub const JSON_KEYS: &str = "n size queens blocked blocks sums diffs rules regions";
pub const STATEMENTS: &str =
    "n queens blocked init blocks numdiags diags numsum sumdiags numdiff diffdiags rules regions";

/// The side of a chessboard.
pub const USUAL_SIZE: u32 = 8;

/// The fields of a puzzle so far. The side may come last, so they wait.
#[derive(Default)]
pub struct Constraints {
    size: Option<u32>,
    /// Whether the side has been given only outside an object.
    is_only_stated: bool,
    values: Vec<(Value, Option<Base>)>,
}

impl Constraints {
    pub fn size(&self) -> Option<u32> {
        self.size
    }

    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    fn has(&self, name: &str) -> bool {
        self.values.iter().any(|(value, _)| value.name == name)
    }

    /// Adds a value, whose name is empty if it has none. `base` is for a list of columns.
    pub fn add(&mut self, value: Value, is_json: bool, base: Option<Base>) -> Result<()> {
        // A title may state the side of the object below it.
        let is_restated = is_json && self.is_only_stated && value.name == "n";
        if !is_restated && self.has(&value.name) {
            return Err(value.given_twice());
        }
        let size = match (&*value.name, &value.found) {
            ("n" | "size", _) => Some(value.size()?),
            (_, Some(Found { shape: Shape::Grid(grid), .. })) => Some(grid.size),
            (_, Some(Found { shape: Shape::Regions(regions), .. })) => Some(regions.size()),
            _ => None,
        };
        if let (Some(size), Some(expected)) = (size, self.size)
            && size != expected
        {
            let cause = TextCause::WrongSide { size, expected, stated: true };
            return Err(value.place.error(
                if is_json
                    && !self.is_only_stated
                    && !self.has("regions")
                    && value.name != "regions"
                {
                    TextCause::TwoSides
                } else {
                    cause
                },
            ));
        }
        if size.is_some() {
            (self.size, self.is_only_stated) = (size, !is_json);
        }
        let base = match &*value.name {
            "blocks" if !is_json => Some(Base::One),
            "" | "queens" => base,
            _ => None,
        };
        self.values.push((value, base));
        Ok(())
    }

    /// The puzzle that starts at `start`, with the first so many of its CSPLib `diagonals`.
    pub fn puzzle(self, start: Place, mut diagonals: Option<usize>) -> Result<Puzzle> {
        let shown = self.values.iter().find_map(|(value, _)| match &value.found.as_ref()?.shape {
            Shape::Run(run) if ["", "queens"].contains(&&*value.name) => {
                Some(columns(run).len() as u32)
            }
            Shape::Squares(set) if set.notation == Notation::Chess => Some(USUAL_SIZE),
            Shape::Squares(_) if value.name.is_empty() => Some(0),
            _ => None,
        });
        let size = self.size.or(shown).ok_or_else(|| start.error(TextCause::NoSize))?;
        let regions =
            self.values.iter().find_map(|(value, _)| match &value.found.as_ref()?.shape {
                Shape::Regions(regions) => Some(Puzzle::from(*regions.clone())),
                _ => None,
            });
        let mut puzzle = regions.unwrap_or(Puzzle::new(size));
        for (count, list) in
            [("numdiags", "diags"), ("numsum", "sumdiags"), ("numdiff", "diffdiags")]
        {
            let find = |name| self.values.iter().map(|it| &it.0).find(|value| value.name == name);
            let listed = find(list).and_then(|list| list.found.as_ref()).map_or(0, Found::length);
            if let Some(value) = find(count)
                && let stated = value.size()?
                && stated as usize != listed
            {
                return Err(value.place.error(TextCause::Miscounted {
                    count,
                    stated,
                    list,
                    listed,
                }));
            }
        }
        for (value, base) in self.values {
            puzzle = constrain(puzzle, value, base, &mut diagonals)?;
        }
        diagonals.map_or(Ok(puzzle), |_| Err(TextCause::NoDiagonals.into()))
    }
}

fn constrain(
    puzzle: Puzzle,
    mut value: Value,
    base: Option<Base>,
    diagonals: &mut Option<usize>,
) -> Result<Puzzle> {
    let (size, name) = (puzzle.size(), value.name.clone());
    let settle = |mut set: Squares, base| set.settle(size, base, false).map(|()| set.list);
    match (&*name, value.found.as_mut().map(|found| (&mut found.shape, found.depth, found.place))) {
        ("", Some((Shape::Grid(grid), ..))) => {
            let queens = grid.glyphs.remove(&'Q').unwrap_or_default();
            std::mem::take(&mut grid.glyphs)
                .into_values()
                .try_fold(puzzle.with_queens(queens)?, Puzzle::with_blocked)
        }
        ("" | "queens", Some((Shape::Run(run), ..=1, place))) if has_empty_rows(run) => {
            puzzle.with_queens(fixed_queens(run, size, base, place)?)
        }
        ("", Some((Shape::Squares(set), ..))) if set.notation == Notation::Chess => {
            puzzle.with_queens(settle(value.squares(false)?, Base::Zero)?)
        }
        ("" | "regions", Some((Shape::Regions(_), ..))) => Ok(puzzle),
        ("rules", Some((Shape::Rules(rules), _, place))) => {
            puzzle.with_rules(*rules).map_err(|error| place.mark(error))
        }
        ("rules" | "regions", Some(_)) => Err(value.misshapen()),
        ("", _) => Err(value.place.error(TextCause::NotAPuzzle)),
        ("queens" | "init", _) => puzzle.with_queens(settle(value.squares(false)?, Base::Zero)?),
        ("blocked" | "blocks", _) => {
            puzzle.with_blocked(settle(value.squares(false)?, base.unwrap_or_default())?)
        }
        ("diags", _) => ban(puzzle, value, diagonals.take()),
        ("sums" | "sumdiags" | "diffs" | "diffdiags", Some((Shape::Run(run), 1, _))) => {
            run.check_items(if name.starts_with("sum") { 0 } else { i32::MIN })?;
            let add = |puzzle: Puzzle, values: &[i32]| match &*name {
                "diffs" => puzzle.with_diffs(values.iter().map(|&diff| diff.into())),
                // The model of problem 079 bans column - row.
                "diffdiags" => puzzle.with_diffs(values.iter().map(|&diff| -i64::from(diff))),
                _ => puzzle.with_sums(values.iter().map(|&sum| sum as u64)),
            };
            for (value, place) in [run.least, run.largest] {
                add(Puzzle::new(size), &[value]).map_err(|error| place.mark(error))?;
            }
            run.values.sort_unstable();
            run.values.dedup();
            add(puzzle, &run.values)
        }
        ("sums" | "sumdiags" | "diffs" | "diffdiags", Some((Shape::Empty, ..)) | None) => {
            Ok(puzzle)
        }
        ("sums" | "sumdiags" | "diffs" | "diffdiags", _) => Err(value.misshapen()),
        _ => Ok(puzzle),
    }
}

/// Whether a list marks some rows as empty: by `None` or -1, or by more than one 0.
fn has_empty_rows(run: &Run) -> bool {
    run.least.0 < 0 || run.values.iter().filter(|&&value| value == 0).count() > 1
}

/// A list's columns, without the side that may lead one whose empty rows are 0.
fn columns(run: &Run) -> &[i32] {
    let is_led = run.least.0 == 0 && run.values[0] as usize == run.values.len() - 1;
    &run.values[usize::from(is_led)..]
}

fn fixed_queens(run: &mut Run, size: u32, base: Option<Base>, place: Place) -> Result<Vec<Square>> {
    run.flaw.take().map_or(Ok(()), Err)?;
    let values = if run.values.len() == size as usize { &run.values } else { columns(run) };
    if values.len() != size as usize {
        return Err(place.error(TextCause::WrongSide {
            size: run.values.len() as u32,
            expected: size,
            stated: true,
        }));
    }
    let is_from_one = run.least.0 == 0
        || base.map_or(run.largest.0 == size as i32 && !values.contains(&0), |it| it == Base::One);
    let filled =
        (u32::from(is_from_one)..).zip(values).filter(|it| *it.1 >= i32::from(is_from_one));
    let mut set = Squares::of(
        Notation::Pairs,
        filled.map(|(row, &it)| Ok(Square::new(row, it as u32))),
        place,
    );
    set.settle(size, if is_from_one { Base::One } else { Base::Zero }, false).map(|()| set.list)
}

/// Bans the first `count` diagonals, or all: `[v,1]` is r+c = v, and `[v,0]` is r-c+n-1 = v.
fn ban(mut puzzle: Puzzle, value: Value, count: Option<usize>) -> Result<Puzzle> {
    let (place, size, mut diags) = (value.place, puzzle.size(), value.squares(false)?);
    diags.flaw.take().map_or(Ok(()), Err)?;
    let last = i64::from(size) - 1;
    for (index, &Square { row: value, column: kind }) in diags.list.iter().enumerate() {
        if kind > 1 || i64::from(value) > 2 * last {
            return Err(diags.place(index).error(TextCause::BadDiagonal { value, kind, size }));
        }
    }
    let (asked, listed) = (count.unwrap_or(diags.list.len()), diags.list.len());
    let used = diags
        .list
        .get(..asked)
        .ok_or_else(|| place.error(TextCause::TooFewDiagonals { asked, listed }))?;
    let of_kind = |kind| used.iter().filter(move |diag| diag.column == kind).map(|diag| diag.row);
    puzzle = puzzle.with_sums(of_kind(1).map(u64::from))?;
    puzzle.with_diffs(of_kind(0).map(|value| i64::from(value) - last))
}

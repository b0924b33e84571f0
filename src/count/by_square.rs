//! For each square, the solutions that have a queen on it.

use std::fmt;

use serde::{Serialize, Serializer};

use super::colors::Tally;
use super::counter::{Counter, Found};
use super::plan::{Cut, Plan};
use super::run::Advance;
use super::shard::Shard;
use super::starts::Image;
use super::symmetric::classes;
use super::verb::{CountOptions, Question};
use crate::board::{Puzzle, Square};
use crate::control::Control;
use crate::decimal::Decimal;
use crate::error::{Cause, Error, Result, Task};

/// The largest side whose squares are counted.
const MAX_SIZE: u32 = 1000;

/// How many solutions have a queen on each square. Each row and column adds up to the total.
///
/// It displays as a table of aligned numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SquareCounts {
    #[serde(flatten)]
    question: Question,
    #[serde(serialize_with = "crate::decimal::string")]
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    count: u128,
    #[serde(serialize_with = "decimals")]
    #[cfg_attr(feature = "typescript", ts(type = "string[][]"))]
    by_square: Vec<Vec<u128>>,
}

fn decimals<S: Serializer>(rows: &[Vec<u128>], to: S) -> std::result::Result<S::Ok, S::Error> {
    to.collect_seq(rows.iter().map(|row| Vec::from_iter(row.iter().map(Decimal))))
}

impl SquareCounts {
    /// The side of the board.
    pub fn size(&self) -> u32 {
        self.question.n
    }

    /// The number of solutions.
    pub fn total(&self) -> u128 {
        self.count
    }

    /// The counts of each row, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[u128]> {
        self.by_square.iter().map(Vec::as_slice)
    }

    fn zero(puzzle: &Puzzle) -> Self {
        let by_square = vec![vec![0; puzzle.size() as usize]; puzzle.size() as usize];
        Self { question: Question::new(puzzle, false), count: 0, by_square }
    }

    pub(crate) fn squares(&self) -> impl Iterator<Item = (Square, u128)> {
        Square::all(self.size()).zip(self.rows().flatten().copied())
    }

    fn add(&mut self, square: Square, count: u128) {
        self.by_square[square.row as usize][square.column as usize] += count;
    }

    /// Adds up the threads' `parts`, each transformed by every one of `images`, and divides by the
    /// number of images and by `factor`. `self` must be all zeros.
    fn mean(mut self, parts: &[Self], images: &[Image], factor: u128) -> Result<Self> {
        for part in parts {
            part.check()?;
            for image in images {
                self.count += part.count;
                for (square, count) in part.squares() {
                    self.add(image.apply(square, part.size()), count);
                }
            }
        }
        let copies = factor * images.len() as u128;
        for count in self.by_square.iter_mut().flatten().chain([&mut self.count]) {
            if *count % copies != 0 {
                return Err(Error::fault("the count of a square is not a whole number"));
            }
            *count /= copies;
        }
        Ok(self)
    }

    fn check(&self) -> Result<()> {
        let row = |row: &[u128]| row.iter().sum::<u128>();
        let column = |column| self.rows().map(|row| row[column]).sum();
        let mut sums = self.rows().map(row).chain((0..self.by_square.len()).map(column));
        match sums.all(|sum| sum == self.count) {
            true => Ok(()),
            false => Err(Error::fault("the counts of a row or column do not add up to the total")),
        }
    }
}

impl fmt::Display for SquareCounts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.rows().flatten().max().map_or(0, |most| most.to_string().len());
        let line = |row: &[u128]| Vec::from_iter(row.iter().map(|count| format!("{count:width$}")));
        self.rows().try_for_each(|row| writeln!(f, "{}", line(row).join(" ")))
    }
}

/// Counts the solutions with a queen on each square, on every core.
///
/// The puzzle has at most 32 open rows, and a side of at most 1,000.
///
/// ```
/// let counts = queens::count_by_square(8)?;
/// assert_eq!(counts.rows().next().unwrap(), [4, 8, 16, 18, 18, 16, 8, 4]);
/// assert_eq!(counts.total(), 92);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn count_by_square(puzzle: impl Into<Puzzle>) -> Result<SquareCounts> {
    count_by_square_with(puzzle, &CountOptions::new(), &Control::new())
}

/// [`count_by_square`], with options and a way to watch and stop it. It refuses `unique` and
/// `symmetry`.
pub fn count_by_square_with(
    puzzle: impl Into<Puzzle>,
    options: &CountOptions,
    control: &Control,
) -> Result<SquareCounts> {
    let (puzzle, silent) = (puzzle.into(), control.silent());
    let size = puzzle.size();
    let unwanted = options.symmetry.map(|_| "symmetry").or(options.unique.then_some("unique"));
    if let Some(other) = unwanted {
        return Err(Cause::Incompatible { one: "a count by square", other }.into());
    }
    options.check(&puzzle)?;
    Task::CountBySquare.hold(size, MAX_SIZE)?;
    let plan = Plan::for_method(&puzzle, options.scheme, options.method)?;
    let (units, zero) = (plan.units_of(Shard::WHOLE), SquareCounts::zero(&puzzle));
    if plan.is_refuted(plan.all_cycles(), &silent)? {
        return Ok(zero);
    }
    let start = || (zero.clone(), Tally::new(options.backend));
    let tally = |state: &mut (SquareCounts, Tally),
                 counter: &mut Counter,
                 index,
                 advance: Advance| {
        let (counts, tally) = state;
        counts.count += counter.visit(units[index], advance, |found| match found {
            Found::Term(cells) => tally.term(&cells, |at, count| counts.add(at, count), &silent),
            Found::Solution(columns, weight) => {
                let queens = (0..).zip(columns).map(|(row, &column)| Square::new(row, column));
                queens.for_each(|queen| counts.add(queen, weight));
                Ok(())
            }
        })?;
        Ok(())
    };
    let threads = plan.spread(&units, options.backend, control, start, tally)?;
    let mut parts = Vec::from_iter(threads.into_iter().map(|(counts, _)| counts));
    if let Cut::Colors(_) = plan.cut {
        // The color split does not report fixed queens, which are in every solution.
        for part in &mut parts {
            puzzle.queens().iter().for_each(|&queen| part.add(queen, part.count));
        }
    }
    let counts = zero.mean(&parts, &plan.images(), plan.factor())?;
    if puzzle.is_open() {
        classes(size, None, counts.count, control)?;
    }
    Ok(counts)
}

//! Cuts a count into numbered units, by a scheme that is given or that suits the puzzle.

use super::colors::{self, Split, Units};
use super::probe;
use super::rows::Rows;
use super::scheme::Scheme;
use super::shard::Shard;
use super::starts::Image;
use super::symmetric::classes;
use super::tuning::{REFUTING_SHARE, REFUTING_STEPS};
use crate::board::{Puzzle, Regions, Rules, Symmetry};
use crate::control::Control;
use crate::error::{Cause, Error, Result, Task};
use crate::method::Method;
use crate::search::Remainder;
use crate::solve;

/// The most rows without a fixed queen that can be counted.
const MAX_OPEN_ROWS: u32 = 32;
/// The CPU cycles of the complete search for each node that a probe predicts.
pub(super) const CYCLES_PER_NODE: u128 = 40;
/// With more open rows, the color split has so many units that even recording a 0 for each is slow.
/// So a puzzle that is quickly proved unsolvable gets the scheme `rows-1` instead.
const MAX_ROWS_UNREFUTED: u32 = 24;

/// The units of one count. They depend on the puzzle and the scheme alone, and each has an exact
/// subtotal.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    pub(crate) puzzle: Puzzle,
    pub(crate) scheme: Scheme,
    pub(super) cut: Cut,
}

#[derive(Clone, Debug)]
pub(super) enum Cut {
    Colors(Units),
    Rows(Rows),
}

/// The answer of a finished count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Total {
    /// The number of solutions.
    pub count: u128,
    /// For an open board, the number of classes under rotation and reflection. That it came out
    /// whole is a check on `count`.
    pub unique: Option<u128>,
}

impl Total {
    /// The number of classes if `unique`, or else of solutions. Panics if `unique` is asked of a
    /// board that is not open.
    pub(crate) fn of(self, unique: bool) -> u128 {
        if unique { self.unique.expect("an open board has classes") } else { self.count }
    }
}

impl Plan {
    /// Fails if the puzzle is past the limit of counting, or of this scheme.
    pub(crate) fn check(puzzle: &Puzzle, scheme: Option<Scheme>) -> Result<()> {
        let (rows, size) = (puzzle.open_rows(), puzzle.size());
        if scheme.is_some_and(|scheme| scheme != Scheme::Rows1) {
            puzzle.check_ordinary(Task::Count)?;
        }
        if rows > most_open_rows(puzzle) && !puzzle.is_hopeless_torus() {
            return Err(Cause::RowLimit { task: Task::Count, rows, limit: MAX_OPEN_ROWS }.into());
        }
        match scheme.filter(|&scheme| scheme != Scheme::Rows1 && size > Split::MAX_SIZE) {
            Some(scheme) => {
                Err(Cause::SchemeLimit { scheme: scheme.name(), size, limit: Split::MAX_SIZE }
                    .into())
            }
            None => Ok(()),
        }
    }

    /// The plan of a whole count, by `scheme` or else by the one that suits the puzzle.
    pub(crate) fn new(puzzle: &Puzzle, scheme: Option<Scheme>) -> Result<Self> {
        Self::for_method(puzzle, scheme, Method::Auto)
    }

    /// Like [`new`](Self::new), but a shard without a given `scheme` gets `colors-2` in place of
    /// `colors-1`, which keeps units that share work in one shard.
    pub(crate) fn for_shard(puzzle: &Puzzle, scheme: Option<Scheme>, shard: Shard) -> Result<Self> {
        let mut plan = Self::new(puzzle, scheme)?;
        if scheme.is_none() && shard != Shard::WHOLE && plan.scheme == Scheme::Colors1 {
            plan.scheme = Scheme::Colors2;
        }
        Ok(plan)
    }

    /// A textbook method takes no scheme, and counts by rows.
    pub(super) fn for_method(
        puzzle: &Puzzle,
        scheme: Option<Scheme>,
        method: Method,
    ) -> Result<Self> {
        Self::check(puzzle, scheme)?;
        let plan = |scheme, cut| Ok(Self { puzzle: puzzle.clone(), scheme, cut });
        let Ok(remainder) = Remainder::new(puzzle) else {
            return plan(scheme.unwrap_or(Scheme::Rows1), Cut::Rows(Rows::hopeless(puzzle)));
        };
        let rows = match (scheme, method) {
            (None, Method::Auto) => rows_if_faster(&remainder),
            (Some(Scheme::Colors1 | Scheme::Colors2), _) => None,
            (None | Some(Scheme::Rows1), _) => Some(Rows::new(&remainder, method)),
        };
        match rows {
            Some(rows) => plan(Scheme::Rows1, Cut::Rows(rows)),
            None => {
                let units = Units::new(Split::new(&remainder));
                plan(scheme.unwrap_or(Scheme::Colors1), Cut::Colors(units))
            }
        }
    }

    pub(crate) fn units(&self) -> u64 {
        match &self.cut {
            Cut::Colors(units) => units.len(),
            Cut::Rows(rows) => rows.len(),
        }
    }

    /// The units of a shard, in the order in which neighbors share work.
    pub(crate) fn units_of(&self, shard: Shard) -> Vec<u64> {
        let mut units = Vec::from_iter(shard.units(self.units()));
        if self.scheme == Scheme::Colors2 {
            units.sort_by_cached_key(|&unit| self.place(unit));
        }
        units
    }

    /// The unit's number in `colors-1` if the scheme is `colors-2`, or else its own number.
    pub(super) fn place(&self, unit: u64) -> u64 {
        self.scheme.renumber(unit, self.units(), Scheme::Colors1)
    }

    /// About how many CPU cycles a unit takes.
    pub(super) fn cost(&self, unit: u64) -> f64 {
        match &self.cut {
            Cut::Colors(units) => units.cycles(self.place(unit)),
            Cut::Rows(rows) => CYCLES_PER_NODE as f64 * rows.nodes(),
        }
    }

    /// About how many CPU cycles these units take.
    pub(super) fn cycles(&self, units: &[u64]) -> f64 {
        units.iter().map(|&unit| self.cost(unit)).sum()
    }

    /// About how many CPU cycles all units take.
    pub(super) fn all_cycles(&self) -> f64 {
        match &self.cut {
            Cut::Colors(units) => units.all_cycles(),
            Cut::Rows(rows) => CYCLES_PER_NODE as f64 * rows.all_nodes as f64,
        }
    }

    /// Whether a short search proves that there is no solution. Its effort is a small fraction of
    /// `cycles`, the expected cost of the count.
    pub(super) fn is_refuted(&self, cycles: f64, control: &Control) -> Result<bool> {
        let steps = (REFUTING_SHARE * cycles / CYCLES_PER_NODE as f64) as u64;
        let is_textbook = matches!(&self.cut, Cut::Rows(rows) if rows.method.is_textbook());
        if steps < REFUTING_STEPS.start || self.puzzle.is_open() || is_textbook {
            return Ok(false);
        }
        let Ok(remainder) = Remainder::new(&self.puzzle) else { return Ok(true) };
        solve::refutes(&remainder, steps.min(REFUTING_STEPS.end), control)
    }

    /// Whether a search of at most about a tenth of a second proves that there is no solution.
    pub(crate) fn is_refuted_at_once(&self) -> bool {
        Remainder::new(&self.puzzle).map_or(true, |remainder| is_refuted_at_once(&remainder))
    }

    /// About the most bytes that one thread needs.
    pub(super) fn memory(&self) -> u64 {
        match &self.cut {
            Cut::Colors(units) => colors::memory(&units.split),
            // A few copies of the puzzle's lists, and of its diagonals as bits.
            Cut::Rows(_) => {
                (1 << 20)
                    + 32 * u64::from(self.puzzle.size())
                    + 16 * self.puzzle.blocked().len() as u64
            }
        }
    }

    /// The subtotals add up to this many times the count.
    pub(super) fn factor(&self) -> u128 {
        match &self.cut {
            Cut::Colors(units) => units.split.factor(),
            Cut::Rows(rows) => rows.starts.factor,
        }
    }

    /// The symmetries that the units exploit: a solution that a unit counts may also stand for its
    /// images under them.
    pub(super) fn images(&self) -> Vec<Image> {
        match &self.cut {
            _ if self.puzzle.is_open() => Image::all(1, &Symmetry::ALL),
            Cut::Colors(_) => Image::all(1, &[Symmetry::Identity]),
            Cut::Rows(rows) => rows.starts.images.clone(),
        }
    }

    /// The count, from the sum of every unit's subtotal. That of an open board is checked by
    /// counting its classes, which takes a small part of the time.
    pub(crate) fn total(&self, sum: u128, control: &Control) -> Result<Total> {
        let (count, factor) = (sum / self.factor(), self.factor());
        if count * factor != sum {
            return Err(Error::fault(format!(
                "the sum of the subtotals is not a multiple of {factor}, so one of them is wrong"
            )));
        }
        let classes = || classes(self.puzzle.size(), None, count, control);
        Ok(Total { count, unique: self.puzzle.is_open().then(classes).transpose()? })
    }
}

/// About how many nodes a search of the whole puzzle has, or `None` if it is too large to count.
pub(crate) fn search_nodes(puzzle: &Puzzle) -> Option<u128> {
    let nodes = |remainder| probe::nodes(puzzle, &probe::choices(&remainder));
    (puzzle.open_rows() <= most_open_rows(puzzle)).then(|| Remainder::new(puzzle).map_or(0, nodes))
}

/// A color-region puzzle of any side is counted, since it is meant to have few solutions.
fn most_open_rows(puzzle: &Puzzle) -> u32 {
    puzzle.regions().map_or(MAX_OPEN_ROWS, |_| Regions::MAX_SIZE)
}

/// The units of the complete search, unless the color split suits the puzzle better. The split
/// knows only the ordinary rules, and takes about as long however few solutions there are.
///
/// No ledger depends on this choice, since its header names its scheme. But shards that start in
/// different folders must agree, so it is exact integer work, and is not changed lightly.
fn rows_if_faster(remainder: &Remainder) -> Option<Rows> {
    let puzzle = remainder.puzzle;
    let rows = (!puzzle.is_open()).then(|| Rows::new(remainder, Method::Auto))?;
    let faster = puzzle.rules() != Rules::Queens
        || puzzle.size() > Split::MAX_SIZE
        || rows.all_nodes <= Split::new(remainder).least_cycles() / CYCLES_PER_NODE
        || puzzle.open_rows() > MAX_ROWS_UNREFUTED && is_refuted_at_once(remainder);
    faster.then_some(rows)
}

fn is_refuted_at_once(remainder: &Remainder) -> bool {
    /// A tenth of a second or less.
    const STEPS: u64 = 1 << 22;
    solve::refutes(remainder, STEPS, &Control::new().with_threads(1)).is_ok_and(|refuted| refuted)
}

//! Units for backtracking: each fixes the queens of a few more rows.
//!
//! Ledgers store their subtotals, so the numbering may not change without a new scheme name.

use super::probe;
use super::starts::Starts;
use crate::board::{Puzzle, Square};
use crate::error::Result;
use crate::method::Method;
use crate::random::Random;
use crate::search::Remainder;

/// A search of this many nodes takes some milliseconds, and is not worth cutting up.
pub(super) const SMALL_SEARCH: u128 = 1 << 20;
/// No further row is fixed once there are this many units.
const ENOUGH_UNITS: u64 = 1 << 14;

#[derive(Clone, Debug)]
pub(super) struct Rows {
    /// The starting puzzles. A unit's number modulo their count chooses one.
    pub(super) starts: Starts,
    /// The free squares of each line that needs a queen, the tightest lines first.
    choices: Vec<Vec<Square>>,
    /// How many of those lines get a fixed queen in each unit. The rest of the unit's number, read
    /// in mixed radix, chooses those queens.
    depth: usize,
    units: u64,
    /// About how many nodes the whole search has.
    pub(super) all_nodes: u128,
    /// The textbook method that counts a unit, in place of the complete search.
    pub(super) method: Method,
}

impl Rows {
    pub(super) fn new(remainder: &Remainder, method: Method) -> Self {
        let (mut choices, starts) = (probe::choices(remainder), Starts::new(remainder.puzzle));
        let all_nodes = probe::nodes(remainder.puzzle, &choices);
        // Symmetry shrinks the search by about the number of images.
        let all_nodes = all_nodes.div_ceil(starts.images.len() as u128);
        choices.drain(..starts.filled_rows);
        choices.sort_by_key(Vec::len);
        let (mut depth, mut units) = (0, starts.puzzles.len() as u64);
        while depth < choices.len()
            && units < ENOUGH_UNITS
            && all_nodes > SMALL_SEARCH * u128::from(units)
        {
            units *= choices[depth].len() as u64;
            depth += 1;
        }
        Self { starts, choices, depth, units, all_nodes, method }
    }

    /// One unit, for a puzzle whose fixed queens cannot all stand.
    pub(super) fn hopeless(puzzle: &Puzzle) -> Self {
        let (starts, method) = (Starts::whole(puzzle), Method::Auto);
        Self { starts, choices: Vec::new(), depth: 0, units: 1, all_nodes: 1, method }
    }

    pub(super) fn len(&self) -> u64 {
        self.units
    }

    /// About how many nodes a unit has.
    pub(super) fn nodes(&self) -> f64 {
        self.all_nodes as f64 / self.units as f64
    }

    /// A unit's start, with its weight.
    fn start(&self, unit: u64) -> &(Puzzle, u128) {
        &self.starts.puzzles[unit as usize % self.starts.puzzles.len()]
    }

    /// How many times each solution of a unit is in its subtotal.
    pub(super) fn weight(&self, unit: u64) -> u128 {
        self.start(unit).1
    }

    fn queens(&self, mut unit: u64) -> Vec<Square> {
        unit /= self.starts.puzzles.len() as u64;
        let digit = |choices: &Vec<Square>| {
            let queen = choices[(unit % choices.len() as u64) as usize];
            unit /= choices.len() as u64;
            queen
        };
        self.choices[..self.depth].iter().map(digit).collect()
    }

    /// The puzzle whose solutions a unit counts.
    pub(super) fn puzzle(&self, unit: u64) -> Result<Puzzle> {
        self.start(unit).0.clone().with_queens(self.queens(unit))
    }

    /// A random part of a unit that is small enough to search quickly, and 1 / the probability of
    /// choosing it.
    pub(super) fn random_part(&self, unit: u64, random: &mut Random) -> Result<(Puzzle, f64)> {
        let (start, mut queens, mut nodes) = (&self.start(unit).0, self.queens(unit), self.nodes());
        let mut odds = 1.0;
        for choices in &self.choices[queens.len()..] {
            let is_safe = |&&square: &&Square| {
                queens.iter().all(|&queen| queen == square || start.attack(queen, square).is_none())
            };
            let safe: Vec<Square> = choices.iter().filter(is_safe).copied().collect();
            if nodes <= SMALL_SEARCH as f64 || safe.is_empty() {
                break;
            }
            queens.push(safe[random.index(safe.len())]);
            odds *= safe.len() as f64;
            nodes /= safe.len() as f64;
        }
        Ok((start.clone().with_queens(queens)?, odds))
    }
}

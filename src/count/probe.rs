//! Sizes up a search by random walks down its tree, after Knuth.

use crate::board::{Puzzle, Square};
use crate::random::Random;
use crate::search::Remainder;

/// Enough to be right within a factor of about two, in about a millisecond.
const WALKS: u32 = 64;

/// The free squares of each open row, in order. A color-region puzzle adds those of its columns
/// and regions. A solution has one queen in each list.
pub(super) fn choices(remainder: &Remainder) -> Vec<Vec<Square>> {
    let rows = remainder.rows.iter().map(|&row| remainder.free_squares(row).collect());
    let mut choices: Vec<Vec<Square>> = rows.collect();
    if remainder.puzzle.regions().is_some() {
        let (free, needed) = (choices.concat(), remainder.needed_lines());
        for kind in [1, 2] {
            choices.extend(needed[kind].iter().map(|&line| {
                let is_on =
                    |it: &Square| remainder.puzzle.lines_through(*it)[kind] == u64::from(line);
                free.iter().copied().filter(is_on).collect()
            }));
        }
    }
    choices
}

/// About how many nodes a search visits that always fills the line with the fewest choices.
///
/// The units of `rows-1` depend on it, so it is exact integer work from a fixed seed, and frozen.
pub(super) fn nodes(puzzle: &Puzzle, choices: &[Vec<Square>]) -> u128 {
    let (mut random, mut lines) = (Random::new(0), choices.to_vec());
    let mut walk = || {
        choices.clone_into(&mut lines);
        let mut open = Vec::from_iter(0..lines.len());
        let (mut width, mut nodes) = (1u128, 1u128);
        while let Some(tightest) = open.iter().map(|&line| &lines[line]).min_by_key(|it| it.len()) {
            let Some(&queen) = tightest.get(random.index(tightest.len().max(1))) else { break };
            width = width.saturating_mul(tightest.len() as u128);
            nodes = nodes.saturating_add(width);
            open.retain(|&line| {
                let mut is_open = true;
                lines[line].retain(|&square| {
                    is_open &= square != queen;
                    puzzle.attack(queen, square).is_none()
                });
                is_open
            });
        }
        nodes
    };
    (0..WALKS).fold(0u128, |sum, _| sum.saturating_add(walk())) / u128::from(WALKS)
}

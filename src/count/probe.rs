//! Sizes up a search by random walks down its tree, after Knuth.

use super::bits::ones;
use crate::board::Square;
use crate::random::Random;
use crate::search::Remainder;

/// Enough to be right within a factor of about two, in under a millisecond.
const WALKS: u32 = 64;

/// For each open row, which open columns are free, as bits in the order of `remainder.columns`.
pub(super) fn free_squares(remainder: &Remainder) -> Vec<u32> {
    let free_in = |&row: &u32| {
        let columns = remainder.columns.iter().enumerate();
        columns
            .map(|(bit, &column)| u32::from(remainder.is_free(Square::new(row, column))) << bit)
            .sum()
    };
    remainder.rows.iter().map(free_in).collect()
}

/// About how many nodes a search visits that always fills the row with the fewest choices.
///
/// The units of `rows-1` depend on it, so it is exact integer work from a fixed seed, and frozen.
pub(super) fn nodes(remainder: &Remainder, free: &[u32]) -> u128 {
    let mut random = Random::new(0);
    let mut walk = || {
        let mut rows: Vec<(u32, u32)> =
            remainder.rows.iter().copied().zip(free.iter().copied()).collect();
        let (mut width, mut nodes) = (1u128, 1u128);
        while let Some(tightest) = (0..rows.len()).min_by_key(|&at| rows[at].1.count_ones()) {
            let (row, choices) = rows.remove(tightest);
            let pick = random.index(choices.count_ones().max(1) as usize);
            let Some(bit) = ones(choices).nth(pick) else { break };
            width = width.saturating_mul(choices.count_ones().into());
            nodes = nodes.saturating_add(width);
            let column = remainder.columns[bit];
            for (other, free) in &mut rows {
                let distance = other.abs_diff(row);
                for attacked in
                    [Some(column), column.checked_sub(distance), column.checked_add(distance)]
                {
                    if let Some(Ok(bit)) =
                        attacked.map(|column| remainder.columns.binary_search(&column))
                    {
                        *free &= !(1 << bit);
                    }
                }
            }
        }
        nodes
    };
    (0..WALKS).fold(0u128, |sum, _| sum.saturating_add(walk())) / u128::from(WALKS)
}

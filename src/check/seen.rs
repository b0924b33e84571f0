//! The solutions that a list has shown so far.

use std::collections::HashMap;

/// The largest size whose permutations can be numbered in 64 bits.
const RANKED_SIZE: usize = 20;

/// Solutions of one size, each with its first place in the list.
///
/// The long lists are those of small boards, and these take one word each.
#[derive(Debug, Default)]
pub(super) struct Seen {
    ranked: HashMap<u64, u64>,
    spelled: HashMap<Vec<u32>, u64>,
}

impl Seen {
    /// Adds a solution, or returns its earlier place.
    pub(super) fn insert(&mut self, columns: Vec<u32>, place: u64) -> Option<u64> {
        let first = match rank(&columns) {
            Some(rank) => *self.ranked.entry(rank).or_insert(place),
            None => *self.spelled.entry(columns).or_insert(place),
        };
        (first != place).then_some(first)
    }

    /// The first place of a solution, if the list holds it.
    pub(super) fn place(&self, columns: &[u32]) -> Option<u64> {
        match rank(columns) {
            Some(rank) => self.ranked.get(&rank).copied(),
            None => self.spelled.get(columns).copied(),
        }
    }

    pub(super) fn contains(&self, columns: &[u32]) -> bool {
        self.place(columns).is_some()
    }

    /// One of the solutions, if they are too large to be ranked. It is always the same one.
    pub(super) fn large_sample(&self) -> Option<&[u32]> {
        self.spelled.keys().min().map(Vec::as_slice)
    }

    pub(super) fn len(&self) -> u64 {
        (self.ranked.len() + self.spelled.len()) as u64
    }
}

/// A permutation's place in lexicographic order: its Lehmer code as a number.
fn rank(columns: &[u32]) -> Option<u64> {
    (columns.len() <= RANKED_SIZE).then(|| {
        let mut free = (1u32 << columns.len()) - 1;
        let choices = (1..=columns.len() as u64).rev();
        columns.iter().zip(choices).fold(0, |rank, (&column, choices)| {
            let passed = (free & ((1 << column) - 1)).count_ones();
            free ^= 1 << column;
            rank * choices + u64::from(passed)
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_count_permutations_in_order_and_fit() {
        let all = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        assert_eq!(all.map(|columns| rank(&columns).unwrap()), [0, 1, 2, 3, 4, 5]);
        assert_eq!(rank(&Vec::from_iter((0..20).rev())), Some((1..=20).product::<u64>() - 1));
        assert_eq!(rank(&Vec::from_iter(0..21)), None);
    }
}

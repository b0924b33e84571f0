//! Keeps lists of placements from one table to the next.

use std::collections::HashMap;

use super::columns::Ranks;
use super::lattice::Lattice;

/// A lattice, the columns that its ranks complement, and the number of ranks listed.
type Key = (Lattice, u32, usize);

/// Lists that cost about as much to build as to use, within a budget of bytes.
pub(super) struct Cache<List> {
    lists: HashMap<Key, List>,
    bytes: usize,
    budget: usize,
    bytes_of: fn(&List) -> usize,
}

impl<List> Cache<List> {
    pub(super) fn new(budget: usize, bytes_of: fn(&List) -> usize) -> Self {
        Self { lists: HashMap::new(), bytes: 0, budget, bytes_of }
    }

    pub(super) fn clear(&mut self) {
        self.lists.clear();
        self.bytes = 0;
    }

    /// Neighboring units need the same few lists, so starting afresh when full loses little.
    pub(super) fn get(
        &mut self,
        lattice: &Lattice,
        ranks: Ranks,
        build: impl FnOnce(&Lattice, Ranks) -> List,
    ) -> &List {
        let key = (*lattice, ranks.complement, ranks.limit);
        if self.bytes > self.budget && !self.lists.contains_key(&key) {
            self.clear();
        }
        self.lists.entry(key).or_insert_with(|| {
            let list = build(lattice, ranks);
            self.bytes += (self.bytes_of)(&list) + size_of::<(Key, List)>();
            list
        })
    }
}

//! Keeps lists of placements from one table to the next.

use std::collections::HashMap;

use super::lattice::Lattice;

/// The bytes that a cache may hold.
pub(super) const BUDGET: usize = 24 << 20;

/// A lattice, and all else that decides the order of its column sets.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Key {
    pub(super) lattice: Lattice,
    pub(super) second: bool,
    pub(super) folded: bool,
    /// How many of the sets the list has, if not all.
    pub(super) limit: Option<usize>,
}

/// Lists that cost about as much to build as to use, within a budget of bytes.
pub(super) struct Cache<List> {
    lists: HashMap<Key, List>,
    bytes: usize,
    bytes_of: fn(&List) -> usize,
}

impl<List> Cache<List> {
    pub(super) fn new(bytes_of: fn(&List) -> usize) -> Self {
        Self { lists: HashMap::new(), bytes: 0, bytes_of }
    }

    pub(super) fn clear(&mut self) {
        self.lists.clear();
        self.bytes = 0;
    }

    /// Neighboring units need the same few lists, so starting afresh when full loses little.
    pub(super) fn get(&mut self, key: Key, build: impl FnOnce() -> List) -> &List {
        if self.bytes > BUDGET && !self.lists.contains_key(&key) {
            self.clear();
        }
        self.lists.entry(key).or_insert_with(|| {
            let list = build();
            self.bytes += (self.bytes_of)(&list) + size_of::<(Key, List)>();
            list
        })
    }
}

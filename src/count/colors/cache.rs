//! Keeps lists of placements from one table to the next.

use std::collections::hash_map::Entry;
use std::convert::Infallible;

use rustc_hash::FxHashMap;

use super::lattice::Lattice;
use crate::count::tuning::CACHE_BYTES;

/// A lattice, and all else that decides the order of its column sets.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Key {
    pub(super) lattice: Lattice,
    pub(super) second: bool,
    /// If the list has only some of the column sets, the index after the last of them.
    pub(super) limit: Option<usize>,
}

/// A cache, limited in bytes, for lists that take about as long to build as to use.
pub(super) struct Cache<List> {
    lists: FxHashMap<Key, List>,
    bytes: usize,
    bytes_of: fn(&List) -> usize,
}

impl<List> Cache<List> {
    pub(super) fn new(bytes_of: fn(&List) -> usize) -> Self {
        Self { lists: FxHashMap::default(), bytes: 0, bytes_of }
    }

    pub(super) fn clear(&mut self) {
        self.lists.clear();
        self.bytes = 0;
    }

    pub(super) fn get(&mut self, key: Key, build: impl FnOnce() -> List) -> &List {
        let Ok(list) = self.try_get(key, || Ok::<_, Infallible>(build()));
        list
    }

    /// Returns the cached list, or builds it. A full cache is simply cleared, which loses little
    /// because neighboring units need the same few lists.
    pub(super) fn try_get<E>(
        &mut self,
        key: Key,
        build: impl FnOnce() -> Result<List, E>,
    ) -> Result<&List, E> {
        if self.bytes > CACHE_BYTES && !self.lists.contains_key(&key) {
            self.clear();
        }
        Ok(match self.lists.entry(key) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => {
                let list = build()?;
                self.bytes += (self.bytes_of)(&list) + size_of::<(Key, List)>();
                place.insert(list)
            }
        })
    }
}

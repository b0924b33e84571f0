//! Lists of the placements of a lattice, made and thinned a vector at a time.
//!
//! The plain loop that lists them is a backtracking search. This one has no branch to mispredict:
//!
//! 1. A placement is one 32-bit *word*, a hexadecimal digit for the column of each queen.
//! 2. Whatever a queen touches (her column, a diagonal, her targets in another row) is a fixed
//!    pattern moved along by her column. So one shift for each row finds it for a whole vector.
//! 3. A list grows by a row at a time: note which columns of the new row each placement attacks,
//!    and then copy, column by column, the placements that leave it free.
//! 4. The first row comes last, so the list ends up in lexicographic order without a sort.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::aligned::Aligned;
use super::color::Shift;
use super::compress::Dropped;
use super::lattice::{Lattice, Row, SIDE};
use crate::backend::{Backend, vectorized};
use crate::count::bits::ones;

/// The most queens that a word holds.
pub(super) const MAX_ROWS: usize = 8;
/// The most words that one vector holds.
pub(super) const AT_ONCE: usize = 16;
/// The padding word. It cannot be a placement, since its queens would share a column.
pub(super) const NO_PLACEMENT: u32 = u32::MAX;

/// The column of the queen in one row of a word.
#[inline(always)]
pub(super) fn column(word: u32, row: usize) -> usize {
    (word >> (4 * row)) as usize % SIDE
}

/// For each row of a lattice, the bits that its queen would set if she stood in column 0.
#[derive(Clone, Copy)]
pub(super) struct Patterns {
    bits: [u32; MAX_ROWS],
    rows: usize,
}

impl Patterns {
    #[inline(always)]
    pub(super) fn new(rows: &[Row], pattern: impl Fn(Row) -> u32) -> Self {
        let mut bits = [0; MAX_ROWS];
        for (bits, &row) in bits[..rows.len()].iter_mut().zip(rows) {
            *bits = pattern(row);
        }
        Self { bits, rows: rows.len() }
    }

    /// The bits that the queens of each word set.
    #[inline(always)]
    pub(super) fn of<S: Simd>(self, simd: S, words: S::u32s) -> S::u32s {
        let mut all = S::u32s::splat(simd, 0);
        // The pattern of a missing row is empty, so one branch is enough for every length.
        for (row, bits) in (0..).zip(self.bits) {
            if row == 6 && self.rows <= 6 {
                break;
            }
            all |= S::u32s::splat(simd, bits) << (words >> (4 * row) & 15);
        }
        all
    }
}

/// A list of placements, followed by a vector of padding that every filter drops.
#[derive(Default)]
pub(super) struct Placements {
    words: Aligned<u32>,
    /// The low half is the rank of a placement's column set. The high half has the columns that
    /// it attacks in the row of the last `mark_attacks`.
    tags: Aligned<u32>,
    len: usize,
}

impl Placements {
    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(super) fn words(&self) -> &[u32] {
        &self.words[..self.len]
    }

    /// The words, and then `AT_ONCE` times `NO_PLACEMENT`.
    #[inline(always)]
    pub(super) fn padded_words(&self) -> &[u32] {
        &self.words[..self.len + AT_ONCE]
    }

    /// The tags, whose low halves are ranks, and then `AT_ONCE` times `u32::MAX`.
    #[inline(always)]
    pub(super) fn padded_tags(&self) -> &[u32] {
        &self.tags[..self.len + AT_ONCE]
    }

    /// Replaces the list with every placement of a lattice, in lexicographic order. `ranks` has the
    /// rank of each set of columns.
    pub(super) fn list(
        &mut self,
        lattice: &Lattice,
        ranks: &[u16],
        spare: &mut Self,
        backend: Backend,
    ) {
        let rows = lattice.rows();
        self.make_room(1);
        self.words[0] = 0;
        self.close(1);
        vectorized!(backend, simd => {
            for (index, &row) in rows.iter().enumerate().rev() {
                std::mem::swap(self, spare);
                let attacks = |other| Shift::NONE.targets(other, row) | 1 << SIDE;
                spare.mark_attacks(simd, Patterns::new(&rows[index + 1..], attacks));
                self.lengthen(simd, spare, row.free);
            }
            self.set_tags(simd, Patterns::new(rows, |_| 1), 0);
        });
        let fixed = lattice.fixed;
        for tag in &mut self.tags[..self.len] {
            *tag = ranks[(*tag | fixed) as usize].into();
        }
    }

    /// Replaces the list with the placements of `shorter`, each extended by a new first queen in
    /// each of `columns` that it does not attack.
    #[inline(always)]
    fn lengthen<S: Simd>(&mut self, simd: S, shorter: &Self, columns: u32) {
        self.len = 0;
        for column in ones(columns) {
            let bit = S::u32s::splat(simd, 1 << (SIDE + column));
            self.append::<S, false>(
                simd,
                shorter,
                #[inline(always)]
                |words, tags| ((tags & bit).simd_eq(bit), words << 4 | column as u32),
            );
        }
        self.close(self.len);
    }

    /// Stores in the high half of each tag the columns that the placement attacks in one row.
    /// `targets` has the attack pattern of each of its queens on that row.
    #[inline(always)]
    pub(super) fn mark_attacks<S: Simd>(&mut self, simd: S, targets: Patterns) {
        self.set_tags(simd, targets, u16::MAX.into());
    }

    /// Sets all but the `kept` bits of each tag from the patterns.
    #[inline(always)]
    fn set_tags<S: Simd>(&mut self, simd: S, patterns: Patterns, kept: u32) {
        let (at_once, end) = (S::u32s::LEN, self.len.next_multiple_of(S::u32s::LEN));
        let words = self.words[..end].chunks_exact(at_once);
        for (words, tags) in words.zip(self.tags[..end].chunks_exact_mut(at_once)) {
            let bits = patterns.of(simd, S::u32s::from_slice(simd, words));
            (bits & !kept | S::u32s::from_slice(simd, tags) & kept).store_slice(tags);
        }
        self.close(self.len);
    }

    /// Replaces the list with the placements of `all` that leave at least one of `columns`
    /// unattacked, in the row of the last `all.mark_attacks`. Unless `RANKED`, tags are not copied,
    /// which saves time.
    #[inline(always)]
    pub(super) fn sparing<S: Simd, const RANKED: bool>(
        &mut self,
        simd: S,
        all: &Self,
        columns: u32,
    ) {
        self.len = 0;
        self.append::<S, RANKED>(
            simd,
            all,
            #[inline(always)]
            |words, tags| ((!tags & columns << SIDE).simd_eq(0), words),
        );
        self.close(self.len);
    }

    /// Replaces the list with the placements of `all` that have these ranks. The tags of `all` must
    /// be plain ranks, as they are before any `mark_attacks`.
    pub(super) fn with_ranks(&mut self, all: &Self, ranks: Range<usize>, backend: Backend) {
        let (start, len) = (ranks.start as u32, ranks.len() as u32);
        self.len = 0;
        vectorized!(backend, simd => self.append::<_, true>(
            simd,
            all,
            #[inline(always)]
            |words, ranks| ((ranks - start).simd_ge(len), words),
        ));
        self.close(self.len);
    }

    /// Appends a filtered copy of `all`, without padding. Given a vector of words and of tags,
    /// `judge` returns which to drop, and the new words. Tags are copied only if `TAGGED`.
    #[inline(always)]
    fn append<S: Simd, const TAGGED: bool>(
        &mut self,
        simd: S,
        all: &Self,
        judge: impl Fn(S::u32s, S::u32s) -> (S::mask32s, S::u32s),
    ) {
        self.make_room(self.len + all.len);
        let (at_once, mut len) = (S::u32s::LEN, 0u32);
        let end = all.len.next_multiple_of(AT_ONCE);
        let (kept_words, kept_tags) =
            (&mut self.words[self.len..][..end], &mut self.tags[self.len..][..end]);
        let chunks = |items| <[u32]>::as_chunks::<AT_ONCE>(items).0.iter();
        for (words, tags) in chunks(&all.words[..end]).zip(chunks(&all.tags[..end])) {
            let room = len as usize..len as usize + AT_ONCE;
            let (kept_words, kept_tags) = (&mut kept_words[room.clone()], &mut kept_tags[room]);
            let mut kept = 0;
            for (words, tags) in words.chunks_exact(at_once).zip(tags.chunks_exact(at_once)) {
                let tags = S::u32s::from_slice(simd, tags);
                let (dropped, words) = judge(S::u32s::from_slice(simd, words), tags);
                let dropped = Dropped(dropped);
                dropped.compress(simd, words, &mut kept_words[kept..]);
                if TAGGED {
                    dropped.compress(simd, tags, &mut kept_tags[kept..]);
                }
                kept += dropped.kept();
            }
            len += kept as u32;
        }
        self.len += len as usize;
    }

    /// Like `with_ranks`, but faster, for an `all` that is sorted by rank.
    pub(super) fn copy_ranks(&mut self, all: &Self, ranks: Range<usize>) {
        let start = |rank| all.tags[..all.len].partition_point(|&tag| (tag as usize) < rank);
        self.copy(all, start(ranks.start)..start(ranks.end));
    }

    fn copy(&mut self, all: &Self, stretch: Range<usize>) {
        self.make_room(stretch.len());
        self.words[..stretch.len()].copy_from_slice(&all.words[stretch.clone()]);
        self.tags[..stretch.len()].copy_from_slice(&all.tags[stretch.clone()]);
        self.close(stretch.len());
    }

    /// A copy that takes no more memory than it needs.
    pub(super) fn trimmed(&self) -> Self {
        let mut copy = Self::default();
        copy.copy(self, 0..self.len);
        copy
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.words) + size_of_val(&*self.tags)
    }

    /// Replaces the list with the placements of `all` whose ranks are below `limit`, sorted by
    /// rank. The tags of `all` must be plain ranks. Returns where each rank starts, and then the
    /// end.
    pub(super) fn sort(&mut self, all: &Self, limit: usize) -> Vec<usize> {
        let ranks = all.tags[..all.len].iter().map(|&rank| limit.min(rank as usize));
        let mut starts = vec![0; limit + 2];
        for rank in ranks.clone() {
            starts[rank + 1] += 1;
        }
        // A counting sort. `starts[rank + 1]` is where the next placement of `rank` goes, so it
        // ends up as the start of the next rank.
        let mut start = 0;
        for cursor in &mut starts {
            start += std::mem::replace(cursor, start);
        }
        self.make_room(all.len);
        let words = &mut self.words[..];
        for (rank, &word) in ranks.zip(all.words()) {
            words[starts[rank + 1]] = word;
            starts[rank + 1] += 1;
        }
        starts.pop();
        for (rank, ends) in (0..).zip(starts.windows(2)) {
            self.tags[ends[0]..ends[1]].fill(rank);
        }
        self.close(starts[limit]);
        starts
    }

    #[inline(always)]
    fn make_room(&mut self, len: usize) {
        if self.words.len() < len + AT_ONCE {
            self.grow(len + AT_ONCE);
        }
    }

    #[cold]
    fn grow(&mut self, room: usize) {
        self.words.resize(room);
        self.tags.resize(room);
    }

    #[inline(always)]
    fn close(&mut self, len: usize) {
        self.make_room(len);
        self.len = len;
        self.words[len..][..AT_ONCE].fill(NO_PLACEMENT);
        self.tags[len..][..AT_ONCE].fill(u32::MAX);
    }
}

//! Small sets, held as the bits of a word.

pub(super) use crate::board::ones;

/// The even numbers, and the odd ones.
pub(super) const EVEN: u32 = 0x5555_5555;
pub(super) const ODD: u32 = 0xAAAA_AAAA;

/// The set of the numbers below `width`, which is at most 32.
pub(super) fn first(width: u32) -> u32 {
    ((1u64 << width) - 1) as u32
}

/// The members 0, 2, 4, ... (or 1, 3, 5, ...) of a set, renumbered 0, 1, 2, ...
pub(super) fn every_other(set: u32, parity: u32) -> u32 {
    ones(set >> parity & EVEN).map(|member| 1 << (member / 2)).sum()
}

/// Picks from `set` its k-th member for each k in `picks`.
pub(super) fn select(set: u32, picks: u32) -> u32 {
    ones(set).enumerate().map(|(k, member)| (picks >> k & 1) << member).sum()
}

/// Sets of the numbers below a width, seen as beads on a ring.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ring(pub(super) u32);

impl Ring {
    /// Every set with this many members, in ascending order.
    pub(super) fn sets(self, members: u32) -> impl DoubleEndedIterator<Item = u32> {
        (0..=first(self.0)).filter(move |set| set.count_ones() == members)
    }

    /// Moves each member `steps` down, the lowest ones round to the top.
    pub(super) fn turn(self, set: u32, steps: u32) -> u32 {
        ((u64::from(set) << self.0 | u64::from(set)) >> steps) as u32 & first(self.0)
    }

    pub(super) fn turns(self, set: u32) -> impl Iterator<Item = u32> {
        (0..self.0.max(1)).map(move |steps| self.turn(set, steps))
    }

    pub(super) fn reverse(self, set: u32) -> u32 {
        set.reverse_bits().unbounded_shr(32 - self.0)
    }

    pub(super) fn complement(self, set: u32) -> u32 {
        set ^ first(self.0)
    }

    /// The greatest of a set's turns.
    pub(super) fn necklace(self, set: u32) -> u32 {
        self.turns(set).fold(set, u32::max)
    }

    /// The greatest of a set's turns and reversed turns.
    pub(super) fn bracelet(self, set: u32) -> u32 {
        self.necklace(set).max(self.necklace(self.reverse(set)))
    }
}

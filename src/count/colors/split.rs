//! The terms of a count, and the symmetries that spare most of them.
//!
//! Ledgers store sums of these terms, so nothing here may change without a new scheme name.

use std::collections::BTreeSet;

use crate::board::Square;
use crate::count::bits::{self, EVEN, ODD, Ring};
use crate::search::Remainder;

/// A puzzle as bit sets, and the way in which its count falls into terms.
#[derive(Clone, Debug)]
pub(in crate::count) struct Split {
    pub(super) size: u32,
    pub(super) open_rows: u32,
    pub(super) open_columns: u32,
    /// For each row, the even and the odd columns where a queen may stand, each numbered 0, 1, ...
    pub(super) free: Vec<[u32; 2]>,
    /// Whether the board is open, and so has all eight symmetries.
    pub(super) symmetric: bool,
    /// Whether terms come in cycles, each term the last one moved up a row.
    ///
    /// A color whose rows only move up keeps its table, so a step computes just one new table,
    /// for the color whose row goes round from the top to the bottom. Going round keeps a row's
    /// place between the others only on a board of even size with no row taken out.
    pub(super) cyclic: bool,
}

/// One way to deal the open rows to the two colors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::count) struct Term {
    /// The rows of the first color. The second has the other open rows.
    pub(super) rows: u32,
    /// The parity of the rows in which the first color's squares are in odd columns.
    pub(super) lane_parity: u32,
    /// The number of terms for which this one stands.
    pub(super) weight: u32,
    /// Column sets with a greater key are skipped: their solutions are counted as transposes in
    /// other terms.
    pub(super) key: u32,
}

impl Term {
    /// The first color's queens in even columns and in odd columns.
    pub(super) fn queens(self) -> (u32, u32) {
        let lane_rows = self.rows & EVEN << self.lane_parity;
        ((self.rows ^ lane_rows).count_ones(), lane_rows.count_ones())
    }
}

impl Split {
    /// Rows and columns are the bits of a `u32`.
    pub(in crate::count) const MAX_SIZE: u32 = 32;

    pub(in crate::count) fn new(remainder: &Remainder) -> Self {
        let (puzzle, size) = (remainder.puzzle, remainder.puzzle.size());
        let set = |lines: &[u32]| lines.iter().map(|line| 1 << line).sum();
        let free_in = |row| {
            let is_free = |&&column: &&u32| remainder.is_free(Square::new(row, column));
            let free = remainder.columns.iter().filter(is_free).map(|column| 1 << column).sum();
            [0, 1].map(|parity| bits::every_other(free, parity))
        };
        Self {
            size,
            open_rows: set(&remainder.rows),
            open_columns: set(&remainder.columns),
            free: (0..size).map(free_in).collect(),
            symmetric: puzzle.is_open(),
            cyclic: size > 0 && size % 2 == 0 && puzzle.queens().is_empty(),
        }
    }

    /// The terms add up to this many times the count.
    pub(in crate::count) fn factor(&self) -> u128 {
        // If both colors have equally many queens, the cycles count each way to share out the rows
        // twice, once with either color first. All other terms get double weight to match.
        if self.cyclic { 2 } else { 1 }
    }

    /// The CPU cycles that a puzzle's tables take however few solutions it has.
    pub(in crate::count) fn least_cycles(&self) -> u128 {
        const PER_TERM: u128 = 20_000;
        const PER_CELL: u128 = 8;
        let choose = |set: u32, parity: u32, k: u32| {
            let all = u128::from((set & EVEN << parity).count_ones());
            (0..u128::from(k)).fold(1, |ways, i| ways * all.saturating_sub(i) / (i + 1))
        };
        let cycles = |(even, odd)| {
            let ways = |lines| choose(lines, 0, even) * choose(lines, 1, odd);
            ways(self.open_rows) * (PER_TERM + PER_CELL * ways(self.open_columns))
        };
        self.shares().map(cycles).sum::<u128>() * self.factor()
    }

    /// The rows and the lane parity of a term's first color, and of its second.
    pub(super) fn sides(&self, term: Term) -> [(u32, u32); 2] {
        [(term.rows, term.lane_parity), (term.rows ^ self.open_rows, term.lane_parity ^ 1)]
    }

    /// The open even rows and the open odd rows.
    pub(super) fn rings(&self) -> (Ring, Ring) {
        (Ring((self.open_rows & EVEN).count_ones()), Ring((self.open_rows & ODD).count_ones()))
    }

    /// The possible numbers of even rows and of odd rows for the first color.
    pub(super) fn shares(&self) -> impl Iterator<Item = (u32, u32)> {
        let (Ring(even_rows), Ring(odd_rows)) = self.rings();
        let odd_columns = (self.open_columns & ODD).count_ones();
        // In a cycle the first color is the more crowded one.
        let least = if self.cyclic { even_rows.div_ceil(2) } else { 0 };
        (least..=even_rows).filter_map(move |even| {
            // The second color's even rows need the odd columns that the first leaves.
            let odd = (odd_columns + even).checked_sub(even_rows)?;
            (odd <= odd_rows).then_some((even, odd))
        })
    }

    /// The key of a set of even rows or columns of an open board: the greatest number that its bits
    /// make when rotated or reversed, or also complemented where the colors can swap. All terms of
    /// a unit have the same key.
    pub(super) fn key(&self, set: u32) -> u32 {
        let ring = self.rings().0;
        let colors_swap = self.cyclic && 2 * set.count_ones() == ring.0;
        ring.bracelet(set).max(if colors_swap { ring.bracelet(ring.complement(set)) } else { 0 })
    }

    /// Whether this set of even rows is the greatest of its equivalent sets. Only such a *leading*
    /// set names units.
    pub(super) fn leads(&self, even: u32) -> bool {
        even == if self.symmetric { self.key(even) } else { self.rings().0.necklace(even) }
    }

    /// Whether leading even rows and these odd rows name a unit.
    pub(super) fn is_unit(&self, even: u32, odd: u32) -> bool {
        if self.cyclic {
            return self.equivalents(even, odd).all(|other| other <= (even, odd));
        }
        let (evens, odds) = self.rings();
        let flips_to_itself = self.symmetric && evens.necklace(evens.reverse(even)) == even;
        odd == if flips_to_itself { odds.bracelet(odd) } else { odds.necklace(odd) }
    }

    /// The terms of a unit, in an order that lets neighbors share work.
    pub(super) fn terms(&self, even: u32, odd: u32) -> Vec<Term> {
        if self.cyclic { self.cycle(even, odd) } else { self.all_turns(even, odd) }
    }

    /// For cost estimates: a typical term of a unit with these rows, and the usual number of terms
    /// in such a unit.
    pub(super) fn typical(&self, even: u32, odd: u32) -> (Term, u32) {
        let (evens, odds) = self.rings();
        let key = if self.symmetric { even } else { 0 };
        let term = Term {
            rows: self.rows(even, odd),
            lane_parity: u32::from(!self.cyclic),
            weight: 1,
            key,
        };
        (term, if self.cyclic { self.size } else { evens.0.max(1) * odds.0.max(1) })
    }

    fn rows(&self, even: u32, odd: u32) -> u32 {
        bits::select(self.open_rows & EVEN, even) | bits::select(self.open_rows & ODD, odd)
    }

    /// The even and odd rows of every term, with lanes in even rows, whose cycle has the same sum.
    fn equivalents(&self, even: u32, odd: u32) -> impl Iterator<Item = (u32, u32)> {
        let ring = Ring(self.size / 2);
        let mirror = move |(even, odd)| (odd, ring.turn(even, 1));
        let flip = move |(even, odd)| (ring.reverse(even), ring.turn(ring.reverse(odd), 1));
        let other_color = move |(even, odd)| mirror((ring.complement(even), ring.complement(odd)));
        let and = |rows, wanted: bool, image| std::iter::once(rows).chain(wanted.then_some(image));
        let symmetric = self.symmetric;
        and((even, odd), 2 * even.count_ones() == ring.0, other_color((even, odd)))
            .flat_map(move |rows| and(rows, symmetric, mirror(rows)))
            .flat_map(move |rows| and(rows, symmetric, flip(rows)))
            .flat_map(move |(even, odd)| ring.turns(even).zip(ring.turns(odd)))
    }

    fn cycle(&self, even: u32, odd: u32) -> Vec<Term> {
        let (ring, rows) = (Ring(self.size), self.rows(even, odd));
        let back_at_start = |&steps: &u32| ring.turn(rows, steps) == rows;
        let period = (2..self.size).step_by(2).find(back_at_start).unwrap_or(self.size);
        let cycles = BTreeSet::from_iter(self.equivalents(even, odd)).len() as u32 / (period / 2);
        let weight = if 2 * rows.count_ones() == self.size { cycles } else { 2 * cycles };
        let key = if self.symmetric { even } else { 0 };
        // A cycle computes one table twice, at its start and at its end. Start where that is the
        // table of the second color, which has no more queens than the first.
        let start = rows.trailing_zeros() + 1;
        (start..start + period)
            .map(|steps| {
                let rows = ring.turn(rows, steps % self.size);
                Term { rows, lane_parity: steps % 2, weight, key }
            })
            .collect()
    }

    /// Every turn of the even rows with every turn of the odd rows.
    ///
    /// Turning both moves the board up two rows. A color that has neither of the two rows that wrap
    /// around keeps its table.
    fn all_turns(&self, even: u32, odd: u32) -> Vec<Term> {
        let (evens, odds) = self.rings();
        let mut dealings: Vec<u32> = Vec::new();
        for mut odd in odds.turns(odd) {
            let mut even = even;
            while let rows = self.rows(even, odd)
                && !dealings.contains(&rows)
            {
                dealings.push(rows);
                (even, odd) = (evens.turn(even, 1), odds.turn(odd, 1));
            }
        }
        let term = |(index, &rows): (usize, &u32)| {
            if !self.symmetric {
                return Term { rows, lane_parity: 1, weight: 1, key: 0 };
            }
            // A term stands for the flipped board's too, unless that one comes earlier here.
            let flipped = Ring(self.size).reverse(rows);
            let place = dealings.iter().position(|&rows| rows == flipped).unwrap_or(dealings.len());
            Term { rows, lane_parity: 1, weight: copies(index, place), key: even }
        };
        dealings.iter().enumerate().map(term).filter(|term| term.weight > 0).collect()
    }
}

/// The weight of `own` when only the lesser of it and its symmetric `image` is counted: 2 if it is
/// less, 1 if they are equal, and 0 if it is greater.
pub(super) fn copies<T: Ord>(own: T, image: T) -> u32 {
    u32::from(own <= image) + u32::from(own < image)
}

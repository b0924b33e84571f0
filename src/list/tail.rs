//! The last five rows, without a search.
//!
//! Five columns are open, so a board has 120 possible endings: the orders of those columns. A
//! set of endings is a 128-bit word, in lexicographic order from bit 0. A board's solutions are
//! the AND of six words:
//!
//! ```text
//! peaceful[gaps]         the endings whose queens share no diagonal, given the columns' spacing
//! avoiding[0][rows]      the endings that keep the first open column out of its attacked rows
//!    ...
//! avoiding[4][rows]      and the same for the fifth
//! ```
//!
//! The tables take under 20 KB and serve every size and puzzle.

use std::sync::LazyLock;

use fearless_simd::{prelude::*, u8x32, u32x8, u64x2};

use super::MAX_SIZE;
use super::level::{CAPACITY, Fields, Level, SLOTS, lowest_bit, place_of};

pub(super) const ROWS: usize = 5;
const ENDINGS: usize = 120;

/// Each of the four gaps between open columns is 1 to 4, or else too wide to matter.
const SPACINGS: usize = ROWS.pow(ROWS as u32 - 1);

type Endings = [u64; 2];

/// Keys are byte offsets, so that the multiplication by the entry size is done for eight boards at
/// once and not at each look-up.
const ENTRY: usize = size_of::<Endings>();

/// For eight boards: the attacked rows of each open column, and then the columns' spacing.
type Keys = [[u32; SLOTS]; ROWS + 1];

struct Tables {
    /// For each ending and row, which of the open columns has the queen.
    endings: Vec<[u8; ROWS]>,
    peaceful: [Endings; SPACINGS.next_power_of_two()],
    avoiding: [[Endings; 1 << ROWS]; ROWS],
}

static TABLES: LazyLock<Box<Tables>> = LazyLock::new(|| Box::new(Tables::new()));

impl Tables {
    fn new() -> Self {
        let mut endings = Vec::with_capacity(ENDINGS);
        // on[column][row] is the set of endings with a queen there.
        let mut on = [[0u128; ROWS]; ROWS];
        for ending in 0..ENDINGS {
            let (mut unused, mut block) = (Vec::from_iter(0..ROWS as u8), ENDINGS);
            endings.push(std::array::from_fn(|row| {
                block /= unused.len();
                let column = unused.remove(ending / block % unused.len());
                on[usize::from(column)][row] |= 1 << ending;
                column
            }));
        }
        let words = |set: u128| [set as u64, (set >> 64) as u64];
        let avoiding = on.map(|on| {
            std::array::from_fn(|attacked| {
                let rows = (0..ROWS).filter(|row| attacked >> row & 1 == 0);
                words(rows.fold(0, |set, row| set | on[row]))
            })
        });
        let peaceful = std::array::from_fn(|spacing| {
            let gap = |left: usize| spacing / ROWS.pow((ROWS - 2 - left) as u32) % ROWS + 1;
            let gaps: [usize; ROWS - 1] = std::array::from_fn(gap);
            let mut clashing = 0;
            for (left, right) in (0..ROWS).flat_map(|right| (0..right).map(move |l| (l, right))) {
                let distance: usize = gaps[left..right].iter().sum();
                for (upper, lower) in (distance..ROWS).enumerate() {
                    clashing |= on[left][upper] & on[right][lower];
                    clashing |= on[left][lower] & on[right][upper];
                }
            }
            words(!clashing)
        });
        Self { endings, peaceful, avoiding }
    }

    #[inline(always)]
    fn endings_for<S: Simd>(&self, simd: S, keys: &Keys, slot: usize) -> u64x2<S> {
        let spacing = keys[ROWS][slot] as usize / ENTRY % self.peaceful.len();
        let mut set = u64x2::load_array_ref(simd, &self.peaceful[spacing]);
        for (avoiding, attacked) in self.avoiding.iter().zip(keys) {
            set &= u64x2::load_array_ref(
                simd,
                &avoiding[attacked[slot] as usize / ENTRY % (1 << ROWS)],
            );
        }
        set
    }
}

/// A board that has at least one ending.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Hit {
    pub path: u32,
    open: u32,
    endings: Endings,
}

impl Hit {
    /// Calls `visit` with the columns of each ending, in order.
    #[inline(always)]
    pub fn for_each_ending(&self, mut visit: impl FnMut([u8; ROWS])) {
        let mut open = self.open;
        let mut columns = [0; ROWS.next_power_of_two()];
        for column in &mut columns[..ROWS] {
            *column = open.trailing_zeros() as u8;
            open &= open.wrapping_sub(1);
        }
        let (all, mut set) =
            (&TABLES.endings, u128::from(self.endings[0]) | u128::from(self.endings[1]) << 64);
        while set != 0 {
            visit(all[set.trailing_zeros() as usize].map(|nth| columns[usize::from(nth) % 8]));
            set &= set - 1;
        }
    }
}

/// For each column, a bit for each of the last rows in which it is not allowed.
pub(super) fn banned(allowed: &[u32]) -> [u8; MAX_SIZE] {
    let rows = &allowed[allowed.len() - ROWS..];
    std::array::from_fn(|column| {
        let banned = |row: &u32| u8::from(column < allowed.len() && row >> column & 1 == 0);
        rows.iter().rev().fold(0, |rows, row| rows << 1 | banned(row))
    })
}

/// Empties a level of boards that lack five rows, and adds those with an ending to `hits`.
#[inline(always)]
pub(super) fn finish<S: Simd>(
    simd: S,
    level: &mut Level,
    banned: &[u8; MAX_SIZE],
    hits: &mut Vec<Hit>,
) {
    let tables: &Tables = &TABLES;
    let banned = banned.iter().any(|&rows| rows != 0).then(|| u8x32::load_array_ref(simd, banned));
    // Only about one board in seven has an ending. So first mark those boards without a branch, and
    // then look up their endings again.
    let mut keys = [[[0; SLOTS]; ROWS + 1]; CAPACITY / SLOTS];
    let keys = &mut keys[..level.len.div_ceil(SLOTS)];
    for (vector, keys) in keys.iter_mut().enumerate() {
        *keys = table_keys(level.load(simd, vector * SLOTS).0, banned);
    }
    for (first, keys) in (0..).step_by(64).zip(keys.chunks(64 / SLOTS)) {
        let mut found = 0u64;
        for keys in keys.iter().rev() {
            for slot in (0..SLOTS).rev() {
                let endings = tables.endings_for(simd, keys, slot);
                found = found << 1 | u64::from(endings[0] | endings[1] != 0);
            }
        }
        found &= u64::MAX >> (first + 64usize).saturating_sub(level.len);
        while found != 0 {
            let at = found.trailing_zeros() as usize;
            let [open, .., path] = level.get(first + at);
            let endings = tables.endings_for(simd, &keys[at / SLOTS], at % SLOTS).to_array();
            hits.push(Hit { path, open, endings });
            found &= found - 1;
        }
    }
    level.len = 0;
}

#[inline(always)]
fn table_keys<S: Simd>(
    [mut open, sums, diffs, ..]: Fields<u32x8<S>>,
    banned: Option<u8x32<S>>,
) -> Keys {
    // j rows down, column c is attacked by bit c + j of the sums and by bit c - j of the diffs.
    let mirrored_diffs = diffs.reverse_bits();
    let zero = u32x8::splat(open.token(), 0);
    let (mut keys, mut spacing, mut previous) = ([[0; SLOTS]; ROWS + 1], zero, zero);
    for (nth, key) in keys[..ROWS].iter_mut().enumerate() {
        let bit = lowest_bit(open);
        open ^= bit;
        let column = place_of(bit);
        let mut attacked = sums >> column | mirrored_diffs >> (column ^ 31);
        if let Some(banned) = banned {
            attacked |= banned.swizzle_dyn(column.to_bytes()).bitcast::<u32x8<S>>();
        }
        *key = (attacked * ENTRY as u32).to_array();
        if nth > 0 {
            spacing = spacing * ROWS as u32 + (column - previous).min(ROWS as u32) - 1;
        }
        previous = column;
    }
    keys[ROWS] = (spacing * ENTRY as u32).to_array();
    keys
}

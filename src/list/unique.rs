//! One solution of each class under rotation and reflection: the least.

use super::Allowed;

/// Splits an open board's squares by the top queen's column, and bans what would make a solution
/// greater than one of its images.
///
/// Any queen on an edge can be turned into the top row, so in the least solution none is nearer
/// to a corner than the top queen is. With that queen in column 2:
///
/// ```text
/// x x Q x x x x x
/// x . . . . . . x
/// . . . . . . . .
///       ...
/// x . . . . . . x
/// x x . . . . x x
/// ```
pub(super) fn stages(open: &Allowed) -> Vec<Allowed> {
    let last = open.len() - 1;
    let stage = |top: usize| {
        let mut allowed = open.clone();
        for near_corner in (0..top).flat_map(|distance| [distance, last - distance]) {
            allowed[near_corner] &= !(1 | 1 << last);
            allowed[last] &= !(1 << near_corner);
        }
        allowed[0] = 1 << top;
        allowed
    };
    (0..=last / 2).map(stage).collect()
}

/// Whether no rotation or reflection makes a lesser solution of this one, of at most 64 rows.
pub(super) fn is_least<C: Copy + Into<u32>>(solution: &[C]) -> bool {
    let size = solution.len();
    let (mut columns, mut rows) = ([0; 64], [0; 64]);
    for (row, &column) in solution.iter().enumerate() {
        columns[row] = column.into() as u8;
        rows[column.into() as usize] = row as u8;
    }
    let own = &columns[..size];
    let mirrored = |&column: &u8| size as u8 - 1 - column;
    [own, &rows[..size]].into_iter().all(|image| {
        own <= image
            && own.iter().le(image.iter().rev())
            && own.iter().copied().le(image.iter().map(mirrored))
            && own.iter().copied().le(image.iter().rev().map(mirrored))
    })
}

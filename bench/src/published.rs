//! The counts that answers are checked against.

use crate::Result;

/// OEIS A000170, from n = 12.
const COUNTS: [u128; 16] = [
    14200,
    73712,
    365596,
    2279184,
    14772512,
    95815104,
    666090624,
    4968057848,
    39029188884,
    314666222712,
    2691008701644,
    24233937684440,
    227514171973736,
    2207893435808352,
    22317699616364044,
    234907967154122528,
];

/// The published number of solutions of an open board.
pub fn published(size: u32) -> Result<u128> {
    let count = size.checked_sub(12).and_then(|index| COUNTS.get(index as usize));
    Ok(*count.ok_or("the size must be from 12 to 27")?)
}

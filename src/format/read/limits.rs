//! What is refused, however well it is written.

/// The longest side of a puzzle or position.
pub(super) const SIZE: u32 = 1_000_000_000;
/// The longest side of a board.
pub(super) const BOARD_SIZE: u32 = 100_000_000;
/// The longest side of anything written square by square.
pub(super) const GRID_SIZE: u32 = 10_000;
/// The longest side of a board in chess notation.
pub(super) const CHESS_SIZE: u32 = 256;
/// The most text for one board, puzzle or position.
pub(super) const ITEM_BYTES: u64 = 2 << 30;
/// The most brackets that are open at once.
pub(super) const NESTING: usize = 32;

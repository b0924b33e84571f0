//! The formats that have a grammar. Each file lists what it forgives, and guesses nothing.

pub mod columns;
pub mod constraints;
pub mod fen;
pub mod fields;
mod game;
pub mod keys;
pub mod link;
pub mod pzprjs;
pub mod regions;
pub mod sat;

pub use game::{Game, Moves};

/// The side of a chessboard, for squares whose text gives no side.
pub const USUAL_SIZE: u32 = 8;

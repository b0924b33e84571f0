//! The color split, which docs/counting.md explains from the beginning.
//!
//! Queens on squares of different colors never share a diagonal. So once the rows and columns are
//! dealt out to the two colors, the colors can be counted apart and the counts multiplied.
//!
//! A *term* deals out the rows. For each color, a kernel then fills a *table* with a cell for
//! each way to deal out the columns, and the term is the weighted dot product of the two tables.
//! A color is two *lattices*: its queens in odd columns are *lanes*, held as bits of vectors, and
//! those in even columns are *walkers*, each tested against hundreds of lanes at once.

mod cache;
mod color;
mod columns;
mod crowding;
mod dense;
mod engine;
mod kernels;
mod lattice;
mod model;
mod placement;
mod plain;
mod planes;
mod sparse;
mod split;
mod table;
#[cfg(test)]
mod tests;
mod units;

pub(super) use engine::Engine;
pub(super) use model::{memory, steps};
pub(super) use plain::term as plain_term;
pub(super) use split::{Split, Term};
pub(super) use units::Units;

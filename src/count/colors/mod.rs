//! The color split, which docs/internals/counting.md explains from the beginning.
//!
//! Queens on squares of different colors never share a diagonal. So once the rows and columns are
//! dealt out to the two colors, the colors can be counted apart and the counts multiplied.
//!
//! A *term* deals out the rows. For each color, a kernel then fills a *table* with a cell for
//! each way to deal out the columns, and the term is the weighted dot product of the two tables.
//! A color is two *lattices*: its queens in odd columns are *lanes*, held as bits of vectors, and
//! those in even columns are *walkers*, each tested against hundreds of lanes at once.
//!
//! # An example
//!
//! On the 6 by 6 board, take the term that gives rows 0, 2, 3 and 5 to the color of square (0, 1).
//! Two of the three odd columns must go with them, and two of the three even ones, so each table
//! has 3 by 3 cells. In the cell for columns {1, 5} and {0, 4}, each lattice has two placements:
//!
//! ```text
//!        0 1 2 3 4 5                          row + column   column - row
//!    0   . a . . . b      lane a              1, 7            1,  3
//!    1   . . . * . .      lane b              5, 3            5, -1
//!    2   . b . . . a      walker x            3, 9           -3, -1
//!    3   x . . . y .      walker y            7, 5            1, -5
//!    4   . . * . . .
//!    5   y . . . x .      *: the other color, on the rows and columns that are left
//! ```
//!
//! Lanes are the bits `ab`. Walker x meets b on diagonal 3, so its *survivors* are `10`. Walker y
//! meets both, and has `00`. The cell is the number of bits set: 1. The other color's cell is 1 as
//! well, and their product counts the solution of a, x and the two stars.
//!
//! # The parts
//!
//! | step | modules |
//! | --- | --- |
//! | a count falls into units, and a unit into terms | `split`, `units`, `columns` |
//! | a term multiplies two tables | `engine`, `table`, `crowding` |
//! | tables are kept, shared and unfolded | `side`, `family`, `layout` |
//! | a color gets a kernel, and its lists | `tactic`, `kernels`, `lists`, `placements` |
//! | the kernels count survivors | `dense`, `bulk`, `sparse`, on `sieve` and `planes` |
//! | a look at the queens behind the counts | `cells` |
//! | the same without tricks, as a check | `plain` |

mod aligned;
mod bit_matrix;
mod bulk;
mod cache;
mod cells;
mod color;
mod columns;
mod compress;
mod crowding;
mod dense;
mod engine;
mod family;
mod kernels;
mod lattice;
mod layout;
mod lists;
mod model;
mod placements;
mod plain;
mod planes;
mod side;
mod sieve;
mod sparse;
mod split;
mod table;
mod tactic;
#[cfg(test)]
mod tests;
mod units;

pub(super) use cells::{Cells, Tally};
pub(super) use engine::Engine;
pub(super) use model::memory;
pub(super) use plain::term as plain_term;
pub(super) use split::Split;
pub(super) use units::Units;

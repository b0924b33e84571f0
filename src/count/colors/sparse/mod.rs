//! The sparse kernel, for crowded colors: skip most walkers, and tally survivors one by one.
//!
//! ```text
//!   the lanes' first queens     the walkers that are still alive
//!   (none yet)                  ################################
//!   +- 3                        ####....##..####....#.##....####
//!      +- 3 0                   ##......#...#..#....#..#.......#
//!         +- 3 0 5      block   #...........#..........#........
//!         +- 3 0 {6,7}  block   .#......#...#..................#
//! ```
//!
//! Lanes are in lexicographic order, so those of a block start with the same queens. Each such
//! queen attacks about two thirds of the walkers, and only the rest are tested against the block.

mod batch;
mod lanes;
mod walkers;

pub(super) use lanes::Lanes;
pub(super) use walkers::Walkers;

use batch::Batch;
use fearless_simd::u8x32;
use walkers::Alive;

use super::color::Color;
use super::lattice::{Queen, SIDE};
use super::planes::Pairs;
use super::table::Table;
use crate::backend::vectorized;
use crate::{Backend, Control, Result};

/// Walkers have at most six pairs of queens.
pub(super) const MAX_WALKER_ROWS: usize = 12;

/// The lanes of a block.
const LANES: usize = 256;
const BYTES: usize = LANES / 8;

/// The kernel's working memory.
pub(super) struct Kernel {
    backend: Backend,
    /// The walkers that the first 0, 1, 2, ... queens of the current block spare.
    alive: Vec<Alive>,
    pairs: Box<Pairs<BYTES>>,
    batch: Box<Batch>,
}

impl Kernel {
    pub(super) fn new(backend: Backend) -> Self {
        Self {
            backend,
            alive: vec![Alive::new(); SIDE + 2],
            pairs: Pairs::new(),
            batch: Batch::new(),
        }
    }

    /// Adds the pairs that share no diagonal to the table.
    pub(super) fn tally(
        &mut self,
        color: &Color,
        lanes: &Lanes,
        walkers: &Walkers,
        table: &mut Table,
        control: &Control,
    ) -> Result<()> {
        let to_walkers = color.to_lanes.reversed();
        let mut previous: &[Queen] = &[];
        vectorized!(self.backend, simd => walkers.below(simd, table.walker_sets, &mut self.alive[0]));
        for block in &lanes.0 {
            control.poll()?;
            let known = previous.iter().zip(&block.common).take_while(|(a, b)| a == b).count();
            let steps = block.common.chunks(1).chain([&block.next[..]]);
            for (depth, queens) in steps.enumerate().skip(known) {
                let (before, after) = self.alive.split_at_mut(depth + 1);
                walkers.spared(&before[depth], queens, to_walkers, &mut after[0]);
            }
            previous = &block.common;
            let alive = &self.alive[block.common.len() + 1];
            if alive.is_empty() {
                continue;
            }
            let certain =
                block.common.iter().chain(block.next.iter().filter(|_| block.next.len() == 1));
            let shunned = certain.fold(0, |all, &queen| all | to_walkers.apply_as_set(queen));
            vectorized!(self.backend, simd => self.pairs.fill::<_, u8x32<_>>(simd, &block.planes, color, walkers.pairs, shunned));
            vectorized!(self.backend, simd => self.batch.run(simd, &self.pairs, &block.ranks, walkers, alive, table));
        }
        Ok(())
    }
}

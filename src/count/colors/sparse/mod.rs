//! The sparse kernel, for crowded colors: skip most walkers, and tally survivors one by one.
//!
//! ```text
//!   the lanes' first queens     the walkers that are still alive
//!   (none yet)                  abcdefghijklmnopqrstuvwxyz
//!   +- 3                        abdhikpqv
//!      +- 3 0                   bhiq
//!         +- 3 0 5      block   h
//!         +- 3 0 {6,7}  block   bq
//! ```
//!
//! Lanes are in lexicographic order, so those of a block start with the same queens. Each such
//! queen attacks about two thirds of the walkers, and only the rest are tested against the block.
//! They are copied to a shorter list at each step, so the lists that are read most stay in cache.

mod batch;
mod lanes;
mod tally;
mod walkers;

pub(super) use lanes::Lanes;
pub(super) use walkers::Walkers;

use batch::Batch;
use fearless_simd::u8x64;
use lanes::Block;
use tally::Tally;

use super::color::{Color, Shift};
use super::lattice::{Queen, SIDE};
use super::planes::Pairs;
use super::table::Table;
use crate::backend::{Backend, vectorized};
use crate::control::Control;
use crate::error::Result;

/// Walkers have at most six pairs of queens.
pub(super) const MAX_WALKER_ROWS: usize = 12;

/// The kernel's working memory.
pub(super) struct Kernel {
    backend: Backend,
    /// The walkers that the first 0, 1, 2, ... queens of the current block spare.
    alive: Vec<Walkers>,
    pairs: Box<Pairs>,
    batch: Box<Batch>,
    low_bytes: Vec<u8>,
}

impl Kernel {
    pub(super) fn new(backend: Backend) -> Self {
        Self {
            backend,
            alive: vec![Walkers::default(); SIDE + 2],
            pairs: Pairs::new(),
            batch: Batch::new(),
            low_bytes: Vec::new(),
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
        let (backend, to_walkers) = (self.backend, color.to_lanes.reversed());
        let pairs = color.walkers.rows().len().div_ceil(2).max(3);
        self.alive[0].below(walkers, table.walker_sets, backend);
        let mut tally = Tally::new(table, &mut self.low_bytes);
        let mut previous: &[Queen] = &[];
        for block in &lanes.0 {
            control.poll()?;
            let alive = sieve(&mut self.alive, previous, block, to_walkers, backend).all();
            previous = &block.common;
            if alive.is_empty() {
                continue;
            }
            let certain =
                block.common.iter().chain(block.next.iter().filter(|_| block.next.len() == 1));
            let shunned = certain.fold(0, |all, &queen| all | to_walkers.apply_as_set(queen));
            vectorized!(backend, simd => {
                self.pairs.fill::<_, u8x64<_>>(simd, &block.planes, color, pairs, shunned)
            });
            self.batch.run(&self.pairs, pairs, &block.ranks, alive, &mut tally, backend);
        }
        tally.finish(backend);
        Ok(())
    }
}

/// The walkers that a block must test. `alive` has those of the `previous` block's common queens.
fn sieve<'a>(
    alive: &'a mut [Walkers],
    previous: &[Queen],
    block: &Block,
    to_walkers: Shift,
    backend: Backend,
) -> &'a Walkers {
    let attacks = |queen| to_walkers.apply_as_set(queen);
    let known = previous.iter().zip(&block.common).take_while(|(a, b)| a == b).count();
    for (depth, &queen) in block.common.iter().enumerate().skip(known) {
        let (before, after) = alive.split_at_mut(depth + 1);
        after[0].spared_by(&before[depth], attacks(queen), backend);
    }
    let [all, spared, ..] = &mut alive[block.common.len()..] else {
        unreachable!("there is a list for each row, and one more");
    };
    match block.next[..] {
        [a] => spared.spared_by_any(all, [a].map(attacks), backend),
        [a, b] => spared.spared_by_any(all, [a, b].map(attacks), backend),
        [a, b, c] => spared.spared_by_any(all, [a, b, c].map(attacks), backend),
        // Too few walkers are attacked by all of more queens to pay for the sieve.
        _ => return all,
    }
    spared
}

//! The half boards of one color in one cell, by number.

use super::list::{List, Placement, diagonals};
use crate::board::Square;
use crate::control::Control;
use crate::error::Result;

/// The pairs of a lane and a walker that share no diagonal, by lane and then by walker.
pub(super) struct Pairs {
    lanes: List,
    walkers: List,
    walker_diagonals: Vec<u64>,
    /// For each lane, the pairs before its own. The last is the number of all.
    starts: Vec<u64>,
}

impl Pairs {
    pub(super) fn new(lanes: List, walkers: List, control: &Control) -> Result<Self> {
        let walker_diagonals =
            walkers.placements.iter().map(|&walker| taken(&walkers, walker)).collect();
        let mut pairs = Self { lanes, walkers, walker_diagonals, starts: vec![0] };
        for lane in 0..pairs.lanes.placements.len() {
            if lane % 256 == 255 {
                control.poll()?;
            }
            pairs.starts.push(pairs.count() + pairs.spared(lane).count() as u64);
        }
        Ok(pairs)
    }

    pub(super) fn count(&self) -> u64 {
        self.starts[self.starts.len() - 1]
    }

    pub(super) fn queens(&self, pair: u64) -> impl Iterator<Item = Square> {
        let lane = self.starts.partition_point(|&start| start <= pair) - 1;
        let walker = self.spared(lane).nth((pair - self.starts[lane]) as usize);
        let walker = self.walkers.queens(walker.expect("the lane's pairs were counted"));
        self.lanes.queens(self.lanes.placements[lane]).chain(walker)
    }

    fn spared(&self, lane: usize) -> impl Iterator<Item = Placement> {
        let taken = taken(&self.lanes, self.lanes.placements[lane]);
        let walkers = self.walkers.placements.iter().zip(&self.walker_diagonals);
        walkers.filter(move |&(_, own)| own & taken == 0).map(|(&walker, _)| walker)
    }
}

fn taken(list: &List, placement: Placement) -> u64 {
    list.queens(placement).flat_map(diagonals).fold(0, |set, diagonal| set | 1 << diagonal)
}

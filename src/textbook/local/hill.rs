//! `hill` and `sideways`: weigh every move, and make the best.
//!
//! Each free square here shows the attacking pairs after its row's queen moves there:
//!
//! ```text
//! 3 6 5 Q 4
//! 2 3 Q 5 4      now 5 pairs attack, and the best move leaves 2
//! 5 6 6 Q 4
//! 6 Q 7 7 6
//! 4 5 Q 5 3
//! ```
//!
//! `hill` is stuck when no move lowers the number of attacking pairs. `sideways` also makes moves
//! that leave the number the same, in the hope of reaching a board from which it falls.

use std::cmp::Ordering;

use super::queens::Queens;
use crate::random::Random;
use crate::textbook::{Observer, StuckReason};

#[derive(Clone, Debug)]
pub(super) struct Hill {
    pub(super) queens: Queens,
    /// The moves since the last gain, and the most that are allowed.
    sideways: u32,
    most_sideways: u32,
}

impl Hill {
    pub(super) fn start(
        size: u32,
        most_sideways: u32,
        random: &mut Random,
        observer: &mut impl Observer,
    ) -> Self {
        let queens = Queens::random(size, random);
        observer.change(|| queens.unweighed());
        Self { queens, sideways: 0, most_sideways }
    }

    pub(super) fn step(
        &mut self,
        random: &mut Random,
        observer: &mut impl Observer,
    ) -> Result<(), StuckReason> {
        let queens = &self.queens;
        let moves = (0..queens.size()).flat_map(|row| queens.moves(row));
        let best = queens.best_of(moves, random, observer);
        match (queens.pairs_after(best).cmp(&queens.pairs()), self.most_sideways) {
            (Ordering::Less, _) => self.sideways = 0,
            (Ordering::Equal, limit) if self.sideways < limit => self.sideways += 1,
            (Ordering::Equal, 0) => return Err(StuckReason::NoGain),
            (Ordering::Equal, limit) => return Err(StuckReason::LevelMoves { limit }),
            (Ordering::Greater, _) => return Err(StuckReason::AllWorse),
        }
        self.queens.make_move(best, observer);
        Ok(())
    }
}

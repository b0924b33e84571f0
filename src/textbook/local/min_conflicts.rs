//! `min-conflicts`: choose an attacked queen at random, and move her to the square of her row that
//! the fewest queens attack, even if that is no gain (Minton, Johnston, Philips and Laird, 1992).
//!
//! The start is greedy: each row takes a safe square while there is one. That leaves about a dozen
//! attacking pairs on a board of any size, so a million queens need no more repairs than a hundred.

use super::queens::Queens;
use crate::board::Square;
use crate::random::Random;
use crate::textbook::{Observer, StuckReason};

const MOST_REPAIRS: u32 = 1000;

#[derive(Clone, Debug)]
pub(super) struct MinConflicts {
    pub(super) queens: Queens,
    repairs: u32,
}

impl MinConflicts {
    pub(super) fn start(size: u32, random: &mut Random, observer: &mut impl Observer) -> Self {
        let (mut queens, mut unused) = (Queens::none(size), Vec::from_iter(0..size));
        for row in 0..size {
            // The unused columns in random order, up to the first that is safe.
            let mut best = (u64::MAX, 0);
            for turn in 0..unused.len() {
                let drawn = turn + random.index(unused.len() - turn);
                unused.swap(turn, drawn);
                observer.examine(1);
                best = best.min((queens.attackers(Square::new(row, unused[turn])), turn));
                if best.0 == 0 {
                    break;
                }
            }
            queens.push(unused.swap_remove(best.1));
        }
        observer.change(|| queens.unweighed());
        Self { queens, repairs: 0 }
    }

    pub(super) fn step(
        &mut self,
        random: &mut Random,
        observer: &mut impl Observer,
    ) -> Result<(), StuckReason> {
        if self.repairs == MOST_REPAIRS {
            return Err(StuckReason::Repairs { limit: MOST_REPAIRS });
        }
        let queens = &self.queens;
        let is_attacked = |&row: &u32| queens.attackers(queens.in_row(row)) > 0;
        let attacked = Vec::from_iter((0..queens.size()).filter(is_attacked));
        observer.examine(queens.size().into());
        let row = attacked[random.index(attacked.len())];
        let best = queens.best_of(queens.moves(row), random, observer);
        self.queens.make_move(best, observer);
        self.repairs += 1;
        Ok(())
    }
}

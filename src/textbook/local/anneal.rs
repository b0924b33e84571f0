//! `anneal`: simulated annealing. Try a random move, and make it if it adds no attacking pairs.
//! Now and then, make one that does add some.
//!
//! A move that adds d attacking pairs is made with probability e^(-d / T). The temperature T falls
//! a little at each move, so the search wanders at first and only climbs at the end. One more pair
//! is accepted 37% of the time at T = 1, and 0.7% at T = 0.2.

use super::queens::Queens;
use crate::random::{Random, decay};
use crate::textbook::{Event, Observer, State, StuckReason};

const HOT: f64 = 1.0;
const FROZEN: f64 = 0.05;
/// The temperature falls by a factor of e in this many moves for each square of the board.
const COOLING_MOVES_PER_SQUARE: f64 = 12.0;

#[derive(Clone, Debug)]
pub(super) struct Anneal {
    pub(super) queens: Queens,
    temperature: f64,
    cooling: f64,
}

impl Anneal {
    pub(super) fn start(size: u32, random: &mut Random, observer: &mut impl Observer) -> Self {
        let cooling = decay(1.0 / (COOLING_MOVES_PER_SQUARE * f64::from(size * size)));
        let search = Self { queens: Queens::random(size, random), temperature: HOT, cooling };
        observer.change(|| search.state());
        search
    }

    pub(super) fn step(
        &mut self,
        random: &mut Random,
        observer: &mut impl Observer,
    ) -> Result<(), StuckReason> {
        if self.temperature < FROZEN {
            return Err(StuckReason::Frozen);
        }
        self.temperature *= self.cooling;
        let to = self.queens.random_move(random);
        let pairs = self.queens.pairs_after(to);
        observer.examine(1);
        let loss = pairs as f64 - self.queens.pairs() as f64;
        if loss <= 0.0 || random.fraction() < decay(loss / self.temperature) {
            let from = self.queens.move_to(to);
            observer.change(|| self.state());
            observer.tell(Event::Move { from, square: to });
        } else {
            observer.change(|| self.state());
            observer.tell(Event::Decline { square: to, pairs });
        }
        Ok(())
    }

    fn state(&self) -> State {
        // Below `FROZEN`, round down, so that the temperature shown is below `FROZEN` too.
        let round = if self.temperature < FROZEN { f64::floor } else { f64::round };
        let millidegrees = round(1000.0 * self.temperature) as u32;
        State::Anneal { pairs: self.queens.pairs(), millidegrees }
    }
}

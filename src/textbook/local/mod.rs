//! Local search: put a queen in every row, and move them along their rows until no two attack.
//!
//! It keeps no record of where it has been, so it can get stuck, and it can never prove that
//! there is no solution. The methods differ in how they choose a move: `hill.rs`, `anneal.rs`,
//! `genetic.rs` and `min_conflicts.rs`. This file starts one again each time that it is stuck.

mod anneal;
mod genetic;
mod hill;
mod min_conflicts;
mod queens;

use anneal::Anneal;
use genetic::Genetic;
use hill::Hill;
use min_conflicts::MinConflicts;
use queens::Queens;

use super::{Event, Observer, Outcome, Paused, StuckReason};
use crate::method::Method;
use crate::random::Random;

/// The default limit on attempts, each of which starts from a new board.
const USUAL_ATTEMPTS: u64 = 1000;

#[derive(Clone, Debug)]
pub(crate) struct LocalSearch {
    size: u32,
    method: Method,
    random: Random,
    /// `None` between attempts.
    attempt: Option<Attempt>,
    failures: u64,
    attempts: u64,
}

#[derive(Clone, Debug)]
enum Attempt {
    Hill(Hill),
    Anneal(Anneal),
    Genetic(Genetic),
    MinConflicts(MinConflicts),
}

impl LocalSearch {
    pub(super) fn new(size: u32, method: Method, seed: u64, attempts: Option<u64>) -> Self {
        let (random, attempts) = (Random::new(seed), attempts.unwrap_or(USUAL_ATTEMPTS));
        Self { size, method, random, attempt: None, failures: 0, attempts }
    }

    /// Takes one step, and then pauses unless the search has ended.
    pub(super) fn run(&mut self, observer: &mut impl Observer) -> Result<Outcome, Paused> {
        let Some(attempt) = &mut self.attempt else {
            let attempt = Attempt::start(self.size, self.method, &mut self.random, observer);
            observer.replace_board(attempt.queens().columns());
            observer.tell(Event::Start);
            self.attempt = Some(attempt);
            return Err(Paused);
        };
        if attempt.queens().pairs() == 0 {
            return Ok(Outcome::Solved);
        } else if let Err(why) = attempt.step(&mut self.random, observer) {
            observer.tell(Event::Stuck { why });
            self.failures += 1;
            if self.failures == self.attempts {
                return Ok(Outcome::GaveUp);
            }
            self.attempt = None;
            observer.tell(Event::Restart);
        }
        Err(Paused)
    }

    pub(super) fn columns(&self) -> &[u32] {
        self.attempt.as_ref().map_or(&[], |attempt| attempt.queens().columns())
    }
}

impl Attempt {
    fn start(size: u32, method: Method, random: &mut Random, observer: &mut impl Observer) -> Self {
        match method {
            Method::Hill => Self::Hill(Hill::start(size, 0, random, observer)),
            Method::Sideways => Self::Hill(Hill::start(size, 100, random, observer)),
            Method::Anneal => Self::Anneal(Anneal::start(size, random, observer)),
            Method::Genetic => Self::Genetic(Genetic::start(size, random, observer)),
            Method::MinConflicts => Self::MinConflicts(MinConflicts::start(size, random, observer)),
            _ => unreachable!("{method} is no local search"),
        }
    }

    /// Takes one step, or says why it cannot. Some pair of queens must be attacking.
    fn step(
        &mut self,
        random: &mut Random,
        observer: &mut impl Observer,
    ) -> Result<(), StuckReason> {
        match self {
            Self::Hill(it) => it.step(random, observer),
            Self::Anneal(it) => it.step(random, observer),
            Self::Genetic(it) => it.step(random, observer),
            Self::MinConflicts(it) => it.step(random, observer),
        }
    }

    fn queens(&self) -> &Queens {
        match self {
            Self::Hill(it) => &it.queens,
            Self::Anneal(it) => &it.queens,
            Self::Genetic(it) => &it.population[0],
            Self::MinConflicts(it) => &it.queens,
        }
    }
}

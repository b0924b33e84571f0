//! `genetic`: keep a population of boards, and breed the next from the fitter ones.
//!
//! A child takes its top rows from one parent and the rest from another, and may then mutate:
//!
//! ```text
//! mother   2 4 7 | 4 0 5 5 1
//! father   3 2 6 | 1 7 5 0 6
//! child    2 4 7   1 7 5 0 6
//! mutated  2 4 7   1 3 5 0 6
//! ```
//!
//! The fittest board, the one with the fewest attacking pairs, always lives on.

use super::queens::Queens;
use crate::random::Random;
use crate::textbook::{Event, Observer, State, StuckReason};

const POPULATION: usize = 32;
/// A parent is the fittest of this many boards, drawn at random.
const TOURNAMENT: usize = 3;
const MUTATION: f64 = 0.8;
/// An attempt lasts this many generations for each row of the board.
const GENERATIONS_PER_ROW: u32 = 25;

#[derive(Clone, Debug)]
pub(super) struct Genetic {
    /// The fittest first.
    pub(super) population: Vec<Queens>,
    generation: u64,
}

impl Genetic {
    pub(super) fn start(size: u32, random: &mut Random, observer: &mut impl Observer) -> Self {
        let founders = (0..POPULATION).map(|_| Queens::random(size, random));
        Self::ranked(founders.collect(), 0, observer)
    }

    pub(super) fn step(
        &mut self,
        random: &mut Random,
        observer: &mut impl Observer,
    ) -> Result<(), StuckReason> {
        let fittest = &self.population[0];
        let limit = GENERATIONS_PER_ROW * fittest.size();
        if self.generation == u64::from(limit) {
            return Err(StuckReason::Generations { limit });
        }
        let children = (1..POPULATION).map(|_| self.child(random));
        let population = children.chain([fittest.clone()]).collect();
        *self = Self::ranked(population, self.generation + 1, observer);
        observer.replace_board(self.population[0].columns());
        observer.tell(Event::Breed);
        Ok(())
    }

    fn child(&self, random: &mut Random) -> Queens {
        let (mother, father) = (self.parent(random), self.parent(random));
        let cut = 1 + random.index(mother.columns().len() - 1);
        let columns = mother.columns()[..cut].iter().chain(&father.columns()[cut..]);
        let mut child = Queens::in_columns(mother.size(), columns.copied());
        if random.fraction() < MUTATION {
            child.move_to(child.random_move(random));
        }
        child
    }

    fn parent(&self, random: &mut Random) -> &Queens {
        let ranks = (0..TOURNAMENT).map(|_| random.index(POPULATION));
        &self.population[ranks.fold(POPULATION, usize::min)]
    }

    fn ranked(mut population: Vec<Queens>, generation: u64, observer: &mut impl Observer) -> Self {
        population.sort_by_key(Queens::pairs);
        observer.examine(POPULATION as u64 * u64::from(population[0].size()));
        let member = |board: &Queens| (board.columns().to_vec(), board.pairs());
        observer.change(|| State::Genetic {
            generation,
            population: population.iter().map(member).collect(),
        });
        Self { population, generation }
    }
}

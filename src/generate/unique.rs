//! Puzzles with exactly one solution, which hints reach without a search.

use super::completion::{random_solution, thin_out};
use super::regions::Grower;
use super::{Level, Levels};
use crate::board::{Puzzle, Regions, Rules, Square, Symmetry};
use crate::control::Control;
use crate::error::{Cause, Error, Result};
use crate::hint::{Cell, Difficulty, Notes};
use crate::list::{ListOptions, solutions_with};
use crate::parallel;
use crate::random::Random;

/// The generator gives up after this many attempts in a row without a new puzzle.
const MOST_FAILED_TRIES: u32 = 5000;

impl Levels {
    /// The next puzzle that is unlike all before it.
    pub(super) fn next_unique(&mut self) -> Result<Level> {
        for failures in 0..MOST_FAILED_TRIES {
            if self.ahead.is_empty() {
                // When attempts keep failing they are short, so each thread gets several to be
                // worth starting.
                self.try_on_each_thread(1 + failures as usize / 64, &self.control.on_cores())?;
            }
            if let Some(level) = self.ahead.pop_front().flatten()
                && self.seen.insert(fingerprint(&level.puzzle))
            {
                return Ok(level);
            }
        }
        Err(Cause::TooFewPuzzles { found: self.seen.len() as u64 }.into())
    }

    /// Each try has a seed of its own, so threads change nothing.
    fn try_on_each_thread(&mut self, tries: usize, control: &Control) -> Result<()> {
        let seeds = Vec::from_iter((0..tries * control.threads()).map(|_| self.random.next_u64()));
        let alone = control.clone().with_threads(1);
        let tries = parallel::run(control, seeds.len() as u64, Vec::new, |tries, at| {
            tries.push((at, self.try_once(&mut Random::new(seeds[at as usize]), &alone)?));
            Ok(())
        })?;
        self.ahead.resize(seeds.len(), None);
        tries.into_iter().flatten().for_each(|(at, level)| self.ahead[at as usize] = level);
        Ok(())
    }

    fn try_once(&self, random: &mut Random, control: &Control) -> Result<Option<Level>> {
        let (rules, wanted) = (self.options.rules, self.options.difficulty);
        let most = wanted.unwrap_or_else(|| Difficulty::ALL[random.index(Difficulty::ALL.len())]);
        let puzzle = if rules == Rules::Regions {
            Grower::grow(self.size, most, random, control)?.map(Puzzle::from)
        } else {
            let bare = Puzzle::new(self.size).with_rules(rules)?;
            thin_out(&bare, &random_solution(&bare, random, control)?, most, random, control)?
        };
        let Some(puzzle) = puzzle else { return Ok(None) };

        let solutions = solutions_with(&puzzle, &ListOptions::new().with_limit(2), control)?;
        let Ok([solution]) = <[_; 1]>::try_from(solutions.collect::<Result<Vec<_>>>()?) else {
            return Err(Error::fault("a new puzzle does not have exactly one solution"));
        };
        let queens = Vec::from_iter(solution.queens().map(|queen| Cell::of(queen, &puzzle)));
        let effort = Notes::of(&puzzle).work_out(&queens, most, Notes::is_solved);
        let difficulty = effort.map(|effort| effort.hardest);
        let is_wanted = difficulty.is_some() && (wanted.is_none() || wanted == difficulty);
        Ok(is_wanted.then_some(Level { puzzle, solution: Some(solution), difficulty }))
    }
}

/// A canonical form: two puzzles have the same one exactly when they are equal up to rotation,
/// reflection and the labels of their regions.
fn fingerprint(puzzle: &Puzzle) -> Vec<u32> {
    let size = puzzle.size();
    let view = |symmetry: Symmetry| {
        // A region is known by the first of its squares in this view.
        let mut firsts = [None; Regions::MAX_SIZE as usize];
        let squares = Square::all(size).map(|square| symmetry.apply(square, size));
        Vec::from_iter((0..).zip(squares).map(|(index, square)| match puzzle.regions() {
            Some(regions) => *firsts[regions.of(square) as usize].get_or_insert(index),
            None => puzzle.queens().contains(&square).into(),
        }))
    };
    Symmetry::ALL.into_iter().map(view).min().unwrap_or_default()
}

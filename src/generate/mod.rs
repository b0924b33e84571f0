//! New puzzles.

mod completion;
mod options;
mod regions;
mod unique;

pub use options::{GenerateOptions, Level};

use std::collections::{HashSet, VecDeque};

use crate::board::Puzzle;
use crate::control::Control;
use crate::error::Result;
use crate::random::Random;

/// Makes puzzles of fixed queens that have exactly one solution, which [hints](crate::hint) reach
/// without a search. No two of them are alike under rotation and reflection.
///
/// They end only with an error, which is of kind [`GaveUp`](crate::ErrorKind::GaveUp) if a small
/// side has no more.
pub fn generate(size: u32) -> Result<Levels> {
    generate_with(size, &GenerateOptions::new(), &Control::new())
}

/// [`generate`] with a seed, a difficulty, or another kind of puzzle.
///
/// ```
/// use queens::hint::Difficulty;
/// use queens::{Control, GenerateOptions, Rules};
///
/// let options = GenerateOptions::new().with_rules(Rules::Regions).with_difficulty(Difficulty::Medium);
/// let level = queens::generate_with(7, &options, &Control::new())?.next().unwrap()?;
/// assert_eq!(queens::count(&level.puzzle)?, 1);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn generate_with(size: u32, options: &GenerateOptions, control: &Control) -> Result<Levels> {
    options.check(size)?;
    Ok(Levels {
        size,
        options: options.clone(),
        random: Random::new(options.seed),
        ahead: VecDeque::new(),
        seen: HashSet::new(),
        control: control.silent(),
        has_ended: false,
    })
}

/// The iterator of [`generate`].
#[derive(Debug)]
pub struct Levels {
    size: u32,
    options: GenerateOptions,
    random: Random,
    /// For puzzles with one solution: the results of the tries that have not been looked at yet.
    ahead: VecDeque<Option<Level>>,
    /// And the fingerprints of the puzzles so far.
    seen: HashSet<Vec<u32>>,
    control: Control,
    has_ended: bool,
}

impl Levels {
    fn next_level(&mut self) -> Result<Level> {
        let Some(count) = self.options.fixed.or(self.options.scatter) else {
            return self.next_unique();
        };
        let bare = Puzzle::new(self.size).with_rules(self.options.rules)?;
        let (random, control) = (&mut self.random, &self.control);
        let (queens, solution) = if self.options.fixed.is_some() {
            let solution = completion::random_solution(&bare, random, control)?;
            (completion::keep(&solution, count, random), Some(solution))
        } else {
            (completion::scatter(&bare, count, random, control)?, None)
        };
        Ok(Level { puzzle: bare.with_queens(queens)?, solution, difficulty: None })
    }
}

impl Iterator for Levels {
    type Item = Result<Level>;

    fn next(&mut self) -> Option<Result<Level>> {
        let level = (!self.has_ended).then(|| self.next_level())?;
        self.has_ended = level.is_err();
        Some(level)
    }
}

impl std::iter::FusedIterator for Levels {}

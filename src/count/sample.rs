//! Exactly uniform solutions, by running a count backward.
//!
//! The subtotals add up to a sum, and each number below it names one solution: the unit in whose
//! subtotal it falls, then the term, the cell and a half board of each color. An open board's terms
//! hold only some solutions of each class, but so many times that every class has numbers in
//! proportion to its size. A random rotation or reflection then evens out the class.

use std::ops::Range;

use super::counter::{Counter, Found};
use super::plan::Plan;
use super::run::Advance;
use super::shard::Shard;
use super::starts::Image;
use crate::backend::Backend;
use crate::board::{Puzzle, Solution, Square};
use crate::control::Control;
use crate::error::{Error, Result};
use crate::random::Random;
use crate::search::Remainder;

/// The samples that are drawn in one pass over the units, at about 150 bytes each.
const BATCH: u64 = 1 << 19;

/// For each open row, where its queen's column is among the open columns.
type Places = [u8; 64];

/// How many solutions to draw, and which.
#[derive(Clone, Debug, derive_setters::Setters)]
#[setters(prefix = "with_")]
#[non_exhaustive]
pub struct SampleOptions {
    /// How many; by default one.
    pub count: u64,
    /// The same seed gives the same samples, and a greater `count` only adds to them.
    pub seed: u64,
}

impl Default for SampleOptions {
    fn default() -> Self {
        Self { count: 1, seed: 0 }
    }
}

impl SampleOptions {
    /// One sample, from the seed 0.
    pub fn new() -> Self {
        Self::default()
    }
}

/// Draws `count` independent solutions, each exactly uniform, or none if the puzzle has none.
///
/// The limit is that of [`count`](crate::count), and the time a few times as long. A [`Sampler`]
/// counts only once for many draws, and gives the samples as they come.
///
/// ```
/// let samples = queens::sample(12, 3, 7)?;
/// assert_eq!(samples.len(), 3);
/// assert_eq!(queens::sample(12, 1, 7)?, samples[..1]);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn sample(puzzle: impl Into<Puzzle>, count: u64, seed: u64) -> Result<Vec<Solution>> {
    sample_with(puzzle, &SampleOptions { count, seed }, &Control::new())
}

/// [`sample`], with a way to watch and stop it.
pub fn sample_with(
    puzzle: impl Into<Puzzle>,
    options: &SampleOptions,
    control: &Control,
) -> Result<Vec<Solution>> {
    Sampler::new(puzzle, control)?.draw(options.count, options.seed, control).collect()
}

/// A puzzle that has been counted, and so can be sampled.
///
/// [`Ledger::sampler`](crate::ledger::Ledger::sampler) gives one without counting again.
#[derive(Debug)]
pub struct Sampler {
    plan: Plan,
    /// The units that have solutions, each with the numbers that fall in its subtotal.
    units: Vec<(u64, Range<u128>)>,
    total: u128,
}

impl Sampler {
    /// Counts the puzzle.
    pub fn new(puzzle: impl Into<Puzzle>, control: &Control) -> Result<Self> {
        Self::counting(Plan::new(&puzzle.into(), None)?, control)
    }

    fn counting(plan: Plan, control: &Control) -> Result<Self> {
        let subtotals = plan.subtotals(&plan.units_of(Shard::WHOLE), control)?;
        let total = plan.total(subtotals.values().sum(), control)?;
        Ok(Self::counted(plan, total.count, |unit| subtotals[&unit]))
    }

    /// A sampler from a total and subtotals that are already known.
    pub(crate) fn counted(plan: Plan, total: u128, subtotal: impl Fn(u64) -> u128) -> Self {
        let (mut units, mut sum) = (Vec::new(), 0);
        for unit in plan.units_of(Shard::WHOLE).into_iter().filter(|&unit| subtotal(unit) > 0) {
            units.push((unit, sum..sum + subtotal(unit)));
            sum += subtotal(unit);
        }
        Self { plan, units, total }
    }

    /// The number of solutions.
    pub fn total(&self) -> u128 {
        self.total
    }

    /// `count` independent solutions, each exactly uniform, or none if the puzzle has none. An
    /// error ends them.
    ///
    /// A seed gives the same ones on every platform and any number of threads, and a greater
    /// `count` only adds to them. They come in large batches, each of which recounts the units that
    /// it touches.
    pub fn draw(
        &self,
        count: u64,
        seed: u64,
        control: &Control,
    ) -> impl Iterator<Item = Result<Solution>> + use<'_> {
        let (mut random, control) = (Random::new(seed), control.clone());
        let (sum, images) = (self.total * self.plan.factor(), self.plan.images());
        let remainder = Remainder::new(&self.plan.puzzle).ok().filter(|_| sum > 0);
        let (mut batch, mut drawn) = (Vec::new().into_iter().zip(Vec::new()), 0);
        let mut next = move || -> Result<Option<Solution>> {
            let Some(remainder) = remainder.as_ref().filter(|_| drawn < count) else {
                return Ok(None);
            };
            if batch.len() == 0 {
                let (length, whole) = (BATCH.min(count - drawn), control.clone());
                let of_batch = control.clone().with_progress(move |at| {
                    let found = length as f64 * (at.done as f64 / at.total as f64);
                    whole.report_share((drawn as f64 + found) / count as f64);
                });
                let draw = |_| (random.wide_below(sum), images[random.index(images.len())]);
                let (numbers, images): (Vec<_>, Vec<_>) = (0..length).map(draw).unzip();
                batch = self.find(&numbers, remainder, &of_batch)?.into_iter().zip(images);
            }
            control.poll_now_and_then(drawn as usize)?;
            drawn += 1;
            batch.next().map(|(places, image)| solution(&places, image, remainder)).transpose()
        };
        let mut failed = false;
        std::iter::from_fn(move || {
            (!failed).then(&mut next)?.inspect_err(|_| failed = true).transpose()
        })
    }

    /// The solutions with these numbers, in the same order.
    fn find(
        &self,
        numbers: &[u128],
        remainder: &Remainder,
        control: &Control,
    ) -> Result<Vec<Places>> {
        let mut draws = Vec::from_iter(numbers.iter().copied().zip(0..));
        draws.sort_unstable();
        let unit_of =
            |draw: &Draw| &self.units[self.units.partition_point(|it| it.1.end <= draw.0)];
        let groups = Vec::from_iter(draws.chunk_by(|a, b| unit_of(a) == unit_of(b)));
        let units = Vec::from_iter(groups.iter().map(|group| unit_of(&group[0]).0));
        // Recounts a unit, and notes the solution for each number that was drawn in it.
        let find = |found: &mut Vec<_>, counter: &mut Counter, index: usize, advance: Advance| {
            let (mut rest, (unit, numbers)) = (groups[index], unit_of(&groups[index][0]));
            let (mut slots, mut end) = (rest.iter().map(|&(_, slot)| slot), numbers.start);
            let mut keep = |queens: &[Square]| {
                found.extend(slots.next().map(|slot| (slot, places(queens, remainder))));
            };
            counter.visit(*unit, advance, |found| match found {
                Found::Term(cells) => {
                    let start = end;
                    end += cells.value;
                    let numbers =
                        take_below(&mut rest, end).iter().map(|&(number, _)| number - start);
                    cells.pick(numbers, &mut keep, control)
                }
                Found::Solution(columns, weight) => {
                    end += weight;
                    for _ in take_below(&mut rest, end) {
                        keep(&Vec::from_iter((0..).zip(columns.iter().copied()).map(Square::from)));
                    }
                    Ok(())
                }
            })?;
            match end == numbers.end {
                true => Ok(()),
                false => {
                    Err(Error::fault(format!("a recount of unit {unit} differs from its subtotal")))
                }
            }
        };
        let threads = self.plan.spread(&units, Backend::best(), control, Vec::new, find)?;
        let mut all = vec![[0; _]; numbers.len()];
        threads.into_iter().flatten().for_each(|(slot, places)| all[slot] = places);
        Ok(all)
    }
}

/// A number that was drawn, and the index of its sample.
type Draw = (u128, usize);

/// Removes and returns the entries of the sorted `draws` whose numbers are below `end`.
fn take_below<'a>(draws: &mut &'a [Draw], end: u128) -> &'a [Draw] {
    let below;
    (below, *draws) = draws.split_at(draws.iter().take_while(|&&(number, _)| number < end).count());
    below
}

fn places(queens: &[Square], Remainder { rows, columns, .. }: &Remainder) -> Places {
    let mut places: Places = [0; _];
    for Square { row, column } in queens {
        if let (Ok(row), Ok(column)) = (rows.binary_search(row), columns.binary_search(column)) {
            places[row] = column as u8;
        }
    }
    places
}

fn solution(places: &Places, image: Image, remainder: &Remainder) -> Result<Solution> {
    let queen = |(&row, &place)| Square::new(row, remainder.columns[usize::from(place)]);
    let columns = remainder.completed(remainder.rows.iter().zip(places).map(queen));
    match remainder.puzzle.is_solved_by(&columns) {
        true => Ok(Solution::trusted(columns).moved(|it| image.apply(it, remainder.puzzle.size()))),
        false => Err(Error::fault("a sample failed its check")),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::board::Rules;
    use crate::count::tests::random_puzzle;
    use crate::count::{Scheme, count_by_square};
    use crate::list::solutions;
    use crate::solve::{SolveOptions, solve_with};

    fn sampler(puzzle: &Puzzle, scheme: Scheme) -> Sampler {
        Sampler::counting(Plan::new(puzzle, Some(scheme)).unwrap(), &Control::new()).unwrap()
    }

    fn frequencies(samples: impl Iterator<Item = Solution>) -> HashMap<Solution, u64> {
        let mut frequencies = HashMap::new();
        samples.for_each(|sample| *frequencies.entry(sample).or_default() += 1);
        frequencies
    }

    /// How many standard deviations Pearson's chi-square lies above its mean, after Wilson and
    /// Hilferty, for pairs of a frequency and its expectation.
    fn excess(pairs: impl Iterator<Item = (u64, f64)>) -> f64 {
        let terms = Vec::from_iter(pairs.map(|(seen, mean)| (seen as f64 - mean).powi(2) / mean));
        let freedom = terms.len() as f64 - 1.0;
        let variance = 2.0 / (9.0 * freedom);
        ((terms.iter().sum::<f64>() / freedom).cbrt() - 1.0 + variance) / variance.sqrt()
    }

    /// The same for 40 samples of each solution on average.
    fn excess_over_uniform(puzzle: &Puzzle, draw: impl Fn(u64) -> Vec<Solution>) -> f64 {
        let all = Vec::from_iter(solutions(puzzle).unwrap());
        let seen = frequencies(draw(40 * all.len() as u64).into_iter());
        excess(all.iter().map(|solution| (seen.get(solution).copied().unwrap_or(0), 40.0)))
    }

    #[test]
    fn all_numbers_and_symmetries_together_give_each_solution_equally_often() {
        let (mut random, control) = (Random::new(3), Control::new());
        let puzzles =
            (0..=12).map(Puzzle::new).chain((0..60).map(|_| random_puzzle(&mut random, 11)));
        let variants = [
            (Rules::Toroidal, 7),
            (Rules::Toroidal, 13),
            (Rules::Superqueens, 11),
            (Rules::Superqueens, 12),
        ];
        let variants = variants
            .map(|(rules, size)| (Puzzle::new(size).with_rules(rules).unwrap(), &Scheme::Rows1));
        for (puzzle, &scheme) in
            puzzles.flat_map(|puzzle| std::iter::repeat(puzzle).zip(Scheme::ALL)).chain(variants)
        {
            let (sampler, Ok(remainder)) = (sampler(&puzzle, scheme), Remainder::new(&puzzle))
            else {
                continue;
            };
            let (factor, images) = (sampler.plan.factor(), sampler.plan.images());
            let numbers = Vec::from_iter(0..sampler.total * factor);
            let found = sampler.find(&numbers, &remainder, &control);
            let seen = frequencies(found.unwrap().iter().flat_map(|places| {
                images.iter().map(|&image| solution(places, image, &remainder).unwrap())
            }));
            let copies = factor as u64 * images.len() as u64;
            let even =
                HashMap::from_iter(solutions(&puzzle).unwrap().zip(std::iter::repeat(copies)));
            assert!(seen == even, "{puzzle:?} {scheme}");
        }
    }

    #[test]
    fn samples_pass_the_chi_square_test_that_seeded_solutions_fail() {
        let blocked = Puzzle::new(10).with_blocked([(0, 4), (5, 5)]).unwrap();
        let fixed = Puzzle::new(11).with_queens([(5, 5)]).unwrap();
        for puzzle in [5, 6, 7, 8, 9, 10].map(Puzzle::new).into_iter().chain([blocked, fixed]) {
            for scheme in [Scheme::Colors1, Scheme::Rows1] {
                let (sampler, control) = (sampler(&puzzle, scheme), Control::new());
                let draw = |count| sampler.draw(count, 1, &control).map(Result::unwrap).collect();
                let excess = excess_over_uniform(&puzzle, draw);
                assert!(excess.abs() < 3.0, "{puzzle:?} {scheme} {excess}");
            }
        }
        for size in [8, 9] {
            let solve =
                |seed| solve_with(size, &SolveOptions::new().with_seed(seed), &Control::new());
            let draw = |count| (0..count).map(|seed| solve(seed).unwrap().unwrap()).collect();
            let excess = excess_over_uniform(&size.into(), draw);
            assert!(excess > 6.0, "{size} {excess}");
        }
    }

    #[test]
    fn successive_samples_are_independent() {
        let mut seen = HashMap::new();
        for pair in sample(7, 2 * 40 * 1600, 2).unwrap().chunks(2) {
            *seen.entry(pair.to_vec()).or_default() += 1;
        }
        assert_eq!(seen.len(), 1600);
        assert!(excess(seen.into_values().map(|seen| (seen, 40.0))).abs() < 3.0);
    }

    #[test]
    #[ignore = "slow"]
    fn samples_of_large_boards_match_the_counts_by_square() {
        const SAMPLES: u64 = 200_000;
        for size in [16, 17] {
            let (counts, samples) =
                (count_by_square(size).unwrap(), sample(size, SAMPLES, 4).unwrap());
            for (row, exact) in counts.rows().enumerate() {
                let mut seen = vec![0; size as usize];
                samples.iter().for_each(|sample| seen[sample.columns()[row] as usize] += 1);
                let mean = |&count: &u128| SAMPLES as f64 * count as f64 / counts.total() as f64;
                let excess = excess(seen.into_iter().zip(exact.iter().map(mean)));
                assert!(excess.abs() < 3.5, "row {row} of {size}: {excess}");
            }
        }
    }

    #[test]
    fn a_seed_fixes_the_samples_whatever_the_threads_the_batch_and_the_color_scheme() {
        let draw = |scheme, count, threads| -> Vec<Solution> {
            let control = Control::new().with_threads(threads);
            sampler(&13.into(), scheme)
                .draw(count, 5, &control)
                .take(50)
                .map(Result::unwrap)
                .collect()
        };
        let samples = draw(Scheme::Colors1, 50, 1);
        assert_eq!(draw(Scheme::Colors2, 5000, 3), samples);
        assert_eq!(samples[0].to_string(), "6 8 10 4 1 5 11 9 0 12 3 7 2");
        assert_eq!(sample(14, 1, 5).unwrap()[0].to_string(), "12 3 6 13 10 8 1 4 2 0 9 7 5 11");
    }

    #[test]
    fn a_wrong_subtotal_is_a_fault() {
        let sampler = Sampler::counted(Plan::new(&8.into(), None).unwrap(), 7, |_| 2);
        let drawn = Vec::from_iter(sampler.draw(9, 0, &Control::new()));
        assert!(matches!(&drawn[..], [Err(error)] if error.cause().name() == "failed_check"));
    }
}

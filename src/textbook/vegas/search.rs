//! The four parts of the exercise.

use super::options::{Dice, VegasOptions};
use super::rows::Rows;
use crate::board::{Solution, Square};
use crate::control::Control;
use crate::error::{Cause, Result};
use crate::textbook::{Choice, Event, Observer, Outcome, Pacer, Paused, State, finish};

/// Part 1: may queen `k`, counted from 0, stand where it is, given the queens before it?
///
/// ```
/// use queens::vegas::{Rows, placed};
///
/// // Q . . .
/// // . . Q .
/// // . Q . .
/// let rows = Rows::with_columns(4, &[0, 2, 1])?;
/// assert!(placed(&rows, 1));
/// assert!(!placed(&rows, 2));
/// assert!(!placed(&rows, 3)); // There is no such queen.
/// # Ok::<(), queens::Error>(())
/// ```
pub fn placed(rows: &Rows, k: u32) -> bool {
    rows.columns().get(k as usize).is_some_and(|&column| rows.is_safe(Square::new(k, column)))
}

/// Part 2: fills rows until there are `stop`, each in a column drawn uniformly from its safe ones.
///
/// Says `false` at a dead end: a row with no safe column.
pub fn place_randomly(rows: &mut Rows, stop: u32, dice: &mut Dice) -> bool {
    let mut pacer = Pacer::new(rows.size());
    loop {
        if let Ok(done) = random_stage(rows, stop.min(rows.size()), dice, &mut pacer) {
            return done;
        }
    }
}

fn random_stage(
    rows: &mut Rows,
    stop: u32,
    dice: &mut Dice,
    observer: &mut impl Observer,
) -> Result<bool, Paused> {
    let mut safe = Vec::new();
    while rows.filled() < stop {
        observer.proceed()?;
        safe.clear();
        safe.extend(safe_squares(rows, 0, observer));
        if safe.is_empty() {
            return Ok(false);
        }
        let square = safe[dice.roll(safe.len())];
        rows.push(square.column);
        observer.tell(Event::Place { square, choice: Choice::Random { among: safe.len() as u32 } });
    }
    Ok(true)
}

/// Part 3: fills the remaining rows by backtracking, without recursion.
///
/// It never moves the queens that are already there. If no solution keeps them, it says `false`
/// and leaves `rows` as it was.
pub fn backtrack(rows: &mut Rows, control: &Control) -> Result<bool> {
    let (stop, mut pacer) = (rows.filled(), Pacer::new(rows.size()));
    if !(0..stop).all(|k| placed(rows, k)) {
        return Ok(false);
    }
    finish(control, || backtracking_stage(rows, stop, &mut pacer))
        .inspect_err(|_| rows.truncate(stop))
}

fn backtracking_stage(
    rows: &mut Rows,
    stop: u32,
    observer: &mut impl Observer,
) -> Result<bool, Paused> {
    while rows.filled() < rows.size() {
        observer.proceed()?;
        let mut from = 0;
        let square = loop {
            if let Some(square) = safe_squares(rows, from, observer).next() {
                break square;
            }
            // The row has no safe square left, so the queen above moves on to the right.
            let Some(queen) = rows.pop_beyond(stop) else { return Ok(false) };
            observer.tell(Event::Backtrack { square: queen });
            from = queen.column + 1;
        };
        rows.push(square.column);
        observer.tell(Event::Place { square, choice: Choice::Next });
    }
    Ok(true)
}

/// Tests the squares of the first empty row, from a column on, and gives the safe ones.
#[inline]
fn safe_squares(
    rows: &Rows,
    from: u32,
    observer: &mut impl Observer,
) -> impl Iterator<Item = Square> {
    let row = rows.filled();
    (from..rows.size()).map(move |column| Square::new(row, column)).filter(move |&square| {
        observer.examine(1);
        observer.try_square(square, || rows.attack(square));
        rows.is_safe(square)
    })
}

/// Part 4: repeats parts 2 and 3 until they give a solution. `None` is a proof that there is none.
///
/// ```
/// use queens::vegas;
///
/// assert_eq!(vegas::solve(100, 7)?.unwrap().size(), 100);
/// assert_eq!(vegas::solve(3, 7)?, None);
/// # Ok::<(), queens::Error>(())
/// ```
pub fn solve(size: u32, seed: u64) -> Result<Option<Solution>> {
    let found = solve_with(size, &VegasOptions::new().with_seed(seed), &Control::new())?;
    Ok(found.map(|found| found.solution))
}

/// [`solve`], with options. Spent attempts are an error of kind
/// [`GaveUp`](crate::ErrorKind::GaveUp).
pub fn solve_with(size: u32, options: &VegasOptions, control: &Control) -> Result<Option<Found>> {
    let (mut driver, mut pacer) = (Driver::new(size, options)?, Pacer::new(size));
    match finish(control, || driver.run(&mut pacer))? {
        Outcome::Solved => Ok(Some(Found {
            solution: Solution::trusted(driver.rows.columns().to_vec()),
            attempts: driver.attempt,
        })),
        Outcome::GaveUp => Err(Cause::OutOfAttempts { attempts: driver.attempt }.into()),
        _ => Ok(None),
    }
}

/// A solution, and what it took.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// The solution.
    pub solution: Solution,
    /// The attempts made, the successful one included.
    pub attempts: u64,
}

/// Part 4, in a form that can be paused and watched.
#[derive(Clone, Debug)]
pub(crate) struct Driver {
    pub(crate) rows: Rows,
    pub(super) dice: Dice,
    pub(super) stop: u32,
    attempt: u64,
    attempts: Option<u64>,
}

impl Driver {
    pub(crate) fn new(size: u32, options: &VegasOptions) -> Result<Self> {
        let (rows, stop) = (Rows::new(size)?, options.checked_stop(size)?);
        Ok(Self {
            rows,
            dice: Dice::new(options.seed),
            stop,
            attempt: 1,
            attempts: options.attempts,
        })
    }

    pub(crate) fn run(&mut self, observer: &mut impl Observer) -> Result<Outcome, Paused> {
        while !self.attempt(observer)? {
            if !has_solution(self.rows.size()) {
                return Ok(Outcome::KnownNoSolution);
            } else if Some(self.attempt) == self.attempts {
                return Ok(Outcome::GaveUp);
            }
            self.rows.truncate(0);
            self.attempt += 1;
            observer.change(|| self.state());
            observer.tell(Event::Restart);
        }
        Ok(Outcome::Solved)
    }

    pub(super) fn attempt(&mut self, observer: &mut impl Observer) -> Result<bool, Paused> {
        Ok(random_stage(&mut self.rows, self.stop, &mut self.dice, observer)?
            && backtracking_stage(&mut self.rows, self.stop, observer)?)
    }

    pub(crate) fn state(&self) -> State {
        State::Vegas { attempt: self.attempt, stop: self.stop }
    }
}

/// Failed attempts cannot prove that there is no solution. Every size from 4 up has one, and a full
/// search settles the rest.
fn has_solution(size: u32) -> bool {
    let search = |mut rows| backtrack(&mut rows, &Control::new());
    size >= 4 || matches!(Rows::new(size).and_then(search), Ok(true))
}

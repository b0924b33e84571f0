//! Solutions of a torus that have a pattern, and so can be found on boards too large to search.
//!
//! The simplest pattern is a straight line. More generally, a *motion* of the torus, such as
//! doubling each square's distance from some center, takes rows to rows, columns to columns and
//! diagonals to diagonals. Repeating it takes a square around an *orbit*, and so it does each line.
//! A solution that the motion leaves unchanged is a choice of whole orbits of squares, which fills
//! each orbit of lines once. That is the same kind of puzzle again, with a row for each orbit of rows:
//!
//! ```text
//! side 101, distances times 6:   6^10 = 1 modulo 101, so the center, and 10 orbits of 10 rows
//! ```
//!
//! Finding no pattern proves nothing.

use crate::board::{Puzzle, Rules, Square};
use crate::control::Control;
use crate::error::Result;
use crate::random::Random;
use crate::search::{Cover, Prover, SolveStats, Verdict};

/// How many slopes of a straight line are tried.
const SLOPES: u64 = 1000;
/// The work to spend on motions, in rows or steps of search: a few seconds at most.
const EFFORT: u64 = 1 << 27;
/// Try at most this many motions for each row, since a small board has few different ones.
const MOTIONS_PER_ROW: u64 = 64;
/// The complete search fills this many orbits of rows within a second or so.
const MAX_ORBITS: usize = 64;
/// The steps of search for one motion.
const STEPS: u64 = 1 << 20;
/// The squares that are offered for each orbit of rows. More would only slow the search.
const CHOICES: u64 = 256;
/// The orbits take four bytes a row, and each motion a pass over them.
const MAX_SIZE: u32 = 1_000_000;

/// A line, column = slope * row + start, that solves the puzzle. On a bare torus it does if the
/// side shares no factor with the slope or its two neighbors, so a slope of 2 always does.
pub(super) fn straight_line(
    puzzle: &Puzzle,
    mut random: Option<&mut Random>,
    control: &Control,
) -> Result<Option<Vec<u32>>> {
    let size = u64::from(puzzle.size().max(1));
    for turn in 0..SLOPES {
        control.poll()?;
        let (slope, start) = match &mut random {
            Some(random) if turn < SLOPES / 2 => (2 + random.below(size), random.below(size)),
            _ => (2 + turn % (SLOPES / 2), turn),
        };
        let start = puzzle.queens().first().map_or(start, |queen| {
            u64::from(queen.column) + size - slope * u64::from(queen.row) % size
        });
        let column = |row: u32| ((slope * u64::from(row) + start) % size) as u32;
        let queens = (0..puzzle.size()).map(|row| Square::new(row, column(row)));
        if (slope - 1..=slope + 1).all(|number| gcd(size, number) == 1)
            && puzzle.queens().iter().all(|queen| column(queen.row) == queen.column)
            && !queens.clone().any(|queen| puzzle.forbids(queen))
        {
            return Ok(Some(queens.map(|queen| queen.column).collect()));
        }
    }
    Ok(None)
}

/// A solution that one of many random motions leaves unchanged.
pub(super) fn unchanged_by_a_motion(
    puzzle: &Puzzle,
    random: &mut Random,
    control: &Control,
) -> Result<Option<Vec<u32>>> {
    if puzzle.size() > MAX_SIZE {
        return Ok(None);
    }
    let mut spent = 0;
    for _ in 0..MOTIONS_PER_ROW * u64::from(puzzle.size()) {
        control.poll()?;
        let motion = Motion::draw(puzzle, random);
        let found = match motion.and_then(|motion| Orbits::new(puzzle, motion)) {
            Some(orbits) => orbits.solve(random, &mut spent, control)?,
            None => None,
        };
        spent += motion.map_or(1, |motion| motion.size);
        if found.is_some() || spent > EFFORT {
            return Ok(found);
        }
    }
    Ok(None)
}

/// Multiplies a square's row and column by `factor`, and then adds `shift`, all modulo the side.
#[derive(Clone, Copy)]
struct Motion {
    size: u64,
    factor: u64,
    shift: [u64; 2],
}

impl Motion {
    /// A motion that may suit the puzzle, or `None` if this draw gives none.
    fn draw(puzzle: &Puzzle, random: &mut Random) -> Option<Self> {
        let size = u64::from(puzzle.size());
        let orbits = 1 + random.below(MAX_ORBITS as u64);
        if orbits > 1 && size.is_multiple_of(orbits) {
            // Moving down by this many rows makes as many orbits of them.
            return Some(Self { size, factor: 1, shift: [orbits, orbits * random.below(size)] });
        }
        // On a prime side, a power with this exponent makes about as many orbits, if any does.
        let base = random.below(size);
        let factor = (0..orbits).fold(1, |power, _| power * base % size);
        let shift = center(puzzle, random).map(|at| (size + 1 - factor) * at % size);
        (gcd(size, factor) == 1).then_some(Self { size, factor, shift })
    }

    fn apply(self, square: Square) -> Square {
        let moved = |at: u32, shift| ((self.factor * u64::from(at) + shift) % self.size) as u32;
        Square::new(moved(square.row, self.shift[0]), moved(square.column, self.shift[1]))
    }

    /// A square, and the others to which the motion takes it.
    fn orbit(self, square: Square) -> impl Iterator<Item = Square> {
        let next = move |&last: &Square| Some(self.apply(last)).filter(|&next| next != square);
        std::iter::successors(Some(square), next)
    }
}

/// A random center for a motion: a square on the line through two random fixed queens, or any
/// square if there are none. With only two orbits of rows, three fixed queens fit only if two of
/// them lie on a line through the center.
fn center(puzzle: &Puzzle, random: &mut Random) -> [u64; 2] {
    let (size, queens) = (u64::from(puzzle.size()), puzzle.queens());
    let [one, other] = [(); 2].map(|()| match queens {
        [] => [random.below(size), random.below(size)],
        _ => {
            let queen = queens[random.index(queens.len())];
            [queen.row.into(), queen.column.into()]
        }
    });
    let along = random.below(size);
    [0, 1].map(|axis| (one[axis] + along * (size + other[axis] - one[axis])) % size)
}

/// The orbits of a motion on each [kind](Puzzle::lines_through) of line.
struct Orbits<'a> {
    puzzle: &'a Puzzle,
    motion: Motion,
    /// For each kind, the number of each line's orbit.
    numbers: [Vec<u8>; 4],
    /// For each kind, each orbit's first line and its length.
    orbits: [Vec<(u32, usize)>; 4],
}

impl<'a> Orbits<'a> {
    const UNNUMBERED: u8 = u8::MAX;

    /// `None` if there are too many.
    fn new(puzzle: &'a Puzzle, motion: Motion) -> Option<Self> {
        let (mut numbers, mut orbits) = <([Vec<u8>; 4], [Vec<_>; 4])>::default();
        // On each kind of line, the motion multiplies by `factor` and adds a shift. Those shifts
        // are the lines through the image of square (0, 0).
        let shifts = puzzle.lines_through(motion.apply(Square::new(0, 0)));
        for ((numbers, orbits), shift) in numbers.iter_mut().zip(&mut orbits).zip(shifts) {
            numbers.resize(puzzle.size() as usize, Self::UNNUMBERED);
            for first in 0..puzzle.size() {
                let (mut line, mut length) = (first as usize, 0);
                while numbers[line] == Self::UNNUMBERED {
                    numbers[line] = orbits.len() as u8;
                    line = ((motion.factor * line as u64 + shift) % motion.size) as usize;
                    length += 1;
                }
                orbits.extend((length > 0).then_some((first, length)));
                if orbits.len() > MAX_ORBITS {
                    return None;
                }
            }
        }
        Some(Self { puzzle, motion, numbers, orbits })
    }

    /// The orbit of each line through a square.
    fn through(&self, square: Square) -> [u64; 4] {
        let lines = self.puzzle.lines_through(square);
        std::array::from_fn(|kind| self.numbers[kind][lines[kind] as usize].into())
    }

    /// Whether queens may stand on the whole orbit of a square. If one of its lines had a shorter
    /// orbit than another, two of those queens would share that line.
    fn allows(&self, square: Square) -> bool {
        let numbers = self.through(square);
        let length = |kind: usize| self.orbits[kind][numbers[kind] as usize].1;
        let puzzle = self.puzzle;
        (1..4).all(|kind| length(kind) == length(0))
            && !(puzzle.forbids_any() && self.motion.orbit(square).any(|it| puzzle.forbids(it)))
    }

    /// Searches briefly for a solution that the motion leaves unchanged, and adds its work to `spent`.
    fn solve(
        &self,
        random: &mut Random,
        spent: &mut u64,
        control: &Control,
    ) -> Result<Option<Vec<u32>>> {
        let Some(mut prover) = self.cover(random).map(Prover::new) else { return Ok(None) };
        let verdict = prover.run(STEPS, &mut SolveStats::default(), control)?;
        *spent += prover.spent();
        let Some(Verdict::Solved(chosen)) = verdict else { return Ok(None) };
        let mut columns = vec![0; self.puzzle.size() as usize];
        for queen in chosen.into_iter().flat_map(|square| self.motion.orbit(square)) {
            columns[queen.row as usize] = queen.column;
        }
        Ok(Some(columns))
    }

    /// The small puzzle, in which one square stands for each orbit. `None` if it has no solution.
    fn cover(&self, random: &mut Random) -> Option<Cover> {
        let mut fixed: Vec<Option<Square>> = vec![None; self.orbits[0].len()];
        for &queen in self.puzzle.queens() {
            let first = *fixed[self.through(queen)[0] as usize].get_or_insert(queen);
            self.motion.orbit(first).find(|&square| square == queen)?;
        }
        let (size, mut squares) = (self.motion.size, Vec::new());
        for (&(row, length), fixed) in self.orbits[0].iter().zip(fixed) {
            let columns = match fixed {
                Some(queen) => {
                    squares.push(queen);
                    continue;
                }
                // A row that the motion maps to itself needs such a column too. Random columns
                // would miss those, so try one column of each orbit.
                None if length == 1 => Vec::from_iter(self.orbits[1].iter().map(|it| it.0)),
                None if size <= CHOICES => Vec::from_iter(0..size as u32),
                None => Vec::from_iter((0..CHOICES).map(|_| random.below(size) as u32)),
            };
            squares.extend(columns.into_iter().map(|column| Square::new(row, column)));
        }
        squares.retain(|&square| self.allows(square));
        random.shuffle(&mut squares);
        let needed = self.orbits.each_ref().map(|orbits| Vec::from_iter(0..orbits.len() as u32));
        Cover::of_lines(Rules::Toroidal, &squares, |square| self.through(square), &needed)
    }
}

fn gcd(one: u64, other: u64) -> u64 {
    if other == 0 { one } else { gcd(other, one % other) }
}

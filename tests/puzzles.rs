//! Solving, listing and counting, against brute force and against solutions known to exist.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use queens::{Control, Line, Obstacle, Puzzle, Solution, SolveOptions, Square};
use queens::{count, obstacle, solutions, solve, solve_with};

/// Every solution in order, straight from the rules.
fn brute_force(puzzle: &Puzzle) -> Vec<Solution> {
    fn extend(puzzle: &Puzzle, queens: &mut Vec<Square>, found: &mut Vec<Solution>) {
        let Some(row) = (0..puzzle.size()).find(|&row| queens.iter().all(|q| q.row != row)) else {
            let in_order = BTreeSet::from_iter(queens.iter());
            return found.push(Solution::new(in_order.iter().map(|q| q.column).collect()).unwrap());
        };
        for square in (0..puzzle.size()).map(|column| Square::new(row, column)) {
            if is_free(puzzle, queens, square) {
                queens.push(square);
                extend(puzzle, queens, found);
                queens.pop();
            }
        }
    }
    let (mut fixed, mut found) = (puzzle.queens().to_vec(), Vec::new());
    if (0..fixed.len()).all(|at| is_free(puzzle, &fixed[..at], fixed[at])) {
        extend(puzzle, &mut fixed, &mut found);
    }
    found
}

fn is_free(puzzle: &Puzzle, queens: &[Square], square: Square) -> bool {
    queens.iter().all(|queen| queen.shared_line(square).is_none()) && !puzzle.forbids(square)
}

fn seeded(puzzle: impl Into<Puzzle>, seed: u64, threads: usize) -> Option<Solution> {
    let control = Control::new().with_threads(threads);
    solve_with(puzzle, &SolveOptions::new().with_seed(seed), &control).unwrap()
}

/// A number that is as good as random, and the same every time.
fn hash(seed: u64, a: u32, b: u32) -> u64 {
    let mix = |x: u64| (x ^ x >> 31).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    mix(mix(mix(seed + 1) ^ u64::from(a) << 32 ^ u64::from(b))) >> 16
}

fn squares(size: u32) -> impl Iterator<Item = Square> {
    (0..size).flat_map(move |row| (0..size).map(move |column| Square::new(row, column)))
}

/// A puzzle that keeps about `kept` queens of a random solution.
fn keeping(size: u32, kept: u32, seed: u64) -> Puzzle {
    let mut queens = Vec::from_iter(seeded(size, seed, 1).unwrap().queens());
    queens.sort_by_key(|queen| hash(seed, queen.row, 0));
    Puzzle::new(size).with_queens(queens.into_iter().take(kept as usize)).unwrap()
}

/// Adds blocked squares and banned diagonals, which may touch the fixed queens.
fn constrained(puzzle: Puzzle) -> impl Strategy<Value = Puzzle> {
    let (size, side) = (puzzle.size(), i64::from(puzzle.size()));
    let sums = prop::collection::vec(0..2 * u64::from(size) - 1, 0..3);
    let diffs = prop::collection::vec(1 - side..side, 0..3);
    let percent = prop_oneof![Just(0), 0..15u64, 0..50u64];
    (sums, diffs, percent, any::<u32>()).prop_map(move |(sums, diffs, percent, seed)| {
        let blocked = squares(size).filter(|square| {
            let spared = seed % 8 != 0 && puzzle.queens().contains(square);
            !spared && hash(seed.into(), square.row, square.column) % 100 < percent
        });
        let puzzle = puzzle.clone().with_blocked(blocked).unwrap();
        puzzle.with_sums(sums).unwrap().with_diffs(diffs).unwrap()
    })
}

fn small_puzzles() -> impl Strategy<Value = Puzzle> {
    let with_queens = |size: u32| {
        let queens = prop::collection::vec((0..size, 0..size), 0..3);
        queens.prop_map(move |queens| Puzzle::new(size).with_queens(queens).unwrap())
    };
    (1..=9u32).prop_flat_map(with_queens).prop_flat_map(constrained)
}

/// Boards on both sides of 32 and 64 columns, with few rows left open.
fn wide_puzzles() -> impl Strategy<Value = Puzzle> {
    let kept = |(size, open, seed): (u32, u32, u32)| keeping(size, size - open, seed.into());
    (20..=80u32, 0..=11u32, any::<u32>()).prop_map(kept).prop_flat_map(constrained)
}

fn agrees_with_brute_force(puzzle: &Puzzle) {
    let expected = brute_force(puzzle);
    assert_eq!(Vec::from_iter(solutions(puzzle).unwrap()), expected);
    assert_eq!(count(puzzle).unwrap(), expected.len() as u128);
    for found in [solve(puzzle).unwrap(), seeded(puzzle, 5, 2)] {
        assert!(found.map_or(expected.is_empty(), |found| expected.contains(&found)));
    }
    let fixed = puzzle.queens();
    let is_full = |line: Line| {
        let mut on_line = squares(puzzle.size()).filter(|&square| line.contains(square));
        on_line.all(|square| !fixed.contains(&square) && !is_free(puzzle, fixed, square))
    };
    match obstacle(puzzle).unwrap() {
        Some(Obstacle::Attack(one, other)) => {
            assert!(one < other && one.shared_line(other).is_some());
            assert!(fixed.contains(&one) && fixed.contains(&other));
        }
        Some(Obstacle::Forbidden(queen)) => {
            assert!(fixed.contains(&queen) && puzzle.forbids(queen))
        }
        Some(Obstacle::NoFreeSquare(line)) => assert!(is_full(line)),
        Some(other) => panic!("{other} is untested"),
        None => assert!(
            (0..puzzle.size()).all(|at| !is_full(Line::Row(at)) && !is_full(Line::Column(at)))
        ),
    }
}

fn cases(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(cases(1500))]
    #[test]
    fn small_puzzles_agree_with_brute_force(puzzle in small_puzzles()) {
        agrees_with_brute_force(&puzzle);
    }
}

proptest! {
    #![proptest_config(cases(200))]
    #[test]
    fn wide_puzzles_agree_with_brute_force(puzzle in wide_puzzles()) {
        agrees_with_brute_force(&puzzle);
    }
}

#[test]
fn a_seed_solves_every_small_board() {
    for size in (0..300).filter(|size| !(2..=3).contains(size)) {
        for seed in 0..3 {
            assert_eq!(seeded(size, seed, 1).unwrap().size(), size);
        }
    }
}

#[test]
fn seeds_reach_every_solution() {
    for puzzle in [Puzzle::new(7), Puzzle::new(8).with_queens([(0, 3)]).unwrap()] {
        let found = BTreeSet::from_iter((0..1000).flat_map(|seed| seeded(&puzzle, seed, 1)));
        assert_eq!(Vec::from_iter(found), brute_force(&puzzle));
    }
}

#[test]
fn the_answers_of_seeds_on_open_boards_never_change() {
    assert_eq!(seeded(8, 7, 1).unwrap().to_string(), "5 2 0 6 4 7 1 3");
    let large = seeded(100_000, u64::MAX, 1).unwrap();
    let digest = large.queens().fold(0, |digest, queen| hash(digest, queen.row, queen.column));
    assert_eq!(digest, 249_094_024_802_444);
}

/// A puzzle with about this many free squares in each row, near where solutions run out.
fn sparse(size: u32, free_in_a_row: f64, seed: u64) -> Puzzle {
    let free = (1e4 * free_in_a_row / f64::from(size)) as u64;
    let blocked = squares(size).filter(|at| hash(seed, at.row, at.column) % 10_000 >= free);
    Puzzle::new(size).with_blocked(blocked).unwrap()
}

#[test]
fn threads_and_reflections_change_no_verdict() {
    let mut verdicts = BTreeSet::new();
    for seed in 0..12 {
        let puzzle = sparse(44, 7.0, seed);
        let found = seeded(&puzzle, seed, 1);
        assert_eq!(seeded(&puzzle, seed, 3), found);
        let blocked = puzzle.blocked().iter().map(|square| (square.column, square.row));
        let image = Puzzle::new(44).with_blocked(blocked).unwrap();
        assert_eq!(solve(image).unwrap().is_some(), found.is_some());
        verdicts.insert(found.is_some());
    }
    assert_eq!(verdicts.len(), 2);
}

#[test]
fn a_hidden_solution_is_always_found() {
    for (size, free_in_a_row) in
        [(40, 5.5), (63, 4.0), (64, 4.0), (65, 4.0), (150, 2.0), (150, 25.0)]
    {
        for seed in 0..4 {
            let hidden = seeded(size, seed, 1).unwrap();
            let spared = |at: &&Square| hidden.columns()[at.row as usize] != at.column;
            let blocked = sparse(size, free_in_a_row, seed);
            let blocked = blocked.blocked().iter().filter(spared).copied();
            let puzzle = Puzzle::new(size).with_blocked(blocked).unwrap();
            assert!(puzzle.accepts(&solve(&puzzle).unwrap().unwrap()), "{size} {seed}");
        }
    }
}

#[test]
fn large_boards_are_completed() {
    let kept = [1, 500, 900, 930, 950, 999, 1000].map(|kept| (1000, kept));
    for (size, kept) in
        kept.into_iter().chain([(100_000, 100), (100_000, 50_000), (100_000, 99_900)])
    {
        let puzzle = keeping(size, kept, 3);
        assert!(puzzle.accepts(&solve(&puzzle).unwrap().unwrap()), "{size} {kept}");
    }
}

#[test]
fn half_of_the_closed_form_is_completed() {
    for size in [100, 2000, 50_000] {
        let half = solve(size).unwrap().unwrap();
        let puzzle = Puzzle::new(size).with_queens(half.queens().take(size as usize / 2)).unwrap();
        assert!(puzzle.accepts(&solve(&puzzle).unwrap().unwrap()));
    }
}

/// Some rows, far apart, that may use only some columns.
fn confined(size: u32, rows: u32, columns: u32) -> Puzzle {
    let blocked = |row: u32| (columns..size).map(move |column| (row * (size / rows), column));
    Puzzle::new(size).with_blocked((0..rows).flat_map(blocked)).unwrap()
}

#[test]
fn too_many_rows_for_their_columns_are_refuted_at_any_size() {
    for (size, rows) in [(40, 20), (100, 30), (5000, 2), (5000, 16)] {
        assert_eq!(solve(confined(size, rows, rows - 1)).unwrap(), None, "{size} {rows}");
    }
    for (size, rows) in [(100, 20), (5000, 2), (5000, 16)] {
        assert!(solve(confined(size, rows, rows)).unwrap().is_some(), "{size} {rows}");
    }
}

#[test]
fn diagonals_that_lie_too_far_out_are_refuted_at_any_size() {
    for size in [30u32, 100_000] {
        let side = i64::from(size);
        let hollow = Puzzle::new(size).with_diffs(-side / 4..side / 4).unwrap();
        let one_color =
            Puzzle::new(size).with_sums((1..2 * u64::from(size) - 1).step_by(2)).unwrap();
        assert_eq!((solve(hollow).unwrap(), solve(one_color).unwrap()), (None, None));
    }
}

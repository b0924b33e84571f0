//! The fast engine against the textbook methods.

use crate::backend::Backend;
use crate::board::{Puzzle, Solution, Square, Symmetry, Turn};
use crate::control::Control;
use crate::count::{CountOptions, count_with};
use crate::error::ErrorKind;
use crate::format::{Format, Writer};
use crate::list::{ListOptions, solutions, solutions_with};
use crate::method::Method;
use crate::random::Random;

fn list(puzzle: &Puzzle, options: &ListOptions) -> Vec<Solution> {
    solutions_with(puzzle, options, &Control::new()).unwrap().map(Result::unwrap).collect()
}

fn by_textbook(puzzle: &Puzzle, limit: impl Into<Option<u64>>) -> Vec<Solution> {
    list(puzzle, &ListOptions::new().with_method(Method::Bitmask).with_limit(limit))
}

/// Part of a random solution, and random bans.
fn random_puzzle(random: &mut Random, size: u32, open_rows: u32) -> Puzzle {
    let options = crate::solve::SolveOptions::new().with_seed(random.below(u64::MAX));
    let solution = crate::solve::solve_with(size, &options, &Control::new()).unwrap().unwrap();
    let mut queens = Vec::from_iter(solution.queens());
    for _ in 0..open_rows.min(size) {
        queens.remove(random.index(queens.len()));
    }
    let mut squares = |most: u32| {
        let mut below = |bound: u32| random.below(bound.into()) as u32;
        Vec::from_iter((0..below(most)).map(|_| Square::new(below(size), below(size))))
    };
    Puzzle::new(size)
        .with_queens(queens)
        .and_then(|puzzle| puzzle.with_blocked(squares(size)))
        .and_then(|puzzle| puzzle.with_sums(squares(2).into_iter().map(Square::sum)))
        .and_then(|puzzle| puzzle.with_diffs(squares(2).into_iter().map(Square::diff)))
        .unwrap()
}

#[test]
fn every_backend_lists_open_boards_as_the_textbook_does() {
    for size in 0..=12 {
        let expected = by_textbook(&size.into(), None);
        let classes = Vec::from_iter(expected.iter().filter(|s| s.canonical() == **s).cloned());
        for backend in Backend::available() {
            let options = ListOptions::new().with_backend(backend);
            assert_eq!(list(&size.into(), &options), expected, "{size} {backend}");
            assert_eq!(list(&size.into(), &options.with_unique(true)), classes, "{size} {backend}");
        }
    }
}

#[test]
fn every_backend_lists_puzzles_as_the_textbook_does() {
    let (mut random, mut found) = (Random::new(1), 0);
    for size in (4..=34).chain([64]).flat_map(|size| [size; 6]) {
        let open_rows = 4 + random.below(10) as u32;
        let puzzle =
            random_puzzle(&mut random, size, open_rows.min(if size < 14 { 10 } else { 13 }));
        let expected = by_textbook(&puzzle, None);
        found += expected.len();
        for backend in Backend::available() {
            let options = ListOptions::new().with_backend(backend);
            assert_eq!(list(&puzzle, &options), expected, "{backend} {puzzle:?}");
        }
    }
    assert!(found > 1000, "{found}");
}

#[test]
fn larger_boards_start_as_the_textbook_does() {
    for size in [13, 16, 19, 21, 23, 25] {
        let options = ListOptions::new().with_limit(300);
        assert_eq!(list(&size.into(), &options), by_textbook(&size.into(), 300), "{size}");
    }
}

#[test]
fn puzzles_that_would_stall_backtracking_are_listed() {
    // Backtracking alone would take column 0 at the top, and learn better only at the bottom.
    let bottom = (0..28).filter(|&column| column != 0).map(|column| (27, column));
    let late = Puzzle::new(28).with_blocked(bottom).unwrap();
    let fixed = Puzzle::new(28).with_queens([(27, 0)]).unwrap();
    assert_eq!(list(&late, &ListOptions::new().with_limit(50)), by_textbook(&fixed, 50));

    let full_row = Puzzle::new(32).with_blocked((0..32).map(|column| (31, column))).unwrap();
    assert_eq!(solutions(full_row).unwrap().count(), 0);
}

#[test]
fn the_fast_engine_takes_puzzles_with_dense_solutions_or_little_to_search() {
    let is_fast = |puzzle: Puzzle| {
        let all = solutions_with(puzzle, &ListOptions::new(), &Control::new());
        all.unwrap().take_sweep().is_some()
    };
    assert!(is_fast(Puzzle::new(17).with_queens([(0, 8)]).unwrap()));
    assert!(is_fast(Puzzle::new(32).with_blocked((0..32).map(|column| (2, column))).unwrap()));
    assert!(!is_fast(Puzzle::new(32).with_blocked((0..32).map(|column| (31, column))).unwrap()));
}

#[test]
fn every_method_keeps_the_same_classes() {
    let classes = list(&9.into(), &ListOptions::new().with_unique(true));
    assert_eq!(classes.len(), 46);
    for method in Method::those(Method::can_list) {
        let options = ListOptions::new().with_unique(true).with_method(method);
        assert_eq!(list(&9.into(), &options), classes, "{method}");
        assert_eq!(list(&9.into(), &options.with_limit(5)), classes[..5], "{method}");
    }
}

#[test]
fn fixed_queens_that_cannot_stand_leave_nothing_to_list() {
    let clash = Puzzle::new(8).with_queens([(0, 0), (7, 7)]).unwrap();
    let same_row = Puzzle::new(8).with_queens([(3, 0), (3, 5)]).unwrap();
    let blocked = Puzzle::new(8).with_queens([(7, 3)]).unwrap().with_blocked([(7, 3)]).unwrap();
    for puzzle in [clash, same_row, blocked] {
        assert_eq!(solutions(puzzle).unwrap().count(), 0);
    }
}

#[test]
fn the_text_is_the_same_on_any_number_of_threads() {
    let all = by_textbook(&13.into(), None);
    for limit in [None, Some(0), Some(1), Some(50_001)] {
        let wanted = &all[..limit.unwrap_or(all.len())];
        let expected = String::from_iter(wanted.iter().map(|solution| format!("{solution}\n")));
        for threads in [1, 2, 3, 100] {
            let options = ListOptions::new().with_limit(limit.map(|limit| limit as u64));
            let mut writer = Writer::new(Vec::new(), Format::Columns);
            let count = writer.write_list(13, &options, &Control::new().with_threads(threads));
            assert_eq!(count.unwrap(), wanted.len() as u64);
            assert!(writer.finish().unwrap() == expected.as_bytes(), "{limit:?} on {threads}");
        }
    }
}

#[test]
fn a_cancelled_iterator_ends_and_says_why() {
    for method in [Method::Auto, Method::Bitmask] {
        let control = Control::new();
        let mut all =
            solutions_with(18, &ListOptions::new().with_method(method), &control).unwrap();
        assert!(all.next().unwrap().is_ok());
        control.cancel();
        let stop = all.by_ref().take(100_000).find_map(Result::err);
        assert_eq!(stop.unwrap().kind(), ErrorKind::Cancelled);
        assert!(all.next().is_none());
    }
}

#[test]
fn progress_climbs_to_the_end_and_can_stop_the_threads() {
    let seen = std::sync::Arc::new(std::sync::Mutex::new(Vec::new()));
    let noted = seen.clone();
    let control = Control::new().with_progress(move |at| noted.lock().unwrap().push(at));
    let write = |size: u32, control: &Control| {
        Writer::new(std::io::sink(), Format::Fen).write_list(size, &ListOptions::new(), control)
    };
    assert_eq!(write(13, &control.with_threads(2)).unwrap(), 73_712);
    let seen = seen.lock().unwrap();
    assert!(seen.len() > 5 && seen.is_sorted_by_key(|at| at.done));
    assert!(seen.last().is_some_and(|at| at.done == at.total));

    let control = Control::new().with_threads(3);
    let stop = control.clone();
    let control = control.with_progress(move |at| {
        if at.done > at.total / 100 {
            stop.cancel();
        }
    });
    assert_eq!(write(16, &control).unwrap_err().kind(), ErrorKind::Cancelled);
}

#[test]
fn limits_are_refused_at_once() {
    assert_eq!(solutions(65).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(solutions(u32::MAX).unwrap_err().kind(), ErrorKind::Limit);
    let puzzle = Puzzle::new(8).with_blocked([(0, 0)]).unwrap();
    let unique = solutions_with(puzzle, &ListOptions::new().with_unique(true), &Control::new());
    assert_eq!(unique.unwrap_err().kind(), ErrorKind::Input);
}

#[test]
#[ignore = "slow"]
fn fifteen_queens_come_in_order_in_the_published_numbers() {
    for backend in Backend::available() {
        let options = ListOptions::new().with_backend(backend);
        for (options, published) in
            [(options.clone(), 2_279_184), (options.with_unique(true), 285_053)]
        {
            let mut all = solutions_with(15, &options, &Control::new()).unwrap();
            let (mut previous, mut count) = (Vec::new(), 0);
            while let Some(columns) = all.next_columns().unwrap() {
                assert!(*columns > *previous);
                previous = Solution::new(columns.to_vec()).unwrap().into_columns();
                count += 1;
            }
            assert_eq!(count, published, "{backend}");
        }
    }
}

#[test]
fn a_skip_and_a_rank_agree_with_the_whole_list() {
    let mut random = Random::new(11);
    let puzzles = (6..=40).map(|size| random_puzzle(&mut random, size, 11.min(size - 1)));
    for puzzle in Vec::from_iter((0..=11).map(Puzzle::new).chain(puzzles)) {
        let all = list(&puzzle, &ListOptions::new());
        for skip in [1, random.index(all.len() + 1), all.len().max(1) - 1, all.len(), all.len() + 1]
        {
            let (options, rest) =
                (ListOptions::new().with_skip(skip as u128), &all[skip.min(all.len())..]);
            assert_eq!(list(&puzzle, &options), rest, "{puzzle:?} {skip}");
            if let Some(first) = rest.first() {
                assert_eq!(super::rank(&puzzle, first).unwrap(), skip as u128, "{puzzle:?}");
            }
        }
    }
}

#[test]
fn a_skip_holds_where_starts_are_too_large_to_count() {
    for (size, skip) in [(14, 1), (14, 4000), (14, 250_000), (24, 300), (33, 2)] {
        let wanted = solutions(size).unwrap().nth(skip).unwrap();
        let options = ListOptions::new().with_skip(skip as u128).with_limit(1);
        assert_eq!(list(&size.into(), &options), [wanted], "{size} {skip}");
    }
    assert_eq!(list(&30.into(), &ListOptions::new().with_skip(u128::MAX)), []);
}

#[test]
fn only_a_solution_of_the_puzzle_has_a_rank() {
    let solution = Solution::new(vec![1, 3, 0, 2]).unwrap();
    for puzzle in [Puzzle::new(5), Puzzle::new(4).with_blocked([(0, 1)]).unwrap()] {
        assert_eq!(super::rank(puzzle, &solution).unwrap_err().cause().name(), "not_of_puzzle");
    }
}

#[test]
fn symmetric_solutions_are_those_of_the_whole_list() {
    let (mut random, mut found) = (Random::new(12), 0);
    let turns = [(Turn::Half, Symmetry::HalfTurn), (Turn::Quarter, Symmetry::QuarterTurn)];
    for (size, (turn, symmetry)) in (0..=13).flat_map(|size| turns.map(|turn| (size, turn))) {
        let mut all = list(&size.into(), &ListOptions::new());
        all.retain(|solution| solution.transformed(symmetry) == *solution);
        let mut squares = |most| {
            let lines =
                |_| (random.index(size as usize) as u32, random.index(size as usize) as u32);
            Vec::from_iter((0..size.min(most)).map(lines))
        };
        let mut cases = vec![(Puzzle::new(size), false), (Puzzle::new(size), true)];
        for _ in 0..20 {
            let puzzle = Puzzle::new(size).with_queens(squares(1)).unwrap();
            cases.push((puzzle.with_blocked(squares(2)).unwrap(), false));
        }
        for (puzzle, unique) in cases {
            let is_wanted = |s: &&Solution| puzzle.accepts(s) && (!unique || s.canonical() == **s);
            let expected = Vec::from_iter(all.iter().filter(is_wanted).cloned());
            let options = ListOptions::new().with_symmetry(turn).with_unique(unique);
            assert_eq!(list(&puzzle, &options), expected, "{puzzle:?} {turn}");
            assert_eq!(list(&puzzle, &options.with_skip(1)), expected.get(1..).unwrap_or_default());
            let options = CountOptions::new().with_symmetry(turn).with_unique(unique);
            let count = count_with(&puzzle, &options, &Control::new()).unwrap();
            assert_eq!(count, expected.len() as u128, "{puzzle:?} {turn}");
            found += u32::from(count > 0 && !puzzle.is_open());
        }
    }
    assert!(found > 40, "{found}");
}

#[test]
fn the_symmetric_search_reaches_side_64() {
    // The closed form is its own half turn.
    let solution = crate::solve::solve(64).unwrap().unwrap();
    let puzzle = Puzzle::new(64).with_queens(solution.queens().skip(40)).unwrap();
    assert!(list(&puzzle, &ListOptions::new().with_symmetry(Turn::Half)).contains(&solution));
}

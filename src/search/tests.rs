//! Each part of the search against a plain one.

use std::ops::ControlFlow;

use super::packed::Packed;
use super::prices::{self, Prices};
use super::*;
use crate::board::Square;
use crate::error::ErrorKind;
use crate::random::Random;

/// Every way to fill `rows` and `columns` from `squares`, each sorted, in order.
fn plain(squares: &[Square], rows: &[u32], columns: &[u32]) -> Vec<Vec<Square>> {
    let in_row = |&row: &u32| Vec::from_iter(squares.iter().filter(|at| at.row == row));
    let in_column = |&column: &u32| Vec::from_iter(squares.iter().filter(|at| at.column == column));
    let lines = rows.iter().map(in_row).chain(columns.iter().map(in_column));
    let Some(shortest) = lines.min_by_key(Vec::len) else { return vec![Vec::new()] };
    let mut found = Vec::new();
    for &queen in shortest {
        let (mut squares, mut rows, mut columns) =
            (squares.to_vec(), rows.to_vec(), columns.to_vec());
        squares.retain(|square| square.shared_line(queen).is_none());
        rows.retain(|&row| row != queen.row);
        columns.retain(|&column| column != queen.column);
        for mut rest in plain(&squares, &rows, &columns) {
            rest.insert(rest.partition_point(|&other| other < queen), queen);
            found.push(rest);
        }
    }
    found.sort();
    found
}

/// Splits a board's squares at random into `free` free ones and the rest.
fn split_board(size: u32, free: usize, random: &mut Random) -> (Vec<Square>, Vec<Square>) {
    let mut squares = Vec::from_iter((0..size * size).map(|at| Square::new(at / size, at % size)));
    random.shuffle(&mut squares);
    let blocked = squares.split_off(free);
    (squares, blocked)
}

fn by_kernel(cover: &Cover, backend: Backend) -> Vec<Vec<Square>> {
    let (packed, mut found) = (Packed::new(cover).unwrap(), Vec::new());
    let effort = kernel::search(&packed, backend, u64::MAX, &mut |state| {
        let mut queens = cover.queens.clone();
        packed.queens(state, |queen| queens.push(queen.square));
        queens.sort();
        found.push(queens);
        ControlFlow::Continue(())
    });
    assert!(effort.finished);
    found
}

#[test]
fn the_kernel_finds_every_solution_at_every_width_on_every_back_end() {
    let (mut random, mut widths) = (Random::new(1), Vec::new());
    for (size, spare) in [(8, 50), (11, 70), (24, 90), (48, 110), (110, 20), (150, 20), (200, 20)] {
        // Two solutions leave no move forced, and few other solutions to find.
        let mut squares = split_board(size, spare, &mut random).0;
        for seed in [1, 2] {
            let options = crate::solve::SolveOptions::new().with_seed(seed);
            let hidden =
                crate::solve::solve_with(size, &options, &Control::new()).unwrap().unwrap();
            squares.retain(|square| hidden.columns()[square.row as usize] != square.column);
            squares.extend(hidden.queens());
        }
        let lines = Vec::from_iter(0..size);
        let cover = cover_of(&squares, &lines, &lines).unwrap();
        let mut found = by_kernel(&cover, Backend::portable());
        for backend in Backend::available() {
            assert_eq!(by_kernel(&cover, backend), found, "{backend}");
        }
        found.sort();
        assert_eq!(found, plain(&squares, &lines, &lines));
        widths.push(Packed::new(&cover).unwrap().start.len());
    }
    widths.sort_unstable();
    widths.dedup();
    assert_eq!(widths, [1, 2, 3, 4, 6]);
}

#[test]
fn a_line_may_fill_a_whole_word() {
    let rows = [0, 9];
    let mut squares = split_board(63, 63 * 63, &mut Random::new(4)).0;
    squares.retain(|square| rows.contains(&square.row));
    let mut found = by_kernel(&cover_of(&squares, &rows, &[]).unwrap(), Backend::best());
    found.sort();
    assert_eq!(found, plain(&squares, &rows, &[]));
}

#[test]
fn a_cover_of_only_some_lines_is_decided_and_prices_refute_only_the_impossible() {
    let (mut random, mut solved, mut refuted) = (Random::new(2), 0, 0);
    for _ in 0..3000 {
        let size = 5 + random.below(4) as u32;
        let (mut squares, _) = split_board(size, 3 * size as usize + random.index(10), &mut random);
        let mut some = || Vec::from_iter((0..size).filter(|_| random.below(6) > 0));
        let (rows, columns) = (some(), some());
        squares.retain(|square| rows.contains(&square.row) || columns.contains(&square.column));
        let expected = plain(&squares, &rows, &columns);
        let Some(mut cover) = cover_of(&squares, &rows, &columns) else {
            assert!(expected.is_empty());
            continue;
        };
        let verdict =
            Prover::new(cover.clone()).run(u64::MAX, &mut SolveStats::default(), &Control::new());
        match verdict.unwrap().unwrap() {
            Verdict::Impossible => assert!(expected.is_empty()),
            Verdict::Solved(mut queens) => {
                queens.sort();
                assert!(expected.contains(&queens));
                solved += 1;
            }
        }
        if prices::improve(&mut cover, 64) == Prices::Refuting {
            assert!(expected.is_empty());
            refuted += 1;
        }
    }
    assert!(solved > 100 && refuted > 100, "{solved} {refuted}");
}

#[test]
fn searchers_that_split_at_every_step_lose_and_repeat_nothing() {
    let root = Cover::of(&Remainder::new(&Puzzle::new(12)).unwrap()).unwrap();
    let (mut searchers, mut total, mut splits) = (vec![Searcher::new(Backend::best())], 0, 0);
    while let Some(mut searcher) = searchers.pop() {
        total += searcher.step(&root, Goal::All).solutions;
        searchers.extend(searcher.split().inspect(|_| splits += 1));
        searchers.extend((!searcher.is_finished()).then_some(searcher));
    }
    assert!(splits > 10);
    assert_eq!(total, 14_200);
}

#[test]
fn the_cursor_and_the_count_agree_with_the_plain_search() {
    let mut random = Random::new(3);
    for (size, free) in [(0, 0), (1, 1), (3, 9), (11, 121), (13, 130), (20, 150), (26, 175)] {
        let (squares, blocked) = split_board(size, free, &mut random);
        let (puzzle, lines) =
            (Puzzle::new(size).with_blocked(blocked).unwrap(), Vec::from_iter(0..size));
        let expected = plain(&squares, &lines, &lines);
        let (mut cursor, control) = (Cursor::new(&puzzle), Control::new());
        for queens in &expected {
            let columns = Vec::from_iter(queens.iter().map(|queen| queen.column));
            assert_eq!(cursor.next(&control).unwrap(), Some(&columns[..]));
        }
        assert_eq!(cursor.next(&control).unwrap(), None);
        assert_eq!(count(&puzzle, Backend::best(), &control).unwrap(), expected.len() as u128);
    }
}

#[test]
fn the_cursor_goes_on_after_a_stop_and_reaches_a_far_first_solution() {
    let (mut cursor, stopped) = (Cursor::new(&Puzzle::new(28)), Control::new());
    stopped.cancel();
    assert_eq!(cursor.next(&stopped).unwrap_err().kind(), ErrorKind::Cancelled);
    let first = cursor.next(&Control::new()).unwrap().unwrap().to_vec();
    let mut plain =
        crate::textbook::Cursor::new(&Puzzle::new(28), crate::method::Method::Bitmask).unwrap();
    assert_eq!(plain.next(&Control::new()).unwrap(), Some(&first[..]));
}

/// Leaves a small board hardly more diagonals than a solution needs, so that both answers occur.
fn tight_puzzle(random: &mut Random) -> Puzzle {
    let size = 9 + random.below(5) as u32;
    let side = u64::from(size);
    let sums = Vec::from_iter((0..side * 2 / 3).map(|_| random.below(2 * side - 1)));
    let diffs =
        Vec::from_iter((0..side / 2).map(|_| random.below(2 * side - 1) as i64 + 1 - side as i64));
    Puzzle::new(size).with_sums(sums).unwrap().with_diffs(diffs).unwrap()
}

#[test]
fn the_search_by_totals_alone_agrees_with_the_count() {
    let (random, control, mut answers) = (&mut Random::new(7), Control::new(), [0; 2]);
    for puzzle in (0..400).map(|_| tight_puzzle(random)) {
        let Some(mut root) = Cover::of(&Remainder::new(&puzzle).unwrap()) else { continue };
        if prices::improve(&mut root, 64) == Prices::Refuting {
            continue;
        }
        let mut team = team::Team::new(totals::Totals::new(&root));
        let verdict = std::iter::repeat_with(|| team.round(&root, &mut 0, &control).unwrap())
            .flatten()
            .next();
        let solvable = count(&puzzle, Backend::best(), &control).unwrap() > 0;
        assert_eq!(verdict != Some(Verdict::Impossible), solvable, "{puzzle:?}");
        if let Some(Verdict::Solved(mut queens)) = verdict {
            queens.sort();
            let columns = queens.iter().map(|queen| queen.column).collect();
            assert!(puzzle.accepts(&crate::board::Solution::new(columns).unwrap()));
        }
        answers[usize::from(solvable)] += 1;
    }
    assert!(answers.iter().all(|&times| times > 30), "{answers:?}");
}

#[test]
fn the_search_by_totals_suits_a_crowded_corner_but_not_scattered_blocks() {
    let suits = |puzzle: Puzzle| {
        let mut root = Cover::of(&Remainder::new(&puzzle).unwrap()).unwrap();
        assert_ne!(prices::improve(&mut root, 256), Prices::Refuting);
        totals::Totals::suits(&root)
    };
    let corner = (0..).zip((1..12).step_by(2).chain((0..12).step_by(2)));
    assert!(suits(Puzzle::new(40).with_queens(corner).unwrap()));
    let blocked = split_board(50, 420, &mut Random::new(1)).1;
    assert!(!suits(Puzzle::new(50).with_blocked(blocked).unwrap()));
    assert!(!suits(Puzzle::new(30)));
}

#[test]
fn deciding_a_diagonal_splits_the_solutions() {
    let random = &mut Random::new(8);
    for puzzle in (0..60).map(|_| tight_puzzle(random)) {
        let Some(root) = Cover::of(&Remainder::new(&puzzle).unwrap()) else { continue };
        let Some(square) = root.candidates.first() else { continue };
        let (line, sum) = (square.lines[2] as usize, square.square.sum());
        for needed in [false, true] {
            let mut expected = by_kernel(&root, Backend::best());
            expected.retain(|queens| queens.iter().any(|queen| queen.sum() == sum) == needed);
            let mut found = root
                .deciding(line, needed)
                .map_or(Vec::new(), |part| by_kernel(&part, Backend::best()));
            expected.sort();
            found.sort();
            assert_eq!(found, expected, "{puzzle:?}");
        }
    }
}

fn cover_of(squares: &[Square], rows: &[u32], columns: &[u32]) -> Option<Cover> {
    Cover::new(&Puzzle::new(1000), squares, &[rows.to_vec(), columns.to_vec(), vec![], vec![]])
}

use super::*;
use crate::random::Random;
use crate::{ErrorKind, Solution, Square};

/// The plain twin: it looks at every pair and every row.
fn plain(board: &Board) -> (Findings<Conflict>, Findings<u32>) {
    let queens = board.queens();
    let mut pairs = Findings::default();
    for (index, &first) in queens.iter().enumerate() {
        for &second in &queens[index + 1..] {
            let (down, across) =
                (first.row.abs_diff(second.row), first.column.abs_diff(second.column));
            if down == 0 || across == 0 || down == across {
                pairs.note(Conflict { first, second, line: first.shared_line(second).unwrap() });
            }
        }
    }
    let empty = (0..board.size()).filter(|&row| queens.iter().all(|queen| queen.row != row));
    (pairs, Findings::of(empty))
}

#[test]
fn agrees_with_the_quadratic_twin_on_sparse_and_crowded_boards() {
    let mut random = Random::new(1);
    for _ in 0..3000 {
        let size = random.below(25) as u32;
        let mut squares: Vec<_> = (0..size * size).map(|at| (at / size, at % size)).collect();
        random.shuffle(&mut squares);
        let most = [size / 4, size, size * size][random.index(3)];
        squares.truncate(random.index(most as usize + 1));
        let board = Board::new(size, squares).unwrap();
        let verdict = check(&board);
        assert_eq!((verdict.attacking_pairs, verdict.empty_rows), plain(&board), "{board:?}");
    }
}

#[test]
fn accepts_exactly_what_the_puzzle_accepts() {
    let puzzle = Puzzle::new(5).with_queens([(0, 1)]).unwrap().with_sums([8]).unwrap();
    let options = CheckOptions::new().with_puzzle(&puzzle);
    let mut valid = [0, 0];
    for code in 0..5u32.pow(5) {
        let columns: Vec<_> = (0..5).map(|row| code / 5u32.pow(row) % 5).collect();
        let board = Board::from_columns(&columns).unwrap();
        let solution = Solution::new(columns).ok();
        let answers = check_with(&board, &options, &Control::new()).unwrap().is_valid();
        assert_eq!(check(&board).is_valid(), solution.is_some());
        assert_eq!(answers, solution.as_ref().is_some_and(|solution| puzzle.accepts(solution)));
        valid[usize::from(answers)] += usize::from(solution.is_some());
    }
    assert_eq!(valid, [9, 1]);
}

#[test]
fn a_sparse_board_of_any_size_costs_only_its_queens() {
    let last = u32::MAX - 1;
    let verdict = check(&Board::new(u32::MAX, [(0, last), (last, 0), (last, last)]).unwrap());
    assert_eq!(verdict.attacking_pairs.count, 3);
    assert_eq!(verdict.attacking_pairs.first[0].second, Square::new(last, 0));
    assert_eq!(verdict.empty_rows.count, u64::from(u32::MAX) - 2);
    assert_eq!(verdict.empty_rows.first, Vec::from_iter(1..=10));
}

#[test]
fn pairs_on_one_diagonal_pass_32_bits_and_the_count_can_be_stopped() {
    let board = Board::from_columns(&Vec::from_iter(0..200_000)).unwrap();
    assert_eq!(check(&board).attacking_pairs.count, 200_000 * 199_999 / 2);

    let control = Control::new();
    control.cancel();
    let stopped = check_with(&board, &CheckOptions::new(), &control);
    assert_eq!(stopped.unwrap_err().kind(), ErrorKind::Cancelled);
}

//! The solutions of a puzzle, by any of the methods that visit them all.

use super::{Engine, ExplainOptions, Outcome, Pacer, finish};
use crate::board::{Puzzle, Rules};
use crate::control::Control;
use crate::error::Result;
use crate::method::Method;

/// Steps through the solutions in lexicographic order, except by `mrv`.
#[derive(Clone, Debug)]
pub(crate) struct Cursor {
    engine: Engine,
    pacer: Pacer,
}

impl Cursor {
    /// For [`Method::Auto`] it takes the fastest method that can manage the board.
    pub(crate) fn new(puzzle: &Puzzle, method: Method) -> Result<Self> {
        let method = match (method, puzzle.rules()) {
            (Method::Auto, Rules::Queens) if puzzle.size() <= u64::BITS => Method::Bitmask,
            (Method::Auto, Rules::Queens) => Method::Sets,
            (Method::Auto, _) => Method::Forward,
            _ => method,
        };
        let engine = Engine::new(puzzle, &ExplainOptions::new().with_method(method))?;
        Ok(Self { engine, pacer: Pacer::new(puzzle.size()) })
    }

    /// The columns of the next solution. After an error, another call loses nothing.
    pub(crate) fn next(&mut self, control: &Control) -> Result<Option<&[u32]>> {
        let outcome = finish(control, || self.engine.advance(&mut self.pacer))?;
        Ok((outcome == Outcome::Solved).then(|| self.engine.columns()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Solution, Square};
    use crate::error::ErrorKind;
    use crate::random::Random;

    const METHODS: [Method; 4] = [Method::Scan, Method::Sets, Method::Bitmask, Method::Forward];

    fn list(puzzle: &Puzzle, method: Method) -> Vec<Vec<u32>> {
        let mut cursor = Cursor::new(puzzle, method).unwrap();
        let mut next = || cursor.next(&Control::new()).unwrap().map(<[u32]>::to_vec);
        let all = std::iter::from_fn(&mut next).collect();
        assert_eq!(next(), None, "the end is for good");
        all
    }

    /// Tries every list of columns, in order, with no search at all.
    fn by_brute_force(size: u32) -> Vec<Solution> {
        let digits = |code: u32| (0..size).rev().map(|at| code / size.pow(at) % size).collect();
        (0..size.pow(size)).filter_map(|code| Solution::new(digits(code)).ok()).collect()
    }

    #[test]
    fn counts_are_the_published_ones() {
        for method in METHODS {
            let counts = (0..=9).map(|size| list(&Puzzle::new(size), method).len());
            assert_eq!(Vec::from_iter(counts), [1, 1, 0, 0, 2, 10, 4, 40, 92, 352], "{method}");
        }
    }

    #[test]
    fn random_puzzles_agree_with_brute_force() {
        let mut random = Random::new(1);
        let mut solvable = 0;
        for size in 1..=6 {
            let all = by_brute_force(size);
            for _ in 0..200 {
                let mut below = |bound: u32| random.below(bound.into()) as u32;
                let mut squares =
                    |most| Vec::from_iter((0..below(most)).map(|_| (below(size), below(size))));
                let (queens, blocked) = (squares(3), squares(4));
                let (sums, diffs) = (squares(2), squares(2));
                let puzzle = Puzzle::new(size)
                    .with_queens(queens)
                    .and_then(|p| p.with_blocked(blocked))
                    .and_then(|p| p.with_sums(sums.iter().map(|&s| Square::from(s).sum())))
                    .and_then(|p| p.with_diffs(diffs.iter().map(|&s| Square::from(s).diff())))
                    .unwrap();
                let expected: Vec<_> =
                    all.iter().filter(|s| puzzle.accepts(s)).map(Solution::columns).collect();
                solvable += usize::from(!expected.is_empty());
                for method in METHODS {
                    assert_eq!(list(&puzzle, method), expected, "{method} on {puzzle:?}");
                }
                let mut by_mrv = list(&puzzle, Method::Mrv);
                by_mrv.sort();
                assert_eq!(by_mrv, expected, "mrv on {puzzle:?}");
            }
        }
        assert!(solvable > 100);
    }

    /// Knight's moves solve a board of side 6k + 4. Every `gap`th row is left open.
    fn nearly_full(size: u32, gap: u32) -> (Puzzle, Vec<u32>) {
        let columns = Vec::from_iter((1..size).step_by(2).chain((0..size).step_by(2)));
        let fixed = (0..size).zip(columns.clone()).filter(|(row, _)| row % gap != gap - 1);
        (Puzzle::new(size).with_queens(fixed).unwrap(), columns)
    }

    #[test]
    fn each_method_takes_the_boards_that_it_can() {
        let (puzzle, columns) = nearly_full(64, 4);
        let by_bitmask = list(&puzzle, Method::Bitmask);
        assert!(by_bitmask.contains(&columns));
        assert_eq!(by_bitmask, list(&puzzle, Method::Sets));

        let (puzzle, columns) = nearly_full(1000, 200);
        assert!(list(&puzzle, Method::Sets).contains(&columns));
        assert_eq!(list(&puzzle, Method::Scan), list(&puzzle, Method::Auto));

        let refusal = |puzzle: &Puzzle, method| Cursor::new(puzzle, method).unwrap_err().kind();
        assert_eq!(refusal(&puzzle, Method::Bitmask), ErrorKind::Limit);
        assert_eq!(refusal(&nearly_full(10_006, 5000).0, Method::Scan), ErrorKind::Limit);
        assert_eq!(refusal(&Puzzle::new(65), Method::Sets), ErrorKind::Limit);
        assert_eq!(refusal(&Puzzle::new(u32::MAX), Method::Sets), ErrorKind::Limit);
    }

    #[test]
    fn a_search_with_no_end_in_sight_can_be_stopped() {
        for method in METHODS {
            let control = Control::new().with_timeout(std::time::Duration::from_millis(20));
            let mut cursor = Cursor::new(&Puzzle::new(64), method).unwrap();
            assert_eq!(cursor.next(&control).unwrap_err().kind(), ErrorKind::GaveUp);
        }
    }
}

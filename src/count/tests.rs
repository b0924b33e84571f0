//! Counts against the published ones, and every engine against the others.

use std::sync::atomic::{AtomicU64, Ordering};

use super::*;
use crate::backend::Backend;
use crate::board::{Puzzle, Rules, Square};
use crate::control::Control;
use crate::error::ErrorKind;
use crate::method::Method;
use crate::random::Random;

/// OEIS A000170 and A002562, from size 0.
const ALL: [u128; 18] = [
    1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512, 95815104,
];
const UNIQUE: [u128; 18] =
    [1, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955, 11977939];

/// Loose enough that most have solutions, with each kind of constraint half the time.
pub(super) fn random_puzzle(random: &mut Random, max_size: u32) -> Puzzle {
    let size = max_size - random.below(7) as u32;
    let mut squares = |most: u32| {
        let count = random.below(2) * random.below(u64::from(most) + 1);
        let mut line = || random.below(size.into()) as u32;
        Vec::from_iter((0..count).map(|_| Square::new(line(), line())))
    };
    let puzzle =
        Puzzle::new(size).with_queens(squares(2)).unwrap().with_blocked(squares(size)).unwrap();
    let puzzle = puzzle.with_sums(squares(2).into_iter().map(Square::sum)).unwrap();
    puzzle.with_diffs(squares(2).into_iter().map(Square::diff)).unwrap()
}

pub(super) fn by_textbook(puzzle: &Puzzle) -> u128 {
    counter::by_textbook(puzzle, &Control::new()).unwrap()
}

#[test]
fn every_backend_gives_the_published_counts_and_classes() {
    for backend in Backend::available() {
        run::verify_backend(backend).unwrap();
        let options = CountOptions::new().with_backend(backend);
        for size in 0..if backend == Backend::best() { 18 } else { 15 } {
            let counts = [false, true].map(|unique| {
                count_with(size as u32, &options.clone().with_unique(unique), &Control::new())
                    .unwrap()
            });
            assert_eq!(counts, [ALL[size], UNIQUE[size]]);
        }
    }
}

#[test]
fn every_method_scheme_and_thread_count_gives_the_same_count() {
    let mut random = Random::new(8);
    let methods = Method::those(Method::can_count);
    let methods = methods.iter().map(|&method| CountOptions::new().with_method(method));
    let schemes = Scheme::ALL.iter().map(|&scheme| CountOptions::new().with_scheme(scheme));
    for puzzle in (0..=9).map(Puzzle::new).chain((0..60).map(|_| random_puzzle(&mut random, 10))) {
        for (options, threads) in methods.clone().chain(schemes.clone()).zip([1, 3, 64].repeat(4)) {
            let count = count_with(&puzzle, &options, &Control::new().with_threads(threads));
            assert_eq!(count.unwrap(), by_textbook(&puzzle), "{options:?} {puzzle:?}");
        }
    }
}

#[test]
fn small_boards_agree_with_a_textbook_method_on_every_backend() {
    let mut random = Random::new(11);
    let puzzles = (0..300).map(|_| random_puzzle(&mut random, 9)).chain([13.into()]);
    for (puzzle, backend) in puzzles.zip(Backend::available().into_iter().cycle()) {
        assert_eq!(small::count(&puzzle, backend) as u128, by_textbook(&puzzle), "{puzzle:?}");
    }
}

#[test]
fn a_blocked_square_and_a_queen_on_it_share_out_the_solutions() {
    for size in [15, 16] {
        let (blocked, fixed) =
            (Puzzle::new(size).with_blocked([(3, 4)]), Puzzle::new(size).with_queens([(3, 4)]));
        let blocked = blocked.unwrap();
        assert_eq!(Plan::new(&blocked, None).unwrap().scheme, Scheme::Colors1);
        assert_eq!(count(blocked).unwrap() + count(fixed.unwrap()).unwrap(), ALL[size as usize]);
    }
}

#[test]
fn units_for_backtracking_add_up() {
    let plan = Plan::for_method(&Puzzle::new(13), None, Method::Sets).unwrap();
    assert!(plan.units() > 1);
    assert_eq!(
        count_with(13, &CountOptions::new().with_method(Method::Sets), &Control::new()).unwrap(),
        ALL[13]
    );
}

#[test]
fn fresh_tables_and_plain_code_give_each_subtotal() {
    let control = Control::new();
    for puzzle in
        [Puzzle::new(11), Puzzle::new(12), Puzzle::new(9).with_queens([(0, 0), (1, 2)]).unwrap()]
    {
        let plan = Plan::new(&puzzle, None).unwrap();
        let mut counter = Counter::new(&plan, Backend::best(), &control);
        for unit in 0..plan.units() {
            let subtotal = counter.count(unit, drop).unwrap();
            assert_eq!(counter.recount(unit, unit).unwrap(), subtotal);
            assert_eq!(counter.recount_plainly(unit).unwrap(), subtotal);
        }
    }
}

#[test]
fn refusals_come_at_once() {
    assert_eq!(count(33).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(count(u32::MAX).unwrap_err().kind(), ErrorKind::Limit);
    let (blocked, unique) =
        (Puzzle::new(8).with_blocked([(0, 0)]).unwrap(), CountOptions::new().with_unique(true));
    assert_eq!(count_with(blocked, &unique, &Control::new()).unwrap_err().kind(), ErrorKind::Input);
    let torus = Puzzle::new(7).with_rules(Rules::Toroidal).unwrap();
    assert!(CountOptions::new().with_method(Method::Bitmask).check(&torus).is_err());
}

#[test]
fn progress_reaches_its_total_and_can_cancel() {
    let last = std::sync::Arc::new(AtomicU64::new(1));
    let left = last.clone();
    let control = Control::new().with_threads(1);
    let watched =
        control.clone().with_progress(move |at| left.store(at.total - at.done, Ordering::Relaxed));
    count_with(12, &CountOptions::new(), &watched).unwrap();
    assert_eq!(last.load(Ordering::Relaxed), 0);

    let stopping = control.clone().with_progress(move |_| control.cancel());
    assert_eq!(
        count_with(24, &CountOptions::new(), &stopping).unwrap_err().kind(),
        ErrorKind::Cancelled
    );
}

#[test]
fn only_a_puzzle_without_solutions_is_refuted() {
    let (mut random, mut refuted) = (Random::new(9), 0);
    for puzzle in
        (0..300).map(|_| random_puzzle(&mut random, 10)).filter(|puzzle| !puzzle.is_open())
    {
        let is_refuted =
            Plan::new(&puzzle, None).unwrap().is_refuted(1e12, &Control::new()).unwrap();
        assert_eq!(is_refuted, by_textbook(&puzzle) == 0, "{puzzle:?}");
        refuted += u32::from(is_refuted);
    }
    assert!((10..200).contains(&refuted), "{refuted}");
}

#[test]
fn no_more_threads_count_than_can_run_or_than_the_work_repays() {
    let threads = |size| {
        let plan = Plan::new(&Puzzle::new(size), None).unwrap();
        plan.threads(
            &plan.units_of(Shard::WHOLE),
            &Control::new().with_threads(Control::MAX_THREADS),
        )
    };
    assert_eq!(threads(12), 1);
    assert_eq!(threads(22), Control::new().threads());
}

/// Users' ledgers hold these numbers of units and these subtotals, and shards that other releases
/// began have made the same choices.
#[test]
fn the_choice_of_scheme_and_the_units_are_frozen() {
    let mut random = Random::new(6);
    let mut plan_of_blocked = |percent: u32| {
        let size = 14 + percent % 9;
        let mut line = || random.below(size.into()) as u32;
        let blocked = Vec::from_iter((0..size * size * percent / 100).map(|_| (line(), line())));
        let fixed = percent.is_multiple_of(4).then(|| (line(), line()));
        let puzzle = Puzzle::new(size).with_blocked(blocked).unwrap().with_queens(fixed).unwrap();
        let plan = Plan::new(&puzzle, None).unwrap();
        format!("{}{}", &plan.scheme.name()[..1], plan.units())
    };
    let plans = Vec::from_iter((0..40).map(|step| plan_of_blocked(step + 1)));
    assert_eq!(
        plans.join(" "),
        "c125 c810 c371 c371 c1088 c9252 c3324 c3324 c246 c125 c810 c234 c2704 c1088 c9252 c1908 \
         c32066 r1 r10 r1 c371 c2704 c1088 c1088 c3324 c32066 r1 r1 r8 r100 c2704 r100 c9252 c3324 \
         c32066 r1 r1 r7 r8 r6"
    );

    let subtotal = |size, unit| {
        let plan = Plan::new(&Puzzle::new(size), None).unwrap();
        (
            plan.units(),
            Counter::new(&plan, Backend::best(), &Control::new()).count(unit, drop).unwrap(),
        )
    };
    assert_eq!([subtotal(20, 1500), subtotal(21, 999)], [(2518, 12315944), (1851, 534225800)]);
}

#[test]
fn counts_by_square_are_those_of_the_list() {
    let mut random = Random::new(10);
    let puzzles = (0..=12).map(Puzzle::new).chain((0..60).map(|_| random_puzzle(&mut random, 11)));
    for (puzzle, backend) in puzzles.zip(Backend::available().into_iter().cycle()) {
        let mut expected = vec![vec![0; puzzle.size() as usize]; puzzle.size() as usize];
        for solution in crate::list::solutions(&puzzle).unwrap() {
            solution
                .queens()
                .for_each(|queen| expected[queen.row as usize][queen.column as usize] += 1);
        }
        let options = CountOptions::new().with_backend(backend);
        let schemes = Scheme::ALL.iter().map(|&scheme| options.clone().with_scheme(scheme));
        for options in schemes.chain([CountOptions::new().with_method(Method::Bitmask)]) {
            let counts = count_by_square_with(&puzzle, &options, &Control::new()).unwrap();
            assert_eq!(Vec::from_iter(counts.rows()), expected, "{puzzle:?} {options:?}");
            assert_eq!(counts.total(), by_textbook(&puzzle));
        }
    }
}

#[test]
fn the_count_of_a_square_is_that_of_a_queen_fixed_there() {
    for (size, square) in [(15, (7, 7)), (16, (2, 11))] {
        let counts = count_by_square(size).unwrap();
        assert_eq!(counts.total(), ALL[size as usize]);
        let fixed = count(Puzzle::new(size).with_queens([square]).unwrap()).unwrap();
        assert_eq!(counts.rows().nth(square.0 as usize).unwrap()[square.1 as usize], fixed);
    }
}

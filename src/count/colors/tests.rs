//! Every tactic and back end against plain code, and the whole split against a textbook method.

use super::columns::Columns;
use super::kernels::Tactic;
use super::*;
use crate::backend::Backend;
use crate::board::Puzzle;
use crate::control::Control;
use crate::count::bits::{every_other, ones};
use crate::count::tests::{by_textbook, random_puzzle};
use crate::random::Random;
use crate::search::Remainder;

const TACTICS: [fn(u32, u32) -> Tactic; 3] =
    [|_, _| Tactic::Dense, |_, _| Tactic::Sieved, |_, _| Tactic::Sparse];

fn units(puzzle: &Puzzle) -> Option<Units> {
    Some(Units::new(Split::new(&Remainder::new(puzzle).ok()?)))
}

fn engine(units: &Units, backend: Backend, tactic: fn(u32, u32) -> Tactic) -> Engine<'_> {
    let mut engine = Engine::new(&units.split, backend);
    engine.tactic = tactic;
    engine
}

#[test]
fn every_backend_and_tactic_agrees_with_plain_code_on_every_term() {
    let (mut random, control) = (Random::new(1), Control::new());
    let puzzles = (0..=11).map(Puzzle::new).chain((0..12).map(|_| random_puzzle(&mut random, 10)));
    for units in puzzles.filter_map(|puzzle| units(&puzzle)) {
        let terms = Vec::from_iter((0..units.len()).flat_map(|unit| units.terms(unit)));
        let plain = Vec::from_iter(
            terms.iter().map(|&term| plain_term(&units.split, term, &control).unwrap()),
        );
        for backend in Backend::available() {
            for (&tactic, max_placements) in
                TACTICS.iter().cycle().zip([1e9, 1e9, 1e9, 9.0, 9.0, 9.0])
            {
                let mut engine = engine(&units, backend, tactic);
                engine.max_placements = max_placements;
                let fast =
                    Vec::from_iter(terms.iter().map(|&term| engine.term(term, &control).unwrap()));
                assert_eq!(fast, plain, "{backend} {:?} {:?}", tactic(0, 0), units.split);
            }
        }
    }
}

#[test]
fn every_backend_agrees_with_plain_code_where_lists_fill_many_blocks() {
    let (mut random, control) = (Random::new(2), Control::new());
    for size in [18, 19] {
        let units = units(&Puzzle::new(size)).unwrap();
        for stratum in units.strata() {
            let terms = units.terms(stratum.start + random.below(stratum.end - stratum.start));
            let term = terms[random.index(terms.len())];
            let plain = plain_term(&units.split, term, &control).unwrap();
            for backend in Backend::available() {
                for tactic in TACTICS {
                    let fast = engine(&units, backend, tactic).term(term, &control).unwrap();
                    assert_eq!(fast, plain, "{backend} {:?} {term:?}", tactic(0, 0));
                }
            }
        }
    }
}

#[test]
fn every_backend_and_tactic_counts_on_past_a_full_byte() {
    let (mut random, control, mut carries) = (Random::new(5), Control::new(), 0);
    let mut lines = |even: usize, odd: usize| -> u32 {
        let mut halves = Vec::from_iter(0..16);
        random.shuffle(&mut halves);
        (0..even + odd).map(|line| 1 << (2 * halves[line] + u32::from(line >= even))).sum()
    };
    // Six walkers and five lanes on the largest board, where so many pairs get along that bytes
    // fill. The second color has three lanes, which gives the first enough for a doubled block.
    for _ in 0..4 {
        let (open_rows, open_columns) = (lines(9, 5), lines(6, 8));
        let second: u32 = ones(open_rows & 0x5555_5555).take(3).map(|row| 1 << row).sum();
        let free = vec![[0, 1].map(|parity| every_other(open_columns, parity)); 32];
        let split =
            Split { size: 32, open_rows, open_columns, free, symmetric: false, cyclic: false };
        let term = Term { rows: open_rows ^ second, lane_parity: 1, weight: 1, key: 0 };
        let plain = plain_term(&split, term, &control).unwrap();
        let columns = Columns::new(&split, term.queens());
        let cell = |rank| plain::cell(&split, term, false, &columns, (rank, 0), &control).unwrap();
        carries += (0..columns.lanes.sets.len()).filter(|&rank| cell(rank) > 255).count();
        for backend in Backend::available() {
            for tactic in TACTICS {
                let mut engine = Engine::new(&split, backend);
                engine.tactic = tactic;
                assert_eq!(engine.term(term, &control).unwrap(), plain, "{backend} {term:?}");
            }
        }
    }
    assert!(carries > 0);
}

#[test]
fn the_terms_of_a_puzzle_add_up_to_its_count() {
    let (mut random, control) = (Random::new(3), Control::new());
    for _ in 0..300 {
        let puzzle = random_puzzle(&mut random, 11);
        let Some(units) = units(&puzzle) else { continue };
        let mut engine = Engine::new(&units.split, Backend::best());
        let terms = (0..units.len()).flat_map(|unit| units.terms(unit));
        let sum: u128 = terms.map(|term| engine.term(term, &control).unwrap()).sum();
        assert_eq!(sum, units.split.factor() * by_textbook(&puzzle), "{puzzle:?}");
    }
}

#[test]
fn samples_of_a_term_average_to_its_value() {
    let (mut random, control) = (Random::new(7), Control::new());
    let units = units(&Puzzle::new(14)).unwrap();
    let (term, mut engine) = (units.terms(3)[0], Engine::new(&units.split, Backend::best()));
    let value = engine.term(term, &control).unwrap() as f64;
    engine.max_placements = 200.0;
    let sample = |_| engine.sample(term, &mut random, &|| 0.0, &control).unwrap().0;
    let samples = Vec::from_iter((0..2000).map(sample));
    assert!(samples.iter().any(|&sample| sample != value));
    assert!((samples.iter().sum::<f64>() / 2000.0 / value - 1.0).abs() < 0.1);
}

/// No test counts these sizes whole. This one runs the kernels on a term of each kind, and from
/// size 28 on a part of it: a few rows keep just one of their columns.
#[test]
#[ignore = "slow"]
fn tables_of_large_boards_agree_with_plain_code() {
    let (mut random, control) = (Random::new(4), Control::new());
    for size in 22..=30 {
        let units = units(&Puzzle::new(size)).unwrap();
        for stratum in units.strata() {
            let terms = units.terms(stratum.start + random.below(stratum.end - stratum.start));
            let (term, mut split) = (terms[random.index(terms.len())], units.split.clone());
            for (rows, _) in split.sides(term).into_iter().filter(|_| size >= 28) {
                let narrowed = rows.count_ones().saturating_sub(12).min(8) as usize;
                for (row, column) in
                    ones(rows).skip(4).take(narrowed).zip([0, 13, 2, 11, 5, 9, 1, 12])
                {
                    split.free[row] = [1 << column; 2];
                }
            }
            Engine::new(&split, Backend::best()).audit(term, &mut random, &control).unwrap();
        }
    }
}

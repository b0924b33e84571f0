//! Every tactic and back end against plain code, and the whole split against a textbook method.

use super::color::Color;
use super::columns::Columns;
use super::family::Family;
use super::split::Term;
use super::table::Table;
use super::tactic::{Kind, Tactic};
use super::*;
use crate::backend::Backend;
use crate::board::Puzzle;
use crate::control::Control;
use crate::count::bits::{EVEN, every_other, ones};
use crate::count::tests::{by_textbook, random_puzzle};
use crate::random::Random;
use crate::search::Remainder;

/// Every kernel, with its lists whole or cut to this length, cached or not, and folded or not.
fn tactics(cut: f64) -> impl Iterator<Item = Tactic> {
    Kind::ALL.map(Tactic::whole).into_iter().flat_map(move |whole| {
        let cached = Tactic { cached: true, ..whole };
        let parts = Tactic { max_lanes: cut, max_walkers: cut, ..cached };
        [whole, parts, Tactic { folded: false, ..cached }]
    })
}

fn units(puzzle: &Puzzle) -> Option<Units> {
    Some(Units::new(Split::new(&Remainder::new(puzzle).ok()?)))
}

fn engine(split: &Split, backend: Backend, tactic: Tactic) -> Engine<'_> {
    let mut engine = Engine::new(split, backend);
    engine.tactic = Some(tactic);
    engine
}

fn plain_subtotal(split: &Split, terms: &[Term]) -> u128 {
    terms.iter().map(|&term| plain_term(split, term, &Control::new()).unwrap()).sum()
}

#[test]
fn the_worked_example_is_right() {
    let split = units(&Puzzle::new(6)).unwrap().split;
    let term = Term { rows: 0b10_1101, lane_parity: 0, weight: 1, key: u32::MAX };
    let columns = Columns::new(&split, term.queens());
    let ranks = [&columns.lanes, &columns.walkers].map(|sets| {
        assert_eq!(sets.sets.len(), 3);
        sets.sets.iter().position(|set| set.columns == 0b101).unwrap()
    });
    for second in [false, true] {
        let cell = plain::cell(&split, term, second, &columns, ranks.into(), &Control::new());
        assert_eq!(cell.unwrap(), 1);
    }
}

#[test]
fn every_backend_and_tactic_agrees_with_plain_code_on_every_unit() {
    let (mut random, control) = (Random::new(1), Control::new());
    let puzzles = (0..=12).map(Puzzle::new).chain((0..12).map(|_| random_puzzle(&mut random, 10)));
    for units in puzzles.filter_map(|puzzle| units(&puzzle)) {
        let (split, units) =
            (&units.split, Vec::from_iter((0..units.len()).map(|u| units.terms(u))));
        let plain = Vec::from_iter(units.iter().map(|terms| plain_subtotal(split, terms)));
        for backend in Backend::available() {
            for tactic in tactics(9.0) {
                let mut engine = engine(split, backend, tactic);
                let fast = units
                    .iter()
                    .map(|terms| engine.subtotal(terms, &control, drop, |_| Ok(())).unwrap());
                assert_eq!(Vec::from_iter(fast), plain, "{backend} {tactic:?} {split:?}");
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
            let terms = &terms[random.index(terms.len())..];
            let terms = &terms[..terms.len().min(3)];
            let plain = plain_subtotal(&units.split, terms);
            for backend in Backend::available() {
                for tactic in tactics(5000.0) {
                    let fast = engine(&units.split, backend, tactic).subtotal(
                        terms,
                        &control,
                        drop,
                        |_| Ok(()),
                    );
                    assert_eq!(fast.unwrap(), plain, "{backend} {tactic:?} {terms:?}");
                }
            }
        }
    }
}

#[test]
fn every_backend_and_tactic_counts_on_past_a_full_counter() {
    let (mut random, control, mut full_bytes, mut full_planes) =
        (Random::new(5), Control::new(), 0, 0);
    let mut lines = |even: usize, odd: usize| -> u32 {
        let mut halves = Vec::from_iter(0..16);
        random.shuffle(&mut halves);
        (0..even + odd).map(|line| 1 << (2 * halves[line] + u32::from(line >= even))).sum()
    };
    // Six walkers and five lanes on the largest board, where so many pairs get along that bytes
    // fill. The second color has three lanes.
    for _ in 0..4 {
        let (open_rows, open_columns) = (lines(9, 5), lines(6, 8));
        let second: u32 = ones(open_rows & EVEN).take(3).map(|row| 1 << row).sum();
        let free = vec![[0, 1].map(|parity| every_other(open_columns, parity)); 32];
        let split =
            Split { size: 32, open_rows, open_columns, free, symmetric: false, cyclic: false };
        let term = Term { rows: open_rows ^ second, lane_parity: 1, weight: 1, key: 0 };
        let plain = plain_term(&split, term, &control).unwrap();
        let columns = Columns::new(&split, term.queens());
        let list = |parity, sets, rank| plain::list(&split, term, false, parity, sets, rank);
        let walkers = list(0, &columns.walkers, 0);
        for rank in 0..columns.lanes.sets.len() {
            let lanes = list(1, &columns.lanes, rank);
            full_bytes += usize::from(plain::peaceful_pairs(&lanes, &walkers) > 255);
            let fills_planes = |lane: &&[u128]| plain::peaceful_pairs(lane, &walkers) > 15;
            full_planes += lanes.chunks(1).filter(fills_planes).count();
        }
        for backend in Backend::available() {
            for tactic in Kind::ALL.map(Tactic::whole) {
                let mut engine = engine(&split, backend, tactic);
                assert_eq!(engine.term(term, &control).unwrap(), plain, "{backend} {term:?}");
            }
        }
    }
    assert!(full_bytes > 0 && full_planes > 0);
}

#[test]
fn the_terms_of_a_puzzle_add_up_to_its_count() {
    let (mut random, control) = (Random::new(3), Control::new());
    for _ in 0..300 {
        let puzzle = random_puzzle(&mut random, 11);
        let Some(units) = units(&puzzle) else { continue };
        let mut engine = Engine::new(&units.split, Backend::best());
        let subtotal =
            |unit| engine.subtotal(&units.terms(unit), &control, drop, |_| Ok(())).unwrap();
        let sum: u128 = (0..units.len()).map(subtotal).sum();
        assert_eq!(sum, units.split.factor() * by_textbook(&puzzle), "{puzzle:?}");
    }
}

#[test]
fn random_parts_weighted_by_their_odds_average_to_all_parts() {
    let (mut random, split) = (Random::new(7), units(&Puzzle::new(14)).unwrap().split);
    let family = Family::alone(Color::new(&split, 0b0110_1101_1011, 0));
    let tactic = Tactic { max_lanes: 30.0, max_walkers: 30.0, ..Tactic::whole(Kind::Sparse) };
    let size = |part: &Family| part.walkers().expected_placements();
    let (mut whole, mut parts) = (0.0, vec![family.clone()]);
    while let Some(part) = parts.pop() {
        match tactic.cut(&part) {
            Some(cut) => parts.extend(part.parts(cut)),
            None => whole += size(&part),
        }
    }
    let draws = (0..2000).map(|_| tactic.random_part(family.clone(), &mut random));
    let samples = Vec::from_iter(draws.map(|(part, odds)| size(&part) * odds));
    assert!(samples.iter().any(|&sample| sample != whole));
    assert!((samples.iter().sum::<f64>() / 2000.0 / whole - 1.0).abs() < 0.1);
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
            split.symmetric = size < 28;
            let terms = if size < 28 { terms } else { vec![term] };
            for (rows, _) in split.sides(term).into_iter().filter(|_| size >= 28) {
                let narrowed = rows.count_ones().saturating_sub(12).min(8) as usize;
                for (row, column) in
                    ones(rows).skip(4).take(narrowed).zip([0, 13, 2, 11, 5, 9, 1, 12])
                {
                    split.free[row] = [1 << column; 2];
                }
            }
            Engine::new(&split, Backend::best()).audit(&terms, &mut random, &control).unwrap();
        }
    }
}

#[test]
fn a_cell_too_large_to_multiply_is_a_fault() {
    let split = units(&Puzzle::new(8)).unwrap().split;
    let (columns, mut table) = (Columns::new(&split, (2, 2)), Table::default());
    table.reset(1, 1);
    for backend in Backend::available() {
        table.cells[0] = (1 << 24) - 1;
        let square = u128::from(table.cells[0]).pow(2);
        assert_eq!(table.dot(&table, &columns, u32::MAX, backend).unwrap(), 2 * square);
        table.cells[0] += 1;
        assert!(table.dot(&table, &columns, u32::MAX, backend).is_err());
    }
}

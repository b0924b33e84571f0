//! The squares that are still free, and the deductions that a person makes from them.
//!
//! Each deduction is a method that looks for one case of itself, and changes nothing.

use super::{Difficulty, Group, Reason};
use crate::board::{Puzzle, Rules, Square, ones};

/// The most queens that a what-if may force before it fails.
const LONGEST_WHAT_IF: usize = 6;

/// The kinds of group.
const ROWS: usize = 0;
const COLUMNS: usize = 1;
const REGIONS: usize = 2;

/// A square, as the number of its group of each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell([u8; 3]);

impl Cell {
    pub(crate) fn new(square: Square, region: u32) -> Self {
        Self([square.row, square.column, region].map(|group| group as u8))
    }

    pub(crate) fn of(square: Square, puzzle: &Puzzle) -> Self {
        Self::new(square, puzzle.regions().map_or(0, |regions| regions.of(square)))
    }

    pub(crate) fn square(self) -> Square {
        Square::new(self.0[ROWS].into(), self.0[COLUMNS].into())
    }

    // The playground is built for size, and inlines little else.
    #[inline(always)]
    fn bit(self, kind: usize) -> u64 {
        1 << self.0[kind]
    }
}

/// A reason, and the squares that it rules out, or for a last square the one that it fills.
pub(crate) type Deduction = (Reason, Vec<Cell>);

/// What a chain of deductions took.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Effort {
    pub(crate) hardest: Difficulty,
    steps_past_easy: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Notes {
    rules: Rules,
    size: u32,
    /// In order.
    pub(crate) free: Vec<Cell>,
    /// For each kind, a bit for each group that lacks a queen.
    open: [u64; 3],
}

impl Notes {
    /// A board without queens, of side 64 or less.
    pub(crate) fn new(rules: Rules, size: u32, free: Vec<Cell>) -> Self {
        let all = u64::MAX.unbounded_shr(64 - size);
        Self { rules, size, free, open: [all, all, if rules == Rules::Regions { all } else { 0 }] }
    }

    /// The puzzle's fixed queens must be able to stand.
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let free = Square::all(puzzle.size()).filter(|&square| !puzzle.forbids(square));
        let free = free.map(|square| Cell::of(square, puzzle)).collect();
        let mut notes = Self::new(puzzle.rules(), puzzle.size(), free);
        puzzle.queens().iter().for_each(|&queen| notes.place(Cell::of(queen, puzzle)));
        notes
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.open[ROWS] == 0
    }

    /// The simplest deduction, if one is no harder than `most`. `solution` is any one of them.
    pub(crate) fn deduce(&self, solution: &[Cell], most: Difficulty) -> Option<Deduction> {
        let (is_easy, is_hard) = (most == Difficulty::Easy, most == Difficulty::Hard);
        (self.last_square())
            .or_else(|| self.confinement(solution, if is_easy { 1 } else { self.size }))
            .or_else(|| (!is_easy).then(|| self.would_empty())?)
            .or_else(|| is_hard.then(|| self.what_if())?)
    }

    pub(crate) fn apply(&mut self, (reason, cells): &Deduction) {
        match reason {
            Reason::LastSquare { .. } => self.place(cells[0]),
            _ => self.free.retain(|cell| !cells.contains(cell)),
        }
    }

    /// Deduces until `is_done`, and gives what that took, or `None` if stuck.
    pub(crate) fn work_out(
        mut self,
        solution: &[Cell],
        most: Difficulty,
        is_done: impl Fn(&Self) -> bool,
    ) -> Option<Effort> {
        let mut effort = Effort { hardest: Difficulty::Easy, steps_past_easy: 0 };
        while !is_done(&self) {
            let deduction = self.deduce(solution, most)?;
            let difficulty = deduction.0.difficulty()?;
            effort.hardest = effort.hardest.max(difficulty);
            effort.steps_past_easy += u32::from(difficulty > Difficulty::Easy);
            self.apply(&deduction);
        }
        Some(effort)
    }

    fn place(&mut self, queen: Cell) {
        let mut free = std::mem::take(&mut self.free);
        free.retain(|&cell| !self.attacks(queen, cell));
        self.free = free;
        (0..3).for_each(|kind| self.open[kind] &= !queen.bit(kind));
    }

    #[inline(always)]
    fn attacks(&self, one: Cell, other: Cell) -> bool {
        self.rules == Rules::Regions && one.0[REGIONS] == other.0[REGIONS]
            || self.rules.attack(self.size, one.square(), other.square()).is_some()
    }

    /// The first open group with no free square, or else with one, and that square.
    fn tightest(&self) -> Option<(Group, Option<Cell>)> {
        let (mut once, mut twice) = ([0; 3], [0; 3]);
        for cell in &self.free {
            for kind in 0..3 {
                twice[kind] |= once[kind] & cell.bit(kind);
                once[kind] |= cell.bit(kind);
            }
        }
        let first_without = |enough: [u64; 3]| {
            let lacking = |kind: usize| Some((kind, ones(self.open[kind] & !enough[kind]).next()?));
            [REGIONS, ROWS, COLUMNS].into_iter().find_map(lacking)
        };
        let (kind, number) = first_without(once).or_else(|| first_without(twice))?;
        Some((group(kind, number), self.free_in(kind, number).next()))
    }

    fn free_in(&self, kind: usize, number: usize) -> impl Iterator<Item = Cell> {
        self.free.iter().copied().filter(move |cell| usize::from(cell.0[kind]) == number)
    }

    fn last_square(&self) -> Option<Deduction> {
        let (group, cell) = self.tightest()?;
        Some((Reason::LastSquare { group }, vec![cell?]))
    }

    /// The fewest groups, up to `most`, whose free squares lie within as many of another kind, and
    /// so leave those no queen for any other square.
    ///
    /// Take regions within rows. If region A is among them, so is each row that it reaches, and so
    /// is the region that has the solution's queen of that row. Following that to its end gives the
    /// least set with A, which is the same for every solution. So no subsets need to be tried.
    fn confinement(&self, solution: &[Cell], most: u32) -> Option<Deduction> {
        let pairs: &[_] = match self.rules {
            Rules::Regions => {
                &[(REGIONS, ROWS), (REGIONS, COLUMNS), (ROWS, REGIONS), (COLUMNS, REGIONS)]
            }
            _ => &[(ROWS, COLUMNS), (COLUMNS, ROWS)],
        };
        let (mut best, mut most) = (None, most);
        for &(inner, outer) in pairs {
            let (mut reach, mut partner) = ([0u64; 64], [0u64; 64]);
            self.free.iter().for_each(|cell| reach[usize::from(cell.0[inner])] |= cell.bit(outer));
            solution
                .iter()
                .for_each(|queen| partner[usize::from(queen.0[outer])] = queen.bit(inner));
            let union = |of: &[u64; 64], bits| ones(bits).fold(0, |all, bit| all | of[bit]);
            for start in ones(self.open[inner]) {
                let (mut groups, mut within) = (0u64, reach[start]);
                while groups.count_ones() < within.count_ones() && within.count_ones() <= most {
                    groups = union(&partner, within);
                    within = union(&reach, groups);
                }
                if within.count_ones() <= most
                    && union(&reach, self.open[inner] & !groups) & within != 0
                {
                    (best, most) = (Some((inner, groups, outer, within)), within.count_ones() - 1);
                }
            }
        }
        let (inner, groups, outer, within) = best?;
        let is_out = |cell: &Cell| cell.bit(outer) & within != 0 && cell.bit(inner) & groups == 0;
        let named = |kind, bits| ones(bits).map(|number| group(kind, number)).collect();
        let reason =
            Reason::Confined { groups: named(inner, groups), within: named(outer, within) };
        Some((reason, self.free.iter().copied().filter(is_out).collect()))
    }

    /// The squares that attack all that is left of some group, for the smallest such group.
    fn would_empty(&self) -> Option<Deduction> {
        let open =
            [REGIONS, ROWS, COLUMNS].map(|kind| ones(self.open[kind]).map(move |it| (kind, it)));
        let with_cells =
            |(kind, number)| (kind, number, Vec::from_iter(self.free_in(kind, number)));
        let mut groups = Vec::from_iter(open.into_iter().flatten().map(with_cells));
        groups.sort_by_key(|(.., cells)| cells.len());
        groups.into_iter().find_map(|(kind, number, cells)| {
            let empties = |&queen: &Cell| {
                usize::from(queen.0[kind]) != number
                    && cells.iter().all(|&it| self.attacks(queen, it))
            };
            let out = Vec::from_iter(self.free.iter().copied().filter(empties));
            (!out.is_empty()).then(|| (Reason::WouldEmpty { group: group(kind, number) }, out))
        })
    }

    /// The square whose queen forces the fewest others before some group is empty.
    fn what_if(&self) -> Option<Deduction> {
        let (mut best, mut most, mut trial) = (None, LONGEST_WHAT_IF, self.clone());
        for &queen in &self.free {
            self.free.clone_into(&mut trial.free);
            trial.open = self.open;
            trial.place(queen);
            let mut forced = Vec::new();
            while let Some((group, last)) = trial.tightest() {
                match last {
                    Some(cell) if forced.len() < most => {
                        forced.push(cell.square());
                        trial.place(cell);
                    }
                    Some(_) => break,
                    None => {
                        most = forced.len().saturating_sub(1);
                        best = Some((Reason::WhatIf { forced, group }, vec![queen]));
                        break;
                    }
                }
            }
            if most == 0 {
                break;
            }
        }
        best
    }
}

fn group(kind: usize, number: usize) -> Group {
    [Group::Row, Group::Column, Group::Region][kind](number as u32)
}

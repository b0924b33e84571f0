//! Colors whose tables are filled together.
//!
//! From one term of a cycle to the next, a color's top row goes round to the bottom. If that row
//! is the lanes', the two colors have the same walkers, and lanes that differ in one outer row:
//!
//! ```text
//!   first color    L W L W . L W          L: a row of lanes, W: of walkers, read left to right
//!   second color     W L W . L W . L
//! ```
//!
//! The sieve looks only at the lanes' central rows, so one run of it serves both. With twice the
//! lanes it goes deeper, and tests far fewer than twice the walkers.

use super::color::{Color, Cut};
use super::lattice::{Lattice, Row};
use crate::count::bits::ones;

/// The most colors of a family.
pub(super) const MAX_COLORS: usize = 3;

/// One color or more, with equal walkers.
#[derive(Clone, Debug)]
pub(super) struct Family {
    pub(super) colors: Vec<Color>,
    /// The first this many rows of the lanes are the same rows in every color.
    pub(super) shared: usize,
}

impl Family {
    /// A family of one color, with its rows in their present order.
    pub(super) fn alone(color: Color) -> Self {
        Self { colors: vec![color], shared: color.lanes.rows().len() }
    }

    /// Whether `color` may join the family `colors`: there must be room, and it must have the same
    /// walkers as the last member, and at most one lane row that the last member lacks.
    pub(super) fn admits(colors: &[Color], color: &Color) -> bool {
        let last = &colors[colors.len() - 1];
        let new_rows = color.lanes.rows().iter().filter(|&&row| !has_row(last, color, row));
        colors.len() < MAX_COLORS && color.walkers == last.walkers && new_rows.count() <= 1
    }

    /// Sorts each color's lane rows: the shared ones first, and among them those that attack the most.
    /// If the lists are `cached`, the order of their rows does not depend on the other lattice.
    pub(super) fn new(members: &[Color], cached: bool) -> Self {
        let is_shared = |color: &Color, row| members.iter().all(|other| has_row(other, color, row));
        let middle = &members[members.len() / 2];
        let height = |color: &Color, row| color.to_lanes.reversed().height(row);
        let mut walkers = middle.walkers;
        if !cached {
            walkers.sort_rows(|row| middle.to_lanes.distance(row, &middle.lanes));
        }
        let distance = |color: &Color, row| match cached {
            false => color.to_lanes.reversed().distance(row, &walkers),
            true => {
                let own = middle.lanes.rows().iter();
                own.map(|&other| height(middle, other).abs_diff(height(color, row))).sum()
            }
        };
        let sorted = |color: &Color| {
            let mut lanes = color.lanes;
            lanes.sort_rows(|row| {
                (!is_shared(color, row), distance(color, row), height(color, row))
            });
            Color { lanes, walkers, ..*color }
        };
        let shared = middle.lanes.rows().iter().filter(|&&row| is_shared(middle, row)).count();
        Self { colors: members.iter().map(sorted).collect(), shared }
    }

    pub(super) fn walkers(&self) -> &Lattice {
        &self.colors[0].walkers
    }

    /// Splits the colors by the column of the first queen of the lanes, whose row they must share,
    /// or of the walkers. Each color's table is the sum of its parts' tables.
    pub(super) fn parts(&self, cut: Cut) -> impl Iterator<Item = Self> {
        let lattice = if cut == Cut::Lanes { &self.colors[0].lanes } else { self.walkers() };
        ones(lattice.rows()[0].free).map(move |column| Self {
            colors: self.colors.iter().map(|color| color.part(cut, column)).collect(),
            shared: self.shared - usize::from(cut == Cut::Lanes),
        })
    }
}

/// Whether `color` has this lane row of `other`: one with the same free columns, and at the same
/// distance from the walkers.
fn has_row(color: &Color, other: &Color, row: Row) -> bool {
    let place = |color: &Color, row: Row| (color.to_lanes.reversed().height(row), row.free);
    color.lanes.rows().iter().any(|&own| place(color, own) == place(other, row))
}

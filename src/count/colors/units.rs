//! Numbers the units of the color split without listing them.

use std::ops::Range;

use super::columns::Columns;
use super::model;
use super::split::{Split, Term};

/// The units of one count, in bands: a few thousand at most, whatever the size.
#[derive(Clone, Debug)]
pub(in crate::count) struct Units {
    pub(in crate::count) split: Split,
    bands: Vec<Band>,
    /// For each number of odd rows that the first color may have, their sets in order.
    odd_sets: Vec<Vec<u32>>,
}

/// The consecutive units that have the same set of even rows.
#[derive(Clone, Debug)]
struct Band {
    even: u32,
    /// An index into `odd_sets`.
    share: usize,
    units: Range<u64>,
    /// About how many CPU cycles each unit takes.
    cycles: f64,
}

impl Units {
    pub(in crate::count) fn new(split: Split) -> Self {
        let (evens, odds) = split.rings();
        let (mut bands, mut odd_sets, mut next) = (Vec::new(), Vec::new(), 0);
        for (share, (even_rows, odd_rows)) in split.shares().enumerate() {
            let mut sets: Vec<u32> = odds.sets(odd_rows).collect();
            // Turns of one set come together, because they need the same lists of placements.
            sets.sort_by_cached_key(|&set| odds.bracelet(set));
            let columns = Columns::new(&split, (even_rows, odd_rows));
            // Greater keys leave more column sets to count: the long units start first.
            for even in evens.sets(even_rows).rev().filter(|&even| split.leads(even)) {
                let units = sets.iter().filter(|&&odd| split.is_unit(even, odd)).count() as u64;
                let (term, terms) = split.typical(even, sets[sets.len() / 2]);
                let cycles = f64::from(terms) * model::cycles(&split, &columns, term);
                bands.extend((units > 0).then_some(Band {
                    even,
                    share,
                    units: next..next + units,
                    cycles,
                }));
                next += units;
            }
            odd_sets.push(sets);
        }
        Self { split, bands, odd_sets }
    }

    pub(in crate::count) fn len(&self) -> u64 {
        self.bands.last().map_or(0, |band| band.units.end)
    }

    /// The ranges of units whose first color has the same number of queens.
    pub(in crate::count) fn strata(&self) -> Vec<Range<u64>> {
        let shares = self.bands.chunk_by(|a, b| a.share == b.share);
        shares.map(|bands| bands[0].units.start..bands[bands.len() - 1].units.end).collect()
    }

    fn band(&self, unit: u64) -> &Band {
        &self.bands[self.bands.partition_point(|band| band.units.end <= unit)]
    }

    /// About how many CPU cycles a unit takes.
    pub(in crate::count) fn cycles(&self, unit: u64) -> f64 {
        self.band(unit).cycles
    }

    pub(in crate::count) fn all_cycles(&self) -> f64 {
        self.bands.iter().map(|band| band.cycles * (band.units.end - band.units.start) as f64).sum()
    }

    pub(in crate::count) fn terms(&self, unit: u64) -> Vec<Term> {
        let Band { even, share, ref units, .. } = *self.band(unit);
        let mut odds = self.odd_sets[share].iter().filter(|&&odd| self.split.is_unit(even, odd));
        let odd = odds.nth((unit - units.start) as usize).expect("the band counted its units");
        self.split.terms(even, *odd)
    }
}

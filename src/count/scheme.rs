//! The ways to number the units of a count. Ledgers store their names, so none may ever change.

use crate::names::named;

/// A way in which a count falls into numbered units. Every scheme gives the same total.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[non_exhaustive]
pub enum Scheme {
    /// The color split, for a side of at most 32. Units that share work have adjacent numbers.
    #[strum(serialize = "colors-1")]
    Colors1,
    /// The same units, numbered so that those that share work fall to one shard.
    #[strum(serialize = "colors-2")]
    Colors2,
    /// The complete search. A unit fixes the queens of a few rows.
    #[strum(serialize = "rows-1")]
    Rows1,
}

named!(Scheme, "scheme");

impl Scheme {
    /// The other scheme with the same units, if there is one.
    pub(crate) fn twin(self) -> Option<Self> {
        match self {
            Self::Colors1 => Some(Self::Colors2),
            Self::Colors2 => Some(Self::Colors1),
            Self::Rows1 => None,
        }
    }

    /// The number that `to`, this scheme or its twin, gives to a unit of a count of `units`.
    pub(crate) fn renumber(self, unit: u64, units: u64, to: Self) -> u64 {
        match (self, to) {
            (Self::Colors1, Self::Colors2) => Piles::of(units).deal(unit),
            (Self::Colors2, Self::Colors1) => Piles::of(units).gather(unit),
            _ => unit,
        }
    }
}

/// The units of `colors-1`, cut into piles of neighbors. `colors-2` numbers the first unit of each
/// pile, then the second of each, and so on. With 11 units in 4 piles:
///
/// ```text
///               pile 0    pile 1    pile 2     pile 3
///   colors-1    0 1 2     3 4 5     6 7 8      9 10
///   colors-2    0 4 8     1 5 9     2 6 10     3 7
/// ```
///
/// A shard has every K-th number, and so whole piles if K divides the number of piles.
#[derive(Clone, Copy)]
struct Piles {
    piles: u64,
    /// The units in each pile. The first `taller` piles have one more.
    height: u64,
    taller: u64,
}

impl Piles {
    /// Numbers of piles, which the usual numbers of shards divide.
    const CHOICES: [u64; 11] = [8, 24, 48, 120, 240, 480, 1200, 2400, 4800, 9600, 19200];
    /// The fewest units in a pile. A pile starts with empty caches, and a smaller one would spend
    /// too much of its time filling them.
    const LEAST_HEIGHT: u64 = 48;

    fn of(units: u64) -> Self {
        let fits = |&piles: &u64| piles * Self::LEAST_HEIGHT <= units;
        Self::new(units, Self::CHOICES.into_iter().rfind(fits).unwrap_or(1))
    }

    fn new(units: u64, piles: u64) -> Self {
        Self { piles, height: units / piles, taller: units % piles }
    }

    /// The number in `colors-1` of a pile's first unit.
    fn start(self, pile: u64) -> u64 {
        pile * self.height + pile.min(self.taller)
    }

    /// From `colors-1` to `colors-2`.
    fn deal(self, unit: u64) -> u64 {
        let pile = (unit / (self.height + 1)).max(unit.saturating_sub(self.taller) / self.height);
        (unit - self.start(pile)) * self.piles + pile
    }

    /// From `colors-2` to `colors-1`.
    fn gather(self, unit: u64) -> u64 {
        self.start(unit % self.piles) + unit / self.piles
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn piles_are_dealt_as_in_the_example() {
        let dealt = Vec::from_iter((0..11).map(|unit| Piles::new(11, 4).deal(unit)));
        assert_eq!(dealt, [0, 4, 8, 1, 5, 9, 2, 6, 10, 3, 7]);
    }

    #[test]
    fn twins_number_every_unit_once() {
        for units in [1, 383, 384, 385, 391, 2518, 8359, 28968] {
            for unit in 0..units {
                let dealt = Scheme::Colors1.renumber(unit, units, Scheme::Colors2);
                assert!(dealt < units);
                assert_eq!(Scheme::Colors2.renumber(dealt, units, Scheme::Colors1), unit);
            }
        }
    }

    /// Users' ledgers hold these numbers. If one changes, theirs give wrong totals.
    #[test]
    fn the_numbers_of_piles_are_frozen() {
        let steps =
            (1..1_000_000).filter(|&units| Piles::of(units).piles > Piles::of(units - 1).piles);
        assert_eq!(
            Vec::from_iter(steps.map(|units| (units / 48, units % 48, Piles::of(units).piles))),
            [8, 24, 48, 120, 240, 480, 1200, 2400, 4800, 9600, 19200]
                .map(|piles| (piles, 0, piles))
        );
    }
}

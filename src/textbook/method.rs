//! The names of the textbook methods.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result};
use crate::method::Method as Listing;

/// A textbook method. Unlike those of [`queens::Method`](crate::Method), these may find different
/// solutions, and some may find none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// [`Method::Scan`](crate::Method::Scan).
    #[default]
    Scan,
    /// [`Method::Sets`](crate::Method::Sets).
    Sets,
    /// [`Method::Bitmask`](crate::Method::Bitmask).
    Bitmask,
    /// [Las Vegas search](crate::vegas), which takes an open board and ends at one solution.
    Vegas,
    /// Forward checking: [`Method::Forward`](crate::Method::Forward).
    Forward,
    /// Forward checking that fills next the row with the fewest free squares.
    Mrv,
    /// Steepest-ascent hill climbing: the best move, for as long as it is a gain.
    Hill,
    /// Hill climbing that also makes up to 100 moves in a row that gain nothing.
    Sideways,
    /// Simulated annealing: random moves, and fewer bad ones as it cools.
    Anneal,
    /// A genetic algorithm: a population of boards, bred and mutated.
    Genetic,
    /// Min-conflicts: from a greedy start, an attacked queen moves to her least attacked square.
    MinConflicts,
}

impl Method {
    /// Every method.
    pub const ALL: &[Self] = &[
        Self::Scan,
        Self::Sets,
        Self::Bitmask,
        Self::Vegas,
        Self::Forward,
        Self::Mrv,
        Self::Hill,
        Self::Sideways,
        Self::Anneal,
        Self::Genetic,
        Self::MinConflicts,
    ];

    /// The name that `--method` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Scan => "scan",
            Self::Sets => "sets",
            Self::Bitmask => "bitmask",
            Self::Vegas => "vegas",
            Self::Forward => "forward",
            Self::Mrv => "mrv",
            Self::Hill => "hill",
            Self::Sideways => "sideways",
            Self::Anneal => "anneal",
            Self::Genetic => "genetic",
            Self::MinConflicts => "min-conflicts",
        }
    }

    /// Whether it is a local search: it moves the queens of a full board, and may get stuck.
    pub fn is_local(self) -> bool {
        use Method::{Anneal, Genetic, Hill, MinConflicts, Sideways};
        matches!(self, Hill | Sideways | Anneal | Genetic | MinConflicts)
    }

    /// Whether it depends on a seed. Such a method takes an open board, and ends at one solution.
    pub fn is_random(self) -> bool {
        self == Self::Vegas || self.is_local()
    }

    /// The textbook method that lists in this way, unless that is the fast engine's.
    pub(crate) fn of(listing: Listing) -> Option<Self> {
        match listing {
            Listing::Auto => None,
            Listing::Scan => Some(Self::Scan),
            Listing::Sets => Some(Self::Sets),
            Listing::Bitmask => Some(Self::Bitmask),
            Listing::Forward => Some(Self::Forward),
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name().fmt(f)
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        crate::error::choose("method", name, Self::ALL, Self::name)
    }
}

//! Which search to explain.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, Result};

/// A method that can be watched.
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
}

impl Method {
    /// Every method.
    pub const ALL: &[Self] = &[Self::Scan, Self::Sets, Self::Bitmask, Self::Vegas];

    /// The name that `--method` takes.
    pub fn name(self) -> &'static str {
        self.exhaustive().map_or("vegas", crate::method::Method::name)
    }

    /// The method of listing that this is, if it is one.
    pub(super) fn exhaustive(self) -> Option<crate::method::Method> {
        match self {
            Self::Scan => Some(crate::method::Method::Scan),
            Self::Sets => Some(crate::method::Method::Sets),
            Self::Bitmask => Some(crate::method::Method::Bitmask),
            Self::Vegas => None,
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

/// The options of [`trace_with`](super::trace_with) and [`totals`](super::totals()).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ExplainOptions {
    /// The method to watch.
    pub method: Method,
    /// Whether to go on past the first solution. [`Method::Vegas`] refuses this.
    pub all: bool,
    /// For [`Method::Vegas`]: the number of random rows, or `None` for the default.
    pub stop: Option<u32>,
    /// For [`Method::Vegas`]: the seed.
    pub seed: u64,
}

impl ExplainOptions {
    /// `scan`, up to the first solution.
    pub fn new() -> Self {
        Self::default()
    }

    /// Watches this method.
    #[must_use]
    pub fn with_method(mut self, method: Method) -> Self {
        self.method = method;
        self
    }

    /// Goes on past the first solution, or not.
    #[must_use]
    pub fn with_all(mut self, all: bool) -> Self {
        self.all = all;
        self
    }

    /// Has a Las Vegas search fill this many rows at random.
    #[must_use]
    pub fn with_stop(mut self, stop: u32) -> Self {
        self.stop = Some(stop);
        self
    }

    /// Gives a Las Vegas search this seed.
    #[must_use]
    pub fn with_seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }
}

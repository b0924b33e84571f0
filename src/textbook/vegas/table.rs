//! What each stop costs.

/// The cost of a Las Vegas search for each stop, from [`table`](super::table()) or
/// [`trials`](super::trials()). It displays as aligned text.
///
/// Costs are in nodes. A node is a conflict-free prefix of rows, the empty one included.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Table {
    /// The side of the board.
    pub size: u32,
    /// The attempts measured for each stop, or `None` if the figures are exact.
    pub trials: Option<u64>,
    /// The seed of the trials.
    pub seed: Option<u64>,
    /// The figures, in ascending order of stop.
    pub costs: Vec<Cost>,
}

/// The figures of one stop, with the letters that the textbooks use.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cost {
    /// The number of rows filled at random.
    pub stop: u32,
    /// The probability that an attempt succeeds.
    pub p: Figure,
    /// The expected nodes of an attempt that succeeds, if any does.
    pub s: Option<Figure>,
    /// The expected nodes of an attempt that fails, if any does.
    pub e: Option<Figure>,
    /// The expected nodes up to a solution, s + (1 - p) e / p, if any attempt succeeds.
    pub t: Option<Figure>,
}

/// A number that is exact or measured.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Figure {
    /// The number.
    pub value: f64,
    /// Its 95% confidence interval, if it is measured and there were enough samples for one.
    pub interval: Option<(f64, f64)>,
}

impl Table {
    /// The stop with the least t, and the lowest such stop in a tie.
    pub fn best(&self) -> Option<u32> {
        let totals = self.costs.iter().filter_map(|cost| Some((cost.stop, cost.t?.value)));
        // Equal totals may differ in their last bits.
        let best = totals.reduce(|a, b| if b.1 < a.1 * (1.0 - 1e-12) { b } else { a });
        best.map(|(stop, _)| stop)
    }
}

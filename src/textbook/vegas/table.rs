//! What each stop costs.

use std::fmt;

use serde_json::{Value, json};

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

impl Cost {
    fn figures(&self) -> [(&'static str, Option<Figure>); 4] {
        [("p", Some(self.p)), ("s", self.s), ("e", self.e), ("t", self.t)]
    }
}

impl Table {
    /// The stop with the least t, and the lowest such stop in a tie.
    pub fn best(&self) -> Option<u32> {
        let totals = self.costs.iter().filter_map(|cost| Some((cost.stop, cost.t?.value)));
        // Equal totals may differ in their last bits.
        let best = totals.reduce(|a, b| if b.1 < a.1 * (1.0 - 1e-12) { b } else { a });
        best.map(|(stop, _)| stop)
    }

    /// One JSON object, on one line.
    pub fn to_json(&self) -> String {
        let row = |cost: &Cost| {
            let mut row = json!({ "stop": cost.stop });
            for (name, figure) in cost.figures() {
                row[name] = json!(figure.map(|figure| figure.value));
                if self.trials.is_some() {
                    row[format!("{name}_interval")] = json!(figure.and_then(|f| f.interval));
                }
            }
            row
        };
        let mut table = json!({ "n": self.size, "exact": self.trials.is_none() });
        for (name, count) in [("trials", self.trials), ("seed", self.seed)] {
            if let Some(count) = count {
                table[name] = count.to_string().into();
            }
        }
        table["best"] = json!(self.best());
        table["costs"] = Value::from_iter(self.costs.iter().map(row));
        table.to_string()
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = vec![vec!["stop".to_string()]];
        for name in ["p", "s", "e", "t"] {
            lines[0].push(name.into());
            lines[0].extend(self.trials.map(|_| "95% interval".into()));
        }
        for cost in &self.costs {
            let mut cells = vec![cost.stop.to_string()];
            for (name, figure) in cost.figures() {
                let digits = if name == "p" { 4 } else { 2 };
                cells.push(figure.map_or("-".into(), |figure| rounded(figure.value, digits)));
                cells.extend(self.trials.map(|_| match figure.and_then(|f| f.interval) {
                    Some((low, high)) => format!("[{low:.digits$}, {high:.digits$}]"),
                    None => "-".into(),
                }));
            }
            lines.push(cells);
        }
        let width = |column: usize| lines.iter().map(|cells| cells[column].len()).max();
        let best = self.best().filter(|_| self.costs.len() > 1);
        let best = self.costs.iter().position(|cost| Some(cost.stop) == best);
        for (index, cells) in lines.iter().enumerate() {
            for (column, cell) in cells.iter().enumerate() {
                let gap = if column == 0 { "" } else { "  " };
                write!(f, "{gap}{cell:>0$}", width(column).unwrap_or(0))?;
            }
            let is_best = best.is_some_and(|best| best + 1 == index);
            writeln!(f, "{}", if is_best { "  best" } else { "" })?;
        }
        Ok(())
    }
}

/// Drops the noise of summation first, so that an exact tie such as 193.125 always goes to even.
fn rounded(value: f64, digits: usize) -> String {
    let clean = (value * 2f64.powi(30)).round() / 2f64.powi(30);
    format!("{clean:.digits$}")
}

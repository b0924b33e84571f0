//! Steps in words.

use crate::board::Base;
use crate::caption::{bits, spaced};
use crate::explain::{Choice, Event, State, Step};

impl Step {
    /// The event in words, on one line.
    pub fn to_text(&self, base: Base) -> String {
        match self.event() {
            Event::Try { square, safe } => {
                let verdict = if safe { ": safe" } else { "" };
                format!("try {}{verdict}", base.square(square))
            }
            Event::TryRow { row } => format!("try row {} at once", row + base.offset()),
            Event::Reject { square, cause } => {
                format!("reject {}: {}", base.square(square), cause.to_text(base))
            }
            Event::Place { square, choice } => {
                let how = match choice {
                    Choice::Next => String::new(),
                    Choice::Fixed => ", fixed by the puzzle".into(),
                    Choice::Random(1) => ", the only safe square".into(),
                    Choice::Random(safe) => format!(", at random among {safe} safe squares"),
                };
                format!("place {}{how}", base.square(square))
            }
            Event::Backtrack { square } => format!("backtrack: remove {}", base.square(square)),
            Event::Solution => {
                let columns = spaced(self.columns().iter().map(|column| column + base.offset()));
                format!("solution {}: {columns}", self.totals().solutions).trim_end().into()
            }
            Event::Restart => format!("restart: attempt {} failed", self.totals().restarts),
        }
    }

    /// The method's state in words, on one line.
    pub fn state_to_text(&self, base: Base) -> String {
        match self.state() {
            State::Scan { scanned } if scanned.is_empty() => "scanned nothing".into(),
            State::Scan { scanned } => {
                format!("scanned {}", spaced(scanned.iter().map(|&square| base.square(square))))
            }
            State::Sets { columns, diffs, sums } => format!(
                "columns {{{}}}  diffs {{{}}}  sums {{{}}}",
                spaced(columns.iter().map(|column| column + base.offset())),
                spaced(diffs),
                spaced(sums.iter().map(|sum| sum + 2 * u64::from(base.offset()))),
            ),
            State::Bitmask { columns, diffs, sums, free, .. } => {
                let [columns, diffs, sums, free] =
                    [columns, diffs, sums, free].map(|&mask| bits(mask, self.size));
                format!("columns {columns}  diffs {diffs}  sums {sums}  free {free}")
            }
            State::Forward { free } => {
                format!("free {{{}}}", spaced(free.iter().map(|&square| base.square(square))))
            }
            State::Vegas { attempt, stop } => format!("attempt {attempt}  stop {stop}"),
        }
    }
}

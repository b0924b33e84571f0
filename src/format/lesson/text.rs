//! Steps in words.

use super::table::aligned;
use crate::board::{Base, Square};
use crate::caption::{bits, counted, spaced};
use crate::explain::{Choice, Event, State, Step};

impl Step {
    /// The event in words, on one line.
    pub fn to_text(&self, base: Base) -> String {
        let columns = || spaced(self.columns().iter().map(|column| column + base.offset()));
        let pairs = || counted(self.state().pairs().unwrap_or(0), "attacking pair");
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
                format!("solution {}: {}", self.totals().solutions, columns()).trim_end().into()
            }
            Event::Restart => format!("restart: attempt {} failed", self.totals().restarts),
            Event::Prune { removed, emptied } => {
                let emptied =
                    emptied.map(|row| format!(": row {} has none left", row + base.offset()));
                format!(
                    "strike out {}{}",
                    counted(removed.into(), "square"),
                    emptied.unwrap_or_default()
                )
            }
            Event::Start => format!("start at {}: {}", columns(), pairs()),
            Event::Weigh { least } => format!("weigh the moves: the best leave {least}"),
            Event::Move { from, square } => {
                format!("move {} to {}: {}", base.square(from), base.square(square), pairs())
            }
            Event::Decline { square, pairs } => {
                format!("decline {}, which would leave {pairs}", base.square(square))
            }
            Event::Breed => format!("breed: the fittest is {}, with {}", columns(), pairs()),
            Event::Stuck => format!("stuck with {}", pairs()),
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
            State::Moves { pairs, .. } => format!("pairs {pairs}"),
            State::Anneal { millidegrees, .. } => {
                format!("temperature {:.3}", f64::from(*millidegrees) / 1000.0)
            }
            State::Genetic { generation, population } => {
                let pairs = spaced(population.iter().map(|(_, pairs)| pairs));
                format!("generation {generation}  pairs {pairs}")
            }
        }
    }

    /// The board as the method sees it, a line for each row. Forward checking has `.` for a free
    /// square and `x` for one that is struck out. A weighed move has the pairs that it would leave.
    pub fn board_to_text(&self) -> String {
        let mark = |square: Square| match self.state() {
            _ if self.queens().contains(&square) => "Q".into(),
            State::Forward { free } if free.binary_search(&square).is_err() => "x".into(),
            State::Moves { after, .. } => {
                let found = after.binary_search_by_key(&square, |&(to, _)| to);
                found.map_or(".".into(), |index| after[index].1.to_string())
            }
            _ => ".".to_string(),
        };
        let row = |row| (0..self.size).map(|column| mark(Square::new(row, column))).collect();
        aligned(&Vec::from_iter((0..self.size).map(row)), " ").map(|line| line + "\n").collect()
    }
}

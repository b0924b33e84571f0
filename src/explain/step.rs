//! One step of a trace.

use std::sync::Arc;

use crate::board::Square;
use crate::textbook::{Event, State, Totals};

/// An event, and how things stand just after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(super) event: Event,
    pub(crate) size: u32,
    // Most steps change neither the queens nor the state, so consecutive steps share both.
    pub(super) placed: Arc<Placed>,
    pub(super) state: Arc<State>,
    pub(super) totals: Totals,
}

/// The queens on the board.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Placed {
    pub(super) queens: Vec<Square>,
    pub(super) columns: Vec<u32>,
}

impl FromIterator<Square> for Placed {
    fn from_iter<I: IntoIterator<Item = Square>>(queens: I) -> Self {
        let queens = Vec::from_iter(queens);
        let mut by_row = queens.clone();
        by_row.sort();
        let top = by_row.iter().zip(0..).take_while(|(queen, row)| queen.row == *row);
        Self { queens, columns: top.map(|(queen, _)| queen.column).collect() }
    }
}

impl Step {
    /// What happened.
    pub fn event(&self) -> Event {
        self.event
    }

    /// The column of the queen in each row, from the top to the first empty row.
    pub fn columns(&self) -> &[u32] {
        &self.placed.columns
    }

    /// The queens, in the order of placing. Only `mrv` has any below an empty row.
    pub fn queens(&self) -> &[Square] {
        &self.placed.queens
    }

    /// What the method keeps for its tests.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The work so far.
    pub fn totals(&self) -> Totals {
        self.totals
    }
}

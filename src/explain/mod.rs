//! A search, one step at a time, from the same code that lists, counts and solves.
//!
//! ```
//! use queens::Method;
//! use queens::explain::{self, Event, ExplainOptions};
//! use queens::format::Base;
//!
//! let options = ExplainOptions::new().with_method(Method::Sets);
//! let steps: Vec<_> = explain::trace_with(4, &options)?.collect();
//! assert_eq!(steps[3].to_text(Base::Zero), "reject (1,0): attacked by (0,0) along column 0");
//!
//! let last = steps.last().unwrap();
//! assert_eq!((last.event(), last.columns()), (Event::Solution, &[1, 3, 0, 2][..]));
//! assert_eq!(last.totals().placements, 8);
//! # Ok::<(), queens::Error>(())
//! ```

mod compare;
mod recorder;
mod square;
mod step;
mod trace;
mod tree;

pub use crate::textbook::{
    Choice, Event, ExplainOptions, Outcome, Rejection, State, StuckReason, Summary, Totals,
};
pub use compare::{CompareOptions, Comparison, Score, compare, compare_with};
pub use square::{SquareTest, square};
pub use step::Step;
pub use trace::{Trace, totals, totals_with, trace, trace_with};
pub(crate) use tree::{Node, Tree};

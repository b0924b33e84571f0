//! The textbook methods, written to be read: `scan.rs`, `sets.rs`, `bitmask.rs`, `forward.rs`,
//! then `vegas` and `local`.
//!
//! They are also the oracle that every fast engine is tested against.

mod allowed;
mod backtrack;
mod bitmask;
mod cursor;
mod engine;
mod event;
mod forward;
mod local;
mod observer;
mod options;
mod scan;
mod sets;
mod state;
mod totals;
pub mod vegas;

pub(crate) use backtrack::Safety;
pub(crate) use bitmask::{Bitmask, Masks};
pub(crate) use cursor::Cursor;
pub(crate) use engine::{Engine, check_open_rows};
pub use event::{Choice, Event, Rejection, StuckReason};
pub(crate) use observer::{Observer, Pacer, Paused, finish};
pub use options::ExplainOptions;
pub(crate) use scan::Scan;
pub(crate) use sets::Sets;
pub use state::State;
pub(crate) use totals::Totaller;
pub use totals::{Outcome, Summary, Totals};

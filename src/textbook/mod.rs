//! The textbook methods, written to be read: `scan.rs`, `sets.rs`, `bitmask.rs`, `forward.rs`,
//! then `vegas`.
//!
//! They are also the oracle that every fast engine is tested against.

mod allowed;
mod backtrack;
mod bitmask;
mod cursor;
mod forward;
mod observer;
mod scan;
mod sets;
pub mod vegas;

pub(crate) use backtrack::Safety;
pub(crate) use bitmask::Masks;
pub(crate) use cursor::{Cursor, Search, check_open_rows};
pub use observer::{Choice, State};
pub(crate) use observer::{Observer, Pacer, Paused, finish};
pub(crate) use scan::Scan;
pub(crate) use sets::Sets;

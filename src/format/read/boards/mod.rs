//! A stream of boards, and an account of everything else.

mod entry;
mod headings;
mod outcome;
mod pattern;
mod reader;
mod reading;
mod totals;
mod twins;

pub use entry::Entry;
pub use reader::BoardReader;

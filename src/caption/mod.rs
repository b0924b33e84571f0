//! The words that texts and pictures share.

mod hint;
mod search;

pub(crate) use search::{bits, counted, spaced};

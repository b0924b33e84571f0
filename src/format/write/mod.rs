//! Solutions and boards as text.

mod encoder;
pub mod grid;
mod kind;
mod list;
mod phrasebook;
#[cfg(test)]
mod tests;
mod writer;

pub use kind::{Format, Look};
pub use writer::Writer;
